"""The window and its decision figure, for a script or a notebook. No Qt is loaded in the caller."""

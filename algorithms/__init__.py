"""Arrays → steps → models, and their scores. One classifier a file; `core` holds what they share."""

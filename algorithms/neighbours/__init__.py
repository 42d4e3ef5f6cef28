"""Methods that decide by distance."""

"""Linear discriminants, one method a file."""

"""Groups found without labels."""

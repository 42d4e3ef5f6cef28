"""What is done to the features before a method sees them."""

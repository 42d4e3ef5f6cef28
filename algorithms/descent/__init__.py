"""Ways to go down a slope, shared by every method that has a gradient."""

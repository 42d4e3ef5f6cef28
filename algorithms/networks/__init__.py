"""Networks of units in layers, trained by backpropagation."""

"""Methods that estimate probabilities, and the densities p(x|ω) of the Bayes decision."""

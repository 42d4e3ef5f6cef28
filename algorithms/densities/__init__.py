"""The parts of the Bayes classifier: the densities p(x|ω), one kind a file, and the rule that decides from them."""

"""The immutable Experiment: running it, comparing, its file. No Qt."""

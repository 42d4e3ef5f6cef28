"""A student's own answer, set against our run. No Qt."""

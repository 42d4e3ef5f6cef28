"""The experiment file, and writing files safely. No Qt."""

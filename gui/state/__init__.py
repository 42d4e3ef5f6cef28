"""The state that every panel draws from. Panels change it and never call each other."""

"""The machinery that every classifier is built from."""

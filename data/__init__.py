"""Files → tables → labelled samples and splits. No Qt; knows no algorithm."""

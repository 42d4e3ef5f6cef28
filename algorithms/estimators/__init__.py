"""Each algorithm as a Python user meets it: `fit(X, y)` and `predict(X)`, in the manner of scikit-learn."""

"""Settings that the contract tests run."""

VARIANTS = [
    ("perceptron", {"reduce": "pca", "components": 9}),
    ("bayes", {"reduce": "pca", "components": 9}),
    ("logistic", {"reduce": "lda", "components": 9}),
    ("nearest-mean", {"reduce": "lda", "components": 9}),
    ("svm", {"tune": "C", "tune_values": (1, 10), "tune_folds": 2}),
    ("logistic", {"multiclass": "softmax"}),
    ("logistic", {"multiclass": "softmax", "method": "gradient", "start": "random"}),
    ("logistic", {"multiclass": "softmax", "method": "stochastic", "C": "none"}),
]

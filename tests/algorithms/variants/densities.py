"""Settings that the contract tests run."""

VARIANTS = [
    ("bayes", {"density": "categorical"}),
    ("bayes", {"density": "mixed"}),
    ("bayes", {"pooling": 0.5}),
    ("bayes", {"covariance": "spherical", "pooling": 0.3, "shrinkage": 0.2}),
    *(("bayes", {"density": "parzen", "window": window}) for window in ("cube", "epanechnikov", "exponential")),
    *((key, {"metric": metric}) for key in ("knn", "nearest-mean") for metric in ("cosine", "mahalanobis")),
]

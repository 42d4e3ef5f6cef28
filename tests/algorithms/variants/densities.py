"""Settings that the contract tests run."""

VARIANTS = [
    ("bayes", {"density": "categorical"}),
    ("bayes", {"density": "mixed"}),
    *(("bayes", {"density": "mixture", "mixture_covariance": form}) for form in ("full", "diagonal")),
    *(("gaussian-mixture", {"covariance": form}) for form in ("diagonal", "spherical")),
    ("bayes", {"pooling": 0.5}),
    ("bayes", {"covariance": "spherical", "pooling": 0.3, "shrinkage": 0.2}),
    *(("bayes", {"density": "parzen", "window": window}) for window in ("cube", "epanechnikov", "exponential")),
    *((key, {"metric": metric}) for key in ("knn", "nearest-mean") for metric in ("cosine", "mahalanobis")),
]

"""Settings that the contract tests run."""

VARIANTS = [
    ("perceptron", {"order": "random-mistake", "margin": 2, "decay": True}),
    ("perceptron", {"order": "shuffled-once", "bias": False, "max_updates": 60}),
    ("pocket", {"order": "random-mistake", "max_updates": 50, "margin": 1}),
    ("batch-perceptron", {"bias": False, "margin": 2, "decay": True, "max_updates": 30}),
    ("dual-perceptron", {"order": "random-mistake", "bias": False, "margin": 2, "decay": True}),
    ("relaxation", {"order": "random-mistake", "bias": False, "max_updates": 200, "rate": 0.5}),
    ("pseudo-inverse", {"ridge": 0.5, "penalise_bias": True}),
    ("lms", {"ridge": 0.5}),
    ("lms", {"ridge": 0.5, "penalise_bias": True, "mode": "single-sample", "order": "shuffled-once"}),
    ("logistic", {"C": "none"}),
    ("logistic", {"method": "stochastic", "max_updates": 3000}),
    ("logistic", {"C": "none", "method": "stochastic", "min_change": 0.01}),
    ("lms", {"optimiser": "momentum", "ridge": 0.5}),
    ("lms", {"optimiser": "adagrad", "mode": "single-sample"}),
    ("logistic", {"optimiser": "adam", "method": "gradient"}),
    ("logistic", {"optimiser": "rmsprop", "method": "stochastic", "max_updates": 1500}),
]

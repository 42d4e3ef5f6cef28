"""Settings that the contract tests run."""

VARIANTS = [
    ("mlp", {"hidden": (16, 16), "activation": "tanh", "batch_size": "all", "rate": 0.05, "weight_decay": 0.001}),
    ("mlp", {"hidden": (12,), "activation": "sigmoid", "loss": "squared", "optimiser": "plain", "batch_size": 1}),
    ("mlp", {"optimiser": "momentum", "batch_size": 5, "order": "cyclic"}),
]

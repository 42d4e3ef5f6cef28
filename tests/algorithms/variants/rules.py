"""Settings that the contract tests run."""

VARIANTS = []

"""The generated tables."""

import numpy as np

from tests.algorithms.helpers import samples_of


def clouds(rows, features, classes, overlapping):
    """Unit Gaussians, 2 apart from their neighbours; or 5 apart, with the rows that stray towards another pulled in."""
    random = np.random.default_rng(0)
    labels, noise = random.integers(classes, size=rows), random.standard_normal((rows, features))
    angles = 2 * np.pi * np.arange(classes) / classes + 0.7
    centres = np.column_stack([np.cos(angles), np.sin(angles)]) / np.sin(np.pi / classes)
    if not overlapping:
        noise[:, :2] /= np.maximum(np.linalg.norm(noise[:, :2], axis=1, keepdims=True) / 2.4, 1)
    noise[:, :2] += centres[labels] * (1 if overlapping else 2.5)
    return samples_of(noise @ np.linalg.qr(random.standard_normal((features, features))).Q, labels)

"""Synthetic points in the plane. Each generator returns an array of points for each class."""

from collections.abc import Sequence
from string import ascii_uppercase

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from separatrix.data.table import Column, Table

Clouds = list[NDArray[np.float64]]


def separable(random: Generator, count: int, margin: float) -> Clouds:
    """Two classes with an empty band, `margin` wide, between them."""
    angle = random.uniform(0, 2 * np.pi)
    frame = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
    centre = random.uniform(-1, 1, 2)
    sides = [random.uniform([margin / 2, -3], [margin / 2 + 2.5, 3], (count, 2)) * sign for sign in (1, -1)]
    return [side @ frame + centre for side in sides]


def gaussians(
    random: Generator, count: int, means: Sequence[Sequence[float]], covariances: Sequence[NDArray[np.float64]]
) -> Clouds:
    return [
        random.standard_normal((count, 2)) @ np.linalg.cholesky(covariance).T + mean
        for mean, covariance in zip(means, covariances, strict=True)
    ]


def xor(random: Generator, count: int, noise: float) -> Clouds:
    corners = np.where(np.arange(count) % 2, 1.5, -1.5)[:, None]
    return [corners * [1, sign] + random.normal(0, noise, (count, 2)) for sign in (1, -1)]


def moons(random: Generator, count: int, noise: float) -> Clouds:
    arc = _circle(np.linspace(0, np.pi, count)) * 3 - [1.5, 0.75]
    return [sign * arc + random.normal(0, noise, (count, 2)) for sign in (1, -1)]


def rings(random: Generator, count: int, noise: float) -> Clouds:
    circle = _circle(np.linspace(0, 2 * np.pi, count, endpoint=False))
    return [radius * circle + random.normal(0, noise, (count, 2)) for radius in (1.2, 3.5)]


def outlier(random: Generator, count: int, noise: float) -> Clouds:
    """Two neighbouring clouds, and one point far out on its own side."""
    first, second = (random.normal(centre, [noise, 3 * noise], (count, 2)) for centre in ([1.2, 0], [-1.2, 0]))
    first[-1] = 16, -7
    return [first, second]


def blobs(random: Generator, count: int, noise: float, classes: int) -> Clouds:
    centres = _circle(np.linspace(0, 2 * np.pi, classes, endpoint=False) + np.pi / 2) * max(2, classes / 2)
    return [random.normal(centre, 2 * noise, (count, 2)) for centre in centres]


def _circle(angles: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.column_stack([np.cos(angles), np.sin(angles)])


def as_table(name: str, clouds: Clouds) -> Table:
    """The classes take turns, and values have two decimals, so that a run is easy to follow by hand."""
    points = np.stack(clouds, axis=1).reshape(-1, 2).round(2)
    labels = np.arange(len(points), dtype=float) % len(clouds)
    label = Column("class", labels, "class", tuple(ascii_uppercase[: len(clouds)]))
    columns = Column("x1", points[:, 0].copy()), Column("x2", points[:, 1].copy()), label
    return Table(name, columns, np.arange(len(points)) + 1)

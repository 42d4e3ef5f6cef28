"""Synthetic points in the plane. Each generator returns an array of points for each class."""

from string import ascii_uppercase
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from separatrix.data.table import Column, Table

Clouds = list[NDArray[np.float64]]


class Rows(NamedTuple):
    x: NDArray[np.float64]
    labels: NDArray[np.intp]


def random_frame(random: Generator) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Two turned axes, and where they cross."""
    angle = random.uniform(0, 2 * np.pi)
    return np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]]), random.uniform(-1, 1, 2)


def separable(
    random: Generator, count: int, margin: float, frame: NDArray[np.float64], centre: NDArray[np.float64]
) -> Clouds:
    """Two classes with an empty band, `margin` wide, between them."""
    sides = [random.uniform([margin / 2, -3], [margin / 2 + 2.5, 3], (count, 2)) * sign for sign in (1, -1)]
    return [side @ frame + centre for side in sides]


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


def blob_centres(classes: int) -> NDArray[np.float64]:
    return _circle(np.linspace(0, 2 * np.pi, classes, endpoint=False) + np.pi / 2) * max(2, classes / 2)


def _circle(angles: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.column_stack([np.cos(angles), np.sin(angles)])


def in_turns(clouds: Clouds, decimals: int = 2) -> Rows:
    """The classes take turns, and values are short, so that a run is easy to follow by hand."""
    order = np.concatenate([np.arange(len(cloud)) for cloud in clouds]).argsort(kind="stable")
    labels = np.repeat(np.arange(len(clouds)), [len(cloud) for cloud in clouds])
    return Rows(np.concatenate(clouds).take(order, axis=0).round(decimals), labels[order])


def as_table(name: str, rows: Rows, classes: int) -> Table:
    features = (Column(f"x{place}", values.copy()) for place, values in enumerate(rows.x.T, 1))
    label = Column("class", rows.labels.astype(float), "class", tuple(ascii_uppercase[:classes]))
    return Table(name, (*features, label), np.arange(len(rows.x)) + 1)

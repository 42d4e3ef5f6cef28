"""What generated rows are drawn from. A population can give more rows, and some know their own truth."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from separatrix.data.generators import Clouds, Rows, in_turns

Floats = NDArray[np.float64]


class Population(ABC):
    @abstractmethod
    def sample(self, random: Generator, rows: int) -> Rows: ...


@dataclass(frozen=True, eq=False)
class Shape(Population):
    """Two classes of equal size."""

    clouds: Callable[[Generator, int], Clouds]

    def sample(self, random: Generator, rows: int) -> Rows:
        x, labels = in_turns(self.clouds(random, (rows + 1) // 2))
        return Rows(x[:rows], labels[:rows])


@dataclass(frozen=True, eq=False)
class Target(Population):
    """Points uniform on [−1, 1]², of the first class where g > 0. Each label is then flipped with chance `noise`."""

    g: Callable[[Floats], Floats]
    noise: float

    @classmethod
    def line(cls, random: Generator, noise: float) -> "Target":
        """Through two points of the square."""
        a, b, c, d = (2 * each - 1 for each in random.random(4).tolist())
        weights, bias = np.array([b - d, c - a]), a * d - b * c
        return cls(lambda x: x @ weights + bias, noise)

    @classmethod
    def circle(cls, random: Generator, noise: float) -> "Target":
        a, b, size = random.random(3).tolist()
        a, b, radius = a - 0.5, b - 0.5, 0.4 + 0.4 * size
        return cls(lambda x: radius**2 - (x[:, 0] - a) ** 2 - (x[:, 1] - b) ** 2, noise)

    def sample(self, random: Generator, rows: int) -> Rows:
        x = random.uniform(-1, 1, (rows, 2))
        x.round(4, out=x)  # before labelling, so that the short numbers shown are the ones that count
        second = self.g(x) <= 0
        if self.noise:
            second ^= random.random(rows) < self.noise
        return Rows(x, second.astype(np.intp))


@dataclass(frozen=True, eq=False)
class Gaussians(Population):
    means: Floats  # classes × features
    covariances: Floats
    sizes: NDArray[np.intp]  # the priors are in these proportions
    decimals: int = 2

    @cached_property
    def roots(self) -> Floats:
        """L, with LLᵀ = Σ. A class without spread has L = 0."""
        return np.array([np.linalg.cholesky(each) if each.any() else each for each in self.covariances])

    @property
    def priors(self) -> Floats:
        return np.asarray(self.sizes / self.sizes.sum())

    def sample(self, random: Generator, rows: int) -> Rows:
        counts = np.diff(np.cumsum(self.sizes) * rows // self.sizes.sum(), prepend=0)
        clouds = [
            random.standard_normal((count, len(mean))) @ root.T + mean
            for count, mean, root in zip(counts, self.means, self.roots, strict=True)
        ]
        return in_turns(clouds, self.decimals)

    def part(self, classes: Sequence[int], features: Sequence[int]) -> "Gaussians":
        """Some of the classes, as seen in some of the features."""
        means, covariances = (
            self.means[np.ix_(classes, features)],
            self.covariances[np.ix_(classes, features, features)],
        )
        return Gaussians(means, covariances, self.sizes[list(classes)])

    def log_joints(self, x: Floats) -> Floats:
        """ln P(ω) p(x|ω), classes × rows."""
        logs = []
        for prior, mean, root in zip(self.priors, self.means, self.roots, strict=True):
            z = (x - mean) @ np.linalg.inv(root).T
            scale = np.log(root.diagonal()).sum() + len(mean) * np.log(2 * np.pi) / 2
            logs.append(np.log(prior) - scale - np.einsum("ij,ij->i", z, z) / 2)
        return np.array(logs)

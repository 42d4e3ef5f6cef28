"""What every clustering method shares: its task, the number of clusters, and no use of the labels."""

from dataclasses import dataclass

from separatrix.algorithms.base.algorithm import CLUSTERING, TUNE, Algorithm, Training
from separatrix.algorithms.base.parameters import NONE, Kind, parameters, setting
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.clustering.on_axes import cluster_on_axes
from separatrix.algorithms.evaluation.task import Clustering
from separatrix.resources.translation import QT_TR_NOOP

MOST_CLUSTERS = 100


@dataclass(frozen=True)
class ClusteringAlgorithm(Algorithm):
    family = CLUSTERING
    task = Clustering()

    clusters: int = setting(
        3,
        Kind.INTEGER,
        QT_TR_NOOP("Clusters"),
        QT_TR_NOOP("How many groups to divide the rows into."),
        1,
        MOST_CLUSTERS,
    )
    reduce: str = parameters(Algorithm)["reduce"].setting(
        "none",
        help=QT_TR_NOOP("Cluster on the few axes of most variance (PCA, or K-L)."),
        choices=NONE | {"pca": QT_TR_NOOP("PCA")},
    )

    def __init_subclass__(cls) -> None:
        """Cross-validation counts mistakes against the labels, so it has nothing to choose here."""
        cls.tune = TUNE.setting("none", applies=lambda settings: False)
        cls.__annotations__ = cls.__annotations__ | {"tune": str}

    def train(self, samples: TrainingSet) -> Training:
        return self.learn(samples) if self.reduce == "none" else cluster_on_axes(self, self.clusters, samples)

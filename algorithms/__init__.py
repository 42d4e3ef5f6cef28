"""Classic classifiers and clusterings on arrays, in the manner of scikit-learn.

>>> Perceptron().fit([[3, 3], [4, 3], [1, 1]], [1, 1, -1]).weights_
array([1., 1.])
"""

from separatrix.algorithms.base.algorithm import Algorithm as Algorithm
from separatrix.algorithms.base.samples import TrainingSet as TrainingSet
from separatrix.algorithms.clustering import fuzzy, hierarchical, kmeans, mixture
from separatrix.algorithms.estimators.making import estimator
from separatrix.algorithms.linear import (
    batch_perceptron,
    dual_perceptron,
    fisher,
    ho_kashyap,
    lms,
    perceptron,
    pocket,
    pseudo_inverse,
    relaxation,
    svm,
)
from separatrix.algorithms.neighbours import knn, nearest_mean
from separatrix.algorithms.networks import mlp
from separatrix.algorithms.probabilistic import bayes, logistic

Perceptron = estimator(perceptron.Perceptron)
Pocket = estimator(pocket.Pocket)
BatchPerceptron = estimator(batch_perceptron.BatchPerceptron)
DualPerceptron = estimator(dual_perceptron.DualPerceptron)
Relaxation = estimator(relaxation.Relaxation)
PseudoInverse = estimator(pseudo_inverse.PseudoInverse)
Lms = estimator(lms.Lms)
HoKashyap = estimator(ho_kashyap.HoKashyap)
Fisher = estimator(fisher.Fisher)
Svm = estimator(svm.Svm)
Bayes = estimator(bayes.Bayes)
Logistic = estimator(logistic.Logistic)
Knn = estimator(knn.Knn)
NearestMean = estimator(nearest_mean.NearestMean)
Mlp = estimator(mlp.Mlp)
KMeans = estimator(kmeans.KMeans)
FuzzyCMeans = estimator(fuzzy.FuzzyCMeans)
GaussianMixture = estimator(mixture.GaussianMixture)
Hierarchical = estimator(hierarchical.Hierarchical)

# The frozen settings behind them, which the app uses. In the order the selector lists them, family by family.
ALGORITHMS: dict[str, type[Algorithm]] = {
    each.algorithm_class.key: each.algorithm_class
    for each in (
        *(Perceptron, Pocket, BatchPerceptron, DualPerceptron, Relaxation),
        *(PseudoInverse, Lms, HoKashyap),
        *(Fisher, Svm),
        *(Bayes, Logistic),
        *(Knn, NearestMean),
        Mlp,
        *(KMeans, FuzzyCMeans, GaussianMixture, Hierarchical),
    )
}

__all__ = [each.__name__ for each in ALGORITHMS.values()]  # `import *` must not bring `svm` and the other modules

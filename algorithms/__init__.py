"""Classic classifiers on arrays. Each is a frozen set of parameters that trains a model.

>>> Perceptron().fit(TrainingSet.of([[3, 3], [4, 3], [1, 1]], [1, 1, -1])).model.weights
array([1., 1.])
"""

from separatrix.algorithms.base.algorithm import Algorithm
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.linear.batch_perceptron import BatchPerceptron
from separatrix.algorithms.linear.dual_perceptron import DualPerceptron
from separatrix.algorithms.linear.fisher import Fisher
from separatrix.algorithms.linear.ho_kashyap import HoKashyap
from separatrix.algorithms.linear.lms import Lms
from separatrix.algorithms.linear.perceptron import Perceptron
from separatrix.algorithms.linear.pocket import Pocket
from separatrix.algorithms.linear.pseudo_inverse import PseudoInverse
from separatrix.algorithms.linear.relaxation import Relaxation
from separatrix.algorithms.linear.svm import Svm
from separatrix.algorithms.neighbours.knn import Knn
from separatrix.algorithms.neighbours.nearest_mean import NearestMean
from separatrix.algorithms.probabilistic.bayes import Bayes
from separatrix.algorithms.probabilistic.logistic import Logistic

__all__ = [
    "ALGORITHMS",
    "Algorithm",
    "BatchPerceptron",
    "Bayes",
    "DualPerceptron",
    "Fisher",
    "HoKashyap",
    "Knn",
    "Lms",
    "Logistic",
    "NearestMean",
    "Perceptron",
    "Pocket",
    "PseudoInverse",
    "Relaxation",
    "Svm",
    "TrainingSet",
]

# In the order the selector lists them, family by family.
ALGORITHMS: dict[str, type[Algorithm]] = {
    algorithm.key: algorithm
    for algorithm in (
        *(Perceptron, Pocket, BatchPerceptron, DualPerceptron, Relaxation),
        *(PseudoInverse, Lms, HoKashyap),
        *(Fisher, Svm),
        *(Bayes, Logistic),
        *(Knn, NearestMean),
    )
}

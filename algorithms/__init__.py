"""Classic classifiers on arrays. Each is a frozen set of parameters that trains a model.

>>> Perceptron().fit(TrainingSet.of([[3, 3], [4, 3], [1, 1]], [1, 1, -1])).model.weights
array([1., 1.])
"""

from separatrix.algorithms.base.algorithm import Algorithm as Algorithm
from separatrix.algorithms.base.samples import TrainingSet as TrainingSet
from separatrix.algorithms.clustering.fuzzy import FuzzyCMeans as FuzzyCMeans
from separatrix.algorithms.clustering.hierarchical import Hierarchical as Hierarchical
from separatrix.algorithms.clustering.kmeans import KMeans as KMeans
from separatrix.algorithms.clustering.mixture import GaussianMixture as GaussianMixture
from separatrix.algorithms.linear.batch_perceptron import BatchPerceptron as BatchPerceptron
from separatrix.algorithms.linear.dual_perceptron import DualPerceptron as DualPerceptron
from separatrix.algorithms.linear.fisher import Fisher as Fisher
from separatrix.algorithms.linear.ho_kashyap import HoKashyap as HoKashyap
from separatrix.algorithms.linear.lms import Lms as Lms
from separatrix.algorithms.linear.perceptron import Perceptron as Perceptron
from separatrix.algorithms.linear.pocket import Pocket as Pocket
from separatrix.algorithms.linear.pseudo_inverse import PseudoInverse as PseudoInverse
from separatrix.algorithms.linear.relaxation import Relaxation as Relaxation
from separatrix.algorithms.linear.svm import Svm as Svm
from separatrix.algorithms.neighbours.knn import Knn as Knn
from separatrix.algorithms.neighbours.nearest_mean import NearestMean as NearestMean
from separatrix.algorithms.networks.mlp import Mlp as Mlp
from separatrix.algorithms.probabilistic.bayes import Bayes as Bayes
from separatrix.algorithms.probabilistic.logistic import Logistic as Logistic

# In the order the selector lists them, family by family.
ALGORITHMS: dict[str, type[Algorithm]] = {
    algorithm.key: algorithm
    for algorithm in (
        *(Perceptron, Pocket, BatchPerceptron, DualPerceptron, Relaxation),
        *(PseudoInverse, Lms, HoKashyap),
        *(Fisher, Svm),
        *(Bayes, Logistic),
        *(Knn, NearestMean),
        Mlp,
        *(KMeans, FuzzyCMeans, GaussianMixture, Hierarchical),
    )
}

"""Every algorithm, in the order the selector lists them, family by family."""

from algorithms.batch_perceptron import BatchPerceptron
from algorithms.bayes import Bayes
from algorithms.core.training import Algorithm
from algorithms.dual_perceptron import DualPerceptron
from algorithms.fisher import Fisher
from algorithms.ho_kashyap import HoKashyap
from algorithms.knn import Knn
from algorithms.lms import Lms
from algorithms.logistic import Logistic
from algorithms.nearest_mean import NearestMean
from algorithms.perceptron import Perceptron
from algorithms.pocket import Pocket
from algorithms.pseudo_inverse import PseudoInverse
from algorithms.relaxation import Relaxation
from algorithms.svm import Svm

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

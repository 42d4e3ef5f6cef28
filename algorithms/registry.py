"""Every algorithm, in the order the selector lists them."""

from algorithms.batch_perceptron import BatchPerceptron
from algorithms.core.training import Algorithm
from algorithms.fisher import Fisher
from algorithms.knn import Knn
from algorithms.lms import Lms
from algorithms.perceptron import Perceptron
from algorithms.pocket import Pocket
from algorithms.pseudo_inverse import PseudoInverse
from algorithms.svm import Svm

ALGORITHMS: dict[str, type[Algorithm]] = {
    algorithm.key: algorithm
    for algorithm in (Perceptron, Pocket, BatchPerceptron, PseudoInverse, Lms, Fisher, Svm, Knn)
}

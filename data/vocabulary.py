"""The names of the built-in datasets' columns and classes that are translated for display."""

from collections.abc import Sequence

from separatrix.resources.translation import QT_TR_NOOP

Vocabulary = dict[str, tuple[str, str]]  # a name → a pattern, and the part that fills it


def _series(patterns: Sequence[str], parts: Sequence[str]) -> Vocabulary:
    return {pattern.format(part=part): (pattern, part) for pattern in patterns for part in parts}


def _words(*names: str) -> Vocabulary:
    return _series(["{part}"], names)


BANDS = [str(band) for band in range(1, 61)]
PIXELS = [f"r{row}c{column}" for row in range(1, 9) for column in range(1, 9)]
STATISTICS = QT_TR_NOOP("mean {part}"), QT_TR_NOOP("{part} error"), QT_TR_NOOP("worst {part}")
MEASURES = (
    QT_TR_NOOP("radius"), QT_TR_NOOP("texture"), QT_TR_NOOP("perimeter"), QT_TR_NOOP("area"), QT_TR_NOOP("smoothness"),
    QT_TR_NOOP("compactness"), QT_TR_NOOP("concavity"), QT_TR_NOOP("concave points"), QT_TR_NOOP("symmetry"),
    QT_TR_NOOP("fractal dimension"),
)  # fmt: skip
VOCABULARIES = {
    "iris": _words(
        QT_TR_NOOP("sepal length"), QT_TR_NOOP("sepal width"), QT_TR_NOOP("petal length"), QT_TR_NOOP("petal width"),
        QT_TR_NOOP("species"), QT_TR_NOOP("setosa"), QT_TR_NOOP("versicolor"), QT_TR_NOOP("virginica"),
    ),
    "wine": _words(
        QT_TR_NOOP("alcohol"), QT_TR_NOOP("malic acid"), QT_TR_NOOP("ash"), QT_TR_NOOP("alcalinity of ash"),
        QT_TR_NOOP("magnesium"), QT_TR_NOOP("total phenols"), QT_TR_NOOP("flavanoids"),
        QT_TR_NOOP("nonflavanoid phenols"), QT_TR_NOOP("proanthocyanins"), QT_TR_NOOP("color intensity"),
        QT_TR_NOOP("hue"), QT_TR_NOOP("proline"), QT_TR_NOOP("cultivar"),
    ),
    "breast-cancer": _words(
        QT_TR_NOOP("diagnosis"), QT_TR_NOOP("malignant"), QT_TR_NOOP("benign"),
    ) | _series(STATISTICS, MEASURES),
    "digits": _words(QT_TR_NOOP("digit")) | _series([QT_TR_NOOP("pixel {part}")], PIXELS),
    "penguins": _words(
        QT_TR_NOOP("bill length"), QT_TR_NOOP("bill depth"), QT_TR_NOOP("flipper length"), QT_TR_NOOP("body mass"),
        QT_TR_NOOP("species"), QT_TR_NOOP("Adelie"), QT_TR_NOOP("Gentoo"), QT_TR_NOOP("Chinstrap"),
    ),
    "banknote": _words(
        QT_TR_NOOP("variance"), QT_TR_NOOP("skewness"), QT_TR_NOOP("curtosis"), QT_TR_NOOP("entropy"),
        QT_TR_NOOP("class"),
    ),
    "seeds": _words(
        QT_TR_NOOP("area"), QT_TR_NOOP("perimeter"), QT_TR_NOOP("compactness"), QT_TR_NOOP("kernel length"),
        QT_TR_NOOP("kernel width"), QT_TR_NOOP("asymmetry"), QT_TR_NOOP("groove length"), QT_TR_NOOP("class"),
    ),
    "sonar": _words(QT_TR_NOOP("class")) | _series([QT_TR_NOOP("band {part}")], BANDS),
    "ionosphere": _words(QT_TR_NOOP("class")),
    "haberman": _words(
        QT_TR_NOOP("age"), QT_TR_NOOP("year of operation"), QT_TR_NOOP("positive nodes"), QT_TR_NOOP("class"),
    ),
}  # fmt: skip

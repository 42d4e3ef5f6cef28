"""What the writer of a report chooses: its title, their name and its sections."""

from dataclasses import dataclass

from separatrix.resources.translation import QT_TR_NOOP

SECTIONS = {
    "lesson": QT_TR_NOOP("Lesson, questions and answers"),
    "data": QT_TR_NOOP("Data and method"),
    "results": QT_TR_NOOP("Summary, boundaries and losses"),
    "runs": QT_TR_NOOP("The accuracy of each run"),
    "classes": QT_TR_NOOP("Scores by class, and ROC curves"),
    "algorithms": QT_TR_NOOP("Rules, settings and equations"),
    "details": QT_TR_NOOP("Means, scatter, covariances and support vectors"),
    "plots": QT_TR_NOOP("Each algorithm's own plots"),
    "confusion": QT_TR_NOOP("Confusion matrices"),
    "sweep": QT_TR_NOOP("Sweep"),
}
ALL_SECTIONS = frozenset(SECTIONS)


@dataclass(frozen=True)
class Outline:
    title: str = ""  # empty for the usual one
    author: str = ""
    sections: frozenset[str] | None = None  # None for the usual ones


def usual_sections(experiments: int) -> frozenset[str]:
    """A report of several experiments is kept short."""
    return ALL_SECTIONS - {"classes", "plots", "confusion"} if experiments > 1 else ALL_SECTIONS

"""Which of the typed points shows its working."""

from dataclasses import replace

from separatrix.algorithms.base.sheets import Explanation, Sheet
from separatrix.data.points import Point, fits
from separatrix.gui.figures.moment import Moment
from separatrix.gui.results.probes import probe, probe_list
from separatrix.gui.state.playback import Playback
from separatrix.gui.state.session import Session
from separatrix.gui.state.trainer import Trainer

Probed = tuple[str | None, Explanation]


class Probing:
    def __init__(self, session: Session, trainer: Trainer, playback: Playback) -> None:
        self._session, self._trainer, self._playback = session, trainer, playback
        self.adding = False  # the next points join the list
        self._choice: tuple[tuple[Point, ...], int] = (), -1
        self._probed: tuple[object, Probed | None] = None, None
        self._listed: tuple[object, Sheet | None] = None, None

    @property
    def chosen(self) -> int:
        """The last probe, until another of the same list is chosen."""
        probes, (among, index) = self._session.experiment.probes, self._choice
        return index if probes == among else len(probes) - 1

    def choose(self, index: int) -> None:
        self._choice, self.adding = (self._session.experiment.probes, index), False
        self._playback.moved.emit()

    def enter(self, points: tuple[Point, ...]) -> None:
        """Several points replace the list. One takes the chosen probe's place, and none removes that probe."""
        probes, at = self._session.experiment.probes, max(self.chosen, 0)
        if self.adding:
            probes, at = (*probes, *points), len(probes)
        elif len(points) > 1:
            probes, at = points, 0
        else:
            probes = (*probes[:at], *points, *probes[at + 1 :])
        self._choice, self.adding = (probes, min(at, len(probes) - 1)), False
        self._session.change(probes=probes)

    def listed(self) -> Sheet | None:
        """The probes with their classes under the model shown, if there are several."""
        run, model, probes = self._trainer.run, self._playback.moment.model, self._session.experiment.probes
        if not (run and run.ended and model and len(probes) > 1):
            return None
        if self._listed[0] != (model, probes):
            self._listed = (model, probes), probe_list(model, run, probes)
        return self._listed[1]

    def probed(self) -> Probed | None:
        """The chosen probe's class under the model shown, and why."""
        run, model, probes = self._trainer.run, self._playback.moment.model, self._session.experiment.probes
        if not (run and run.ended and model and probes):
            return None
        point = probes[self.chosen]
        if self._probed[0] != (model, point):
            fitting = fits(run.fold.plan.samples.columns, point, run.fold.plan.samples.derived)
            self._probed = (model, point), probe(model, run, point) if fitting else None
        return self._probed[1]

    def moment(self) -> Moment:
        """The playback's moment, with the probes: the chosen one last."""
        probed, probes, at = self.probed(), self._session.experiment.probes, self.chosen
        ordered = (*probes[:at], *probes[at + 1 :], *probes[at : at + 1])
        return replace(self._playback.moment, probes=ordered, neighbours=probed[1].rows if probed else None)

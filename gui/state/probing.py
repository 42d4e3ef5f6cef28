"""Which of the typed points shows its working."""

from dataclasses import replace

from separatrix.algorithms.base.sheets import Explanation
from separatrix.data.points import Point, fits
from separatrix.gui.figures.moment import Moment
from separatrix.gui.results.probes import probe
from separatrix.gui.state.playback import Playback
from separatrix.gui.state.session import Session
from separatrix.gui.state.trainer import Trainer

Probed = tuple[str | None, Explanation]


class Probing:
    def __init__(self, session: Session, trainer: Trainer, playback: Playback) -> None:
        self._session, self._trainer, self._playback = session, trainer, playback
        self._choice: tuple[tuple[Point, ...], int] = (), -1
        self._probed: tuple[object, Probed | None] = None, None

    @property
    def chosen(self) -> int:
        """The last probe, until another of the same list is chosen."""
        probes, (among, index) = self._session.experiment.probes, self._choice
        return index if probes == among else len(probes) - 1

    def choose(self, index: int) -> None:
        self._choice = self._session.experiment.probes, index
        self._playback.moved.emit()

    def probed(self) -> Probed | None:
        """The chosen probe's class under the model shown, and why."""
        run, model, probes = self._trainer.run, self._playback.moment.model, self._session.experiment.probes
        if not (run and run.ended and model and probes):
            return None
        point = probes[self.chosen]
        if self._probed[0] != (model, point):
            fitting = fits(run.fold.plan.samples.columns, point)
            self._probed = (model, point), probe(model, run.fold, point) if fitting else None
        return self._probed[1]

    def moment(self) -> Moment:
        """The playback's moment, with the probes: the chosen one last."""
        probed, probes, at = self.probed(), self._session.experiment.probes, self.chosen
        ordered = (*probes[:at], *probes[at + 1 :], *probes[at : at + 1])
        return replace(self._playback.moment, probes=ordered, neighbours=probed[1].rows if probed else None)

"""Only a Save or the user's Discard ends a draft."""

import shutil
from itertools import count

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule, run_state_machine_as_test
from PySide6.QtWidgets import QApplication

from separatrix.gui.actions import saving
from separatrix.gui.actions.asking import Button
from separatrix.gui.experiment.storage.file import read_experiment
from separatrix.gui.experiment.storage.lessons import lesson_files
from tests.gui.driver import button_of, wait_until
from tests.gui.experiment.test_file import FORMAT_1

CELLS = "a,b,kind\n1.5,2,x\n2.5,1,x\n1.25,1.5,x\n7.5,8,y\n8.5,9,y\n9.25,7,y\n"


def leave_a_draft(tmp_path):
    """As a killed window of the first release left it."""
    (folder := tmp_path / "own" / "drafts").mkdir(parents=True)
    return shutil.copy(FORMAT_1, folder / "0123abcd.toml")


def offers(user):
    return user.window.notice.isVisible() and "unsaved work" in user.window.notice.text.text()


def test_a_draft_is_offered_beside_the_file_that_is_launched(launch, tmp_path, experiment_file):
    leave_a_draft(tmp_path)
    user = launch(experiment_file())
    assert offers(user)
    user.open(tmp_path / "absent.csv")
    assert not offers(user)
    user.choose(user.dataset.source, "Wine")
    user.click(button_of(user.window.notice, "Restore"))
    assert user.session.table.name == "Pets"
    assert user.window.isWindowModified()
    assert not offers(user)
    assert not offers(launch())  # its window is still open


def test_undoing_a_restore_keeps_the_draft(launch, tmp_path):
    leave_a_draft(tmp_path)
    user = launch()
    user.click(button_of(user.window.notice, "Restore"))
    user.press("Ctrl+Z")
    user.press("Ctrl+Q", settle=False)
    assert not user.window.isVisible()
    again = launch()
    again.click(button_of(again.window.notice, "Restore"))
    assert again.session.table.name == "Pets"


def test_a_cancelled_restore_keeps_the_draft(launch, tmp_path):
    draft = leave_a_draft(tmp_path)
    user = launch()
    user.press("Ctrl+N")
    user.click_at((1, 1))
    user.answer("Cancel")
    user.click(button_of(user.window.notice, "Restore"))
    QApplication.clipboard().setText(CELLS)
    user.answer("Discard")
    user.press("Ctrl+V")
    user.answer("Discard")
    assert user.window.close()
    assert list(draft.parent.iterdir()) == [draft]
    assert draft.read_bytes() == FORMAT_1.read_bytes()


def test_a_lesson_asks_before_it_takes_the_place_of_settings_on_ones_own_file(launch, tmp_path):
    (path := tmp_path / "own.csv").write_text(CELLS, "utf-8")
    user = launch(path)
    user.use("Fisher")
    wait_until(lambda: list((tmp_path / "own" / "drafts").glob("*.toml")))
    unanswered = user.answer("Cancel")
    user.open(lesson_files("perceptrons")[0])
    assert not unanswered
    assert (user.session.table.name, user.session.experiment.model.key) == ("own", "fisher")


def test_no_order_of_events_loses_work_or_leaves_a_draft_over(launch, tmp_path, monkeypatch):
    """Each edit sets a seed of its own, by which the work is known again in a draft."""
    (data := tmp_path / "own.csv").write_text(CELLS, "utf-8")
    seeds, answers = count(100), st.sampled_from([Button.Save, Button.Discard, Button.Cancel])
    folder = tmp_path / "own" / "drafts"

    class Work(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            shutil.rmtree(folder, ignore_errors=True)
            self.owed = {}  # the seed of each document's unsaved work
            self.answer = Button.Cancel
            monkeypatch.setattr(saving, "question", lambda *_: self.answer)
            monkeypatch.setattr(saving, "file_to_save", lambda *_: tmp_path / f"{next(seeds)}.toml")
            self.start()

        def start(self):
            self.user = launch(data)
            self.window, self.session = self.user.window, self.user.session
            self.edit()

        def note(self):
            self.owed.pop(self.session.document, None)
            if self.window.isWindowModified():
                self.owed[self.session.document] = self.session.experiment.seed

        def turn(self, action, answer):
            self.answer, left = answer, self.session.document
            action()
            wait_until(lambda: not self.session.loader.busy)
            if self.session.document is not left and answer != Button.Cancel:
                self.owed.pop(left, None)
            self.note()

        @rule()
        def edit(self):
            self.session.change(seed=next(seeds))
            self.note()

        @rule(back=st.booleans())
        def undo_or_redo(self, back):
            if not back or self.session._position > 1:  # short of the opening iris, which is nobody's work
                self.turn(self.session.undo if back else self.session.redo, Button.Cancel)

        @rule()
        def save(self):
            assert self.window.saving.save()
            assert read_experiment(self.session.document.path).seed == self.session.experiment.seed
            self.owed.pop(self.session.document, None)

        @rule(answer=answers, path=st.sampled_from([data, lesson_files("perceptrons")[0], tmp_path / "absent.csv"]))
        def open(self, answer, path):
            path = shutil.copy(path, tmp_path / f"{next(seeds)}.toml") if path.suffix == ".toml" else path
            self.turn(lambda: self.window.opening.open_files([path]), answer)
            self.window.notice.clear()

        @rule(answer=answers)
        def paste(self, answer):
            QApplication.clipboard().setText(CELLS)
            self.turn(self.window.opening.paste, answer)

        @precondition(lambda self: offers(self.user))
        @rule(answer=answers)
        def restore(self, answer):
            left = self.session.document
            self.turn(button_of(self.window.notice, "Restore").click, answer)
            if self.session.document is not left:
                self.settle_debt(self.session.experiment.seed)

        @precondition(lambda self: offers(self.user))
        @rule()
        def discard(self):
            before = {path: read_experiment(path).seed for path in folder.glob("*.toml")}
            button_of(self.window.notice, "Discard").click()
            (gone,) = [seed for path, seed in before.items() if not path.exists()]
            self.settle_debt(gone)

        def settle_debt(self, seed):
            del self.owed[next(key for key in self.owed if self.owed[key] == seed and key is not self.session.document)]

        @rule(answer=answers)
        def quit(self, answer):
            self.answer = answer
            if self.window.close():
                self.owed.pop(self.session.document, None)
                self.restart()

        @rule()
        def kill(self):
            shutil.copytree(folder, tmp_path / "as killed", ignore=shutil.ignore_patterns("*.lock"))
            self.teardown()
            shutil.rmtree(folder)
            (tmp_path / "as killed").rename(folder)
            self.restart()

        def restart(self):
            owed = bool(self.owed)
            self.start()
            assert offers(self.user) == owed

        @invariant()
        def the_drafts_are_the_unsaved_work(self):
            self.window.drafts.flush()
            assert sorted(read_experiment(path).seed for path in folder.glob("*.toml")) == sorted(self.owed.values())

        def teardown(self):
            self.answer = Button.Discard
            assert self.window.close()

    run_state_machine_as_test(Work, settings=settings(max_examples=5, stateful_step_count=25))

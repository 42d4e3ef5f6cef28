"""The window: it holds the state, the workspace and the menus, and connects them."""

from PySide6.QtCore import QByteArray, QCoreApplication, QEvent, QSettings, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QMainWindow, QStatusBar, QWidget

from separatrix.gui.actions.asking import Button, question
from separatrix.gui.actions.checking import Checking
from separatrix.gui.actions.drafts import Drafts
from separatrix.gui.actions.exporting import Exporting
from separatrix.gui.actions.keyboard import ReplaySkipper, commit_typing, is_plain
from separatrix.gui.actions.language import use_language
from separatrix.gui.actions.menus import MenuBar
from separatrix.gui.actions.opening import Opening
from separatrix.gui.actions.saving import Saving, own_folder
from separatrix.gui.experiment.folds import Loaded
from separatrix.gui.panels.activity import Activity
from separatrix.gui.panels.banners import Notice
from separatrix.gui.panels.workspace import DECISION, Workspace
from separatrix.gui.state.window_state import WindowState, shut_down
from separatrix.gui.theme.theme import theme
from separatrix.resources.translation import tr

REMARK_MS = 6000


class Window(QMainWindow):
    def __init__(self, loaded: Loaded) -> None:
        super().__init__()
        theme().choose(str(QSettings().value("theme", "system")))
        self.state, self.notice = WindowState(loaded, self), Notice()
        self.opening = Opening(self, self.state, self.notice)
        self.saving = Saving(self, self.state)
        self.drafts = Drafts(self, self.state, self.notice, own_folder("drafts"))
        self.exporting = Exporting(self, self.state)
        self.checking = Checking(self, self.state, self.notice)
        ReplaySkipper(self, self.state.playback)
        self._tabbed_to: QWidget | None = None
        self._tab_pressed = False
        self.state.session.changed.connect(self._retitle)
        self.state.told.connect(self._remark)
        self.state.session.rereader.done.connect(self.state.trainer.start_afresh)
        self.setAcceptDrops(True)
        self.resize(self.screen().availableSize().boundedTo(QSize(1480, 900)))
        if self.height() < 800:
            self.setWindowState(Qt.WindowState.WindowMaximized)
        if isinstance(geometry := QSettings().value("layout/window"), QByteArray):
            self.restoreGeometry(geometry)
        theme().changed.connect(self._dress)  # before the panels hear of it, so that they measure the new type
        self._furnish()
        self._dress()
        self.drafts.offer()

    def _furnish(self) -> None:
        """Everything that holds words, so that it can be made again in another language."""
        self.workspace = workspace = Workspace(self.state, self.notice)
        self.setCentralWidget(workspace)
        self.menus = MenuBar(self, self.state, workspace, self.opening, self.saving, self.exporting, self.checking)
        self.menus.language_chosen.connect(self._change_language, Qt.ConnectionType.QueuedConnection)
        self.setMenuBar(self.menus)
        status = QStatusBar(sizeGripEnabled=False)
        self.loading = Activity(self.state.session.loader, tr("Loading"))
        self.writing = Activity(self.exporting.worker, tr("Exporting"))
        for activity in self.loading, Activity(self.opening.worker, tr("Loading")), self.writing:
            status.addPermanentWidget(activity)
            activity.hide()
        self.setStatusBar(status)
        workspace.decision.view.setFocus()
        self._retitle()

    def _dress(self) -> None:
        """After the widgets are in place: under a style sheet, each move to a new parent styles them all again."""
        self.setStyleSheet(theme().sheet)

    def _change_language(self) -> None:
        use_language(str(QSettings().value("language", "system")))
        self._keep_layout()
        self.notice.clear()
        self.drafts.offer()
        old = self.workspace, self.menus
        shut_down(self.workspace)
        self.state.comparer.forget()
        self.state.sweeper.forget()
        self.state.other_tester.forget()
        self._furnish()
        self.state.trainer.start_afresh()
        self.state.session.reread()
        for widget in old:  # now, or they would go on listening to the state until the event loop came round
            QCoreApplication.sendPostedEvents(widget, QEvent.Type.DeferredDelete)

    def _retitle(self) -> None:
        session = self.state.session
        name = session.document.path.stem if session.document.path else session.table.name
        self.setWindowTitle(name.replace("[*]", "[*][*]") + "[*] – Separatrix")
        self.setWindowModified(session.unsaved)

    def _remark(self, text: str) -> None:
        self.statusBar().showMessage(text, REMARK_MS)

    def _keep_layout(self) -> None:
        if not theme().presenting:
            QSettings().setValue("layout/window", self.saveGeometry())

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Qt also calls this when the control that has the focus is hidden or disabled."""
        moved = super().focusNextPrevChild(forward)
        self._tabbed_to, self._tab_pressed = self.focusWidget() if self._tab_pressed else None, False
        return moved

    def event(self, event: QEvent) -> bool:
        """Space and the arrows step the run, unless the user has tabbed to a control or is on another tab."""
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            self._tab_pressed = event.key() in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab)
            tabbed = self.focusWidget() is self._tabbed_to is not self.workspace.decision.view
            key, commands = event.keyCombination().key(), self.workspace.playback.commands.values()
            steps = is_plain(event) and any(action.shortcut() == key for action in commands)
            if steps and (tabbed or self.workspace.tabs.currentIndex() != DECISION):
                event.accept()
                return True
        return super().event(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.opening.take(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        unfinished = tr("An export is still being written. Close all the same?")
        waits = (
            self.exporting.worker.busy and question(self, unfinished, Button.Yes | Button.No, Button.No) != Button.Yes
        )
        commit_typing()
        if waits or not self.saving.may_discard():
            event.ignore()
            return
        self._keep_layout()
        self.state.playback.seek(None)
        self.hide()  # a thread that is compiling takes a moment to end
        theme().present(False)  # first, since laying the window out again starts timers
        shut_down(self)
        self.drafts.close()
        self.opening.close()

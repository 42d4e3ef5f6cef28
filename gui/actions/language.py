"""The interface language."""

from functools import cache, lru_cache

from PySide6.QtCore import QT_TRANSLATE_NOOP, QCoreApplication, QLibraryInfo, QLocale, QTranslator

from separatrix.resources import FOLDER, translation

LANGUAGES = {"en": "English", "zh_CN": "简体中文"}
CONTEXT = ""  # where lupdate files calls to a plain function
# What Qt's own catalogue lacks, or mistakes, in the file dialog.
QT_TRANSLATE_NOOP("QFileDialog", "&Look in:")
QT_TRANSLATE_NOOP("QFileDialog", "Files of &type:")
QT_TRANSLATE_NOOP("QFileSystemModel", "Size")
QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Drive")
QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "File")
QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "File Folder")  # on Windows
QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Folder")
QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Unknown")


@cache
def _translators() -> tuple[QTranslator, QTranslator]:
    """Ours, and Qt's own for its standard dialogs."""
    return QTranslator(QCoreApplication.instance()), QTranslator(QCoreApplication.instance())


def use_language(choice: str) -> None:
    """`choice` is one of LANGUAGES, or "system"."""
    if choice not in LANGUAGES:
        choice = "zh_CN" if next(iter(QLocale.system().uiLanguages()), "").startswith("zh") else "en"
    ours, standard = _translators()
    QCoreApplication.removeTranslator(standard)
    QCoreApplication.removeTranslator(ours)
    QLocale.setDefault(QLocale(choice))  # the file dialog names the kinds of file by it
    translation.install(str)
    if choice != "en" and ours.load(f"separatrix_{choice}", str(FOLDER / "translations")):
        translation.install(lru_cache(4096)(lambda text: ours.translate(CONTEXT, text) or text))
        if standard.load(f"qtbase_{choice}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
            QCoreApplication.installTranslator(standard)
        QCoreApplication.installTranslator(ours)  # the last is asked first

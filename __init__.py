"""Separatrix: classic classifiers, step by step. They are in `separatrix.algorithms`.

`show` opens the window on arrays, and `figure` draws a model's decisions with matplotlib.
"""

TYPE_CHECKING = False  # importing `typing` would take longer than all the rest
if TYPE_CHECKING:
    from separatrix.gui.scripting.figure import figure
    from separatrix.gui.scripting.show import show

__all__ = ["figure", "show"]


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module 'separatrix' has no attribute {name!r}")
    from importlib import import_module

    return getattr(import_module(f"separatrix.gui.scripting.{name}"), name)


def __dir__() -> list[str]:
    return __all__

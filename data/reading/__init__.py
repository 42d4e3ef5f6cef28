"""Students' data files → tables."""

from typing import TYPE_CHECKING

__all__ = ["describe", "preview_lines", "read_files"]

if TYPE_CHECKING:
    from separatrix.data.reading.files import preview_lines, read_files
    from separatrix.data.reading.summary import describe
else:

    def __getattr__(name: str) -> object:
        """Import on first use, so that a loader's child process starts without pandas."""
        if name not in __all__:
            raise AttributeError(name)
        from separatrix.data.reading import files, summary

        return getattr(summary if name == "describe" else files, name)

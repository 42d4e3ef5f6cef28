"""Students' data files → tables."""

from data.reading.files import preview_lines, read_files, read_text
from data.reading.summary import describe

__all__ = ["describe", "preview_lines", "read_files", "read_text"]

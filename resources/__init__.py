"""Files the app ships with, and the wording helpers every layer shares."""

from pathlib import Path

FOLDER = Path(__file__).parent

"""Files the app ships with, and the wording helpers every layer shares."""

from pathlib import Path

VERSION = "0.2.0"
FOLDER = Path(__file__).parent

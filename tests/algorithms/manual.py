"""The parameter tables in docs/algorithms.md. To bring them up to date: python -m tests.algorithms.manual"""

import json
import re
from pathlib import Path

from separatrix.algorithms import ALGORITHMS
from separatrix.algorithms.base.parameters import parameters

MANUAL = Path(__file__).parents[2] / "docs" / "algorithms.md"
TABLE = re.compile(r"(<!-- parameters: (\S+) -->\n).*?(<!-- end -->)", re.DOTALL)


def table(key):
    """An algorithm's own parameters, or for "shared" those that they all have."""
    defaults = ALGORITHMS["perceptron" if key == "shared" else key]()
    lines = ["| parameter | default | values | meaning |", "|---|---|---|---|"]
    for name, definition in parameters(defaults).items():
        if (name in defaults.shared) == (key == "shared"):
            allowed = '"none" or the name of a numeric parameter' if name == "tune" else definition.allowed()
            cells = f"`{name}`", f"`{json.dumps(getattr(defaults, name))}`", allowed, definition.help
            lines.append("| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |")
    return "\n".join(lines) + "\n"


def refreshed(text):
    return TABLE.sub(lambda found: found[1] + table(found[2]) + found[3], text)


if __name__ == "__main__":
    MANUAL.write_text(refreshed(MANUAL.read_text(encoding="utf-8")), encoding="utf-8")

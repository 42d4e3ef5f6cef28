"""The parameter tables in docs/algorithms.md. To bring them up to date: python -m tests.algorithms.manual"""

import json
import re
from collections import defaultdict
from pathlib import Path

from separatrix.algorithms import ALGORITHMS
from separatrix.algorithms.base.parameters import parameters

MANUAL = Path(__file__).parents[2] / "docs" / "algorithms.md"
TABLE = re.compile(r"(<!-- parameters: (\S+) -->\n).*?(<!-- end -->)", re.DOTALL)
HEAD = "| parameter | default | values | meaning |\n|---|---|---|---|"


def rows(key):
    """An algorithm's own parameters, or for "shared" those that they all have."""
    defaults = ALGORITHMS["perceptron" if key == "shared" else key]()
    for name, definition in parameters(defaults).items():
        if (name in defaults.shared) == (key == "shared"):
            allowed = '"none" or the name of a numeric parameter' if name == "tune" else definition.allowed()
            yield f"`{name}`", f"`{json.dumps(getattr(defaults, name))}`", allowed, definition.help


def anchor(heading):
    """As GitHub makes it."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def refreshed(text):
    """Each row is given once. A later algorithm that has the very same one links to it."""
    first_under = {}

    def table(found):
        heading = re.findall(r"^#+ (.+)", text[: found.start()], re.MULTILINE)[-1]
        names = defaultdict(list)
        for row in rows(found[2]):
            names[first_under.setdefault(row, heading)].append(row)
        lines = ["| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |" for row in names.pop(heading, [])]
        links = [f"{', '.join(row[0] for row in same)} as for [{at}](#{anchor(at)})" for at, same in names.items()]
        parts = ["\n".join([HEAD, *lines])] * bool(lines) + [f"It takes {'; '.join(links)}."] * bool(links)
        return found[1] + "\n\n".join(parts) + "\n" + found[3]

    return TABLE.sub(table, text)


if __name__ == "__main__":
    MANUAL.write_text(refreshed(MANUAL.read_text(encoding="utf-8")), encoding="utf-8")

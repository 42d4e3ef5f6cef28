"""What holds for classes wherever their labels come from: a file, or arrays in Python."""

import re

MAX_CLASSES = 200
NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?")


def class_order(names: tuple[str, ...], sort: bool = True) -> list[int]:
    """Positions in `names`: in order of appearance, but 1 before 0 or −1, and more than two numbers by value."""
    if sort and len(names) > 2 and all(map(NUMBER.fullmatch, names)):
        return sorted(range(len(names)), key=lambda position: float(names[position]))
    return [1, 0] if names in (("0", "1"), ("-1", "1")) else list(range(len(names)))

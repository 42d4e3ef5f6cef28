"""The header of Orange's tables."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from separatrix.data.reading.cells import tidy
from separatrix.data.reading.grid import Row
from separatrix.data.table import Role

_TYPES: dict[str, Role] = {
    **dict.fromkeys(("c", "continuous"), "feature"),
    **dict.fromkeys(("d", "discrete"), "category"),
    **dict.fromkeys(("s", "string", "text", "t", "time"), "ignored"),
}
_FLAGS: dict[str, Role] = {
    **dict.fromkeys(("class", "c"), "class"),
    **dict.fromkeys(("meta", "m", "ignore", "i", "weight", "w"), "ignored"),
}
_PREFIX = re.compile(r"([cmi]?)([CDST]?)#(.+)")


def orange_header(names: list[str], below: Sequence[Row]) -> tuple[list[str], dict[int, Role], int]:
    """Orange declares types and roles on two more lines, or before each name. Also gives the count of such lines."""
    types, flags = ([tidy(cell) for row in below[n : n + 1] for cell in row.cells] for n in (0, 1))
    # A discrete column may list its values in place of its type.
    known = [kind in _TYPES or " " in kind for kind in types if kind]
    flagged = any(flags) and all(flag.partition(" ")[0] in _FLAGS or "=" in flag for flag in flags if flag)
    flagged = flagged and ("class" in flags or "" in flags or len(flags) < len(names))
    if known and all(known) and (flagged or len(known) == len(names)) and set(types) & set(_TYPES):
        flags, count = flags if flagged else [], 1 + flagged
    else:
        prefixes = [_PREFIX.fullmatch(name) for name in names]
        names = [
            match[3] if match and match.start(3) > 1 else name for match, name in zip(prefixes, names, strict=True)
        ]
        flags, types = ([match[group].lower() if match else "" for match in prefixes] for group in (1, 2))
        count = 0
    roles: dict[int, Role] = {}
    for index, (kind, flag) in enumerate(zip_longest(types, flags, fillvalue="")):
        if role := _FLAGS.get(flag.partition(" ")[0]) or _TYPES.get("d" if " " in kind else kind):
            roles[index] = role
    return names, roles, count

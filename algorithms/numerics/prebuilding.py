"""Makes the library that `prebuilt.py` calls. It needs numba and gcc, and runs when the app is built.

python -m separatrix.algorithms.numerics.prebuilding FOLDER
"""

import json
import os
import platform
import subprocess
import sys
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import numpy as np

from separatrix.algorithms import ALGORITHMS
from separatrix.algorithms.base.algorithm import Algorithm
from separatrix.algorithms.base.parameters import Kind, parameters
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.descent.optimisers import descend
from separatrix.algorithms.neighbours.search import UNCOMPILED_ROWS
from separatrix.algorithms.numerics.compiling import Compiled
from separatrix.algorithms.numerics.prebuilt import INDEX, LIBRARY, call_name
from separatrix.algorithms.numerics.weighted import WIDE
from separatrix.resources import FOLDER

Call = tuple[Compiled[..., Any], tuple[Any, ...]]

SWITCHES = ("multiclass", "mode", "method", "order", "decay", "optimiser", "kernel")  # the settings that choose a loop
PROCESSOR = "x86-64-v2" if platform.machine() in ("x86_64", "AMD64") else "generic"  # the oldest that NumPy runs on


def variants(kind: type[Algorithm]) -> Iterator[Algorithm]:
    """With every combination of its switches, and for one epoch."""
    definitions = parameters(kind)
    values = {name: (False, True) if each.kind is Kind.FLAG else each.choices for name, each in definitions.items()}
    switches: dict[str, Any] = {name: values[name] for name in SWITCHES if name in values}
    brief: dict[str, Any] = {name: 1 for name in ("max_epochs", "max_iterations") if name in values}
    for chosen in product(*switches.values()):
        yield kind(**brief, **dict(zip(switches, chosen, strict=True)))


def use_every_loop() -> None:
    def table(n: int, d: int, classes: int) -> TrainingSet:
        return TrainingSet.of(np.random.default_rng(0).normal(size=(n, d)), np.arange(n) % classes)

    for kind, classes in product(ALGORITHMS.values(), (2, 3)):
        for algorithm in variants(kind):
            algorithm.fit(table(12, 2, classes))
    wide = table(UNCOMPILED_ROWS + 1, 20, 2)
    neighbours = ALGORITHMS["knn"]().fit(wide).model
    assert neighbours is not None
    neighbours.predict(wide.x[:2])
    settings: dict[str, Any] = {"covariance": "diagonal", "max_epochs": 1}
    ALGORITHMS["gaussian-mixture"](**settings).fit(table(12, WIDE, 2))
    a, gradient, memory = np.zeros((3, 2), np.float32)  # as in a large network
    descend("plain", a, gradient, memory, 1.0)


def calls() -> dict[str, Call]:
    """One of each kind that training makes."""
    found: dict[str, Call] = {}

    def run(loop: Compiled[..., Any], arguments: tuple[Any, ...], small: bool) -> Any:
        found[call_name(loop.function, arguments, [])] = loop, arguments
        return loop.uncompiled(*arguments)

    with patch.object(Compiled, "run", run):
        use_every_loop()
    return found


def machine_code(loop: Compiled[..., Any], arguments: tuple[Any, ...], symbol: str) -> tuple[bytes, list[str], Any]:
    """An object file that defines only `symbol`, then the types of the words it takes, and of its result."""
    import llvmlite.binding as llvm

    (compiled,) = loop.jitted(arguments, no_cpython_wrapper=True, no_cfunc_wrapper=True).overloads.values()
    module = llvm.parse_assembly(compiled.library.get_llvm_str())
    for each in (*module.functions, *module.global_variables):
        if each.name == compiled.fndesc.llvm_func_name:
            each.name, entry = symbol, each
        elif not each.is_declaration and not each.name.startswith("llvm."):
            each.linkage = "internal"
    machine = llvm.Target.from_triple(module.triple).create_target_machine(
        PROCESSOR, opt=3, reloc="pic", codemodel="small"
    )
    codes = {"i8": "b1", "i32": "i4", "float": "f4", "double": "f8"}  # the rest are addresses and whole numbers
    words = [codes.get(str(argument.type), "i8") for argument in entry.arguments][2:]
    return machine.emit_object(module), words, _code(compiled.signature.return_type)


def _code(kind: Any) -> Any:
    import numba

    if isinstance(kind, numba.types.BaseTuple | numba.types.NoneType):
        return [_code(each) for each in getattr(kind, "types", ())]
    dtype = np.dtype(str(numba.types.unliteral(kind)))
    return f"{dtype.kind}{dtype.itemsize}"


def prebuild(folder: Path, wanted: dict[str, Call]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    index = {}
    with TemporaryDirectory() as objects:
        for place, (name, call) in enumerate(wanted.items()):
            code, words, result = machine_code(*call, symbol := f"loop_{place}")
            Path(objects, f"{symbol}.o").write_bytes(code)
            index[name] = symbol, words, result
        sources = [FOLDER / "packaging" / "runtime.c", *Path(objects).iterdir()]
        compiler = os.environ.get("CC", "gcc").split()
        subprocess.run([*compiler, "-shared", "-fPIC", "-O2", "-o", folder / LIBRARY, *sources, "-lm"], check=True)
    (folder / INDEX).write_text(json.dumps(index), "utf-8")


if __name__ == "__main__":
    os.environ.update(NUMBA_CPU_NAME=PROCESSOR, NUMBA_CPU_FEATURES="")
    prebuild(Path(sys.argv[1]), calls())

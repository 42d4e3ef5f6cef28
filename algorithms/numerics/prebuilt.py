"""The self-contained app has no compiler. It calls the machine code that numba made when the app was built.

`prebuilding.py` makes that library, with a function for each loop and each kind of arguments.
"""

import ctypes
import json
from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np

from separatrix.resources import FOLDER

LIBRARY, INDEX = "loops.bin", "loops.json"
HOME = FOLDER / "loops"
# By NumPy's codes for a kind and a size
C_TYPES = {"b1": ctypes.c_bool, "i4": ctypes.c_int32, "i8": ctypes.c_int64, "f4": ctypes.c_float, "f8": ctypes.c_double}
_PYTHON_CODES: dict[type, str] = {bool: "b1", int: "i8", float: "f8"}

missed: set[str] = set()  # calls that the library had no function for, and that ran as Python


def prebuilt(function: Callable[..., Any], uncompiled: Callable[..., Any]) -> Callable[..., Any]:
    def call(*arguments: Any) -> Any:
        words: list[Any] = []
        name = call_name(function, arguments, words)
        if (loop := _loop(name)) is None:
            missed.add(name)
            return uncompiled(*arguments)
        result = loop.result()
        if loop(ctypes.byref(result), ctypes.byref(ctypes.c_void_p()), *words) > 0:
            raise RuntimeError(f"{name} failed")
        return _unpacked(result)[0]

    return call


def call_name(function: Callable[..., Any], arguments: tuple[Any, ...], words: list[Any]) -> str:
    """Also fills `words` with the arguments, flattened as in numba's calling convention."""
    return f"{function.__module__}.{function.__qualname__}{_flatten(arguments, words)}"


def _flatten(value: Any, words: list[Any]) -> str:
    if code := _PYTHON_CODES.get(type(value)):
        words.append(value)
        return code
    if isinstance(value, tuple):
        return f"({','.join([_flatten(each, words) for each in value])})"
    if isinstance(value, np.ndarray):
        words += 0, 0, value.size, value.itemsize, value.ctypes.data, *value.shape, *value.strides  # it has no owner
        layout = "C" if value.flags.c_contiguous else "F" if value.flags.f_contiguous else "A"
        return f"{value.dtype.kind}{value.itemsize}[{value.ndim}{layout}]"
    words.append(value.item())
    return f"{value.dtype.kind}{value.itemsize}"


@cache
def _library() -> tuple[ctypes.CDLL, dict[str, Any]]:
    return ctypes.CDLL(str(HOME / LIBRARY)), json.loads((HOME / INDEX).read_bytes())


@cache
def _loop(name: str) -> Any:
    library, index = _library()
    if name not in index:
        return None
    symbol, words, result = index[name]
    loop: Any = library[symbol]
    loop.argtypes = [ctypes.c_void_p, ctypes.c_void_p, *(C_TYPES[code] for code in words)]
    loop.result = _c_type([result])
    return loop


def _c_type(code: Any) -> Any:
    """A list stands for a tuple."""
    if not isinstance(code, list):
        return C_TYPES[code]
    fields = [(f"_{place}", _c_type(each)) for place, each in enumerate(code)]
    return type("Tuple", (ctypes.Structure,), {"_fields_": fields})


def _unpacked(value: Any) -> Any:
    if not isinstance(value, ctypes.Structure):
        return value
    return tuple([_unpacked(getattr(value, field[0])) for field in value._fields_])

"""Typed formulas such as abs(x1 - x2), read into a tree. Their text is never run."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

MOST_CHARACTERS = 200
FUNCTIONS: dict[str, np.ufunc] = {
    "abs": np.abs,
    "sqrt": np.sqrt,
    "exp": np.exp,
    "log": np.log,
    "log10": np.log10,
    "sin": np.sin,
    "cos": np.cos,
    "tanh": np.tanh,
    "sign": np.sign,
    "min": np.minimum,
    "max": np.maximum,
}
OPERATORS: dict[str, np.ufunc] = {"+": np.add, "-": np.subtract, "*": np.multiply, "/": np.divide, "^": np.power}
OPERATIONS: dict[str, np.ufunc] = {**FUNCTIONS, **OPERATORS, "negative": np.negative}
STRENGTH = {"+": 1, "-": 1, "*": 2, "/": 2, "negative": 3, "^": 4}
SPELLINGS = {"**": "^", "−": "-", "×": "*", "·": "*", "÷": "/", "（": "(", "）": ")", "，": ",", "ln": "log", "π": "pi"}
RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
PLAIN_DIGITS = str.maketrans(RAISED + "₀₁₂₃₄₅₆₇₈₉", "0123456789" * 2)
NUMBER = re.compile(r"([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?")
NAME = re.compile(rf""""[^"]+"|'[^']+'|“[^”]+”|[^\W\d{RAISED}][^\W{RAISED}]*""")
TOKEN = re.compile(rf"{NUMBER.pattern}|{NAME.pattern}|[{RAISED}]+|\*\*|\S")


@dataclass(frozen=True)
class Feature:
    position: int


@dataclass(frozen=True)
class Operation:
    name: str
    operands: tuple["Tree", ...]


Tree = float | Feature | Operation


def value(tree: Tree, x: NDArray[np.float64]) -> NDArray[np.float64] | float:
    """For each row of x."""
    if isinstance(tree, Operation):
        return np.asarray(OPERATIONS[tree.name](*[value(each, x) for each in tree.operands]))
    return x[:, tree.position] if isinstance(tree, Feature) else tree


def features_in(tree: Tree) -> set[int]:
    if isinstance(tree, Operation):
        return set().union(*map(features_in, tree.operands))
    return {tree.position} if isinstance(tree, Feature) else set()


def written(tree: Tree, feature: Callable[[int], str], forms: Mapping[str, str]) -> str:
    """In another language, whose `forms` have a {} for each operand."""
    if isinstance(tree, Operation):
        return forms[tree.name].format(*[written(each, feature, forms) for each in tree.operands])
    return feature(tree.position) if isinstance(tree, Feature) else repr(tree)


def renamed(text: str, names: Mapping[str, str]) -> str:
    """With other names for some of its features."""
    return TOKEN.sub(lambda match: f'"{new}"' if (new := names.get(match[0].strip("\"'“”"))) else match[0], text)


def parse(text: str, find: Callable[[str], Tree]) -> Tree:
    """`find` gives what a name stands for. The cause in a UserError is a clause, for a sentence naming the formula."""
    if len(text) > MOST_CHARACTERS:
        raise UserError(tr("it is longer than {count} characters", count=MOST_CHARACTERS))
    parser = _Parser(text, find)
    tree = parser.expression()
    parser.expect("")
    return tree


class _Parser:
    def __init__(self, text: str, find: Callable[[str], Tree]) -> None:
        tokens = []
        for match in TOKEN.finditer(text):
            token = match[0]
            tokens += ["^", token.translate(PLAIN_DIGITS)] if token[0] in RAISED else [SPELLINGS.get(token, token)]
        self._waiting, self._find = ["", *reversed(tokens)], find  # the next is last, and "" is the end

    def expression(self, weakest: int = 1) -> Tree:
        """As far as the first operator that binds less than `weakest`. Only powers group from the right."""
        tree = self._operand()
        while (sign := self._waiting[-1]) in OPERATORS and STRENGTH[sign] >= weakest:
            self._waiting.pop()
            tree = Operation(sign, (tree, self.expression(STRENGTH[sign] + (0 if sign == "^" else 1))))
        return tree

    def expect(self, wanted: str) -> None:
        if (token := self._waiting.pop()) == wanted:
            return
        if not token:
            raise UserError(tr("a bracket is not closed"))
        if token == "(" or NUMBER.fullmatch(token) or NAME.fullmatch(token):
            raise UserError(tr("an operator such as * is missing before {token}", token=token))
        raise UserError(tr("“{token}” is out of place", token=token))

    def _operand(self) -> Tree:
        token = self._waiting.pop()
        if token in ("+", "-"):
            operand = self.expression(STRENGTH["negative"])
            return Operation("negative", (operand,)) if token == "-" else operand
        if token == "(":
            inner = self.expression()
            self.expect(")")
            return inner
        if NUMBER.fullmatch(token):
            if np.isinf(float(token)):
                raise UserError(tr("{token} is too large", token=token))
            return float(token)
        if not NAME.fullmatch(token):
            raise UserError(tr("“{token}” is out of place", token=token) if token else tr("it ends too soon"))
        if self._waiting[-1] == "(":
            return self._call(token)
        return self._find(token[1:-1] if token[0] in "\"'“" else token)

    def _call(self, name: str) -> Tree:
        if name not in FUNCTIONS:
            raise UserError(tr("{name} is not one of the functions {names}", name=name, names=", ".join(FUNCTIONS)))
        self._waiting.pop()
        operands = [self.expression()]
        while self._waiting[-1] == ",":
            self._waiting.pop()
            operands.append(self.expression())
        self.expect(")")
        if len(operands) != FUNCTIONS[name].nin:
            text = tr("{name} takes one value") if FUNCTIONS[name].nin == 1 else tr("{name} takes two values")
            raise UserError(text.format(name=name))
        return Operation(name, tuple(operands))

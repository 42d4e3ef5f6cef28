import numpy as np
import pytest

from separatrix.data.derived import read_formulas, with_derived
from separatrix.data.formulas import renamed
from separatrix.data.samples import Selection, select
from separatrix.data.table import Column, Table
from separatrix.resources.errors import UserError

FEATURES = ("a", "petal width", "重量")


def derive(formula, *point):
    derived = read_formulas([("new", formula)], FEATURES, {*FEATURES, "id"})
    return with_derived(np.array(point, float), derived)[-1]


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("abs(x1 - x2)", 1),
        ("-x1^2", -4),
        ("x1^-1 * 6", 3),
        ("x1^x2^2", 512),
        ("x3 - x2 - x1", -1),
        ("x3 / x1 / x1", 1),
        ("1 + 2*a**2", 9),
        ("x₁² · x₂ − 1e1", 2),
        ("\"petal width\" * 'a' + 重量", 10),
        ("max（a，min(x2, x3)）", 3),
        ("ln(exp(a)) + sqrt(x3) + cos(pi * a)", 5),
        ("(" * 99 + "a" + ")" * 99, 2),
        ("-" * 199 + "a", -2),
    ],
)
def test_a_formula_has_its_textbook_value(formula, expected):
    assert derive(formula, 2, 3, 4) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("formula", "cause"),
    [
        ("x1 +", "it ends too soon"),
        ("abs(x1", "a bracket is not closed"),
        ("x1)", "“)” is out of place"),
        ("2x1", "* is missing before x1"),
        ("x4", "there is no feature x4"),
        ("id", "id is not a ticked feature"),
        ("print(x1)", "print is not one of the functions"),
        ("a.real", "“.” is out of place"),
        ("min(a)", "min takes two values"),
        ("2 + 2", "it uses no feature"),
        ("a" + "+a" * 100, "longer than 200 characters"),
        ("log(a - 2)", "no finite value within ±1e30 at (2)"),
        ("sqrt(a - x2)", "no finite value within ±1e30 at (2, 3)"),
        ("a^9^9^9", "no finite value"),
    ],
)
def test_a_mistake_is_named_with_its_formula(formula, cause):
    with pytest.raises(UserError) as refusal:
        derive(formula, 2, 3, 4)
    assert cause in str(refusal.value)
    assert formula[:60] in str(refusal.value)


def test_any_text_is_read_or_refused():
    random, read = np.random.default_rng(0), 0
    pieces = [*"+-*/^(),.'\"² 1{}", "x1", "a", "x2", "abs(", "max(", "1e999"]
    for _ in range(3000):
        try:
            assert np.isfinite(derive("".join(random.choice(pieces, random.integers(6))), 2, 3, 4))
            read += 1
        except UserError:
            pass
    assert read > 50


def test_translated_names_are_put_back_whole():
    assert renamed("花萼长度^2 / “花萼长度” + 花萼长度比", {"花萼长度": "s l"}) == '"s l"^2 / "s l" + 花萼长度比'


def table_of(*columns):
    return Table("t.csv", (*columns, Column.of_text("class", "ABA", "class")), np.arange(2, 5))


def test_a_column_named_x1_is_never_taken_for_another():
    table = table_of(Column("x1", np.array([1.0, 2, 3])), Column("x2", np.array([4.0, 0, np.nan])))
    assert select(table, Selection(("x2", "x1"), derived=(("d", "x1^2"),))).x[:, 2].tolist() == [1, 4]
    with pytest.raises(UserError, match="x1 is not a ticked feature"):
        select(table, Selection(("x2",), derived=(("d", "x1^2"),)))
    with pytest.raises(UserError, match=r"“1/x2”.* at line 3 of t.csv"):
        select(table, Selection(derived=(("d", "1/x2"),)))
    filled = select(table, Selection(derived=(("d", "x1*x2"),), fill_missing=True))
    assert np.array_equal(filled.x[:, 2], [4, 0, np.nan], equal_nan=True)


def test_a_table_of_text_alone_uses_its_text():
    samples = select(table_of(Column.of_text("sky", ["sun", "rain", "sun"], "category")), Selection())
    assert samples.features == ("sky = sun", "sky = rain")

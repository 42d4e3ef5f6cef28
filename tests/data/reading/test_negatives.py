import numpy as np
import pytest

ROWS = [(1.5, 2.25), (-0.5, -1250.75), (-2.5, 0.5), (3.5, -4.5), (-1.25, -0.75), (0.25, 6.5)]


@pytest.mark.parametrize("form", ["({})", "{}-", "$({})"])
@pytest.mark.parametrize("decimal", ".,")
def test_negatives_as_accountants_write_them(paste, form, decimal):
    def cell(value):
        return (form.format(-value) if value < 0 else str(value)).replace(".", decimal)

    table = paste("a;b;class\n" + "".join(f"{cell(a)};{cell(b)};{'xy'[i % 2]}\n" for i, (a, b) in enumerate(ROWS)))
    assert list(zip(*(column.values for column in table.with_role("feature")), strict=True)) == ROWS
    assert table.notes == (f"Cells such as “{cell(-0.5)}” were read as negative numbers.",)


def test_brackets_beside_a_minus_are_no_sign(paste):
    table = paste("a,b,class\n1.5,1.5,x\n-2.5,2.5,y\n(3.5),0.5,x\n4.5,1.5,y\n")
    assert np.isnan(table.columns[0].values).tolist() == [False, False, True, False]


def test_column_numbers_below_the_header_are_no_sample(paste):
    table = paste("a,b,class\n(1),(2),(3)\n1.5,1.5,x\n2.5,2.5,y\n3.5,0.5,x\n4.5,1.5,y\n")
    assert table.columns[0].values.tolist() == [1.5, 2.5, 3.5, 4.5]

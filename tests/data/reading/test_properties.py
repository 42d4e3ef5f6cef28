import csv
import io
import json
import random

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from separatrix.data.reading.summary import describe
from separatrix.resources.errors import UserError

MEASURES = st.integers(-99_999, 99_999).map(lambda n: n / 10 + 0.05).map(lambda value: round(value, 2))
PIECES = [
    *',,,;;\t\t  \n\n\n\n\r""\'#%?:{}|-.0112259',
    *["1.5", "2,5", "1e999", "9" * 25, "a", "b", "NA", "é", "好", "\0", "class", "id", "total", "c", "d", " 1:2", "²"],
    *["@relation r\n", "@attribute a real\n", "@attribute b {x,y}\n", "@data\n", "# name: x\n# type: matrix\n"],
    *["# rows: 2\n# columns: 1\n", "1,2,a\n" * 3, "0.5 7 1\n" * 3, "\n" * 200],
]


@settings(max_examples=80)
@given(
    samples=st.integers(1, 4).flatmap(
        lambda width: st.lists(st.lists(MEASURES, min_size=width, max_size=width), min_size=6, max_size=15)
    ),
    names=st.sampled_from([("setosa", "not setosa"), ("0", "1"), ("-1", "1"), ("是", "否")]),
    separator=st.sampled_from(",;\t "),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    line_end=st.sampled_from(["\n", "\r\n", "\r"]),
    choices=st.tuples(*[st.booleans()] * 4),
)
def test_a_table_reads_the_same_however_it_is_saved(paste, samples, names, separator, quoting, line_end, choices):
    header, title, class_first, decimal_comma = choices
    rows = [[*(f"m{n}" for n in range(len(samples[0]))), "kind"]] if header else []
    for index, sample in enumerate(samples):
        rows.append([*(str(value).replace(".", "," if decimal_comma else ".") for value in sample), names[index % 2]])
    saved = io.StringIO(newline="")
    saved.write(("Measurements" + line_end * 2) * title)
    writer = csv.writer(saved, delimiter=separator, quoting=quoting, lineterminator=line_end)
    writer.writerows([row[-1], *row[:-1]] if class_first else row for row in rows)
    table = paste(saved.getvalue())
    assert np.array([column.values for column in table.with_role("feature")]).T.tolist() == samples
    assert [table.label.text(row) for row in range(len(table))] == [names[n % 2] for n in range(len(samples))]


def fuzz(paste, seeds):
    tables = 0
    for seed in seeds:
        chance = random.Random(seed)
        text = "".join(chance.choices(chance.sample(PIECES, chance.randint(3, 30)), k=chance.randint(1, 60)))
        options = chance.choice([{}, {}, {}, {"header": True}, {"header": False}, {"label": 1}, {"separator": ","}])
        try:
            table = paste(text, **options)
        except UserError:
            continue
        tables += 1
        assert {len(column.values) for column in table.columns} == {len(table)} != {0}
        assert len({column.name for column in table.columns}) == len(table.columns)
        assert len(table.with_role("class")) == 1
        assert json.loads(json.dumps(describe(table), allow_nan=False))["rows"] == len(table)
    return tables


def test_any_text_ends_in_a_sound_table_or_a_problem(paste):
    assert fuzz(paste, range(600)) > 100

"""What is open is asked, and no label is dropped or merged in silence."""

import numpy as np
import pytest

from separatrix.data.reading.summary import describe
from separatrix.gui.experiment.folds import load_tables
from separatrix.gui.experiment.storage.file import read_experiment
from separatrix.resources.errors import UserError
from separatrix.resources.jobs import finish


def survey(header="height,sex,colour,reads\n"):
    noise = np.random.default_rng(0).normal(size=60)
    rows = (f"{160 + 15 * (n % 4 > 0) + 3 * noise[n]:.1f},{n % 4 > 0:d},{'rgb'[n % 3]},{n // 30}\n" for n in range(60))
    return header + "".join(rows)


def labelled(counts, header="a,b,class\n"):
    labels = [label for label, count in counts.items() for _ in range(count)]
    return header + "".join(f"{row}.25,0.{row}1,{label}\n" for row, label in enumerate(labels))


def test_the_likeliest_class_comes_first_with_its_counts(paste):
    table = paste(survey())
    assert table.label.name == "sex"
    (question,) = table.doubts
    assert question.startswith("Which column is the class? “sex” (1: 45, 0: 15) was taken")
    assert "“reads” (0: 30, 1: 30)" in question
    assert "“colour” (r: 20, g: 20, b: 20)" in question


def test_a_file_without_names_is_asked_about_too(paste):
    table = paste(survey(header=""))
    assert [position for position, _ in table.class_choices] == [4, 2, 3]
    assert "it could be “x2” (1: 45, 0: 15)" in table.doubts[0]


@pytest.mark.parametrize(("text", "options"), [(survey(), {"label": 4}), (survey("height,sex,colour,class\n"), {})])
def test_a_class_that_is_named_or_chosen_is_not_asked_about(paste, text, options):
    table = paste(text, **options)
    assert (table.read_as.label, table.doubts) == (4, ())
    assert [position for position, _ in table.class_choices] == [4, 2, 3]


@pytest.mark.parametrize("rows", [12, 30_000])  # the first lines of a file take another path than the rest
@pytest.mark.parametrize(
    "labels", [("EU", "AS", "NA"), ("EU", "NA"), ("OO", "AB", "Ab", "aB"), ("AaBb", "AABb"), ("1.2", "1.1", "1.10")]
)
def test_labels_that_look_like_slips_or_gaps_are_classes(paste, labels, rows):
    counts = dict.fromkeys(labels, rows)
    table = paste(labelled(counts))
    assert describe(table)["classes"] == counts
    assert labels[-1] in table.doubts[0]
    assert describe(paste(labelled(counts), **vars(table.read_as)))["classes"] == counts


def test_a_slip_is_merged_beside_a_class_named_na(paste):
    assert describe(paste(labelled({"eu": 1, "EU": 7, "NA": 8, "AS": 8})))["classes"] == {"EU": 8, "NA": 8, "AS": 8}


def test_a_column_that_is_mostly_na_can_be_the_class(paste):
    assert describe(paste(labelled({"EU": 5, "NA": 40, "AS": 5}, "a,b,region\n")))["classes"]["NA"] == 40


def test_na_among_words_is_no_label_until_the_user_says_so(paste):
    text = labelled({"cat": 10, "dog": 10, "NA": 10})
    assert describe(paste(text))["classes"] == {"cat": 10, "dog": 10}
    assert "“NA” was read as no label" in paste(text).doubts[0]
    assert describe(paste(text, tidy_labels=False))["classes"] == {"cat": 10, "dog": 10, "NA": 10}


def test_features_are_read_by_meaning(paste):
    rows = (f"{['0.5', '0.50', '1.5'][n % 3]},{['red', 'NA', 'blue'][n % 3]},{n // 15}\n" for n in range(30))
    dose, colour, _ = paste("dose,colour,class\n" + "".join(rows)).columns
    assert (dose.role, dose.values[:3].tolist(), colour.categories) == ("feature", [0.5, 0.5, 1.5], ("red", "blue"))


@pytest.mark.parametrize("counts", [{"M": 30, "m": 1, "F": 9}, {"yes": 16, "Yes": 15, "no": 5, "No": 4}])
def test_slips_are_merged_aloud_unless_that_is_stopped(paste, counts):
    table = paste(labelled(counts))
    assert (list(describe(table)["classes"].values()), table.doubts) == ([31, 9], ())
    assert "merged" in table.notes[0]
    assert "labels tidied" in table.account
    assert describe(paste(labelled(counts), tidy_labels=False))["classes"] == counts


@pytest.mark.parametrize("header", ["", "class,a,b\n"])
@pytest.mark.parametrize("labels", [("#1", "B", "C"), ("#1", "#2", "#3"), ("#red", "#tan", "blue")])
def test_a_label_may_begin_with_a_hash(paste, header, labels):
    text = header + "".join(f"{labels[n % 3]},{n}.5,0.{n}\n" for n in range(900))
    assert describe(paste(text))["classes"] == dict.fromkeys(labels, 300)


def test_a_row_that_was_commented_out_stays_out(paste):
    assert len(paste("".join(f"{'ab'[n % 2]},{n}.5,0.{n}\n" for n in range(20)) + "#a,1.5,2.5\n")) == 20
    assert len(paste(labelled({"a": 10, "b": 10}) + "#1.5,2.5,a\n")) == 20


@pytest.mark.parametrize("header", ["", "a,b,class\n", "a,b,person\n"])
@pytest.mark.parametrize("label", ["{}", "p{}"])
def test_too_many_classes_name_the_limit(paste, header, label):
    def text(cell):
        return header + "".join(f"{n}.5,{cell(n)},{label.format(n // 3)}\n" for n in range(603))

    with pytest.raises(UserError, match="201 different values, and the limit is 200"):
        paste(text(lambda n: f"0.{n}"))
    assert "the limit is 200" in paste(text(lambda n: n % 2)).doubts[0]


def test_run_prints_the_questions_and_notes(command, experiment_file, write):
    path = write("survey.csv", "Our survey\n" + survey())
    result = command("run", experiment_file(format=2, data={"files": ["survey.csv"]}))
    summary = command("inspect", path)
    assert (result["questions"], result["notes"]) == (summary["questions"], summary["notes"])
    assert "“sex”" in result["questions"][0]
    assert "Titles" in result["notes"][0]


@pytest.mark.parametrize(("version", "names"), [(1, 2), (2, 4)])
def test_format_1_keeps_its_merged_labels(experiment_file, write, version, names):
    write("genes.csv", labelled({"AB": 10, "Ab": 10, "OO": 10, "NA": 10}))
    path = experiment_file(format=version, data={"files": ["genes.csv"]})
    assert len(finish(load_tables(read_experiment(path))).table.label.categories) == names


def test_a_test_file_has_the_class_column_of_the_data(command, experiment_file, write):
    write("survey.csv", survey())
    keys = {"data": {"files": ["survey.csv"], "label": "reads"}, "test": {"files": ["survey.csv"]}}
    result = command("run", experiment_file(evaluation={}, models=[{"algorithm": "knn", "k": 1}], **keys))
    assert result["questions"] == []
    assert result["models"][0]["test_accuracy"] == result["models"][0]["train_accuracy"]

"""The part of an experiment file that holds a lesson, its questions, and a student's name and answers.

An answer is kept beside its question, so that it goes along when the questions are put in another order.
"""

import re
import tomllib
from functools import cache
from typing import Any

from separatrix.gui.experiment.definition import (
    LONGEST_ANSWER,
    LONGEST_NAME,
    LONGEST_QUESTION,
    LONGEST_TEXT,
    MOST_QUESTIONS,
    Experiment,
    Lesson,
)
from separatrix.gui.experiment.storage.keys import Keys, list_of
from separatrix.resources import FOLDER
from separatrix.resources.translation import tr

MARKUP = re.compile(r"[\\$]|^[-+*](?= |$)|(?<=\d)[.)](?= |$)")
OPENINGS = "result", "start", "compare", "boundaries"


def folded(text: str) -> str:
    return " ".join(text.split())


def _as_markup(plain: str) -> str:
    """Markup that shows just these words. A number opens a list only at the very start."""
    return MARKUP.sub(
        lambda found: found[0] if found[0] in ".)" and not plain[: found.start()].isdigit() else "\\" + found[0], plain
    )


@cache
def _built_in() -> set[tuple[str, str]]:
    lessons = (tomllib.loads(path.read_text("utf-8"))["lesson"] for path in (FOLDER / "lessons").rglob("*.toml"))
    return {(folded(lesson["title"]), folded(lesson["text"])) for lesson in lessons}


def _text(keys: Keys, key: str, longest: int) -> str:
    if len(text := str(keys.text(key, ""))) > longest:
        raise keys.problem(tr("{name} is over {count:,} characters. Shorten it.", name=key, count=longest))
    return text


def read_student(keys: Keys) -> str:
    return folded(_text(keys, "student", LONGEST_NAME))


def read_lesson(file: Keys, plain: bool) -> tuple[Lesson | None, list[str]]:
    """And the answers. The text of format 1 is `plain`: one paragraph, in which no sign has a meaning."""
    keys = file.table("lesson")
    title, credit = folded(keys.text("title", "")), folded(keys.text("credit", ""))
    text = _as_markup(folded(keys.text("text", ""))) if plain else _text(keys, "text", LONGEST_TEXT).strip()
    opens_on = keys.choice("opens_on", OPENINGS, "result")
    keys.finish()
    tables = file.get("questions", list_of(lambda value: isinstance(value, dict)), tr("[[questions]] tables"), [])
    if len(tables) > MOST_QUESTIONS:
        raise file.problem(tr("A lesson can have at most {count} questions.", count=MOST_QUESTIONS))
    questions, answers = [], []
    for number, table in enumerate(tables, 1):
        question = Keys(table, f"questions {number}")
        questions.append(_text(question, "text", LONGEST_QUESTION).strip())
        answers.append(_text(question, "answer", LONGEST_ANSWER))
        question.finish()
    if not (keys.values or tables):
        return None, []
    own = not plain and (title, folded(text)) not in _built_in()
    return Lesson(title, text, credit, opens_on, tuple(questions), own), answers


def write_lesson(experiment: Experiment) -> dict[str, Any]:
    lesson = experiment.lesson
    questions = [{"text": text, **({"answer": answer} if answer else {})} for text, answer in experiment.answered]
    return {
        "student": experiment.student or None,
        "lesson": lesson and {key: getattr(lesson, key) for key in ("title", "text", "credit", "opens_on")},
        "questions": questions or None,
    }

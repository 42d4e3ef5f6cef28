"""What people call their class, id and totals."""

import re

_CLASS = {"class", "classes", "label", "labels", "target", "classlabel", "classe", "clase", "klasse", "класс"}
_CLASS |= {"类别", "标签", "分类", "类", "クラス", "ラベル"}
_LIKELY_CLASS = {"species", "variety", "outcome", "diagnosis", "survived", "category", "churn", "cultivar", "digit"}
_LIKELY_CLASS |= {"especie", "espèce", "种类", "品种", "好瓜"}
_KINDS = {"kind", "type", "group", "result", "decision", "y", "类型", "结果"}
_ID = {"id", "uid", "uuid", "编号", "序号", "学号"}
_COUNTER = {"index", "idx", "no", "nr", "num", "number", "row", "rownames", "obs", "sample", "case", "serial", "sno"}
_SPLITS = {"train", "training", "test", "testing", "val", "validation", "dev", "训练集", "测试集", "验证集"}
TOTALS = {"total", "totals", "grand total", "sum", "mean", "average", "avg", "合计", "总计", "平均", "summe", "итого"}


def _words(name: str) -> list[str]:
    """Both PassengerId and passenger_id give passenger, id."""
    return re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).casefold())


def class_likeness(name: str) -> int:
    """2 for a name that says "class", 1 for one that suggests it, otherwise 0."""
    words = _words(name)
    if "".join(words) in _CLASS:
        return 2
    return int("".join(words) in _LIKELY_CLASS or bool(words and words[0] in _CLASS) or words[-1:] == ["label"])


def suits_a_class(name: str) -> bool:
    """Too vague to pick a column by, but enough to confirm the last one."""
    return name.casefold() in _KINDS


def names_an_id(name: str) -> bool:
    words = _words(name)
    return bool(words) and (words[0] in _ID or words[-1] in _ID)


def may_name_an_id(name: str) -> bool:
    words = _words(name)
    return not words or words[-1] in _COUNTER or words[0] == "unnamed"


def names_a_split(name: str) -> bool:
    return name.casefold() in _SPLITS


def names_held_out_data(name: str) -> bool:
    return any(word.startswith(("test", "valid", "测试", "验证")) for word in _words(name))

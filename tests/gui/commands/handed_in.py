"""A class's answers to one task: the perceptron on two kinds of iris."""

EXPERIMENT = """format = 2
standardize = false
data = { dataset = "iris", classes = ["setosa", "versicolor"], features = [1, 2] }
[[models]]
algorithm = "perceptron"
"""
RIGHT = """import numpy as np

def train(x, y):
    w, b = np.zeros(x.shape[1]), 0.0
    for epoch in range(500):
        mistakes = 0
        for row, label in zip(x, y):
            if label * (w @ row + b) <= 0:
                w = w + label * row
                b = b + label
                mistakes += 1
                yield w, b
        if not mistakes:
            break
"""
WRONG = {
    "no-bias": RIGHT.replace("b = b + label", "pass"),
    "flipped": RIGHT.replace("w + label", "w - label").replace("b + label", "b - label").replace("500", "5"),
    "uneven-rate": RIGHT.replace("w + label", "w + 0.5 * label"),
    "strange": RIGHT.replace("b + label", "b + label + 0.0137 * epoch"),
}
BROKEN = {  # with the line at fault
    "raises": (RIGHT.replace("w @ row", "w @ rows"), 8),
    "exits": (RIGHT.replace("mistakes += 1", "raise SystemExit(3)"), 11),
    "syntax": (RIGHT.replace("range(500):", "range(500)"), 5),
    "z-endless": (RIGHT.replace("mistakes = 0", "while True: pass"), 6),  # the last to start, which is the worst case
}


def class_of_30(folder):
    """Give each student's name, and whether they are right."""
    faulty = WRONG | {name: text for name, (text, _) in BROKEN.items()} | {"empty": ""}
    right = {f"right-{number}": f"print({number})\n{RIGHT}" for number in range(20)}
    folder.mkdir()
    for name, text in (faulty | right).items():
        (folder / f"{name}.py").write_text(text, "utf-8")
    (folder / "noise.txt").write_bytes(bytes(range(128, 256)))
    return dict.fromkeys([*faulty, "noise"], False) | dict.fromkeys(right, True)

"""Files for a student to complete. They state the task, and leave out the solution."""

from separatrix.gui.experiment.running import Run

LANGUAGES = {"python": "Python", "octave": "Octave"}


def starter_files(run: Run, language: str) -> dict[str, str]:
    if language == "python":
        return {
            "train.py": "import numpy as np\n\n\ndef train(x, y):\n    w, b = np.zeros(x.shape[1]), 0.0\n    yield w, b\n"
        }
    samples = run.fold.training
    rows = "".join(
        ",".join(map(repr, [*x, y])) + "\n" for x, y in zip(samples.x.tolist(), samples.y.tolist(), strict=True)
    )
    return {"train.m": "data = dlmread('rows.csv');\nx = data(:, 1:end-1);\ny = data(:, end);\n", "rows.csv": rows}

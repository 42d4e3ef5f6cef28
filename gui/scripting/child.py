"""The process that `show` starts. It reads an experiment, and says when the window is open."""

import gc
import pickle
import sys

from separatrix.gui.desktop import explain_failed_start
from separatrix.resources.errors import UserError


def main() -> int | str:
    gc.disable()
    experiment = pickle.load(sys.stdin.buffer)
    try:
        if sys.platform == "linux":
            explain_failed_start()
    except UserError as problem:
        return str(problem)
    from separatrix.gui.launch import launch

    return launch([], experiment, lambda: print("open", flush=True))


if __name__ == "__main__":
    sys.exit(main())

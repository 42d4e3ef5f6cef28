"""`separatrix report`"""

from pathlib import Path

from separatrix.gui.commands.output import Output, require_free
from separatrix.gui.export.outline import Outline
from separatrix.gui.export.report import save_joint_report
from separatrix.resources.jobs import finish


def report(experiments: list[Path], outline: Outline, out: Path, overwrite: bool) -> Output:
    require_free(out, overwrite)
    finish(save_joint_report(experiments, outline, out))
    return Output("Saved the report.")

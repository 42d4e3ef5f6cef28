"""`separatrix inspect`"""

from pathlib import Path

from separatrix.data.reading.files import read_files
from separatrix.data.reading.summary import describe
from separatrix.gui.commands.output import Output
from separatrix.resources.jobs import finish


def inspect(paths: list[Path]) -> Output:
    return Output(describe(finish(read_files(paths))))

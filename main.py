"""Separatrix: arguments → the window, or a command."""

import argparse
import atexit
import gc
import multiprocessing
import os
import sys
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from separatrix.gui.commands.output import Output

if not __package__:  # run from a checkout, whose folder is the package whatever it is called
    spec = spec_from_file_location("separatrix", Path(__file__).resolve().with_name("__init__.py"))
    assert spec is not None
    assert spec.loader is not None
    sys.modules["separatrix"] = module_from_spec(spec)
    spec.loader.exec_module(sys.modules["separatrix"])

COMMANDS = ("run", "check", "starter", "report", "inspect", "install-launcher", "self-check")


def parser() -> argparse.ArgumentParser:
    from separatrix.gui.export.outline import SECTIONS
    from separatrix.resources import VERSION

    main_parser = argparse.ArgumentParser(
        "separatrix",
        usage="separatrix [FILE ...] | COMMAND ...",
        description="With no command, open the window, on an experiment or on data files if any are named.",
    )
    main_parser.add_argument("--version", action="version", version=f"Separatrix {VERSION}")
    commands = main_parser.add_subparsers(dest="command", title="commands", prog="separatrix", required=True)
    run_parser = commands.add_parser("run", help="run experiment files and print their results as JSON")
    run_parser.add_argument(
        "experiments", type=Path, nargs="+", metavar="EXPERIMENT", help="a file, or a folder of them"
    )
    run_parser.add_argument("--csv", type=Path, metavar="FILE", help="also write a row for each experiment here")
    run_parser.add_argument("--out", type=Path, metavar="DIR", help="also write the figures, tables and report here")
    run_parser.add_argument("--overwrite", action="store_true", help="replace FILE, and files of the same names in DIR")
    check_parser = commands.add_parser(
        "check",
        help="find where students' own programs or tables of weights leave an experiment's run",
        description="Set each answer against the run that the experiment shows, and print the verdict as JSON. "
        "An answer that is a Python file is RUN, with your rights. Its time and memory are limited, but this is not "
        "a sandbox: it can read, change and send your files. Check only programs that you would run yourself.",
    )
    check_parser.add_argument("experiment", type=Path, metavar="EXPERIMENT")
    check_parser.add_argument(
        "answers",
        type=Path,
        nargs="+",
        metavar="ANSWER",
        help="a Python file with train(x, y), a table, a folder of them, or - for a table on standard input",
    )
    check_parser.add_argument("--csv", type=Path, metavar="FILE", help="also write a row for each answer here")
    check_parser.add_argument("--overwrite", action="store_true", help="replace FILE if it exists")
    check_parser.add_argument(
        "--seconds",
        type=float,
        help="the processor time allowed for each program; by default 2, or more for a long run",
    )
    starter_parser = commands.add_parser("starter", help="write the files that a student completes for `check`")
    starter_parser.add_argument("experiment", type=Path, metavar="EXPERIMENT")
    starter_parser.add_argument("--out", type=Path, metavar="DIR", required=True)
    starter_parser.add_argument("--language", choices=("python", "octave"), default="python")
    starter_parser.add_argument("--overwrite", action="store_true", help="replace files of the same names in DIR")
    report_parser = commands.add_parser("report", help="write one report of one or more experiment files")
    report_parser.add_argument("experiments", type=Path, nargs="+", metavar="EXPERIMENT")
    report_parser.add_argument("--out", type=Path, metavar="FILE", required=True, help="a .docx or .html file")
    report_parser.add_argument("--title", default="")
    report_parser.add_argument("--name", default="", help="your name, to go under the title")
    report_parser.add_argument("--sections", nargs="+", choices=SECTIONS, metavar="SECTION", help="any of: %(choices)s")
    report_parser.add_argument("--overwrite", action="store_true", help="replace FILE if it exists")
    inspect_parser = commands.add_parser("inspect", help="print how data files are read, as JSON")
    inspect_parser.add_argument("files", type=Path, nargs="+")
    commands.add_parser("install-launcher", help="add Separatrix to the Linux application menu")
    commands.add_parser("self-check", help="open the window, train, export and check a program, to try this copy")
    return main_parser


def window(paths: list[Path]) -> int:
    from separatrix.gui.commands.wildcards import expanded
    from separatrix.gui.desktop import explain_failed_start
    from separatrix.resources.errors import UserError

    # Imports make no garbage, and looking for it among them takes a tenth of the launch.
    gc.disable()
    # Once PySide is loaded it reads the source of every module that is imported, so those without Qt come first.
    for module in (
        "separatrix.gui.figures.losses",
        "separatrix.gui.experiment.storage.file",
        "separatrix.gui.results.tables",
    ):
        import_module(module)
    try:
        paths = expanded(paths)
        if sys.platform == "linux":
            explain_failed_start()
    except UserError as problem:
        print(problem, file=sys.stderr)
        return 2
    from separatrix.gui.launch import launch

    gc.freeze()

    return launch(paths)


def command(options: argparse.Namespace) -> "Output":
    """Each is imported only when it is asked for."""
    from separatrix.gui.commands.wildcards import expanded

    match options.command:
        case "run":
            from separatrix.gui.commands.run import run

            return run(expanded(options.experiments), options.out, options.csv, options.overwrite)
        case "check":
            from separatrix.gui.commands.check import check_answers

            answers = expanded(options.answers)
            return check_answers(options.experiment, answers, options.seconds, options.csv, options.overwrite)
        case "starter":
            from separatrix.gui.commands.check import write_starter

            return write_starter(options.experiment, options.language, options.out, options.overwrite)
        case "report":
            from separatrix.gui.commands.report import report
            from separatrix.gui.export.outline import Outline

            outline = Outline(options.title, options.name, options.sections and frozenset(options.sections))
            return report(expanded(options.experiments), outline, options.out, options.overwrite)
        case "inspect":
            from separatrix.gui.commands.inspect import inspect

            return inspect(expanded(options.files))
        case "self-check":
            from separatrix.gui.self_check import self_check

            return self_check()
    from separatrix.gui.commands.launcher import launcher

    return launcher()


def main(arguments: list[str] | None = None) -> int:
    # In the self-contained app, the child that reads a large file is this same program.
    multiprocessing.freeze_support()
    from separatrix.resources.errors import UserError
    from separatrix.resources.system import ONE_BLAS_THREAD

    for name, value in ONE_BLAS_THREAD.items():
        os.environ.setdefault(name, value)
    arguments = sys.argv[1:] if arguments is None else arguments
    if not arguments or not (arguments[0] in COMMANDS or arguments[0].startswith("-")):
        return window([Path(argument) for argument in arguments])
    # Looking for garbage among the libraries, as they load and again at the end, would take a fifth of a short run.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    try:
        output = command(parser().parse_args(arguments))
    except UserError as problem:
        print(" ".join(str(problem).splitlines()), file=sys.stderr)
        return 2
    output.show()
    return output.status


if __name__ == "__main__":
    sys.exit(main())

"""Separatrix: arguments → the window, or a command."""

import argparse
import atexit
import gc
import json
import multiprocessing
import os
import sys
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from typing import Any

if not __package__:  # run from a checkout, whose folder is the package whatever it is called
    spec = spec_from_file_location("separatrix", Path(__file__).resolve().with_name("__init__.py"))
    assert spec is not None
    assert spec.loader is not None
    sys.modules["separatrix"] = module_from_spec(spec)
    spec.loader.exec_module(sys.modules["separatrix"])

COMMANDS = ("run", "report", "inspect", "install-launcher")


def parser() -> argparse.ArgumentParser:
    from separatrix.gui.export.outline import SECTIONS
    from separatrix.resources import VERSION

    main_parser = argparse.ArgumentParser(
        "separatrix",
        usage="separatrix [FILE …] | run EXPERIMENT [--out DIR] | report EXPERIMENT … --out FILE | inspect FILE … "
        "| install-launcher",
        description="With no command, open the window, on an experiment or on data files if any are named.",
    )
    main_parser.add_argument("--version", action="version", version=f"Separatrix {VERSION}")
    commands = main_parser.add_subparsers(dest="command", title="commands", prog="separatrix", required=True)
    run_parser = commands.add_parser("run", help="run an experiment file and print its results as JSON")
    run_parser.add_argument("experiment", type=Path)
    run_parser.add_argument("--out", type=Path, metavar="DIR", help="also write the figures, tables and report here")
    run_parser.add_argument("--overwrite", action="store_true", help="replace files of the same names in DIR")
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
    return main_parser


def run(path: Path, out: Path | None, overwrite: bool) -> dict[str, Any]:
    from separatrix.gui.experiment.also_testing import run_other_tests
    from separatrix.gui.experiment.comparing import compare
    from separatrix.gui.experiment.folds import SplitPlan, load_tables
    from separatrix.gui.experiment.storage.file import read_experiment
    from separatrix.gui.experiment.sweeping import run_sweep
    from separatrix.gui.results.outcome import outcome
    from separatrix.resources.jobs import finish

    loaded = finish(load_tables(read_experiment(path)))
    comparison = finish(compare(SplitPlan(loaded), loaded.experiment.models, figures=out is not None))
    sweep = finish(run_sweep(comparison.plan, loaded.experiment)) if loaded.experiment.sweep else None
    others = finish(run_other_tests(loaded, comparison.models))
    result = outcome(loaded, comparison, sweep, others)
    if out:
        from separatrix.gui.export.bundle import write_bundle

        finish(write_bundle(loaded, comparison, out, overwrite, sweep, others))
    return result


def report(options: argparse.Namespace) -> str:
    from separatrix.gui.export.outline import Outline
    from separatrix.gui.export.report import save_joint_report
    from separatrix.resources.errors import UserError
    from separatrix.resources.jobs import finish

    if os.path.lexists(options.out) and not options.overwrite:
        raise UserError(f"{options.out} already exists. Choose another name, or add --overwrite.")
    outline = Outline(options.title, options.name, options.sections and frozenset(options.sections))
    finish(save_joint_report(options.experiments, outline, options.out))
    return "Saved the report."


def inspect(paths: list[Path]) -> dict[str, Any]:
    from separatrix.data.reading.files import read_files
    from separatrix.data.reading.summary import describe
    from separatrix.resources.jobs import finish

    return describe(finish(read_files(paths)))


def window(paths: list[Path]) -> int:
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
        if sys.platform == "linux":
            explain_failed_start()
    except UserError as problem:
        print(problem, file=sys.stderr)
        return 2
    from separatrix.gui.launch import launch

    gc.freeze()

    return launch(paths)


def command(options: argparse.Namespace) -> str:
    """Carry out a command, and give what it prints."""
    if options.command == "install-launcher":
        from separatrix.resources.packaging.launcher import install_launcher

        return f"Added Separatrix to the application menu: {install_launcher()}"
    if options.command == "report":
        return report(options)
    result = (
        run(options.experiment, options.out, options.overwrite) if options.command == "run" else inspect(options.files)
    )
    # Names stay readable wherever the terminal can show them. A windowed program on Windows has no stdout.
    readable = sys.stdout is not None and sys.stdout.encoding.lower().startswith("utf")
    return json.dumps(result, indent=2, ensure_ascii=not readable)


def main(arguments: list[str] | None = None) -> int:
    # In the self-contained app, the child that reads a large file is this same program.
    multiprocessing.freeze_support()
    # Before NumPy loads: BLAS's spinning threads make the window stutter, and their number changes the last digits.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from separatrix.resources.errors import UserError

    arguments = sys.argv[1:] if arguments is None else arguments
    if not arguments or not (arguments[0] in COMMANDS or arguments[0].startswith("-")):
        return window([Path(argument) for argument in arguments])
    # Looking for garbage among the libraries, as they load and again at the end, would take a fifth of a short run.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    try:
        print(command(parser().parse_args(arguments)), flush=True)
    except BrokenPipeError:  # a reader such as `head` has seen enough; Python would try once more as it ends
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except UserError as problem:
        print(" ".join(str(problem).splitlines()), file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())

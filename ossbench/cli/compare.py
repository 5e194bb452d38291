from collections.abc import Sequence
from pathlib import Path

from ossbench.cli.arguments import command_parser, path, with_runs_flag
from ossbench.contract.errors import UserError
from ossbench.measures.result import Result
from ossbench.storage.run_folder import load_result
from ossbench.storage.sweep_folder import Sweep, latest_sweep, load_sweep, timestamp


def _of_sweep(sweep: Sweep) -> list[Result]:
    return [load_result(folder) for folder in sweep.result_folders().values()]


def _named(name: str, runs: Path) -> list[Result]:
    for folder in (Path(name), runs / name, runs / "sweeps" / name):
        if (folder / "result.json").is_file():
            return [load_result(folder)]
        if (folder / "sweep.json").is_file():
            return _of_sweep(load_sweep(folder.absolute()))

    from ossbench.tracking.selection import by_id

    if found := by_id(runs, name):
        return found
    raise UserError(f"'{name}' is no finished run, run folder or sweep in {runs}.")


def _selected(names: Sequence[str], query: str | None, runs: Path) -> list[Result]:
    results = [result for name in names for result in _named(name, runs)]
    if query is not None:
        from ossbench.tracking.selection import by_filter

        results += by_filter(runs, query)
    elif not names:
        results = _of_sweep(latest_sweep(runs))
    if not results:
        raise UserError("No finished run matches.")
    return list({result.id: result for result in results}.values())


def main(arguments: Sequence[str]) -> int:
    parser = command_parser("compare", runs=True)
    parser.add_argument(
        "names",
        nargs="*",
        metavar="RUN",
        help="MLflow run ids, run folders or sweeps; by default the latest sweep",
    )
    parser.add_argument("--filter", help="an MLflow filter, such as \"params.metric = 'itml'\"")
    parser.add_argument("-o", "--output", type=path, help="the folder for the page and the exports")
    parser.add_argument("--no-images", action="store_true", help="keep photographs off the page")
    options = parser.parse_intermixed_args(with_runs_flag(arguments))
    results = _selected(options.names, options.filter, options.runs)

    from ossbench.reports.comparison import Comparison
    from ossbench.reports.disagreements import disagreement_sections
    from ossbench.reports.document import write_document

    comparison = Comparison(results)
    folder = options.output or options.runs / "comparisons" / timestamp()
    sections = [*comparison.sections(), *disagreement_sections(comparison, not options.no_images)]
    write_document(folder, "compare", "Comparison", sections)
    comparison.export(folder / "compare")
    comparison.print()
    print(f"Page: {folder / 'compare.html'} (beside it: .csv, .md and .tex)")
    return 0

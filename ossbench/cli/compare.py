"""ossbench compare: rank stored runs, and test their differences."""

from collections.abc import Sequence
from pathlib import Path

from ossbench.cli.arguments import command_parser, path, with_runs_flag
from ossbench.contract.errors import UserError
from ossbench.storage.selection import Selection
from ossbench.storage.sweep_folder import latest_sweep_folder, timestamp
from ossbench.tracking.lookup import add_named, is_mlflow_id, new_selection


def _selected(names: Sequence[str], query: str | None, runs: Path) -> Selection:
    selection = new_selection(runs)
    for name in names:
        add_named(selection, name, runs)
    if query is not None:
        from ossbench.tracking.selection import add_by_filter

        add_by_filter(selection, runs, query)
    elif not names:
        selection.add_sweep(latest_sweep_folder(runs))
    if not selection.results:
        raise UserError("\n".join(["No finished run matches.", *selection.missing]))
    return selection


def _with_baseline(selection: Selection, name: str, runs: Path) -> str:
    """Add a baseline that is given by its folder or MLflow id, and return what it is called."""
    stored = any((folder / "result.json").is_file() for folder in (Path(name), runs / name))
    if not stored and not is_mlflow_id(name):
        return name
    baseline = new_selection(runs)
    add_named(baseline, name, runs)
    if len(baseline.results) != 1:
        problem = f"The baseline {name} is not one finished run."
        raise UserError("\n".join([problem, *baseline.missing]))
    selection.results = baseline.results | selection.results
    return next(iter(baseline.results))


def main(arguments: Sequence[str]) -> int:
    """Run the command, and return its exit code."""
    parser = command_parser("compare", runs=True)
    parser.add_argument(
        "names",
        nargs="*",
        metavar="RUN",
        help="MLflow run ids, run folders or sweeps; by default the latest sweep",
    )
    parser.add_argument("--filter", help="an MLflow filter, such as \"params.metric = 'itml'\"")
    parser.add_argument(
        "--baseline",
        metavar="RUN",
        help="test against it, not against the best: a run, its name, or settings like metric=pca",
    )
    parser.add_argument(
        "--measure",
        metavar="VALUE",
        help="rank and test by it; with A,B,C all are columns of the LaTeX table",
    )
    parser.add_argument("-o", "--output", type=path, help="the folder for the page and the exports")
    parser.add_argument("--no-images", action="store_true", help="keep photographs off the page")
    options = parser.parse_intermixed_args(with_runs_flag(arguments))
    selection = _selected(options.names, options.filter, options.runs)

    from ossbench.reports.comparison import compare
    from ossbench.reports.table import printable

    baseline = options.baseline and _with_baseline(selection, options.baseline, options.runs)
    value_names = (options.measure or "").strip("[]").replace(",", " ").split()
    comparison = compare(selection.results.values(), baseline=baseline, measure=value_names)
    folder = options.output or options.runs / "comparisons" / timestamp()
    missing = list(dict.fromkeys(selection.missing))
    page = comparison.save(folder, not options.no_images, missing)
    comparison.print()
    for line in missing:
        print(f"Missing: {printable(line)}")
    print(f"Page: {page} (beside it: .csv, .md, .tex, and each plot as .pdf and .svg)")
    return 0

from collections.abc import Sequence
from pathlib import Path

from ossbench.cli.arguments import command_parser, path, with_runs_flag
from ossbench.contract.errors import UserError
from ossbench.storage.selection import Selection
from ossbench.storage.sweep_folder import latest_sweep_folder, timestamp


def _add_named(selection: Selection, name: str, runs: Path) -> None:
    for folder in (Path(name), runs / name, runs / "sweeps" / name):
        if (folder / "result.json").is_file():
            return selection.add_run(folder)
        if (folder / "sweep.json").is_file():
            return selection.add_sweep(folder.absolute())

    from ossbench.tracking.selection import add_by_id

    return add_by_id(selection, runs, name)


def _selected(names: Sequence[str], query: str | None, runs: Path) -> Selection:
    selection = Selection()
    for name in names:
        _add_named(selection, name, runs)
    if query is not None:
        from ossbench.tracking.selection import add_by_filter

        add_by_filter(selection, runs, query)
    elif not names:
        selection.add_sweep(latest_sweep_folder(runs))
    if not selection.results:
        raise UserError("\n".join(["No finished run matches.", *selection.missing]))
    return selection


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
    selection = _selected(options.names, options.filter, options.runs)

    from ossbench.reports.comparison import Comparison
    from ossbench.reports.disagreements import disagreement_sections
    from ossbench.reports.document import Section, write_document
    from ossbench.reports.table import printable

    comparison = Comparison(list(selection.results.values()))
    folder = options.output or options.runs / "comparisons" / timestamp()
    sections = [*comparison.sections(), *disagreement_sections(comparison, not options.no_images)]
    missing = list(dict.fromkeys(selection.missing))
    if missing:
        sections.insert(1, Section("Missing from this comparison", missing))
    write_document(folder, "compare", "Comparison", sections)
    comparison.export(folder / "compare")
    comparison.print()
    for line in missing:
        print(f"Missing: {printable(line)}")
    print(f"Page: {folder / 'compare.html'} (beside it: .csv, .md and .tex)")
    return 0

"""The measurements of "Multiple One-Shots for Utilizing Class Label Information"."""

from matplotlib.figure import Figure

from ossbench.reports.document import Section
from ossbench.reports.summaries import headline_text
from ossbench.reports.table import Table
from ossbench.reproduce.cells import CellRunner
from ossbench.reproduce.tables import beside_paper, cell, one_column, roc_section

_DESCRIPTORS = {
    "SIFT": ("sift", "none"),
    "√SIFT": ("sift", "sqrt"),
    "LBP": ("lbp", "none"),
    "√LBP": ("lbp", "sqrt"),
    "TPLBP": ("tplbp", "none"),
    "FPLBP": ("fplbp", "none"),
}
# Each row's metric and similarity, then the paper's accuracy for each descriptor.
_TABLE_1 = {
    "Euclidean": ("none", "euclidean", (0.7023, 0.7082, 0.6795, 0.7085, 0.6893, 0.6835)),
    "OSS": ("pca", "oss", (0.7708, 0.7817, 0.7670, 0.7917, 0.7598, 0.7120)),
    "MultOSS ID": ("pca", "multi_oss_id", (0.7701, 0.7831, 0.7623, 0.7963, 0.7602, 0.7192)),
    "MultOSS pose": ("pca", "multi_oss_pose", (0.7672, 0.7773, 0.7614, 0.7883, 0.7581, 0.7122)),
    "MultOSS ID + pose": (
        "pca",
        "multi_oss_id_pose",
        (0.7741, 0.7891, 0.7723, 0.8001, 0.7682, 0.7222),
    ),
    "ITML": ("itml", "euclidean", (0.7960, 0.8063, 0.7665, 0.8167, 0.7793, 0.7223)),
    "ITML + OSS": ("itml", "oss", (0.7990, 0.8113, 0.7867, 0.8175, 0.7803, 0.7160)),
    "ITML + MultOSS ID": ("itml", "multi_oss_id", (0.8320, 0.8397, 0.8173, 0.8517, 0.8055, 0.7465)),
    "ITML + MultOSS pose": (
        "itml",
        "multi_oss_pose",
        (0.8153, 0.8238, 0.7998, 0.8340, 0.7828, 0.7325),
    ),
    "ITML + MultOSS ID + pose": (
        "itml",
        "multi_oss_id_pose",
        (0.8348, 0.8397, 0.8173, 0.8507, 0.8075, 0.7557),
    ),
}
_CURVES = {
    "identity sets": ("multi_oss_id", "similarity.people", (2, 7, 12, 17, 22, 27)),
    "least images a set": ("multi_oss_id", "similarity.min_images", (2, 5, 10, 15, 20)),
    "pose bins": ("multi_oss_pose", "pose.bins", (2, 5, 10, 15, 20, 25)),
    "PCA dimensions": ("multi_oss_id_pose", "metric.n_components", (55, 100, 150, 200, 250, 300)),
}
_SYSTEMS = {
    "Hybrid (unrestricted)": ("hybrid", 0.8950),
    "√LBP, ITML + MultOSS ID (unrestricted)": ("multishot", 0.8517),
    "Hybrid (restricted)": ("hybrid_restricted", 0.8398),
}


def paper_accuracy(row: str, column: str) -> float:
    return _TABLE_1[row][2][list(_DESCRIPTORS).index(column)]


def table_1_cell(row: str, column: str, settings: str) -> list[str]:
    (metric, similarity, _), (descriptor, normalize) = _TABLE_1[row], _DESCRIPTORS[column]
    if metric == "none" and settings == "paper":
        metric = "pca"
    return [
        "experiment=multishot",
        f"descriptor={descriptor}",
        f"normalize={normalize}",
        f"metric={metric}",
        f"similarity={similarity}",
        # Plain distances are skewed, which pulls the SVM's cut away from the best one.
        f"classifier={'threshold' if metric == 'none' else 'linear_svm'}",
    ]


def table_1(runner: CellRunner) -> list[Section]:
    results = runner.run(
        {
            cell(row, column): table_1_cell(row, column, runner.settings)
            for column in _DESCRIPTORS
            for row in _TABLE_1
        }
    )
    paper = {row: figures for row, (_, _, figures) in _TABLE_1.items()}
    table, summary = beside_paper(results, paper, list(_DESCRIPTORS))
    return [Section("Accuracy ± standard error", [summary], table)]


def figure_5(runner: CellRunner) -> list[Section]:
    results = runner.run(
        {
            cell(title, str(value)): (
                "experiment=multishot",
                f"similarity={name}",
                f"{key}={value}",
            )
            for title, (name, key, values) in _CURVES.items()
            for value in values
        }
    )
    figure, rows = Figure(figsize=(12, 3.2), layout="constrained"), []
    panels = figure.subplots(1, len(_CURVES), sharey=True)
    for axes, (title, (_, _, values)) in zip(panels, _CURVES.items(), strict=True):
        found = {v: r for v in values if (r := results.get(cell(title, str(v))))}
        accuracy, error = (
            [r.metrics[m] for r in found.values()] for m in ("accuracy", "accuracy_se")
        )
        axes.errorbar(list(found), accuracy, error, marker="o", capsize=3)
        axes.set(xlabel=title)
        axes.grid(alpha=0.3)
        rows += [(title, value, headline_text(result)) for value, result in found.items()]
    panels[0].set(ylabel="accuracy" + " (synthetic)" * any(r.synthetic for r in results.values()))
    text = (
        "The paper gives only curves, on an axis from 0.77 to 0.86, so no differences are listed."
    )
    return [
        Section("Sensitivity of √LBP with ITML", [text], figures={"sensitivity": figure}),
        Section("Values", table=Table(("parameter", "value", "accuracy"), rows)),
    ]


def figure_6(runner: CellRunner) -> list[Section]:
    results = runner.run({name: (f"experiment={e}",) for name, (e, _) in _SYSTEMS.items()})
    return [roc_section(results, {name: figure for name, (_, figure) in _SYSTEMS.items()})]


def coordinates(runner: CellRunner) -> list[Section]:
    name = "Aligned fiducial points alone"
    results = runner.run({name: ("experiment=coordinates",)})
    return [Section("Section 6", table=one_column(results, {name: 0.6058}))]

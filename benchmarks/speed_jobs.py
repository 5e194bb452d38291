"""The jobs of speed.py: their inputs, commands and targets."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

MOST = 4  # The highest ratio to its baseline that a job of over a second may have.
VECTORS = "dataset=embeddings dataset.path=vectors.npz"

Call = tuple[object, ...]  # A function's name, and its arguments after the folder.


@dataclass(frozen=True)
class Job:
    """One feature. `{n}` in the title and in the command stands for one of the `sizes`.

    Attributes
    ----------
    write : callable
        From a size to the calls, in speed_inputs.py or speed_calls.py, that write the input.
    call : callable, optional
        From a size to the call in speed_calls.py and speed_baselines.py. By default that is the
        job's name, without arguments.
    command : str
        The arguments of `ossbench`, in the input's folder. It is empty if there is no command.
    has_call : bool
        False if only the command does this.
    records : bool
        Whether the command logs to MLflow.
    agrees : float, optional
        By how much our value may differ from the baseline's, where both compute the same.
    targets : mapping
        The highest ratio, for "python" or "command" and a size, where that is not `MOST`.
    gigabytes : float, optional
        The most memory that the command may take.
    """

    title: str
    against: str
    sizes: tuple[int, int]
    write: Callable[[int], Sequence[Call]]
    command: str = ""
    call: Callable[[int], Call] | None = None
    has_call: bool = True
    records: bool = True
    agrees: float | None = None
    targets: Mapping[tuple[str, int], float] = field(default_factory=dict)
    gigabytes: float | None = None


def _vectors(each: int, width: int, *more: float) -> Callable[[int], Sequence[Call]]:
    return lambda n: [("vectors", n, n // each, width, *more)]


def _reranking(name: str, against: str) -> Job:
    return Job(
        f"`{name}` on {{n:,}} vectors",
        against,
        (1_000, 10_000),
        lambda n: [("vectors", n, n // 20, 512, 2.5), ("roles", n, n // 5)],
        f"{VECTORS} dataset.columns=roles.csv protocol=retrieval rerank={name}",
        call=lambda n: (name, n // 5),
        agrees=1e-3,
    )


def _reading_a_table(kind: str, file: str) -> Job:
    return Job(
        f"Reading {{n:,}} vectors from {kind}",
        "pandas",
        (10_000, 100_000),
        lambda n: [("vector_table", n, file)],
        call=lambda n: ("read_vectors", file),
        agrees=0,
    )


JOBS = {
    "retrieval": Job(
        "Retrieval of {n:,} vectors",
        "faiss, for MAP@R",
        (5_924, 60_502),  # The sizes of CUB-200 and of Stanford Online Products.
        lambda n: [("vectors", n, 100 if n < 10_000 else 11_316, 512)],
        f"{VECTORS} protocol=retrieval",
        agrees=1e-4,
        targets={("python", 5_924): 1.5, ("command", 60_502): 0.6},
        gigabytes=1,
    ),
    "episodes": Job(
        "{n:,} episodes",
        "A NumPy loop",
        (1_000, 10_000),
        lambda n: [("vectors", 12_000, 20, 640, 3.5, 600)],
        f"{VECTORS} protocol=episodes protocol.episodes={{n}} protocol.shots=5 protocol.base=0",
        call=lambda n: ("episodes", n),
        agrees=0.01,
        targets={("python", 10_000): 3},
    ),
    "one_shot_episodes": Job(
        "{n:,} episodes of one-shot scores",
        "A NumPy loop",
        (1_000, 10_000),
        lambda n: [("vectors", 12_000, 40, 640, 4, 300)],
        f"{VECTORS} protocol=episodes protocol.episodes={{n}} protocol.shots=5 similarity=oss",
        call=lambda n: ("one_shot_episodes", n),
        agrees=0.02,
    ),
    "measure": Job(
        "`measure` on {n:,} scores",
        "pandas, scikit-learn",
        (200_000, 2_000_000),
        lambda n: [("pair_table", n, "scores.csv")],
        "measure scores.csv",
        has_call=False,
        targets={("command", 2_000_000): 4},
    ),
    "pairs": Job(
        "Pair matching by WCCN, {n:,} vectors",
        "scikit-learn",
        (3_000, 30_000),
        _vectors(6, 512),
        f"{VECTORS} metric=wccn protocol.folds=10",
    ),
    "identification": Job(
        "Identification among {n:,} classes",
        "NumPy",
        (500, 5_000),
        lambda n: [("vectors", 5 * n, n, 512, 1.8, 4)],
        f"{VECTORS} protocol=identification protocol.classes={{n}} protocol.repeats=3 "
        "similarity=cosine classifier=nearest",
        call=lambda n: ("identification", n),
        agrees=0.03,
    ),
    "kernel_svm": Job(
        "One-shot kernel SVMs, {n} galleries",
        "scikit-learn, on cosines",
        (4, 40),
        lambda n: [("vectors", 3_000, 1_500, 512, 1.8, 1)],
        f"{VECTORS} protocol=identification protocol.classes=50 protocol.repeats={{n}} "
        "similarity=oss_free_scale classifier=kernel_svm",
        call=lambda n: ("kernel_svm", n),
    ),
    "kernel": Job(
        "One-shot scores of all pairs of {n:,} vectors",
        "One matrix product",
        (1_000, 10_000),
        _vectors(5, 150),
        call=lambda n: ("product",),
    ),
    "templates": Job(
        "Templates of {n:,} vectors, with 10 times as many pairs",
        "pandas, scikit-learn",
        (10_000, 100_000),
        lambda n: [("template_lists", n, 10 * n)],
        f"{VECTORS} protocol=templates protocol.members=members.txt protocol.pairs=pairs.txt",
        agrees=1e-4,
    ),
    "template_search": Job(
        "Template search of {n:,} vectors",
        "NumPy",
        (6_000, 60_000),
        _vectors(10, 512, 2.5),
        f"{VECTORS} protocol=template_search pool=mean",
        agrees=0.06,
    ),
    "all_pairs": Job(
        "All pairs of {n:,} vectors",
        "NumPy",
        (1_300, 13_000),
        _vectors(5, 128, 1.2),
        f"{VECTORS} protocol=all_pairs",
        agrees=1e-3,
    ),
    "clustering": Job(
        "Clustering of {n:,} vectors",
        "SciPy",
        (800, 8_000),
        _vectors(10, 256, 1.5),
        f"{VECTORS} protocol=clustering protocol.clusters=known",
        agrees=1e-2,
    ),
    "k_reciprocal": _reranking("k_reciprocal", "faiss, NumPy"),
    "query_expansion": _reranking("query_expansion", "faiss, NumPy"),
    "catalogue": Job(
        "A catalogue of {n:,} vectors",
        "scikit-learn",
        (4_000, 40_000),
        _vectors(10, 384, 2.5),
        f"{VECTORS} experiment=catalogue",
        agrees=0.05,
    ),
    "tune": Job(
        "`tune` among three ridges, {n:,} vectors",
        "scikit-learn",
        (3_000, 30_000),
        _vectors(6, 512),
        f"tune {VECTORS} metric=wccn metric.ridge=0.03,0.3,3 protocol.folds=3",
    ),
    "compare": Job(
        "`compare` of four runs of {n:,} pairs",
        "pandas, SciPy, matplotlib",
        (6_000, 60_000),
        lambda n: [("write_runs", n)],
        "compare run0 run1 run2 run3 -o page",
        records=False,
    ),
    "train": Job(
        "`train` of WCCN on {n:,} vectors",
        "scikit-learn",
        (6_000, 60_000),
        _vectors(6, 512),
        f"train {VECTORS} metric=wccn -o model",
    ),
    "search": Job(
        "`search` of {n:,} vectors, by 2,000 probes",
        "faiss",
        (5_000, 50_000),
        lambda n: [("write_search", n)],
        "search model probes/vectors.npz --gallery vectors.npz",
        records=False,
    ),
    "search_again": Job(
        "`search` of {n:,} cached images",
        "Hashing the files, and a product",
        (300, 3_000),
        lambda n: [("write_search_again", n)],
        "search model images/c0/0.jpg --gallery images --cache gallery",
        records=False,
    ),
    "images": Job(
        "Retrieval of {n:,} images by LBP",
        "OpenCV, scikit-image, faiss",
        (200, 2_000),
        lambda n: [("photographs", n)],
        "dataset=folder dataset.root=images protocol=retrieval preprocess=crop metric=none "
        "similarity=cosine",
    ),
    "best": Job(
        "`best` on the demo of size {n}",
        "OpenCV's SIFT, scikit-learn's PCA",
        (0.03, 0.3),
        lambda n: [("photographs", round(2_800 * n))],
        "experiment=best dataset.size={n} protocol.folds=2",
        call=lambda n: ("best", n),
    ),
    "read_arrays": Job(
        "Reading {n:,} vectors from `.npz`",
        "NumPy",
        (20_000, 200_000),
        _vectors(5, 512),
        agrees=0,
    ),
    "read_csv": _reading_a_table("CSV", "vectors.csv"),
    "read_parquet": _reading_a_table("Parquet", "vectors.parquet"),
    "read_folder": Job(
        "Reading a folder of {n:,} files",
        "pathlib",
        (5_000, 50_000),
        lambda n: [("empty_files", n)],
        agrees=0,
    ),
    "read_pairs": Job(
        "Reading a list of {n:,} pairs",
        "pandas",
        (200_000, 2_000_000),
        lambda n: [("listed_vectors", n, n // 20)],
        agrees=0,
    ),
}

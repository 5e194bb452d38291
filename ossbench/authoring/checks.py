"""The contract that every component keeps, as checks for `check-plugin` and for pytest."""

import copy
import inspect
import pickle
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from ossbench.authoring.asserting import close, require
from ossbench.authoring.evaluation_checks import MeasureChecks, ProtocolChecks
from ossbench.authoring.rerank_checks import RerankChecks
from ossbench.authoring.samples import Sample, demo
from ossbench.authoring.small_run import run_stage
from ossbench.config import build
from ossbench.config.settings import NAME
from ossbench.contract.addresses import is_address, load_address
from ossbench.contract.arrays import Array
from ossbench.contract.blame import own_line
from ossbench.contract.errors import UserError, first_line, suggest
from ossbench.contract.hooks import KINDS
from ossbench.contract.kinds import implements
from ossbench.contract.naming import component_of
from ossbench.contract.needs import fit_with
from ossbench.contract.nesting import seeded
from ossbench.contract.registry import installed
from ossbench.contract.traits import DatasetTraits
from ossbench.datasets.base import Dataset
from ossbench.runner.features.detection import checked_boxes
from ossbench.runner.features.images import MarkedImage, transformed

_DIMENSIONS = {"descriptor": (2, 3), "similarity": (1, 2), "classifier": (1, 2), "landmarks": (3,)}


class Finding(NamedTuple):
    """A check's name, and what it found wrong, if anything."""

    check: str
    problem: str | None


def _checked_matrix(similarity: Any, A: Array, B: Array) -> Array:
    matrix = np.asarray(similarity.matrix(A, B))
    shape = (len(A), len(B))
    require(matrix.shape[:2] == shape, f"{len(A)} by {len(B)} rows gave shape {matrix.shape}")
    return matrix


class _Trial:
    """A copy of the component, fitted and run on a fresh sample."""

    def __init__(self, kind: str, component: Any) -> None:
        self.kind = kind
        self.component = seeded(component, 0)
        self.sample = Sample(kind, component)
        X, offer = self.sample.training()
        self.inputs = self.sample.unseen()
        self.given = [X, *offer.values(), *self.inputs]
        self.originals = copy.deepcopy(self.given)
        if kind == "pose":
            X = self._transform(self.component, X, offer["landmarks"])
            offer = {}
        fit_with(self.component, X, offer)
        self.output = self.run(self.component)

    def _transform(self, component: Any, X: Array, points: Array) -> Any:
        if not self.sample.on_images:
            return component.transform(X)
        return transformed(component, list(map(MarkedImage, X, points)))

    def run(self, component: Any, rows: slice = slice(None)) -> Array:
        inputs = [values[rows] for values in self.inputs]
        if self.kind == "similarity" and implements(component, "pairs"):
            return np.asarray(component.pairs(*inputs))
        if self.kind == "similarity":
            return np.diagonal(_checked_matrix(component, *inputs)).T
        if self.kind == "detector":  # Each image's first box, or zeros.
            found = [checked_boxes(component.detect(image), image) for image in inputs[0]]
            return np.nan_to_num([boxes[0] if len(boxes) else np.zeros(4) for boxes in found])
        if self.kind == "pool":
            return np.array([component.pool(*template) for template in zip(*inputs, strict=True)])
        if self.kind == "score_norm":
            S, *against_cohort = inputs
            return np.asarray(component.normalized(S, *map(component.statistics, against_cohort)))
        if self.kind == "classifier":
            decide = getattr(component, "decision_function", None) or component.predict_proba
            return np.asarray(decide(*inputs))
        if hasattr(component, "locate"):
            return np.asarray(component.locate(demo()))[:6][rows]
        values = np.asarray(self._transform(component, *inputs))
        return np.asarray(component.predict(values)) if self.kind == "pose" else values


class _StageChecks:
    def __init__(self, kind: str, component: Any) -> None:
        self.kind = kind
        self.component = component

    @cached_property
    def trial(self) -> _Trial:
        return _Trial(self.kind, self.component)

    def shapes(self) -> None:
        output = self.trial.output
        count = len(self.trial.inputs[0])
        allowed = {**_DIMENSIONS, "preprocess": (3, 4), "pose": (1,)}.get(self.kind, (2,))
        require(
            output.ndim in allowed and len(output) == count and output.size,
            f"{count} inputs gave shape {output.shape}; a {self.kind} gives "
            f"{' or '.join(map(str, allowed))} axes, with one entry an input",
        )
        require(self.kind != "preprocess" or output.dtype == np.uint8, "images must stay uint8")
        if self.kind == "classifier":
            columns = 1 if self.trial.sample.classifies == "pair scores" else 4
            if columns == 1 and not implements(self.component, "decision_function"):
                columns = 2  # One probability for each answer.
            require(output.size == count * columns, f"{output.shape} has not {columns} columns")

    def finite_values(self) -> None:
        require(np.isfinite(self.trial.output).all(), "the output holds NaN or infinity")

    def determinism(self) -> None:
        again = _Trial(self.kind, self.component).output
        require(
            np.array_equal(again, self.trial.output, equal_nan=True),
            "two runs differ; draw random numbers from np.random.default_rng(self.random_state)",
        )

    def inputs_unchanged(self) -> None:
        both = zip(self.trial.given, self.trial.originals, strict=True)
        require(all(np.array_equal(*two) for two in both), "an input was changed in place")

    def pickling(self) -> None:
        if hasattr(self.component, "wrapped"):  # A function or a torch module is never stored.
            return
        restored = pickle.loads(pickle.dumps(self.trial.component))
        require(close(self.trial.run(restored), self.trial.output), "the unpickled copy differs")

    def pairs_agree_with_matrix(self) -> None:
        A, B = self.trial.inputs
        matrix = _checked_matrix(self.trial.component, A, B[:4])
        if not implements(self.component, "pairs"):
            return
        rows, columns = np.indices(matrix.shape[:2]).reshape(2, -1)
        scores = np.ravel(self.trial.component.pairs(A[rows], B[columns]))
        require(close(matrix.ravel(), scores), "matrix[i, j] is not the score of A[i] and B[j]")

    def batch_independence(self) -> None:
        trial = self.trial
        alone = [trial.run(trial.component, slice(i, i + 1)) for i in range(len(trial.inputs[0]))]
        require(
            close(np.concatenate(alone), trial.output),
            "an input's result depends on the others in its batch, which leaks test data",
        )

    def a_small_run(self) -> None:
        run_stage(self.kind, self.component)

    def all(self) -> Iterator[Callable[[], None]]:
        yield from (self.shapes, self.finite_values, self.determinism, self.inputs_unchanged)
        yield from (self.pickling, self.batch_independence, self.a_small_run)
        if self.kind == "similarity" and implements(self.component, "matrix"):
            yield self.pairs_agree_with_matrix


class _DatasetChecks:
    def __init__(self, component: Any) -> None:
        self.component = component

    @staticmethod
    def _contents(source: Any) -> tuple[Dataset, Sequence[Array]]:
        dataset = source.load()
        require(isinstance(dataset, Dataset), "load must return an ossbench.Dataset")
        if dataset.images is None:
            return dataset, dataset.vectors[:20]
        return dataset, [dataset.images.read(row, False) for row in range(min(len(dataset), 20))]

    @cached_property
    def first(self) -> tuple[Dataset, Sequence[Array]]:
        return self._contents(self.component)

    def _same_as(self, source: Any, problem: str) -> None:
        first, first_rows = self.first
        second, second_rows = self._contents(source)
        same_names = list(first.names) == list(second.names)
        require(same_names and all(map(np.array_equal, first_rows, second_rows)), problem)

    def shapes(self) -> None:
        dataset, values = self.first
        require(len(set(dataset.names)) == len(dataset) > 0, "names must exist and be distinct")
        images = dataset.images is not None
        require(all(v.ndim == 1 + images for v in values), "a row has the wrong number of axes")
        declared = DatasetTraits.of(self.component).has_images
        require(declared == images, f"the class must declare has_images = {images}")

    def finite_values(self) -> None:
        require(all(np.isfinite(v).all() for v in self.first[1]), "a row holds NaN or infinity")

    def determinism(self) -> None:
        self._same_as(self.component, "two loads differ")

    def pickling(self) -> None:
        self._same_as(pickle.loads(pickle.dumps(self.component)), "the unpickled copy differs")

    def all(self) -> Iterator[Callable[[], None]]:
        yield from (self.shapes, self.finite_values, self.determinism, self.pickling)


def _checks(kind: str, component: Any, dataset: Dataset | None) -> Iterator[Callable[[], None]]:
    if kind not in KINDS:
        raise UserError(f"There is no kind '{kind}'. {suggest(kind, KINDS)}")
    if kind == "dataset":
        return _DatasetChecks(component).all()
    if kind == "protocol":
        return ProtocolChecks(component, dataset).all()
    if kind == "rerank":
        return RerankChecks(component).all()
    return (MeasureChecks(component) if kind == "measure" else _StageChecks(kind, component)).all()


def findings(kind: str, component: Any, dataset: Dataset | None = None) -> list[Finding]:
    """Run every check for this kind of component, and return what each found."""
    found = []
    for check in _checks(kind, component, dataset):
        try:
            check()
            problem = None
        except Exception as error:
            problem = str(error) if isinstance(error, AssertionError) else first_line(error)
            if line := own_line(error):
                problem += f" ({line})"
        found.append(Finding(check.__name__.replace("_", " "), problem))
    return found


def check_component(kind: str, component: Any, dataset: Dataset | None = None) -> None:
    """Check that a component keeps the contract, on small synthetic data.

    Parameters
    ----------
    kind : str
        Such as "descriptor" or "protocol".
    component : object
        An instance, which is copied before it is fitted.
    dataset : Dataset, optional
        For a protocol that needs certain names or columns.

    Raises
    ------
    AssertionError
        It names each broken rule.
    """
    found = findings(kind, component_of(kind, component), dataset)
    problems = [f"{check}: {problem}" for check, problem in found if problem]
    require(not problems, "\n".join(problems))


def installed_components(name: str, kind: str | None, parameters: dict[str, Any]) -> dict[str, Any]:
    """Build the components called `name`, by kind."""
    if is_address(name) and not kind:
        if inspect.isclass(named := load_address(name)) and not hasattr(named, "forward"):
            raise UserError(f"Say what {name} is, as in --kind descriptor.")
        kind = "descriptor"
    kinds = [kind] if kind else [k for k in KINDS if name in installed().names(k)]
    if not kinds:
        names = {entry.component.name for entry in installed()}
        problems = "".join(f" {problem}" for problem in installed().problems)
        raise UserError(f"No component is called '{name}'.{problems} {suggest(name, names)}")
    if not set(kinds) <= set(KINDS):
        raise UserError(f"There is no kind '{kind}'. {suggest(str(kind), KINDS)}")
    return {k: build.component(k, {NAME: name, **parameters}) for k in kinds}


def check_plugin(name: str, kind: str | None = None, **parameters: Any) -> None:
    """Run `check_component` on an installed component.

    Parameters
    ----------
    name : str
        The component's registered name, or its address.
    kind : str, optional
        Without it, every kind that has this name is checked.
    **parameters
        Arguments for the component.
    """
    for its_kind, component in installed_components(name, kind, parameters).items():
        check_component(its_kind, component)

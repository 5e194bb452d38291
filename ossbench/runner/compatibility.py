"""Refuses a method that its protocol or data cannot serve, before any image is read."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ossbench.contract.errors import IncompatibleError, UserError
from ossbench.contract.hooks import IMAGE_STAGES
from ossbench.contract.kinds import STAGE_METHODS
from ossbench.contract.methods import (
    Concat,
    Hybrid,
    Method,
    Pipeline,
    Stack,
    components_of,
    systems_of,
)
from ossbench.contract.needs import NEEDS, learns, needs, steps_of
from ossbench.contract.notes import note
from ossbench.protocols.plan import Terms

Namer = Callable[[str, Any], str]

_MEANING = {
    "y": ("identities", "protocol=unrestricted"),
    "background_y": ("the identities of the negatives", "protocol=unrestricted"),
    "pairs": ("labelled pairs", "protocol=unrestricted or protocol=restricted"),
    "same": ("labelled pairs", "protocol=unrestricted or protocol=restricted"),
}
# What cannot exist before these stages have run.
_NOT_YET = {
    "detector": ("landmarks", "pose"),
    "landmarks": ("landmarks", "pose"),
    "preprocess": ("pose",),
    "pose": ("landmarks", "pose"),
}
_HELPER_CURES = {"landmarks": "landmarks=dlib or landmarks=file", "pose": "pose=asymmetry"}
_INPUT_CURES = {
    "pair scores": "a pair protocol",
    "similarities": "protocol=identification or episodes with a similarity",
    "features": "protocol=identification or episodes with similarity=none",
}
_TRAIN_ELSEWHERE = "Fit on another dataset with train_on=NAME"


def by_class(stage: str, component: Any) -> str:
    return f"The {stage} {type(component).__name__}"


def _accepted(classifier: Any) -> tuple[str, ...]:
    return getattr(classifier, "accepts", tuple(_INPUT_CURES))


def needs_training(stage: str, component: Any) -> bool:
    return stage == "score_norm" or any(map(learns, steps_of(component)))


def by_gallery(method: Method, terms: Terms) -> bool:
    """Whether classifiers learn from each gallery. Where both would do, pairs come first."""
    if "gallery" not in terms.classifies or "pairs" not in terms.classifies:
        return "gallery" in terms.classifies
    systems = systems_of(method).values()
    classifiers = [method.classifier, *(system.classifier for system in systems)]
    of_pairs = all("pair scores" in _accepted(classifier) for classifier in classifiers)
    return not of_pairs or any(system.similarity is None for system in systems)


def runnable(method: Method, terms: Terms, has_images: bool) -> Method:
    """The checked method, without a classifier if there is nothing to train that on."""
    _check_types(method)
    untrained = not terms.trains and not by_gallery(method, terms)
    if untrained and isinstance(method, Pipeline) and learns(method.classifier):
        note("Nothing is fitted under this protocol, so the classifier is left out.")
        method = replace(method, classifier=None)
    if not terms.has_templates and any(s.pool is not None for s in systems_of(method).values()):
        note("The pool stage is not used, since this protocol has no templates.")
    check_method(method, terms, has_images)
    return method


def _check_types(method: Any) -> None:
    if isinstance(method, Hybrid) and not isinstance(method.fusion, Stack | Concat):
        raise UserError(f"A hybrid's fusion is Stack() or Concat(), not {method.fusion!r}.")
    hybrid = isinstance(method, Hybrid)
    for system in (
        (*method.systems.values(), Pipeline(classifier=method.classifier)) if hybrid else [method]
    ):
        if not isinstance(system, Pipeline):
            raise UserError(f"A method is a Pipeline, or a Hybrid of them, not {system!r}.")
        for stage, component in system.stages():
            wanted = STAGE_METHODS[stage]
            if isinstance(component, type) or not any(hasattr(component, m) for m in wanted):
                raise UserError(
                    f"The {stage} is {component!r}. Give an instance of a class with "
                    f"`{'` or `'.join(wanted)}`, such as those in ossbench_plugins.{stage}."
                )


def check_method(method: Method, terms: Terms, has_images: bool, name: Namer = by_class) -> None:
    _check_types(method)
    gallery, hybrid = by_gallery(method, terms), isinstance(method, Hybrid)
    if isinstance(method, Hybrid):
        if not method.systems:
            raise UserError("A hybrid needs at least one system.")
        if not terms.trains and not gallery:
            raise IncompatibleError(
                f"A hybrid learns to join its systems, and this protocol fits nothing. "
                f"{_TRAIN_ELSEWHERE}."
            )
        _check_classifier(method.classifier, "similarities" if gallery else "pair scores", name)
    for system in systems_of(method).values():
        _check_images(system, has_images, name)
        _check_needs(system, terms, name)
        if terms.has_templates and system.pool is None:
            raise IncompatibleError("Templates need a pool stage, such as pool=media.")
        inputs = "pair scores" if not gallery else "similarities"
        if system.similarity is None:
            inputs = "features"
            if not gallery or (hybrid and system.classifier is None) or system.score_norm:
                raise IncompatibleError("This run needs a similarity, such as similarity=cosine.")
        if system.classifier is not None or (not hybrid and (gallery or terms.decides)):
            _check_classifier(system.classifier, inputs, name)
    for component in components_of(method):
        if hasattr(component, "check_ready"):
            component.check_ready()


def _check_images(system: Pipeline, has_images: bool, name: Namer) -> None:
    if has_images and system.descriptor is None:
        raise IncompatibleError("Images need a descriptor. For raw values use descriptor=pixels.")
    if not has_images and system.mirror:
        raise IncompatibleError("mirror=true needs images, and this dataset has only vectors.")
    for stage, component in system.stages():
        if stage in IMAGE_STAGES and not has_images:
            raise IncompatibleError(
                f"{name(stage, component)} needs images, and this dataset has only vectors."
            )
    for helper, cure in _HELPER_CURES.items():
        for stage, required in system.stages_needing(helper).items():
            if required and getattr(system, helper) is None:
                cure = f"Add {cure}." if has_images else "That needs a dataset of images."
                raise IncompatibleError(
                    f"{name(stage, getattr(system, stage))} needs {helper}. {cure}"
                )


def _check_needs(system: Pipeline, terms: Terms, name: Namer) -> None:
    for stage, component in system.stages():
        if not terms.trains and stage != "classifier" and needs_training(stage, component):
            raise IncompatibleError(
                f"{name(stage, component)} needs training data, and this protocol fits nothing. "
                f"{_TRAIN_ELSEWHERE}, or choose a {stage} that learns nothing."
            )
        required = [need for need, must in needs(component).items() if must]
        for need in required:
            if need not in NEEDS or need == "summaries" or need in _NOT_YET.get(stage, ()):
                raise UserError(
                    f"{name(stage, component)} requires '{need}' in `fit`, which no protocol "
                    "gives. Give that parameter a default."
                )
            if stage != "classifier" and need in _MEANING and need not in terms.labels:
                meaning, able = _MEANING[need]
                raise IncompatibleError(
                    f"{name(stage, component)} needs {meaning}, which protocol={terms.name} "
                    f"withholds. Use {able}."
                )


def _check_classifier(classifier: Any, inputs: str, name: Namer) -> None:
    if classifier is None:
        raise IncompatibleError("A classifier is needed, such as classifier=linear_svm.")
    accepted = _accepted(classifier)
    if inputs not in accepted:
        raise IncompatibleError(
            f"{name('classifier', classifier)} cannot take {inputs}. It needs "
            f"{', or '.join(_INPUT_CURES[kind] for kind in accepted)}."
        )
    given = ("y", "same") if inputs == "pair scores" else ("y", "background", "background_y")
    for need, required in needs(classifier).items():
        if required and need not in given:
            raise IncompatibleError(
                f"{name('classifier', classifier)} requires '{need}', but a classifier of "
                f"{inputs} is given only {', '.join(given)}."
            )

"""Refuses a method that its protocol or data cannot serve, before any image is read."""

from collections.abc import Callable
from typing import Any

from ossbench.contract.errors import IncompatibleError, UserError
from ossbench.contract.hooks import IMAGE_STAGES
from ossbench.contract.methods import Hybrid, Method, Pipeline, components_of, systems_of
from ossbench.contract.needs import NEEDS, needs
from ossbench.protocols.identification import Identification
from ossbench.protocols.kinds import PROTOCOLS, Protocol

Namer = Callable[[str, Any], str]

_MEANING = {
    "y": "identities",
    "background_y": "the identities of the negatives",
    "pairs": "labelled pairs",
    "same": "labelled pairs",
}
# What cannot exist before these stages have run.
_NOT_YET = {
    "landmarks": ("landmarks", "pose"),
    "preprocess": ("pose",),
    "pose": ("landmarks", "pose"),
}
_HELPER_CURES = {"landmarks": "landmarks=dlib or landmarks=file", "pose": "pose=asymmetry"}
_INPUT_CURES = {
    "pair scores": "a pair protocol",
    "similarities": "protocol=identification with a similarity",
    "features": "protocol=identification with similarity=none",
}


def by_class(stage: str, component: Any) -> str:
    return f"The {stage} {type(component).__name__}"


def check_method(
    method: Method, protocol: Protocol, has_images: bool, name: Namer = by_class
) -> None:
    if isinstance(method, Hybrid):
        if isinstance(protocol, Identification):
            raise IncompatibleError("A hybrid classifies pairs. Use a pair protocol with it.")
        if not method.systems:
            raise UserError("A hybrid needs at least one system.")
        _check_classifier(method.classifier, "pair scores", name)
    for system in systems_of(method).values():
        _check_images(system, has_images, name)
        _check_needs(system, protocol, name)
        inputs = _classifier_inputs(system, protocol, name)
        if system.classifier is not None or isinstance(method, Pipeline):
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
        for stage, required in system.askers(helper).items():
            if required and getattr(system, helper) is None:
                cure = f"Add {cure}." if has_images else "That needs a dataset of images."
                raise IncompatibleError(
                    f"{name(stage, getattr(system, stage))} needs {helper}. {cure}"
                )


def _check_needs(system: Pipeline, protocol: Protocol, name: Namer) -> None:
    for stage, component in system.stages():
        required = [need for need, must in needs(component).items() if must]
        for need in required:
            if need not in NEEDS or need == "summaries" or need in _NOT_YET.get(stage, ()):
                raise UserError(
                    f"{name(stage, component)} requires '{need}' in `fit`, which no protocol "
                    "gives. Give that parameter a default."
                )
            if stage != "classifier" and need in _MEANING and need not in protocol.labels:
                able = [f"protocol={n}" for n, other in PROTOCOLS.items() if need in other.labels]
                raise IncompatibleError(
                    f"{name(stage, component)} needs {_MEANING[need]}, which "
                    f"protocol={protocol.name} withholds. Use {' or '.join(able)}."
                )


def _classifier_inputs(system: Pipeline, protocol: Protocol, name: Namer) -> str:
    if not isinstance(protocol, Identification):
        if system.similarity is None:
            raise IncompatibleError("Pair matching needs a similarity, such as similarity=cosine.")
        return "pair scores"
    if system.similarity is None:
        return "features"
    if not hasattr(system.similarity, "matrix"):
        raise IncompatibleError(
            f"{name('similarity', system.similarity)} has no `matrix`, which identification "
            "needs. Use a pair protocol, or a similarity such as oss."
        )
    if getattr(system.similarity, "several_scores", False):
        raise IncompatibleError(
            f"{name('similarity', system.similarity)} gives several scores a pair, and "
            "identification needs one. Use a pair protocol, or a similarity such as oss."
        )
    return "similarities"


def _check_classifier(classifier: Any, inputs: str, name: Namer) -> None:
    if classifier is None:
        raise IncompatibleError("A classifier is needed, such as classifier=linear_svm.")
    accepted = getattr(classifier, "accepts", tuple(_INPUT_CURES))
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

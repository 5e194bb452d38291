"""Reads the pickles of every format of model, and brings older ones up to date."""

import pickle
from dataclasses import replace
from typing import Any, BinaryIO

from ossbench.models.model import Model
from ossbench.runner.fitted import FittedMethod

# A pickle names its classes by address. These are today's addresses of those that have moved.
_MOVED_MODULES = {
    "ossbench.model": "ossbench.models.model",
    "ossbench.pipeline": "ossbench.contract.methods",
    "ossbench.runner.inference.threshold": "ossbench.measures.operating_point",
    "ossbench.runner.matching": "ossbench.runner.fitted",
    "ossbench.runner.model": "ossbench.models.model",
    "ossbench.runner.parts": "ossbench.runner.fitted",
}
_RENAMED_CLASSES = {("ossbench.runner.matching", "PairSystem"): "FittedSystem"}


class _Unpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        current_name = _RENAMED_CLASSES.get((module, name), name)
        return super().find_class(_MOVED_MODULES.get(module, module), current_name)


def unpickle_model(stream: BinaryIO, format_number: int) -> Model:
    """Load a model's pickle, which has this format."""
    model: Model = _Unpickler(stream).load()
    return model if format_number >= 3 else _upgraded(vars(model))


def _upgraded(stored: dict[str, Any]) -> Model:
    """Formats 1 and 2 kept the fitted systems and their classifier on the model itself."""
    for member in stored["members"]:
        for system in member:
            if (normalize := system.stages.normalize) is not None:  # Only format 1 has it there.
                system.stages = replace(system.stages, normalize=None)
                for part in system.parts:
                    part.steps.insert(0, ("normalize", normalize))
    point = stored.get("operating_point")
    threshold = point.threshold if point else 0.0
    return Model(
        fitted=FittedMethod(stored["members"], stored["classifier"], threshold=threshold),
        category=stored["category"],
        synthetic=stored["synthetic"],
        vector_shape=None if stored["dimensions"] is None else (stored["dimensions"],),
        config=stored.get("config", {}),
        notes=stored.get("notes", ()),
        operating_point=point,
    )

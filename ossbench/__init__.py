"""A leak-proof benchmark harness for image pair matching and identification.

The names below are the public interface. Each is imported on first use, so that the command line
starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ossbench.arrays import Array, Bools, Floats, Image, Images, Ints
    from ossbench.authoring.checks import check_component, check_plugin
    from ossbench.datasets.base import Dataset, PairList
    from ossbench.datasets.images import ImageArrays, ImageFiles, read_image
    from ossbench.datasets.listed import with_lists
    from ossbench.datasets.names import NameIndex
    from ossbench.datasets.text import read_rows
    from ossbench.errors import IncompatibleError, UserError
    from ossbench.estimators import Chain, Stateless
    from ossbench.hooks import Component, hookimpl
    from ossbench.landmarks import fiducials, mirror_landmarks
    from ossbench.model import Model, train
    from ossbench.pipeline import Concat, Hybrid, Pipeline, Stack
    from ossbench.protocols.identification import Identification
    from ossbench.protocols.pairs import Restricted, Unrestricted
    from ossbench.result import Result
    from ossbench.run_folder import load_result
    from ossbench.runner.evaluate import evaluate
    from ossbench.tracking.models import load_model, save_model

_MODULES = {
    "arrays": "Array Bools Floats Image Images Ints",
    "authoring.checks": "check_component check_plugin",
    "datasets.base": "Dataset PairList",
    "datasets.images": "ImageArrays ImageFiles read_image",
    "datasets.listed": "with_lists",
    "datasets.names": "NameIndex",
    "datasets.text": "read_rows",
    "errors": "IncompatibleError UserError",
    "estimators": "Chain Stateless",
    "hooks": "Component hookimpl",
    "landmarks": "fiducials mirror_landmarks",
    "model": "Model train",
    "pipeline": "Concat Hybrid Pipeline Stack",
    "protocols.identification": "Identification",
    "protocols.pairs": "Restricted Unrestricted",
    "result": "Result",
    "run_folder": "load_result",
    "runner.evaluate": "evaluate",
    "tracking.models": "load_model save_model",
}
_HOME = {name: module for module, names in _MODULES.items() for name in names.split()}

__all__ = [
    "Array", "Bools", "Chain", "Component", "Concat", "Dataset", "Floats", "Hybrid",
    "Identification", "Image", "ImageArrays", "ImageFiles", "Images", "IncompatibleError", "Ints",
    "Model", "NameIndex", "PairList", "Pipeline", "Restricted", "Result", "Stack", "Stateless",
    "Unrestricted", "UserError", "check_component", "check_plugin", "evaluate", "fiducials",
    "hookimpl", "load_model", "load_result", "mirror_landmarks", "read_image", "read_rows",
    "save_model", "train", "with_lists",
]  # fmt: skip

if not TYPE_CHECKING:  # Hidden from type checkers, so that they still catch a mistyped name.

    def __getattr__(name: str) -> Any:
        if name not in _HOME:
            raise AttributeError(f"module 'ossbench' has no attribute '{name}'")
        return getattr(import_module(f"ossbench.{_HOME[name]}"), name)

"""Which classes and functions a saved model may name. Nothing else is even imported.

A file may make an instance of a component and set its attributes, but never call the component's
class. It may call only the listed parts of libraries, which compute or hold values.
"""

import os
import site
import sys
import sysconfig
from dataclasses import is_dataclass
from enum import Enum
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ossbench.contract.addresses import FILE_MODULE
from ossbench.contract.errors import UserError
from ossbench.contract.kinds import STAGE_METHODS
from ossbench.contract.registry import installed

TRUST_VARIABLE = "OSSBENCH_TRUSTED_PACKAGES"

_CORE_CLASSES = {
    "ossbench.contract.methods": "Pipeline",
    "ossbench.measures.operating_point": "ErrorRate OperatingPoint",
    "ossbench.models.familiarity": "FamiliarRegion",
    "ossbench.models.files": "StoredPath",
    "ossbench.models.model": "Model",
    "ossbench.models.strangers": "StrangerScores",
    "ossbench.runner.fitted": "Embedded FittedMethod FittedPart FittedSystem",
}
_LIBRARY_VALUES = {
    "builtins": "bool complex dict float frozenset int list range set slice str tuple",
    "collections": "Counter OrderedDict defaultdict",
    "functools": "partial",
    "numpy": "amax amin dtype max mean median min std sum var",
    "numpy.random.bit_generator": "SeedSequence",
    "scipy.sparse._coo": "coo_array coo_matrix",
    "scipy.sparse._csc": "csc_array csc_matrix",
    "scipy.sparse._csr": "csr_array csr_matrix",
    "sklearn.feature_selection._mutual_info": "mutual_info_classif",
    "sklearn.feature_selection._univariate_selection": "chi2 f_classif",
    "sklearn.metrics._classification": "accuracy_score balanced_accuracy_score f1_score",
    "sklearn.metrics._ranking": "average_precision_score roc_auc_score",
    "sklearn.metrics.pairwise": "chi2_kernel cosine_similarity linear_kernel rbf_kernel",
    "sklearn.utils._bunch": "Bunch",
    "types": "SimpleNamespace",
}
_UFUNC_MODULES = {
    *("numpy", "numpy._core._multiarray_umath"),
    *("scipy.special", "scipy.special._special_ufuncs", "scipy.special._ufuncs"),
}
# The parts of scikit-learn that hold no fitted state, but downloads, processes and test code.
_NOT_ESTIMATORS = {"_build_utils", "conftest", "datasets", "externals", "tests", "utils"}


class NotDataError(UserError):
    """Raised for something that a saved model may not hold. The caller says where it was found."""

    def __init__(self, what: str, module: str = "") -> None:
        super().__init__(what)
        self.package = module.partition(".")[0]


class Admitted(NamedTuple):
    """A class or a function that a model may name, and whether the model may also call it."""

    value: Any
    may_call: bool


def admitted(module: str, name: str) -> Admitted:
    """Import a class or a function that a model names, or raise NotDataError."""
    if name in _LIBRARY_VALUES.get(module, "").split():
        return Admitted(_imported(module, name), True)
    if name in _CORE_CLASSES.get(module, "").split():
        return Admitted(_imported(module, name), False)
    if module in _UFUNC_MODULES:
        found = vars(import_module(module)).get(name)
        if isinstance(found, np.ufunc) or any(found is kind for kind in np.sctypeDict.values()):
            return Admitted(found, True)
    if _may_import(module):
        found = _imported(module, name)
        # A module also holds whatever it has imported, so the value's own address decides.
        home = getattr(found, "__module__", None) or ""
        if _is_trusted(home) or (_is_estimator_module(home) and _is_class_or_its_factory(found)):
            return Admitted(found, True)
        if _is_component(found):
            return Admitted(found, False)
    raise NotDataError(f"{module}.{name}", module)


def _imported(module: str, name: str) -> Any:
    """Follow a dotted name through nested classes only, and never through other attributes."""
    first, *nested = name.split(".")
    found = getattr(import_module(module), first, None)
    for part in nested:
        found = vars(found).get(part) if isinstance(found, type) else None
    return found


def _may_import(module: str) -> bool:
    if "__main__" in module.split(".")[1:]:  # Importing it would start a program.
        return False
    tests = (_is_trusted, _is_estimator_module, _is_plugin, _is_own_code)
    return any(test(module) for test in tests)


def _is_trusted(module: str) -> bool:
    """Return whether the user lets models call anything that this module's package defines."""
    packages = os.environ.get(TRUST_VARIABLE, "").replace(",", " ").split()
    return module.partition(".")[0] in packages


def _is_estimator_module(module: str) -> bool:
    package, *submodules = module.split(".")
    return package == "sklearn" and _NOT_ESTIMATORS.isdisjoint(submodules)


def _is_class_or_its_factory(found: Any) -> bool:
    """scikit-learn's compiled trees, distances and losses are made by functions of these names."""
    name = getattr(found, "__name__", "")
    return isinstance(found, type) or name == "newObj" or name.startswith("__pyx_unpickle_")


def _is_component(found: Any) -> bool:
    """Return whether this is a plugin's class, or a stage or a record of the running program."""
    if not isinstance(found, type) or hasattr(found, "__del__"):
        return False
    if _is_plugin(found.__module__):
        return True
    is_stage = any(hasattr(found, name) for names in STAGE_METHODS.values() for name in names)
    is_record = is_dataclass(found) or issubclass(found, tuple | Enum)
    return _is_own_code(found.__module__) and (is_stage or is_record)


def _is_plugin(module: str) -> bool:
    """Return whether the module's package is a plugin, or defines a plugin's stage."""
    package = module.partition(".")[0]
    if package == "ossbench":
        return False
    if installed().versions_of(package):
        return True
    stages = (entry.component for entry in installed() if entry.component.kind in STAGE_METHODS)
    packages = {_package_of(stage.factory) for stage in stages}
    return package in packages - sys.stdlib_module_names


def _package_of(factory: object) -> str:
    address = factory if isinstance(factory, str) else getattr(factory, "__module__", None) or ""
    return address.replace(":", ".").partition(".")[0]


def _is_own_code(module: str) -> bool:
    """Return whether the running program has imported the module, and no library provides it."""
    if module == "__main__":
        return True
    if module.startswith(FILE_MODULE):  # No later command would know that file.
        return False
    file = getattr(sys.modules.get(module), "__file__", None)
    if file is None or module.partition(".")[0] in {"ossbench", *sys.stdlib_module_names}:
        return False
    libraries = [*site.getsitepackages(), site.getusersitepackages(), sysconfig.get_path("stdlib")]
    return not any(map(Path(file).is_relative_to, libraries))

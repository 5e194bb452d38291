"""Any scikit-learn transformer or classifier, named in the config."""

import re
from pkgutil import resolve_name
from typing import Any

from ossbench import UserError


def _build(estimator: str, params: dict[str, Any] | None, methods: tuple[str, ...]) -> Any:
    try:
        if not re.search(r"\w[.:]\w", estimator):  # A bare word would import a module for nothing.
            raise ValueError("it names no class in a module")
        named = resolve_name(estimator)
        if not hasattr(named, "fit"):  # A saved model may hold this name, so call nothing else.
            raise TypeError("it is not a class with a fit method")
        built = named(**(params or {}))
    except (ImportError, AttributeError, ValueError, TypeError) as error:
        raise UserError(
            f"The estimator {estimator} cannot be built: {error}. Give its full name, such as "
            "sklearn.svm.SVC, and only parameters that it has."
        ) from error
    if not any(hasattr(built, method) for method in methods):
        raise UserError(
            f"{estimator} has no {' or '.join(methods)}, so it does not fit this stage."
        )
    return built


def transformer(estimator: str, params: dict[str, Any] | None = None) -> Any:
    """Use any scikit-learn transformer, given by its full name.

    Parameters
    ----------
    estimator : str
        The class's full name, such as "sklearn.decomposition.TruncatedSVD".
    params : dict or None, default=None
        The arguments of its constructor.

    Returns
    -------
    estimator
        The unfitted transformer.
    """
    return _build(estimator, params, ("transform",))


def classifier(estimator: str, params: dict[str, Any] | None = None) -> Any:
    """Use any scikit-learn classifier, given by its full name.

    Parameters
    ----------
    estimator : str
        The class's full name, such as "sklearn.svm.SVC". It must have `decision_function` or
        `predict_proba`.
    params : dict or None, default=None
        The arguments of its constructor.

    Returns
    -------
    estimator
        The unfitted classifier.
    """
    return _build(estimator, params, ("decision_function", "predict_proba"))

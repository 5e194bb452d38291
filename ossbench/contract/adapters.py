"""Descriptors made of a plain function, or of a torch module."""

import inspect
from collections.abc import Callable, Mapping
from contextlib import suppress
from copy import deepcopy
from typing import Any, get_type_hints

import numpy as np

from ossbench.contract.arrays import Array, Floats, Images
from ossbench.contract.batches import in_batches, torch_inference
from ossbench.contract.errors import UserError


def _array(output: Any) -> Array:
    """Convert a function's output, which may be a torch tensor or a list of them."""
    if hasattr(output, "detach"):
        return np.asarray(output.detach().float().cpu().numpy())
    if isinstance(output, list | tuple) and output and hasattr(output[0], "detach"):
        return np.array(list(map(_array, output)))
    return np.asarray(output)


def takes_paths(function: Callable[..., Any]) -> bool:
    """Return whether a function's first parameter asks for files, and not for pixels."""
    with suppress(TypeError, ValueError):  # A compiled function may have no signature.
        return next(iter(inspect.signature(function).parameters), "") in ("paths", "files")
    return False


class FunctionDescriptor:
    """Calls a function with a batch of RGB images, or of their paths, and with `options`."""

    plain = True
    images_at_once = 32

    def __init__(self, wrapped: Callable[..., Any], options: Mapping[str, Any]) -> None:
        self.wrapped = wrapped
        self.options = dict(options)
        self.takes_paths = takes_paths(wrapped)
        self.colour = getattr(wrapped, "colour", True)
        self.outside_data = getattr(wrapped, "outside_data", None)
        self.requires = getattr(wrapped, "requires", ())

    def transform(self, images: Images) -> Array:
        """Return the function's vectors."""
        return _array(self.wrapped(images, **self.options))


class TorchDescriptor:
    """Gives a torch module RGB images from 0 to 1, of shape (n, 3, height, width)."""

    plain = True
    colour = True
    images_at_once = 32

    def __init__(self, wrapped: Any) -> None:
        # A copy, since the user's module may be in training mode, and must stay so.
        self.wrapped = deepcopy(wrapped).eval()
        self.outside_data = getattr(wrapped, "outside_data", None)

    def transform(self, images: Images) -> Floats:
        """Return the module's flattened outputs."""
        import torch

        weight = next(self.wrapped.parameters(), torch.zeros(()))

        def forward(batch: Array) -> Array:
            pixels = torch.tensor(batch).permute(0, 3, 1, 2).contiguous()
            output = self.wrapped(pixels.to(weight.device, weight.dtype) / 255)
            if not torch.is_tensor(output):
                raise UserError(
                    f"The descriptor {type(self.wrapped).__name__} gave a {type(output).__name__}, "
                    "not a tensor. Wrap it in a function that picks the vectors."
                )
            return _array(output).reshape(len(batch), -1)

        with torch_inference():
            return in_batches(forward, images)


def _is_torch_module(value: object) -> bool:
    classes = type(value).__mro__
    return any(c.__name__ == "Module" and c.__module__.startswith("torch.") for c in classes)


def as_descriptor(value: Any) -> Any:
    """Wrap a torch module or a function as a descriptor. Anything else stays as it is."""
    if value is None or inspect.isclass(value) or hasattr(value, "transform"):
        return value
    if _is_torch_module(value):
        return TorchDescriptor(value)
    return FunctionDescriptor(value, {}) if callable(value) else value


def _takes_a_batch(function: Callable[..., Any]) -> bool:
    """Return whether a function describes images. One that needs no argument is a factory."""
    first = next(iter(inspect.signature(function).parameters.values()), None)
    return first is not None and first.default is first.empty and first.kind != first.KEYWORD_ONLY


def factory_for(kind: str, value: Any) -> Callable[..., Any]:
    """Return the factory of what an address names. Its parameters are the component's options."""
    is_factory = inspect.isclass(value) or inspect.isroutine(value)
    if is_factory and (kind != "descriptor" or hasattr(value, "transform")):
        return value  # type: ignore[no-any-return]
    options = list(inspect.signature(value).parameters.values()) if is_factory else []
    describes = inspect.isroutine(value) and _takes_a_batch(value)

    def build(**arguments: Any) -> Any:
        if describes:
            return FunctionDescriptor(value, arguments)
        built = value(**arguments) if is_factory else value
        return as_descriptor(built) if kind == "descriptor" else built

    build.__annotations__ = {}
    with suppress(NameError, TypeError):  # Unresolvable hints only mean unchecked values.
        annotated = value.__init__ if inspect.isclass(value) else value
        build.__annotations__ = get_type_hints(annotated, include_extras=True) if is_factory else {}
    vars(build).update(
        __signature__=inspect.Signature(options[1:] if describes else options),
        plain=kind == "descriptor" and getattr(value, "plain", True),
    )
    return build

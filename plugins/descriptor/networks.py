"""What the descriptors around networks share."""

import threading
from importlib.util import find_spec
from typing import Any

from ossbench import UserError

IMAGES_AT_ONCE = 32  # Few, so that all cores have work and the progress bar moves.
loading = threading.Lock()  # Threads that start together then load a network once.


def require_extra(descriptor: str, extra: str, *modules: str) -> None:
    """Refuse to run a descriptor without the modules that its extra installs."""
    if not all(map(find_spec, modules)):
        raise UserError(
            f"descriptor={descriptor} needs the {extra} extra: run pip install '.[{extra}]' in "
            "ossbench's source folder."
        )


def torch_device(name: str) -> Any:
    """Return the device with this name, unless torch cannot use it."""
    import torch

    try:
        torch.zeros(1, device=name).cpu()
    except (RuntimeError, AssertionError, ImportError) as error:
        reason = str(error).splitlines()[0]
        raise UserError(f"descriptor.device={name} cannot be used: {reason}") from error
    return torch.device(name)

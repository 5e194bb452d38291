"""The scaffold that `ossbench new-plugin` writes: a small working plugin package."""

import re
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from ossbench.config.catalog import options
from ossbench.contract.errors import UserError
from ossbench.storage.atomic import atomic_path, write_text

# These kinds only feed other stages, so a run needs one that uses them.
_COMPANIONS = {
    "landmarks": " preprocess=align",
    "pose": " similarity=multi_oss_pose",
    "pool": " protocol=templates",
    "rerank": " protocol=retrieval",
}


def trial_command(name: str, kind: str) -> str:
    """Return a command that runs the new component on the demo."""
    if kind == "measure":
        return f"ossbench 'measures=[{name}]'"
    return f"ossbench {kind}={name}{_COMPANIONS.get(kind, '')}"


def write_plugin(name: str, kind: str, parent: Path) -> Path:
    """Write a package with one component and its test into `parent`, and return its folder."""
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9]*([_-][A-Za-z0-9]+)*", name):
        raise UserError(
            f"'{name}' cannot name a plugin. Use letters, digits and _, as in my_edges."
        )
    if name in options(kind) or name.lower() in ("null", "true", "false", "inf", "nan"):
        raise UserError(f"{kind}={name} is taken. Choose another name.")
    folder = parent / name
    if folder.exists():
        raise UserError(f"{folder} exists. Choose another name, or remove it first.")
    words = re.split("[_-]", name.lower())
    module = "_".join(["ossbench_plugin", *words])  # It must not hide a module such as `random`.
    files = {
        "pyproject.toml": "pyproject.toml",
        "README.md": "README.md",
        "module.py": f"{module}/__init__.py",
        "preset.yaml": f"{module}/conf/experiment/{name}_trial.yaml",
        "test.py": f"tests/test_{'_'.join(words)}.py",
    }
    jinja = Environment(
        loader=PackageLoader("ossbench.authoring"),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    values = {
        "name": name,
        "kind": kind,
        "module": module,
        "package": module.replace("_", "-"),
        "cls": "".join(word.capitalize() for word in (*words, kind)),
        "command": trial_command(name, kind),
        "companions": dict(word.split("=") for word in _COMPANIONS.get(kind, "").split()),
    }
    with atomic_path(folder) as scratch:
        for template, target in files.items():
            write_text(scratch / target, jinja.get_template(f"{template}.jinja").render(values))
    return folder

"""Writes reference.md from the docstrings of the public names: python docs/make_reference.py."""

import inspect
from collections import defaultdict
from pathlib import Path

import ossbench

INTRODUCTION = """\
# Python reference

To read all about a name, with its parameters and an example, ask Python:

```
python -m pydoc ossbench.evaluate
```

This index has the first line of each docstring. `docs/make_reference.py` writes it.
"""
SECTIONS = {
    "Running and comparing": ("cli", "runner", "reports", "tracking"),
    "Datasets": ("datasets", "storage"),
    "Protocols": ("protocols",),
    "Scores and results": ("measures",),
    "Models": ("models",),
    "Methods and plugins": ("contract", "authoring"),
}


def reference() -> str:
    """Return the page."""
    rows = defaultdict(list)
    for name in sorted(ossbench.__all__, key=str.casefold):
        value = getattr(ossbench, name)
        package, _, rest = getattr(value, "__module__", "").partition(".")
        if package == "ossbench":
            summary = (inspect.getdoc(value) or "").partition("\n")[0]
            rows[rest.partition(".")[0]].append(f"| `{name}` | {summary} |\n")
    sections = (
        f"\n## {title}\n\n| Name | Summary |\n|---|---|\n"
        + "".join(row for folder in folders for row in rows[folder])
        for title, folders in SECTIONS.items()
    )
    return INTRODUCTION + "".join(sections)


if __name__ == "__main__":
    Path(__file__).with_name("reference.md").write_text(reference(), encoding="utf-8")

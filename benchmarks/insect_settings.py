"""Choose the insect table's open settings on the species that it never tests.

python benchmarks/insect_settings.py BUTTERFLIES

The table holds half of the species out as negatives. Here those alone are split again, into
negatives and 25 classes to identify.
"""

import argparse
import tempfile
from pathlib import Path

import ossbench

TABLE = ["settings=paper", "dataset=folder", "preprocess=none", "protocol.negatives=held_out"]
RIDGES = (0.02, 0.1, 1, 10)


def link_held_out(root: Path, folder: Path) -> None:
    """Fill a folder with links to the table's negatives, one subfolder for each species."""
    table = ossbench.experiment("bags", [*TABLE, f"dataset.root={root}", "protocol.classes=50"])
    dataset = table.dataset
    for row in table.protocol.plan(dataset, table.config["seed"]).splits[0].training.background:
        image = root / dataset.names[row]
        link = folder / str(dataset.labels[row]) / f"{row}{image.suffix}"
        link.parent.mkdir(exist_ok=True)
        link.symlink_to(image.resolve(strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", type=Path)
    with tempfile.TemporaryDirectory() as folder:
        link_held_out(parser.parse_args().root.absolute(), Path(folder))
        common = [*TABLE, f"dataset.root={folder}", "protocol.classes=25", "protocol.repeats=30"]
        for normalize in ("none", "sqrt"):
            for ridge in RIDGES:
                chosen = [f"normalize={normalize}", f"similarity.ridge={ridge}"]
                result = ossbench.experiment("bags", [*common, *chosen]).run()
                print(*chosen, f"accuracy {result.metrics['accuracy']:.4f}", flush=True)


if __name__ == "__main__":
    main()

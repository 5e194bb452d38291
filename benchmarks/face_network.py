"""descriptor=dlib on LFW's original images: pair matching, and a search with default settings.

    python benchmarks/face_network.py DIR PAIRS MODEL

DIR has the images of the pair list PAIRS, and MODEL is dlib's face network. For the search, the
images are pasted into synthetic backgrounds. 100 people are enrolled with one image each, 100 more
are strangers, and the model is trained on the rest.
"""

import argparse
import csv
import json
import sys
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from measure import measure, ossbench, verdict
from photographs import SMALL, write_set


def pair_matching(root: Path, pairs: Path, network: list[str], scratch: Path) -> list[bool]:
    data = ("dataset=folder", f"dataset.root={root}", f"dataset.pairs={pairs}")
    _, accuracy = ossbench(scratch, *data, "protocol=restricted", *network)
    (file,) = scratch.glob("runs/*/result.json")
    values = json.loads(file.read_text())["metrics"]
    print(json.dumps({name: round(values[name], 4) for name in ("accuracy", "auc")}))
    return [verdict("error", 1 - accuracy, 0.025), verdict("1 − AUC", 1 - values["auc"], 0.005)]


def search(root: Path, network: list[str], scratch: Path) -> list[bool]:
    files = sorted(root.rglob("*.jpg"))
    people = [list(own) for _, own in groupby(files, lambda file: file.parent)]
    people = [people[index] for index in np.random.default_rng(0).permutation(len(people))]
    enrolled = [own for own in people if len(own) > 1][:100]
    others = [own for own in people if own not in enrolled]
    sets = {
        "gallery": [own[0] for own in enrolled],
        "mates": [own[1] for own in enrolled],
        "strangers": [own[0] for own in others[:100]],
        "training": [file for own in others[100:] for file in own],
    }
    for name, chosen in sets.items():
        write_set(chosen, scratch / name, SMALL)
    places = (f"runs={scratch}/runs", f"cache={scratch}/cache")
    data = ("dataset=folder", f"dataset.root={scratch}/training", "detector=dlib")
    measure("-m", "ossbench", "train", *data, *network, *places, "-o", scratch / "model")
    verdicts = {}
    for name in "mates", "strangers":
        table = scratch / f"{name}.csv"
        where = ("--gallery", scratch / "gallery", "-o", table)
        measure("-m", "ossbench", "search", scratch / "model", scratch / name, *where, *places)
        with table.open(encoding="utf-8-sig") as file:
            verdicts[name] = {row["probe"]: row["verdict"] for row in csv.DictReader(file)}
    gallery = {own[0].parent.name for own in enrolled}
    right = sum(Path(probe).parent.name == who for probe, who in verdicts["mates"].items())
    named = sum(who in gallery for who in verdicts["strangers"].values())
    return [verdict("strangers named", named, 3), verdict("enrolled not named", 100 - right, 45)]


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    for name in "root", "pairs", "model":
        parser.add_argument(name, type=Path)
    options = parser.parse_args()
    network = ["descriptor=dlib", f"descriptor.model={options.model}"]
    with TemporaryDirectory() as folder:
        met = pair_matching(options.root, options.pairs, network, Path(folder, "pairs"))
        met += search(options.root, network, Path(folder, "search"))
    return all(met)


if __name__ == "__main__":
    sys.exit(not main())

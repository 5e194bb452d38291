"""Whether the learned threshold fits the scores at every size: accuracy against 1 − EER on LFW-a.

The equal error rate takes its threshold from the test pairs, so it shows what the scores allow.
"""

import argparse
import sys
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from measure import verdict

import ossbench

METRICS = ["pca", "itml", "wccn"]
SIMILARITIES = ["euclidean", "oss", "multi_oss_id"]
# For each number of images, how many each person gives. The largest set is all of LFW-a.
IMAGES_A_PERSON = {200: 5, 480: 8, 1160: 8, 3000: 3, 13233: None}


def sample(root: Path, images: int, seed: int) -> ossbench.Dataset:
    people = [sorted(folder.glob("*.jpg")) for folder in sorted(root.iterdir())]
    if count := IMAGES_A_PERSON[images]:
        people = [files[:count] for files in people if len(files) >= count]
    order = np.random.default_rng(seed).permutation(len(people))
    files = sorted([file for person in order for file in people[person]][:images])
    return ossbench.Dataset(
        names=[file.name for file in files],
        labels=[file.parent.name for file in files],
        images=ossbench.ImageFiles(files),
    )


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", type=Path, help="LFW-a's folder of people")
    parser.add_argument("--images", type=int, nargs="+", default=list(IMAGES_A_PERSON))
    parser.add_argument("--metrics", nargs="+", default=METRICS)
    parser.add_argument("--threshold-from", default="held_out")
    parser.add_argument("--seed", type=int, default=0, help="it chooses the people")
    options = parser.parse_args()
    gaps = []
    print("images  metric  similarity    accuracy  1 - EER")
    with TemporaryDirectory() as cache:
        for images in options.images:
            dataset = sample(options.root, images, options.seed)
            for metric, similarity in product(options.metrics, SIMILARITIES):
                setup = ossbench.experiment(overrides={"metric": metric, "similarity": similarity})
                values = ossbench.evaluate(
                    dataset,
                    setup.protocol,
                    setup.method,
                    cache=cache,
                    threshold_from=options.threshold_from,
                ).metrics
                accuracy = values["accuracy"]
                allowed = 1 - values["eer"]
                gaps.append(abs(accuracy - allowed))
                row = f"{len(dataset):6}  {metric:6}  {similarity:12}  {accuracy:8.3f}"
                print(f"{row}  {allowed:7.3f}", flush=True)
    return verdict("largest gap", max(gaps), 0.025)


if __name__ == "__main__":
    sys.exit(not main())

"""experiment=multishot on synthetic sets of LFW's size and of ten times that."""

import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import numpy as np
from measure import Measured, ossbench, verdict

IMAGES_OF_PEOPLE = [10] * 400 + [4] * 2250  # 13,000 images


def write_person(root: Path, person: int, count: int) -> None:
    """Noisy copies of one texture, as 250 × 250 JPEGs of about LFW's file size."""
    rng, folder = np.random.default_rng(person), root / str(person)
    folder.mkdir(parents=True)
    texture = rng.normal(128, 15, (20, 20))
    for shot in range(count):
        pixels = cv2.resize(rng.normal(texture, 25).clip(0, 255).astype(np.uint8), (250, 250))
        cv2.imwrite(str(folder / f"{shot}.jpg"), pixels, [cv2.IMWRITE_JPEG_QUALITY, 75])


def run(times: int) -> Measured:
    with TemporaryDirectory() as scratch, ThreadPoolExecutor() as pool:
        root, counts = Path(scratch, "images"), IMAGES_OF_PEOPLE * times
        list(pool.map(write_person, [root] * len(counts), range(len(counts)), counts))
        data = ("dataset=folder", f"dataset.root={root}", f"protocol.pairs_per_fold={600 * times}")
        measured, _ = ossbench(Path(scratch), "experiment=multishot", "preprocess=crop", *data)
    print(
        f"{sum(counts):,} images, {6000 * times:,} pairs: {measured.seconds:.0f} s, "
        f"{measured.gigabytes:.2f} GB"
    )
    return measured


def main() -> bool:
    small, large = run(1), run(10)
    met = [verdict("growth", large.seconds / small.seconds, 12), verdict("GB", large.gigabytes, 6)]
    return all(met)


if __name__ == "__main__":
    sys.exit(not main())

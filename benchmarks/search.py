"""A search of all of LFW with an empty cache, and again with the gallery cached."""

import argparse
import resource
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import measure, verdict
from photographs import METHOD, write_set

import ossbench

TRAINING_IMAGES = 600


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", type=Path, help="LFW's images, one folder a person")
    parser.add_argument("--cpu", action="store_true", help="CPU time on one core, if others work")
    options = parser.parse_args()
    files = sorted(options.root.glob("*/*.jpg"))
    clock, n_jobs = (time.process_time, 1) if options.cpu else (time.perf_counter, -1)

    with TemporaryDirectory() as scratch:
        images = write_set(files[:TRAINING_IMAGES], Path(scratch, "training"), None)
        measure(
            *("-m", "ossbench", "train", "dataset=folder", f"dataset.root={images}", *METHOD),
            *("far=0.01", f"n_jobs={n_jobs}", f"runs={scratch}/runs", f"cache={scratch}/fitting"),
            *("-o", f"{scratch}/model"),
        )
        model = ossbench.load_model(f"{scratch}/model")
        model.verify(files[0], files[1])  # Start-up: this loads dlib's models.

        def seconds(probe: Path) -> float:
            start = clock()
            (found,) = model.search(probe, options.root, n_jobs=n_jobs, cache=f"{scratch}/gallery")
            print(f"{probe.name}: {found.person}, in {(taken := clock() - start):.2f} s")
            return taken

        describing, cached = seconds(files[-1]), seconds(files[-2])
    unit = 1 if sys.platform == "darwin" else 1024
    gigabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e9
    print(f"{len(files):,} images, {gigabytes:.2f} GB")
    return verdict("cached / describing", cached / (describing - cached), 1 / 50)


if __name__ == "__main__":
    sys.exit(not main())

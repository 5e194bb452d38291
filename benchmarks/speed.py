"""The headline run against the same job glued from libraries, both in one go."""

import argparse
import sys
from contextlib import nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory

import library_stack as peer
from measure import measure, ossbench, verdict

from ossbench_plugins.descriptor.lbp import LBP
from ossbench_plugins.metric.itml import ITML

SAME_THRESHOLD = "threshold_from=training"  # As the libraries have it.


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", type=Path, help="LFW-a, with pairs.txt and people.txt")
    parser.add_argument("--table", action="store_true", help="time all of Table 1 too")
    parser.add_argument("--best", action="store_true", help="time experiment=best too")
    parser.add_argument("--keep", type=Path, help="a new folder for the runs and the caches")
    options = parser.parse_args()
    lbp, itml = LBP(), ITML()
    settings = (lbp.rows, lbp.columns, itml.n_components, itml.gamma)
    assert settings == (peer.ROWS, peer.COLUMNS, peer.DIMENSIONS, peer.GAMMA), "not the same job"

    job = ("experiment=multishot", "dataset=lfw_a", f"dataset.root={options.root}")
    if options.keep:
        options.keep.mkdir()
    with nullcontext(options.keep) if options.keep else TemporaryDirectory() as scratch:
        # Compiles the kernels, as the first run after installing does, and warms the file cache.
        ossbench(Path(scratch, "warm-up"), *job, "protocol.view=1")
        cold, accuracy = ossbench(Path(scratch), *job, SAME_THRESHOLD)
        again, _ = ossbench(Path(scratch), *job, SAME_THRESHOLD, "similarity=oss")
        default, default_accuracy = ossbench(Path(scratch, "default"), *job)
        if options.table:
            places = (f"runs={scratch}/table", f"cache={scratch}/empty")
            table = measure(
                "-m", "ossbench", "reproduce", "multishot-table1", *job[1:], SAME_THRESHOLD, *places
            )
        if options.best:
            best, record = ossbench(Path(scratch, "best"), "experiment=best", *job[1:])
    stack = measure(peer.__file__, options.root)
    usage = measure("-m", "ossbench", "--help")

    print(f"libraries: {stack.seconds:.1f} s, accuracy {float(stack.output):.4f}")
    print(f"ossbench, empty cache and no store: {cold.seconds:.1f} s, accuracy {accuracy:.4f}")
    print(f"ossbench, again with similarity=oss: {again.seconds:.1f} s")
    print(f"ossbench, held-out threshold: {default.seconds:.1f} s, accuracy {default_accuracy:.4f}")
    met = [
        verdict("empty cache / libraries", cold.seconds / stack.seconds, 1 / 7),
        verdict("held-out threshold / libraries", default.seconds / stack.seconds, 1 / 5),
        verdict("again / libraries", again.seconds / stack.seconds, 1 / 12),
        verdict("GB", cold.gigabytes, 2),
        verdict("seconds for --help", usage.seconds, 2),
    ]
    if options.table:
        print(f"Table 1: {table.seconds:.0f} s, {table.gigabytes:.1f} GB")
        met.append(verdict("Table 1 / libraries", table.seconds / stack.seconds, 2))
    if options.best:
        print(f"experiment=best: {best.seconds:.0f} s, accuracy {record:.4f}")
        met.append(verdict("best / libraries", best.seconds / stack.seconds, 8))
        met.append(verdict("GB for best", best.gigabytes, 8))
    return all(met)


if __name__ == "__main__":
    sys.exit(not main())

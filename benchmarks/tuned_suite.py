"""What the papers' methods add to the vectors of two networks, with settings from `tune`.

python benchmarks/tuned_suite.py DATA_DIR [RUNS]

`ossbench benchmarks --config-dir benchmarks/conf data_dir=DATA_DIR` lists the files that it needs.
"""

import subprocess
import sys
from pathlib import Path

import yaml

CONF = Path(__file__).with_name("conf")
METHODS = {
    "Cosine": "similarity=cosine",
    "One-shot": "tune similarity=oss similarity.ridge=0.001,0.003,0.01,0.1,1",
    "WCCN": "tune metric=wccn metric.n_components=64,128,256 similarity=cosine",
    "ITML": "tune metric=itml metric.n_components=128,256 metric.gamma=0.1,0.5 similarity=cosine",
}


def ossbench(*arguments: object) -> None:
    """Run a command."""
    subprocess.run([sys.executable, "-m", "ossbench", *map(str, arguments)], check=True)


def main(data_dir: str, runs: str = "runs/tuned-suite") -> None:
    """Run each method on each benchmark, and compare them all with cosine scores."""
    for benchmark in yaml.safe_load((CONF / "suite/networks.yaml").read_text())["benchmarks"]:
        common = [f"benchmark={benchmark}", f"data_dir={data_dir}", f"runs={runs}", "normalize=l2"]
        for name, method in METHODS.items():
            ossbench(*method.split(), *common, f"name={name}", "--config-dir", CONF)
    folders = sorted(file.parent for file in Path(runs).glob("*/result.json"))
    ossbench("compare", *folders, "--baseline", "Cosine", "--runs", runs)


if __name__ == "__main__":
    main(*sys.argv[1:])

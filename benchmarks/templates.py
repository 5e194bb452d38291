"""protocol=templates at the size of IJB-C, on synthetic vectors and lists."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from measure import measure, verdict

IMAGES, VALUES, TEMPLATES, PEOPLE, PAIRS = 470_000, 512, 23_000, 3_500, 15_000_000


def write_inputs(folder: Path) -> None:
    rng = np.random.default_rng(0)
    template, person = np.arange(IMAGES) % TEMPLATES, np.arange(TEMPLATES) % PEOPLE
    vectors = rng.standard_normal((IMAGES, VALUES), np.float32)
    vectors += 0.12 * rng.standard_normal((PEOPLE, VALUES), np.float32)[person[template]]
    names = [f"{row}.jpg" for row in range(IMAGES)]
    np.savez(folder / "vectors.npz", names=names, embeddings=vectors)
    # Each of the first templates is a gallery's, one a person.
    left, right = np.divmod(
        rng.permutation(PEOPLE * (TEMPLATES - PEOPLE))[:PAIRS], TEMPLATES - PEOPLE
    )
    right += PEOPLE
    lists = {
        "members": [names, template, template * 10 + rng.integers(4, size=IMAGES)],
        "pairs": [left, right, (person[left] == person[right]).astype(int)],
    }
    for name, columns in lists.items():
        table = pd.DataFrame(dict(enumerate(columns)))
        table.to_csv(folder / f"{name}.txt", sep=" ", header=False, index=False)


def main() -> bool:
    with TemporaryDirectory() as scratch:
        measure(__file__, scratch)  # Apart, or the run would inherit this process's peak memory.
        files = {"dataset.path": "vectors.npz", "protocol.members": "members.txt"}
        files |= {"protocol.pairs": "pairs.txt", "runs": "runs", "cache": "cache"}
        method = ["dataset=embeddings", "protocol=templates", "metric=none", "similarity=cosine"]
        paths = [f"{key}={scratch}/{name}" for key, name in files.items()]
        run = measure("-m", "ossbench", *method, *paths)
    print(run.output)
    return all([verdict("seconds", run.seconds, 180), verdict("GB", run.gigabytes, 4)])


if __name__ == "__main__":
    if sys.argv[1:]:
        write_inputs(Path(sys.argv[1]))
    else:
        sys.exit(not main())

"""A 5,000 × 5,000 one-shot kernel matrix at d = 150, on synthetic vectors."""

import sys
import timeit
import warnings

import numpy as np
from measure import verdict
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

from ossbench_plugins.similarity.oss import OneShot

SIZE, DIMENSIONS, NEGATIVES, TRAINED_PAIRS = 5000, 150, 1000, 20


def main() -> bool:
    rng = np.random.default_rng(0)
    A, X, Y = (rng.normal(size=(n, DIMENSIONS)) for n in (NEGATIVES, SIZE, SIZE))

    def train_for_each_pair() -> None:
        for pair in zip(X[:TRAINED_PAIRS], Y, strict=False):
            for x, y in pair, pair[::-1]:
                lda = LinearDiscriminantAnalysis("lsqr", priors=[0.5, 0.5])
                lda.fit(np.vstack([x, A]), np.arange(NEGATIVES + 1) == 0).decision_function([y])

    warnings.filterwarnings("ignore", "Only one sample")
    product = min(timeit.repeat(lambda: X @ Y.T, number=1, repeat=9))
    kernel = min(timeit.repeat(lambda: OneShot().fit(A).matrix(X, Y), number=1, repeat=9))
    a_pair = min(timeit.repeat(train_for_each_pair, number=1, repeat=3)) / TRAINED_PAIRS
    print(f"one product: {product:.3f} s; the kernel, its fit included: {kernel:.3f} s")
    print(
        f"scikit-learn's LDA: {1000 * a_pair:.1f} ms a pair, from {TRAINED_PAIRS} pairs. Carried "
        f"over to the whole matrix, the kernel is {a_pair * SIZE**2 / kernel:.1e} times faster."
    )
    return verdict("kernel / product", kernel / product, 3)


if __name__ == "__main__":
    sys.exit(not main())

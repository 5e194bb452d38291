"""What "The One-Shot Similarity Kernel" claims to have shown by experiment."""

from ossbench.reproduce.kernel import (
    INSECTS,
    OTHER_KERNELS,
    PEOPLE,
    PROPOSED,
    people_job,
    window_accuracy,
    window_job,
)
from ossbench.reproduce.verdicts import Claim, Contrast, alike, not_much_better

_LDA, _FREE, _EXP_LDA = OTHER_KERNELS
_KERNELS = (*OTHER_KERNELS, PROPOSED)
_CLASSES = 50
_WHOLE_FACE = (
    "experiment=multishot protocol=restricted protocol.background=fold metric=none similarity=oss"
)


def _row_contrast(
    first: str, second: str, classes: int = _CLASSES, insects: bool = False
) -> Contrast:
    """Compare two rows of Table 2. With `insects`, the paper's difference is Table 1's."""
    published = INSECTS if insects else PEOPLE
    return Contrast(
        f"{first} minus {second}, {classes} classes",
        people_job(first, classes),
        people_job(second, classes),
        published[first][classes] - published[second][classes],
    )


def _factor_contrast(factor: float) -> Contrast:
    """Compare the kernel exp(factor · Eq. 6) with the one whose factor is 0.0001.

    Eq. 6 is twice our score. C is cross-validated, since no one value suits every factor.
    """
    job = people_job(PROPOSED, _CLASSES) + " classifier.C=null"
    first, second = (f"{job} classifier.scale={1 / (2 * f):g}" for f in (factor, 1e-4))
    return Contrast(f"Factor {factor} minus factor 0.0001", first, second, 0.0)


def _nearest_contrast(name: str, similarity: str) -> Contrast:
    job, by_l2 = (people_job(row, _CLASSES) for row in (PROPOSED, "Nearest neighbour"))
    first = f"{job} similarity={similarity}_low_ridge classifier=nearest"
    return Contrast(f"Nearest by {name} minus nearest by L2", first, by_l2)


def _window_contrast(first: str, second: str) -> Contrast:
    gain = window_accuracy(first) - window_accuracy(second)
    return Contrast(
        f"Sub-windows: {first} minus {second}", window_job(first), window_job(second), gain
    )


def claims(settings: str) -> list[Claim]:
    """List the claims. Those that the paper shows only on insects are tested on people too."""
    extra = "SVM with extra negatives"

    def kernels_against(*others: str, classes: int = _CLASSES) -> list[Contrast]:
        return [_row_contrast(kernel, other, classes) for other in others for kernel in _KERNELS]

    return [
        Claim("One-shot kernels beat the nearest neighbour", kernels_against("Nearest neighbour")),
        Claim(
            "One-shot kernels beat linear, Gaussian and χ² SVMs",
            kernels_against("Linear SVM", "Gaussian SVM", "χ² SVM"),
        ),
        Claim("Extra negatives help a linear SVM", [_row_contrast(extra, "Linear SVM")]),
        Claim(
            "Extra negatives alone do not explain the kernels' gain",
            [*kernels_against(extra, classes=20), *kernels_against(extra)],
        ),
        Claim("One-shot kernels beat LDA before an SVM", kernels_against("LDA, then SVM")),
        Claim(
            "The exponential kernels beat RCA before an SVM (shown on insects)",
            [
                _row_contrast(kernel, "RCA, then SVM", insects=True)
                for kernel in (_EXP_LDA, PROPOSED)
            ],
        ),
        Claim(
            "The exponential kernels beat the plain ones (shown on insects)",
            [
                _row_contrast(_EXP_LDA, _LDA, insects=True),
                _row_contrast(PROPOSED, _FREE, insects=True),
            ],
        ),
        Claim(
            "Free-scale LDA does as well as LDA",
            [_row_contrast(_LDA, _FREE), _row_contrast(_EXP_LDA, PROPOSED)],
            not_much_better,
        ),
        Claim(
            "The exponent's factor makes no difference from 0.1 to 0.0001 (shown on insects)",
            [_factor_contrast(factor) for factor in (0.1, 0.01, 0.001)],
            alike,
        ),
        Claim(
            "One-shot scores separate people better than L2 (Figure 4)",
            [
                _nearest_contrast("LDA OSS", "oss"),
                _nearest_contrast("free-scale OSS", "oss_free_scale"),
            ],
        ),
        Claim("On sub-windows, one-shot scores beat L2", [_window_contrast("OSS", "L2")]),
        Claim(
            "On sub-windows, LDA and RCA are no better than L2",
            [_window_contrast(f"{name} (unrestricted)", "L2") for name in ("LDA", "RCA")],
            not_much_better,
        ),
        Claim(
            "Sub-windows beat one one-shot score of the whole face's LBP",
            [Contrast("Sub-windows minus the whole face", window_job("OSS"), _WHOLE_FACE, 0.0174)],
        ),
    ]

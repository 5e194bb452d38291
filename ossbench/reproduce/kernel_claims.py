"""What "The One-Shot Similarity Kernel" claims to have shown by experiment."""

from functools import partial

from ossbench.reproduce.kernel import (
    INSECTS,
    OTHER_KERNELS,
    PEOPLE,
    PROPOSED,
    people_job,
    window_accuracy,
    window_job,
)
from ossbench.reproduce.verdicts import Claim, Versus, alike, not_much_better

_LDA, _FREE, _EXP_LDA = OTHER_KERNELS
_KERNELS = (*OTHER_KERNELS, PROPOSED)
_CLASSES = 50
_WHOLE_FACE = (
    "experiment=multishot protocol=restricted protocol.background=fold metric=none similarity=oss"
)


def _rows(
    settings: str, first: str, second: str, classes: int = _CLASSES, insects: bool = False
) -> Versus:
    printed = INSECTS if insects else PEOPLE
    return Versus(
        f"{first} less {second}, {classes} classes",
        people_job(settings, first, classes),
        people_job(settings, second, classes),
        printed[first][classes] - printed[second][classes],
    )


def _exponent(settings: str, factor: float) -> Versus:
    """The paper multiplies Eq. 6, which is twice our score. No one C suits every factor."""
    job = people_job(settings, PROPOSED, _CLASSES) + " classifier.C=null"
    first, second = (f"{job} classifier.scale={1 / (2 * f):g}" for f in (factor, 1e-4))
    return Versus(f"Factor {factor} less factor 0.0001", first, second, 0.0)


def _nearest(settings: str, name: str, similarity: str) -> Versus:
    job, by_l2 = (people_job(settings, row, _CLASSES) for row in (PROPOSED, "Nearest neighbour"))
    first = f"{job} similarity={similarity}_low_ridge classifier=nearest"
    return Versus(f"Nearest by {name} less by L2", first, by_l2)


def _windows(first: str, second: str) -> Versus:
    gain = window_accuracy(first) - window_accuracy(second)
    return Versus(
        f"Sub-windows: {first} less {second}", window_job(first), window_job(second), gain
    )


def claims(settings: str) -> list[Claim]:
    """All are tested as in Table 2, also those that the paper shows on insects alone."""
    extra, rows = "SVM with extra negatives", partial(_rows, settings)

    def kernels_less(*others: str, classes: int = _CLASSES) -> list[Versus]:
        return [rows(kernel, other, classes) for other in others for kernel in _KERNELS]

    return [
        Claim("One-shot kernels beat the nearest neighbour", kernels_less("Nearest neighbour")),
        Claim(
            "One-shot kernels beat linear, Gaussian and χ² SVMs",
            kernels_less("Linear SVM", "Gaussian SVM", "χ² SVM"),
        ),
        Claim("Extra negatives help a linear SVM", [rows(extra, "Linear SVM")]),
        Claim(
            "Extra negatives alone do not explain the kernels' gain",
            [*kernels_less(extra, classes=20), *kernels_less(extra)],
        ),
        Claim("One-shot kernels beat LDA before an SVM", kernels_less("LDA, then SVM")),
        Claim(
            "The exponential kernels beat RCA before an SVM (shown on insects)",
            [rows(kernel, "RCA, then SVM", insects=True) for kernel in (_EXP_LDA, PROPOSED)],
        ),
        Claim(
            "The exponential kernels beat the plain ones (shown on insects)",
            [rows(_EXP_LDA, _LDA, insects=True), rows(PROPOSED, _FREE, insects=True)],
        ),
        Claim(
            "Free-scale LDA does as well as LDA",
            [rows(_LDA, _FREE), rows(_EXP_LDA, PROPOSED)],
            not_much_better,
        ),
        Claim(
            "The exponent's factor makes no difference from 0.1 to 0.0001 (shown on insects)",
            [_exponent(settings, factor) for factor in (0.1, 0.01, 0.001)],
            alike,
        ),
        Claim(
            "One-shot scores tell people apart better than L2 (Figure 4)",
            [
                _nearest(settings, "LDA OSS", "oss"),
                _nearest(settings, "free-scale OSS", "oss_free_scale"),
            ],
        ),
        Claim("On sub-windows, one-shot scores beat L2", [_windows("OSS", "L2")]),
        Claim(
            "On sub-windows, LDA and RCA are no better than L2",
            [_windows(f"{name} (unrestricted)", "L2") for name in ("LDA", "RCA")],
            not_much_better,
        ),
        Claim(
            "Sub-windows beat one one-shot score of the whole face's LBP",
            [Versus("Sub-windows less the whole face", window_job("OSS"), _WHOLE_FACE, 0.0174)],
        ),
    ]

from pathlib import Path
from typing import Self

import cv2
import numpy as np
from pydantic import PositiveInt
from sklearn.base import BaseEstimator

from ossbench import Floats, Image, Images, UserError

_FIT_KEYPOINTS = 100_000
_KEYPOINTS_A_WORD = 10
_MOST_SEEDED = 1000  # k-means++ places words one at a time, which takes too long for more.
_TILTS = 2  # The image is also seen foreshortened by √2 and by 2, in nine directions in all.


def keypoint_sift(image: Image, affine: bool = False) -> Floats:
    """Detect an image's SIFT keypoints, and return their (keypoints, 128) descriptors."""
    detector: cv2.Feature2D = cv2.SIFT.create()
    if affine:
        detector = cv2.AffineFeature.create(detector, maxTilt=_TILTS)
    descriptors = detector.detectAndCompute(image, None)[1]
    return (
        np.empty((0, 128), np.float32)
        if descriptors is None
        else np.asarray(descriptors, np.float32)
    )


class BagOfFeatures(BaseEstimator):
    """Describe an image by the fraction of its SIFT keypoints nearest to each visual word.

    An image without keypoints gives zeros.

    Parameters
    ----------
    words : int, default=500
        The size of the codebook. k-means learns it from about 100,000 keypoints of the negative
        set, or ten a word if that is more. It starts from k-means++ up to 1,000 words, and from
        random keypoints above that.
    codebook : path or None, default=None
        An .npy file of shape (words, 128) to use instead. `words` is then ignored.
    random_state : int or None, default=None
        The seed for the sample of images and for k-means.
    affine : bool, default=False
        Whether to find the keypoints in tilted views of the image too (ASIFT, by Morel and Yu,
        2009). That makes them nearly affine-invariant, as the paper's Hessian-Affine regions are.

    Attributes
    ----------
    words_ : array of shape (words, 128)
        The codebook.

    References
    ----------
    Wolf, Hassner and Taigman, "The One-Shot Similarity Kernel", 2009, section 4.1.
    """

    background_only = True
    affine = False  # For models that were saved without this parameter.

    def __init__(
        self,
        words: PositiveInt = 500,
        codebook: Path | None = None,
        random_state: int | None = None,
        affine: bool = False,
    ) -> None:
        self.words = words
        self.codebook = codebook
        self.random_state = random_state
        self.affine = affine

    @property
    def outside_data(self) -> str:
        """A codebook from a file counts as outside data without labels."""
        return "label-free" if self.codebook else "none"

    def fit(self, images: Images) -> Self:
        """Read the codebook, or learn it from the negative set's images."""
        self.words_ = self._read(Path(self.codebook)) if self.codebook else self._learn(images)
        return self

    def _read(self, path: Path) -> Floats:
        try:
            words = np.asarray(np.load(path), np.float32)
        except (OSError, ValueError, TypeError, EOFError) as error:
            raise UserError(f"{path} is not an .npy file of numbers: {error}") from error
        if words.ndim != 2 or words.shape[1] != 128 or not np.isfinite(words).all():
            raise UserError(f"{path} needs finite values of shape (words, 128), not {words.shape}.")
        return words

    def _learn(self, images: Images) -> Floats:
        from sklearn.cluster import KMeans, MiniBatchKMeans

        descriptors = []
        n_keypoints = 0
        for row in np.random.default_rng(self.random_state).permutation(len(images)).tolist():
            descriptors.append(keypoint_sift(images[row], self.affine))
            n_keypoints += len(descriptors[-1])
            if n_keypoints >= max(_FIT_KEYPOINTS, _KEYPOINTS_A_WORD * self.words):
                break
        if n_keypoints < self.words:
            raise UserError(
                f"A codebook of {self.words} words needs as many keypoints, and the negative set "
                f"has {n_keypoints}. Lower descriptor.words."
            )
        if self.words <= _MOST_SEEDED:
            kmeans = MiniBatchKMeans(self.words, n_init=1, random_state=self.random_state)
        else:
            kmeans = KMeans(
                self.words, init="random", n_init=1, max_iter=5, random_state=self.random_state
            )
        return np.asarray(kmeans.fit(np.vstack(descriptors)).cluster_centers_, np.float32)

    def transform(self, images: Images) -> Floats:
        """Return each image's histogram of visual words, which sums to 1."""
        half_norms = (self.words_**2).sum(axis=1) / 2
        histograms = np.zeros((len(images), len(self.words_)), np.float32)
        for histogram, image in zip(histograms, images, strict=True):
            keypoints = keypoint_sift(image, self.affine)
            parts = np.array_split(keypoints, len(keypoints) // 512 + 1)  # To bound the memory.
            nearest = np.concatenate([np.argmax(p @ self.words_.T - half_norms, 1) for p in parts])
            histogram[:] = np.bincount(nearest, minlength=len(histogram)) / max(len(nearest), 1)
        return histograms

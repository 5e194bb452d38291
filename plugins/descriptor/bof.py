from pathlib import Path
from typing import Self

import cv2
import numpy as np
from pydantic import PositiveInt
from sklearn.base import BaseEstimator

from ossbench import Floats, Image, Images, UserError

_FIT_KEYPOINTS = 100_000


def keypoint_sift(image: Image) -> Floats:
    found = cv2.SIFT.create().detectAndCompute(image, None)[1]
    return np.empty((0, 128), np.float32) if found is None else np.asarray(found, np.float32)


class BagOfFeatures(BaseEstimator):
    """The share of an image's SIFT keypoints that is nearest to each word of a codebook.

    The codebook is k-means of the negative set's keypoints, or an .npy file of shape (words, 128).
    An image without keypoints gives zeros.
    """

    background_only = True

    def __init__(
        self,
        words: PositiveInt = 500,
        codebook: Path | None = None,
        random_state: int | None = None,
    ) -> None:
        self.words = words
        self.codebook = codebook
        self.random_state = random_state

    @property
    def outside_data(self) -> str:
        return "label-free" if self.codebook else "none"

    def fit(self, images: Images) -> Self:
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
        from sklearn.cluster import MiniBatchKMeans

        found, count = [], 0
        for row in np.random.default_rng(self.random_state).permutation(len(images)).tolist():
            found.append(keypoint_sift(images[row]))
            count += len(found[-1])
            if count >= _FIT_KEYPOINTS:
                break
        if count < self.words:
            raise UserError(
                f"A codebook of {self.words} words needs as many keypoints, and the negative set "
                f"has {count}. Lower descriptor.words."
            )
        means = MiniBatchKMeans(self.words, n_init=1, random_state=self.random_state)
        return np.asarray(means.fit(np.vstack(found)).cluster_centers_, np.float32)

    def transform(self, images: Images) -> Floats:
        half_norms = (self.words_**2).sum(axis=1) / 2
        shares = np.zeros((len(images), len(self.words_)), np.float32)
        for row, image in zip(shares, images, strict=True):
            nearest = np.argmax(keypoint_sift(image) @ self.words_.T - half_norms, axis=1)
            row[:] = np.bincount(nearest, minlength=len(row)) / max(len(nearest), 1)
        return shares

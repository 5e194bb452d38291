import cv2
import numpy as np
from pydantic import PositiveFloat, PositiveInt

from ossbench import Floats, Image, Images, Stateless, check_limit
from ossbench_plugins.alignment import face_transform, moved


class Align(Stateless):
    """Rotates, scales and shifts the face so that its fiducial points land on fixed places.

    Where that fails, the centre of the image is kept as it is, and the result counts the image.
    """

    def __init__(
        self, height: PositiveInt = 150, width: PositiveInt = 86, zoom: PositiveFloat = 1.0
    ) -> None:
        self.height = height
        self.width = width
        self.zoom = zoom

    def check_ready(self) -> None:
        size = f"preprocess.height × preprocess.width = {self.height} × {self.width}"
        check_limit("pixels in a prepared image", self.height * self.width, size)

    def _to_template(self, points: Floats) -> Floats:
        return face_transform(points)

    def _to_output(self, centred: Floats) -> Floats:
        shift = np.array([[0, 0, (self.width - 1) / 2], [0, 0, (self.height - 1) / 2]])
        return np.asarray(self.zoom * centred + shift)

    def _align(self, image: Image, points: Floats) -> Image:
        transform = self._to_template(points)
        if np.isnan(transform).any():
            height, width = image.shape[:2]
            transform = np.array([[1, 0, (1 - width) / 2], [0, 1, (1 - height) / 2]])
        transform = self._to_output(transform)
        scale = float(np.hypot(*transform[:, 0]))
        if scale < 0.5:  # Warping samples points, so a much larger face would alias.
            small = cv2.resize(image, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
            image = np.asarray(small, np.uint8)
            offset = 0.5 / scale - 0.5
            transform = transform @ [[1 / scale, 0, offset], [0, 1 / scale, offset], [0, 0, 1]]
        size = (self.width, self.height)
        warped = cv2.warpAffine(
            image, transform, size, flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE
        )
        return np.asarray(warped, np.uint8)

    def transform(self, images: Images, landmarks: Floats) -> list[Image]:
        self.check_ready()
        return [self._align(image, points) for image, points in zip(images, landmarks, strict=True)]

    def move_landmarks(self, image: Image, points: Floats) -> Floats:
        return moved(points, self._to_output(self._to_template(points)))

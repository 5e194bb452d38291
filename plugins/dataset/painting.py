"""Procedural faces: a head of 68 points in 3D, posed, painted and lit."""

from typing import Any

import cv2
import numpy as np

from ossbench import Floats, Image

SIZE = 250
_RAMP = np.linspace(-1, 1, SIZE, dtype=np.float32)


def _ellipse(count: int, x: float, y: float, width: float, height: float, z: float) -> Floats:
    """Return points on an ellipse, from its left end, over the top and back."""
    angle = 2 * np.pi * np.arange(count) / count
    return np.column_stack([x - width * np.cos(angle), y - height * np.sin(angle), [z] * count])


def head_shape(traits: Floats, smile: float) -> Floats:
    """Return a head's 68 points in the iBUG order, from 12 standard-normal traits."""
    jaw, chin, gap, eye, lid, brow, arch, nose, nostrils, mouth, lips, drop = traits
    turn = np.linspace(0, np.pi, 17)
    outline = np.column_stack(
        [
            -(47 + 3 * jaw) * np.cos(turn),
            -8 + (68 + 4 * chin) * np.sin(turn),
            30 * np.sin(turn) - 35,
        ]
    )
    eye_x = 21.5 + gap
    along = np.linspace(-1, 1, 5)
    brow_y = -24 - 2 * brow - (3 + arch) * (1 - along**2)
    brows = [np.column_stack([x + 14 * along, brow_y, [0] * 5]) for x in (-eye_x - 2, eye_x + 2)]
    tip = 14 + 2 * nose
    bridge = np.column_stack([[0] * 4, np.linspace(-12, tip, 4), np.linspace(2, 20, 4)])
    base = np.column_stack([(10 + 1.5 * nostrils) * along, tip + 8 - 3 * along**2, [8] * 5])
    eyes = [_ellipse(6, x, -12, 9.5 + 0.8 * eye, 3.8 + 0.6 * lid, -2) for x in (-eye_x, eye_x)]
    width = 19 + 1.8 * mouth + 3 * smile
    height = 5 + 0.8 * lips + 2 * smile
    y = 35 + 1.5 * drop
    lip_rings = [_ellipse(12, 0, y, width, height, 4), _ellipse(8, 0, y, width - 3, 3 * smile, 4)]
    return np.vstack([outline, *brows, bridge, base, *eyes, *lip_rings])


def posed(shape: Floats, rng: np.random.Generator) -> Floats:
    """Project the points into the image, with the head turned, tilted and shifted at random."""
    yaw, roll, zoom = rng.normal(0, [0.22, 0.04, 0.025])
    x = shape[:, 0] * np.cos(yaw) + shape[:, 2] * np.sin(yaw)
    y = shape[:, 1]
    turned = (x + 1j * y) * (1 + zoom) * np.exp(1j * roll)
    centre: Floats = (SIZE - 1) / 2 + rng.normal(0, 1.2, 2)
    return np.asarray(np.column_stack([turned.real, turned.imag]) + centre)


def _field(rng: np.random.Generator, cells: int, shift: Floats) -> Floats:
    """Return smooth random shading with `cells` blobs across, moved by `shift` pixels."""
    blobs = rng.standard_normal((cells, cells), np.float32)
    large = cv2.resize(blobs, (SIZE, SIZE), interpolation=cv2.INTER_CUBIC)
    return np.roll(large, np.rint(shift[::-1]).astype(int), axis=(0, 1))


def paint(points: Floats, person: np.random.Generator, shot: np.random.Generator) -> Image:
    """Paint one face. `person` draws what stays with an identity, and `shot` what does not."""
    skin, hair, lip, iris = person.uniform([110, 15, 50, 15], [200, 100, 110, 80])
    canvas = np.full((SIZE, SIZE), shot.integers(30, 220), np.uint8)

    # OpenCV takes coordinates in sixteenths of a pixel when its last argument, the shift, is 4.
    def path(indices: Any) -> list[Any]:
        return [np.rint(16 * points[indices]).astype(np.int32)]

    def disc(centre: Floats, axes: tuple[float, float], tone: float) -> None:
        x, y, a, b = (round(16 * value) for value in (*centre, *axes))
        cv2.ellipse(canvas, (x, y), (a, b), 0, 0, 360, (tone,), -1, cv2.LINE_AA, 4)

    crown = (points[0] + points[16]) / 2
    radius = float(points[16, 0] - points[0, 0]) / 2
    disc(crown, (radius + 7, 72), hair)
    disc(crown, (radius, person.uniform(40, 58)), skin)
    cv2.fillPoly(canvas, path(np.r_[0:17]), (skin,), cv2.LINE_AA, 4)
    for part, tone in ((np.r_[36:42], 225), (np.r_[42:48], 225), (np.r_[48:60], lip)):
        cv2.fillPoly(canvas, path(part), (tone,), cv2.LINE_AA, 4)
    cv2.fillPoly(canvas, path(np.r_[60:68]), (25,), cv2.LINE_AA, 4)
    for eye in (points[36:42], points[42:48]):
        disc(eye.mean(axis=0), (3.3, 3.3), iris)
    brows = path(np.r_[17:22]) + path(np.r_[22:27])
    cv2.polylines(canvas, brows, False, (hair,), int(person.integers(2, 5)), cv2.LINE_AA, 4)
    nose = path(np.r_[27:31]) + path(np.r_[31:36])
    cv2.polylines(canvas, nose, False, (0.7 * skin,), 2, cv2.LINE_AA, 4)

    shift = points[27] - SIZE / 2
    shading = 5 * _field(person, 28, shift) + 6 * _field(shot, 22, shift)
    sideways, downward = shot.normal(0, 0.3, 2).tolist()
    light = shot.uniform(0.75, 1.1) + sideways * _RAMP + downward * _RAMP[:, None]
    grain = 2 * _field(shot, 125, shift)
    lit = cv2.GaussianBlur(canvas * light + shading + grain, (0, 0), shot.uniform(0.6, 1.3))
    return np.asarray(np.clip(lit, 0, 255), np.uint8)

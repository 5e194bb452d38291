"""What a run has learned of the faces in its images."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ossbench.contract.arrays import Array, Ints
from ossbench.contract.notes import note

if TYPE_CHECKING:
    from ossbench.runner.features.detection import FramedImages
    from ossbench.runner.features.images import ImageReader


class FaceRecord:
    def __init__(self, names: Array) -> None:
        self._names = names
        self.missing: dict[int, str] = {}  # By row, why it has no face.
        self.several: set[int] = set()
        self.framed: dict[str, FramedImages] = {}
        self.described: tuple[ImageReader, Ints] | None = None  # The first descriptor's input.

    def lack(self, rows: Ints, reason: str) -> None:
        """A row keeps its first reason."""
        self.missing = dict.fromkeys(rows.tolist(), reason) | self.missing

    def missing_by_name(self) -> dict[str, str]:
        return {self._names[row]: self.missing[row] for row in sorted(self.missing)}

    def note_missing(self, outcome: str) -> None:
        if self.missing:
            row = min(self.missing)
            cure = "" if self.framed else " If faces are off-centre, add detector=dlib."
            note(
                f"No face was found in {len(self.missing):,} of the images, such as "
                f"{self._names[row]}, where {self.missing[row]}. {outcome}{cure}"
            )

    def note_several(self) -> None:
        if self.several:
            note(
                f"Images with several faces, of which the detector chose one: {len(self.several):,}"
                f", such as {self._names[min(self.several)]}."
            )

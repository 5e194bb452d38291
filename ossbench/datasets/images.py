"""Reading images as a viewer shows them."""

import hashlib
import io
import os
import warnings
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import PIL.Image
import PIL.ImageOps

from ossbench.contract.arrays import Image, Images
from ossbench.contract.errors import UserError
from ossbench.contract.limits import check_limit, too_large

# Pillow warns between its own two size limits, where ours already refuses.
warnings.filterwarnings("ignore", category=PIL.Image.DecompressionBombWarning)

_FORMATS = ("JPEG", "PNG", "BMP", "GIF", "TIFF", "WEBP", "PPM")


class UnreadableImageError(UserError):
    pass


def _flattened(image: PIL.Image.Image, colour: bool) -> Image:
    if image.mode.startswith("I"):  # Pillow would clip 16 bits to 8, not scale them.
        image = PIL.Image.fromarray(np.rint(np.asarray(image) / 257).clip(0, 255).astype(np.uint8))
    if image.has_transparency_data:
        white = PIL.Image.new("RGBA", image.size, "white")
        image = PIL.Image.alpha_composite(white, image.convert("RGBA"))
    mode = "RGB" if colour else "L"
    return np.asarray(image if image.mode == mode else image.convert(mode))


def decode(data: bytes, colour: bool, name: object) -> Image:
    try:
        with PIL.Image.open(io.BytesIO(data), formats=_FORMATS) as image:
            check_limit("pixels in an image", image.width * image.height, name)
            PIL.ImageOps.exif_transpose(image, in_place=True)
            return _flattened(image, colour)
    except UserError:
        raise
    except PIL.Image.DecompressionBombError as error:
        raise too_large("pixels in an image", name) from error
    except (OSError, SyntaxError, ValueError, EOFError) as error:
        raise UnreadableImageError(f"{name} is empty, cut off or not an image") from error


def _content(path: str | Path) -> bytes:
    try:
        with open(path, "rb", buffering=0) as file:  # noqa: PTH123  (a Path each is slow)
            check_limit("bytes in an image file", os.fstat(file.fileno()).st_size, path)
            return file.read()
    except OSError as error:
        raise UnreadableImageError(f"{path} cannot be read: {error.strerror}") from error


def read_image(path: str | Path, colour: bool = False) -> Image:
    """Grey or RGB, 8 bits, upright, with anything transparent laid over white."""
    return decode(_content(path), colour, path)


class ImageFiles:
    def __init__(self, paths: Sequence[str | Path]) -> None:
        self.paths = paths

    def __len__(self) -> int:
        return len(self.paths)

    def read(self, row: int, colour: bool) -> Image:
        return read_image(self.paths[row], colour)

    def digest(self, row: int) -> bytes:
        return hashlib.sha256(_content(self.paths[row])).digest()


class EncodedImages:
    """The contents of image files, held in memory."""

    def __init__(self, contents: Sequence[bytes], names: Sequence[str]) -> None:
        self.contents = contents
        self.names = names

    def __len__(self) -> int:
        return len(self.contents)

    def read(self, row: int, colour: bool) -> Image:
        return decode(self.contents[row], colour, self.names[row])

    def digest(self, row: int) -> bytes:
        return hashlib.sha256(self.contents[row]).digest()


class ImageArrays:
    """Grey or RGB arrays of uint8."""

    def __init__(self, arrays: Images) -> None:
        for array in arrays:
            if array.dtype != np.uint8 or array.ndim < 2 or array.shape[2:] not in ((), (3,)):
                raise UserError(
                    f"An image must be grey or RGB uint8, not {array.dtype} of {array.shape}."
                )
        self.arrays = arrays

    def __len__(self) -> int:
        return len(self.arrays)

    def read(self, row: int, colour: bool) -> Image:
        return _flattened(PIL.Image.fromarray(self.arrays[row]), colour)

    def digest(self, row: int) -> bytes:
        array = self.arrays[row]
        return hashlib.sha256(repr(array.shape).encode() + array.tobytes()).digest()

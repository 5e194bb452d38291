"""Reads images, upright and in 8 bits, from files, bytes or arrays."""

import hashlib
import io
import os
import re
import struct
import time
import warnings
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import numpy as np
import PIL.ExifTags
import PIL.Image
import simplejpeg

from ossbench.contract.arrays import Array, Floats, Image, Images
from ossbench.contract.errors import UserError
from ossbench.contract.limits import check_limit, too_large
from ossbench.datasets.base import ImageSource

# Pillow warns between its own two size limits, where ours already refuses.
warnings.filterwarnings("ignore", category=PIL.Image.DecompressionBombWarning)

EXTENSIONS = (
    *(".jpg", ".jpeg", ".jfif", ".jpe", ".png", ".bmp", ".gif", ".tif", ".tiff", ".webp"),
    *(".avif", ".heic", ".heif", ".pgm", ".ppm", ".pbm", ".pnm"),
)
_FORMATS = ("JPEG", "PNG", "BMP", "GIF", "TIFF", "WEBP", "PPM", "AVIF")
_HEIC_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1")
_EXIF_OR_XMP = re.compile(b"\xff\xe1")  # Their segments' marker, which compressed data never holds.
_SETTLED_SECONDS = 3  # A file's times can be as coarse as 2 s.
_Tag = PIL.ExifTags.Base
_Turn = PIL.Image.Transpose
_UPRIGHT = {  # By EXIF orientation. Pillow's exif_transpose also rewrites tags, and fails on some.
    2: _Turn.FLIP_LEFT_RIGHT,
    3: _Turn.ROTATE_180,
    4: _Turn.FLIP_TOP_BOTTOM,
    5: _Turn.TRANSPOSE,
    6: _Turn.ROTATE_270,
    7: _Turn.TRANSVERSE,
    8: _Turn.ROTATE_90,
}


class UnreadableImageError(UserError):
    """An image is missing, damaged, or of a kind that cannot be shown."""


def is_image(name: str) -> bool:
    """Return whether a file name has the extension of an image format that is read."""
    return name.lower().endswith(EXTENSIONS)


def _white(image: PIL.Image.Image, low: float, high: float) -> int | None:
    """Return the value of white in an image of floats or 32 bits, or None if it is in doubt."""
    if image.mode == "F" and low >= -0.1 and high <= 1.1:
        return 1
    if low >= 0 and 16 <= high <= 255:
        return 255
    return 65535 if low >= 0 and 4096 <= high <= 65535 and image.mode == "I" else None


def _white_of_16_bits(high: int, bits: int | None, name: object) -> int:
    """Return the value of white. Cameras often fill only the lower 10, 12 or 14 of the 16 bits."""
    if bits is None and 0 < high < 2**14:
        fewest = next(count for count in (8, 10, 12, 14) if high < 2**count)
        raise UserError(
            f"{name} has 16 bits, but no value above {high}, so it would show nearly black. Give "
            f"the camera's depth, such as dataset.bits={fewest}; or dataset.bits=16 if the image "
            "is that dark; or save the images with 8 bits."
        )
    white = (1 << (bits or 16)) - 1
    if high > white:
        raise UserError(
            f"{name} has the value {high}, which {bits} bits cannot hold. Raise dataset.bits."
        )
    return white


def _scaled(values: Array, white: int) -> Image:
    return np.asarray(np.rint(values * (255 / white)).clip(0, 255), np.uint8)


def _deep_grey(image: PIL.Image.Image, name: object, bits: int | None) -> PIL.Image.Image:
    """Scale a deep image to 8 bits. Pillow's own conversion would clip the values."""
    values = np.asarray(image)
    low, high = values.min(), values.max()
    if image.mode.startswith("I;16") or (image.mode == "I" and image.format != "TIFF"):
        grey = _scaled(values, _white_of_16_bits(int(high), bits, name))
    elif white := _white(image, low, high):
        grey = _scaled(values, white)
    else:
        raise UnreadableImageError(
            f"{name} has {values.dtype.name} values from {low:g} to {high:g}, which would show as "
            "black or white; save it with 8 bits"
        )
    # Pillow inverts only TIFF files of up to 8 bits.
    white_is_zero = getattr(image, "tag_v2", {}).get(_Tag.PhotometricInterpretation) == 0
    return PIL.Image.fromarray(255 - grey if white_is_zero else grey)


def _has_deep_colour(image: PIL.Image.Image, data: bytes) -> bool:
    if image.format == "PNG":
        return data[24] == 16  # The bit depth in its first chunk.
    depths = getattr(image, "tag_v2", {}).get(_Tag.BitsPerSample, ())
    return image.mode in ("RGB", "RGBA") and 16 in depths


def _deep_colour(data: bytes, name: object, bits: int | None) -> PIL.Image.Image:
    """Scale 16-bit colours to 8 bits. Pillow keeps only their upper halves."""
    import cv2

    values = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_UNCHANGED)
    if values is None:
        raise OSError("its 16-bit colours cannot be decoded")
    rgb = values[..., 2::-1]
    colours = _scaled(rgb, _white_of_16_bits(int(rgb.max()), bits, name))
    return PIL.Image.fromarray(np.dstack([colours, _scaled(values[..., 3:], 65535)]))


def _eight_bits(
    image: PIL.Image.Image, data: bytes, name: object, bits: int | None
) -> PIL.Image.Image:
    if image.mode.startswith(("I", "F")):
        return _deep_grey(image, name, bits)
    if not _has_deep_colour(image, data):
        return image
    # Pillow's pixels serve if they are bright enough to show that all 16 bits are in use.
    if bits in (None, 16) and np.asarray(image)[..., :3].max() >= 64:
        return image
    return _deep_colour(data, name, bits)


def exif_turn(image: PIL.Image.Image) -> _Turn | None:
    """Return the turn that sets an image upright. Viewers ignore a damaged EXIF block."""
    try:
        return _UPRIGHT.get(image.getexif().get(_Tag.Orientation, 1))
    except (SyntaxError, ValueError, TypeError, OSError, struct.error):
        return None


def _flattened(image: PIL.Image.Image, colour: bool) -> Image:
    """Lay transparent parts over white, and convert to grey or RGB."""
    if image.has_transparency_data:
        white = PIL.Image.new("RGBA", image.size, "white")
        image = PIL.Image.alpha_composite(white, image.convert("RGBA"))
    mode = "RGB" if colour else "L"
    return np.asarray(image if image.mode == mode else image.convert(mode))


def _formats(data: bytes, name: object) -> tuple[str, ...]:
    if data[4:8] != b"ftyp" or data[8:12] not in _HEIC_BRANDS or b"avif" in data[:64]:
        return _FORMATS
    try:
        import pillow_heif
    except ImportError as error:
        raise UserError(
            f'{name} is a HEIC image. Install the extra with pip install "ossbench[heic]", or '
            "convert such files to JPEG."
        ) from error
    pillow_heif.register_heif_opener()
    return ("HEIF",)


def _plain_jpeg(data: bytes, colour: bool, name: object) -> Image | None:
    """Decode an intact JPEG without EXIF or XMP to Pillow's pixels, but faster; else None."""
    if not data.startswith(b"\xff\xd8") or _EXIF_OR_XMP.search(data):
        return None
    try:
        height, width, space, _ = simplejpeg.decode_jpeg_header(data)
    except (ValueError, KeyError):
        return None
    check_limit("pixels in an image", height * width, name)
    with suppress(ValueError):
        if space == "Gray" and not colour:
            return np.asarray(simplejpeg.decode_jpeg(data, "GRAY")[..., 0])
        if space in ("Gray", "YCbCr") and colour:  # Its own grey from colours is not Pillow's.
            return np.asarray(simplejpeg.decode_jpeg(data, "RGB"))
    return None


def decode(data: bytes, colour: bool, name: object, bits: int | None = None) -> Image:
    """Decode the contents of an image file, as `read_image` does. `name` is for messages."""
    if (pixels := _plain_jpeg(data, colour, name)) is not None:
        return pixels
    try:
        with PIL.Image.open(io.BytesIO(data), formats=_formats(data, name)) as file:
            check_limit("pixels in an image", file.width * file.height, name)
            file.load()  # This turns a TIFF upright, and drops its orientation.
            turn = exif_turn(file)
            image = _eight_bits(file, data, name, bits)
            return _flattened(image if turn is None else image.transpose(turn), colour)
    except (UserError, MemoryError):
        raise
    except PIL.Image.DecompressionBombError as error:
        raise too_large("pixels in an image", name) from error
    except Exception as error:  # A damaged file can make a decoder raise nearly anything.
        raise UnreadableImageError(f"{name} is empty, cut off or not an image") from error


def _content(path: str | Path) -> bytes:
    try:
        with open(path, "rb", buffering=0) as file:  # noqa: PTH123  (a Path each is slow)
            check_limit("bytes in an image file", os.fstat(file.fileno()).st_size, path)
            return file.read()
    except OSError as error:
        raise UnreadableImageError(f"{path} cannot be read: {error.strerror}") from error


def read_image(path: str | Path, colour: bool = False, bits: int | None = None) -> Image:
    """Read an image upright, in 8 bits, over white. Its colour profile is ignored.

    Parameters
    ----------
    path : str or Path
        The file, in any format that docs/data.md lists.
    colour : bool, default=False
        Whether to return RGB in place of grey levels.
    bits : int, optional
        The bits that the values of a 16-bit file really have. Without it, a file whose values all
        fit into 14 bits is refused.

    Returns
    -------
    ndarray of uint8, of shape (height, width) or (height, width, 3)
    """
    return decode(_content(path), colour, path, bits)


@lru_cache(2**18)
def _file_digest(path: str | Path, *version: float) -> bytes:
    """Hash a file once for each version, so that a sweep's jobs do not read it again."""
    return hashlib.sha256(_content(path)).digest()


class ImageFiles:
    """Images in files, which are read only when they are needed.

    Parameters
    ----------
    paths : sequence of str or Path
        The file of each dataset row.
    bits : int, optional
        As for `read_image`.
    """

    def __init__(self, paths: Sequence[str | Path], bits: int | None = None) -> None:
        if isinstance(paths, str | Path):
            raise UserError(f"ImageFiles takes a list of files, not the one path {paths}.")
        self.paths = list(paths)  # A pandas Series would be read by its index, not by position.
        self.bits = bits

    def __len__(self) -> int:
        return len(self.paths)

    def read(self, row: int, colour: bool) -> Image:
        """Read the row's file as grey levels or RGB."""
        return read_image(self.paths[row], colour, self.bits)

    def digest(self, row: int) -> bytes:
        """Return the SHA-256 of the row's file, and of `bits` if that is set."""
        return self.with_bits(self._of_file(self.paths[row]))

    def with_bits(self, digest: bytes) -> bytes:
        """Add `bits` to a file's hash, since they change its pixels."""
        return hashlib.sha256(digest + bytes([self.bits])).digest() if self.bits else digest

    @staticmethod
    def _of_file(path: str | Path) -> bytes:
        with suppress(OSError):
            status = os.stat(path)  # noqa: PTH116
            if time.time() - status.st_ctime > _SETTLED_SECONDS:
                version = (status.st_dev, status.st_ino, status.st_size, status.st_mtime)
                return _file_digest(path, *version, status.st_ctime)
        return _file_digest.__wrapped__(path)


class EncodedImages:
    """The contents of image files, held in memory and decoded when they are needed.

    Use it for images that come out of an archive or a database.

    Parameters
    ----------
    contents : sequence of bytes
        The encoded image, such as a JPEG or PNG, of each dataset row.
    names : sequence of str
        A name for each, for messages about a damaged image.
    """

    def __init__(self, contents: Sequence[bytes], names: Sequence[str]) -> None:
        self.contents = contents
        self.names = names

    def __len__(self) -> int:
        return len(self.contents)

    def read(self, row: int, colour: bool) -> Image:
        """Decode the row's image as grey levels or RGB."""
        return decode(self.contents[row], colour, self.names[row])

    def digest(self, row: int) -> bytes:
        """Return the SHA-256 of the row's bytes."""
        return hashlib.sha256(self.contents[row]).digest()


class ImageArrays:
    """Images that are already arrays.

    Parameters
    ----------
    arrays : sequence of ndarray
        A uint8 image for each dataset row, of shape (height, width) or (height, width, 3).
    """

    def __init__(self, arrays: Images) -> None:
        in_order = isinstance(arrays, Sequence | np.ndarray)
        if not in_order or not all(isinstance(array, np.ndarray) for array in arrays):
            arrays = [np.asarray(array) for array in arrays]
        for array in arrays:
            if array.dtype != np.uint8 or array.ndim < 2 or array.shape[2:] not in ((), (3,)):
                raise UserError(
                    f"An image must be grey or RGB uint8, not {array.dtype} of {array.shape}."
                )
        self.arrays = arrays

    def __len__(self) -> int:
        return len(self.arrays)

    def read(self, row: int, colour: bool) -> Image:
        """Return the row's image, converted to grey levels or RGB."""
        return _flattened(PIL.Image.fromarray(self.arrays[row]), colour)

    def digest(self, row: int) -> bytes:
        """Return the SHA-256 of the row's shape and pixels."""
        array = self.arrays[row]
        return hashlib.sha256(repr(array.shape).encode() + array.tobytes()).digest()


class CroppedImages:
    """A box in each image of a source, as its left, top, right and bottom; or NaN for all of it.

    Boxes are in the pixels of the upright image, and end at its edges.
    """

    def __init__(self, source: ImageSource, boxes: Floats, names: Sequence[str]) -> None:
        self.source = source
        self.boxes = boxes
        self.names = names

    def __len__(self) -> int:
        return len(self.source)

    def read(self, row: int, colour: bool) -> Image:
        """Read the row's image, and cut out its box."""
        image = self.source.read(row, colour)
        if np.isnan(self.boxes[row]).any():
            return image
        left, top, right, bottom = (max(round(edge), 0) for edge in self.boxes[row].tolist())
        crop = image[top:bottom, left:right]
        if not crop.size:
            raise UnreadableImageError(
                f"{self.names[row]} has {image.shape[1]} × {image.shape[0]} pixels, and none of "
                f"them in its box from ({left}, {top}) to ({right}, {bottom})"
            )
        return np.ascontiguousarray(crop)

    def digest(self, row: int) -> bytes:
        """Return the SHA-256 of the row's image and box."""
        whole = self.source.digest(row)
        if np.isnan(self.boxes[row]).any():
            return whole
        return hashlib.sha256(whole + self.boxes[row].tobytes()).digest()

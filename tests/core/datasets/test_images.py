import struct
import sys
from pathlib import Path

import cv2
import numpy as np
import PIL.Image
import pytest

from ossbench import ImageFiles, NameIndex, UserError, read_image
from ossbench.contract.limits import LIMITS

GREY = np.arange(0, 240, 10, np.uint8).reshape(4, 6)


def saved(image, name="image.png", **options):
    image.save(name, **options)
    return Path(name)


@pytest.mark.parametrize("mode", ["L", "RGB", "RGBA", "LA", "P"])
def test_every_mode_gives_the_same_grey_and_rgb(mode):
    file = saved(PIL.Image.fromarray(GREY).convert(mode))
    assert np.array_equal(read_image(file), GREY)
    assert np.array_equal(read_image(file, colour=True), np.dstack([GREY] * 3))


@pytest.mark.parametrize("name", ["deep.png", "deep.tiff", "deep.pgm"])
def test_sixteen_bits_are_scaled(name):
    assert np.array_equal(
        read_image(saved(PIL.Image.fromarray(GREY.astype("u2") * 257), name)), GREY
    )


@pytest.mark.parametrize("channels", [(), (3,), (4,)])
@pytest.mark.parametrize("name", ["deep.png", "deep.tiff"])
def test_ten_bits_in_sixteen_need_their_depth(name, channels):
    values = np.rint(GREY * (1023 / 255)).astype("u2")
    expected = np.dstack([GREY] * 3)
    if channels:
        expected[..., 0] = 0
        layers = [values, values, 0 * values, np.full_like(values, 65535)]  # Blue comes first.
        values = np.dstack(layers[: channels[0]])
    cv2.imwrite(name, values)
    with pytest.raises(UserError, match=r"dataset\.bits=10"):
        read_image(name)
    with pytest.raises(UserError, match="8 bits cannot hold"):
        read_image(name, bits=8)
    assert np.array_equal(read_image(name, colour=True, bits=10), expected)
    assert ImageFiles([name], 10).digest(0) != ImageFiles([name], 12).digest(0)


@pytest.mark.parametrize("exif", [b"junk", b"Exif\0\0II*\0\xff\xff\xff\xff", b"MM"])
def test_junk_in_the_exif_of_a_sound_png_is_ignored(exif):
    assert np.array_equal(read_image(saved(PIL.Image.fromarray(GREY), exif=exif)), GREY)


def test_a_deep_tiff_in_which_white_is_zero():
    file = saved(PIL.Image.fromarray((255 - GREY).astype("u2") * 257), "deep.tiff")
    black_is_zero, white_is_zero = (struct.pack("<HHII", 262, 3, 1, value) for value in (1, 0))
    file.write_bytes(file.read_bytes().replace(black_is_zero, white_is_zero))
    assert np.array_equal(read_image(file), GREY)


def test_transparency_shows_white():
    assert (read_image(saved(PIL.Image.new("RGBA", (3, 3), (0, 0, 0, 0)))) == 255).all()


def test_exif_rotation_is_applied():
    exif = PIL.Image.Exif()
    exif[0x0112] = 6
    file = saved(PIL.Image.fromarray(GREY), "turned.JPG", exif=exif, quality=100)
    assert read_image(file).astype(int) == pytest.approx(np.rot90(GREY, -1), abs=2)


def test_an_odd_tag_beside_the_orientation_does_no_harm():
    tags = struct.pack("<HHIHH", 0x0112, 3, 1, 6, 0) + struct.pack("<HHI4s", 0x0128, 2, 3, b"cm")
    exif = b"Exif\0\0II*\0" + struct.pack("<IH", 8, 2) + tags + bytes(4)
    file = saved(PIL.Image.fromarray(GREY), "turned.jpg", exif=exif, quality=100)
    assert read_image(file).astype(int) == pytest.approx(np.rot90(GREY, -1), abs=2)


@pytest.mark.parametrize(("kind", "white"), [("f4", 1), ("f4", 255), ("i4", 255), ("i4", 65535)])
def test_a_tiff_of_floats_or_long_integers_is_scaled(kind, white):
    values = (GREY * (white / 255)).astype(kind)
    assert np.array_equal(read_image(saved(PIL.Image.fromarray(values), "deep.tiff")), GREY)


@pytest.mark.parametrize("values", [GREY.astype("i4") << 20, GREY.astype("f4") / 100 - 1])
def test_a_tiff_of_unknown_range_is_refused_by_name(values):
    with pytest.raises(UserError, match=r"deep\.tiff has .* values from"):
        read_image(saved(PIL.Image.fromarray(values), "deep.tiff"))


@pytest.mark.parametrize("name", ["image.jfif", "image.avif", "image.webp"])
def test_the_formats_of_browsers(name):
    file = saved(PIL.Image.fromarray(GREY), name, quality=100)
    assert read_image(file).astype(int) == pytest.approx(GREY, abs=3)


def test_heic_is_read_with_its_extra_and_else_names_it(monkeypatch):
    heif = pytest.importorskip("pillow_heif")
    heif.from_pillow(PIL.Image.fromarray(GREY)).save("image.heic", quality=-1)
    assert read_image("image.heic").astype(int) == pytest.approx(GREY, abs=3)
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    with pytest.raises(UserError, match=r"image\.heic .*ossbench\[heic\]"):
        read_image("image.heic")


@pytest.mark.parametrize("side", [9000, 20_000])
def test_too_many_pixels_are_refused_from_the_header(side):
    Path("huge.pgm").write_bytes(f"P5 {side} {side} 255\n".encode())
    with pytest.raises(UserError, match=f"{LIMITS['pixels in an image']:,} pixels"):
        read_image("huge.pgm")


NAMES = [
    "ann/1.jpg",
    "bob/1.jpg",
    "bob/2.jpg",
    "bob/2.png",
    "José/x.JPG",
    "flat_0001",
    "Ann/3.jpg",
    "ann/3.jpg",
]


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("ann/1", "ann/1.jpg"),
        (".\\BOB\\1.JPG", "bob/1.jpg"),
        ("bob/2.png", "bob/2.png"),
        ("2.png", "bob/2.png"),
        ("Jose\u0301/x", "José/x.JPG"),
        ("x", "José/x.JPG"),
        ("flat/flat_0001.jpg", "flat_0001"),
        ("/data/set/ann/1.jpg", "ann/1.jpg"),
        ("Ann/3", "Ann/3.jpg"),
        ("carl/1.jpg", None),
        ("ann/2.jpg", None),
    ],
)
def test_names_match_with_or_without_folder_and_extension(query, found):
    row = NameIndex(NAMES).find(query)
    assert (row is not None and NAMES[row]) == (found or False)


@pytest.mark.parametrize("query", ["1.jpg", "bob/2"])
def test_an_ambiguous_name_is_refused(query):
    with pytest.raises(UserError, match="could mean"):
        NameIndex(NAMES).find(query)

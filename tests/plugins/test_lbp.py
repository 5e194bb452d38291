import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from skimage.feature import local_binary_pattern

from ossbench_plugins.descriptor.lbp import lbp_codes
from ossbench_plugins.descriptor.subwindows import random_boxes
from support import make


def noise(seed, shape=(30, 24)):
    return np.random.default_rng(seed).integers(0, 256, shape, np.uint8)


@given(st.integers(0, 999), st.sampled_from([1, 1.5, 2, 3]))
def test_codes_agree_with_scikit_image(seed, radius):
    image = noise(seed)
    theirs = local_binary_pattern(image, 8, radius, "nri_uniform")
    # Floating point decides scikit-image's exact ties either way.
    assert np.mean((lbp_codes(image, radius) != theirs)[3:-3, 3:-3]) < 0.005


@given(st.integers(0, 255))
def test_a_flat_image_gives_one_code(level):
    assert set(lbp_codes(np.full((12, 12), level, np.uint8), 3.0).ravel()) == {57}


def test_cells_are_histograms_of_their_codes():
    image = noise(0, (70, 50))
    cells = lbp_codes(image, 3.0).reshape(7, 10, 5, 10).swapaxes(1, 2).reshape(35, -1)
    expected = np.concatenate([np.bincount(cell, minlength=59) for cell in cells])
    assert np.array_equal(
        make("descriptor", "lbp", rows=7, columns=5).transform([image])[0], expected
    )


def test_subwindows_are_histograms_of_boxes_of_10_to_20_pixels():
    image = noise(1, (60, 40))
    parts = make("descriptor", "subwindows", random_state=3).transform([image])[0]
    boxes = random_boxes(image.shape, 1000, 10, 20, 3)
    codes = lbp_codes(image, 3.0)
    expected = [np.bincount(codes[t:b, le:r].ravel(), minlength=59) for t, le, b, r in boxes]
    assert np.array_equal(parts, expected)
    assert set(np.sqrt(parts.sum(axis=1, dtype=float))) == set(range(10, 21))


def test_landmark_lbp_counts_the_cells_around_a_point():
    image = noise(2, (60, 60))
    descriptor = make("descriptor", "landmark_lbp", points=(2,), scales=(1.0,), cell_size=5)
    cells = descriptor.transform([image], np.full((1, 5, 2), (19.5, 29.5)))[0].reshape(4, 59)
    assert np.array_equal(
        cells[1], np.bincount(lbp_codes(image, 2.0)[25:30, 20:25].ravel(), minlength=59)
    )


def distance(image, p, q, w):
    def patch(y, x):
        return image[y - w // 2 : y + w // 2 + 1, x - w // 2 : x + w // 2 + 1].astype(float)

    return np.sum((patch(*p) - patch(*q)) ** 2)


def on_ring(y, x, radius, i):
    return y - round(radius * np.sin(i * np.pi / 4)), x + round(radius * np.cos(i * np.pi / 4))


@pytest.mark.parametrize("tau", [0.01, 200, 20_000])
def test_patch_codes_follow_their_formulas(tau):
    image = noise(3, (22, 20))
    three = make("descriptor", "tplbp", tau=tau).codes(image)
    four = make("descriptor", "fplbp", tau=tau).codes(image)
    for y in range(6, 16):
        for x in range(6, 14):
            d = [distance(image, on_ring(y, x, 2, i), (y, x), 5) for i in range(8)]
            assert three[y, x] == sum((d[i] - d[(i + 5) % 8] > tau) << i for i in range(8))
            D = [distance(image, on_ring(y, x, 4, i), on_ring(y, x, 5, i + 1), 3) for i in range(8)]
            assert four[y, x] == sum((D[i] - D[i + 4] > tau) << i for i in range(4))


def test_patch_cells_are_scaled_clipped_and_scaled():
    descriptor = make("descriptor", "fplbp", rows=1, columns=1)
    image = noise(4)
    counts = np.bincount(descriptor.codes(image).ravel(), minlength=16)
    clipped = np.minimum(counts / np.linalg.norm(counts), 0.2)
    assert descriptor.transform([image])[0] == pytest.approx(clipped / np.linalg.norm(clipped))


def test_shares_are_the_counts_over_their_cells_size():
    image = np.random.default_rng(0).integers(0, 256, (10, 9), np.uint8)
    counts, shares = (
        make("descriptor", "lbp", rows=1, columns=2, shares=on).transform([image]).reshape(2, 59)
        for on in (False, True)
    )
    assert shares * [[40], [50]] == pytest.approx(counts)

from itertools import product

import cv2
import numpy as np
import pytest
from drawings import drawing
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import cdist

from ossbench import UserError
from support import make

seeds = st.integers(0, 9999)


def moments(image):
    """The ink's centre, its deviations across and down, and its slant."""
    ink = 255.0 - image.ravel()
    points = np.indices(image.shape)[::-1].reshape(2, -1)
    (xx, xy), (_, yy) = np.cov(points, aweights=ink, ddof=0)
    return np.average(points, axis=1, weights=ink), np.sqrt([xx, yy]), xy / yy


def ellipse(centre, axes, angle=0):
    return cv2.ellipse(np.full((300, 260), 255, np.uint8), centre, axes, angle, 0, 360, 0, -1)


@pytest.mark.parametrize(("centre", "axes"), [((60, 90), (20, 40)), ((150, 200), (90, 30))])
def test_ink_is_centred_and_scaled(centre, axes):
    (image,) = make("preprocess", "ink", size=96, reach=3, stretch=1).transform(
        [ellipse(centre, axes)]
    )
    middle, deviations, _ = moments(image)
    assert middle == pytest.approx([47.5, 47.5], abs=0.1)
    assert deviations == pytest.approx([16, 16], abs=0.3)


@pytest.mark.parametrize("fraction", [0, 0.5, 1])
def test_a_fraction_of_the_elongation_and_of_the_slant_is_undone(fraction):
    wide = ellipse((130, 150), (80, 20))
    leaning = ellipse((130, 150), (25, 80), 25)
    options = {"size": 200, "reach": 4}
    (image,) = make("preprocess", "ink", stretch=fraction, **options).transform([wide])
    before, after = (np.divide(*moments(picture)[1]) for picture in (wide, image))
    assert after == pytest.approx(before ** (1 - fraction), rel=0.03)
    (image,) = make("preprocess", "ink", stretch=0, upright=fraction, **options).transform(
        [leaning]
    )
    assert moments(image)[2] == pytest.approx(moments(leaning)[2] * (1 - fraction), abs=0.01)


def test_light_ink_on_dark_gives_the_same():
    dark, light = make("preprocess", "ink").transform([drawing(0), 255 - drawing(0)])
    assert np.array_equal(dark, light)


@pytest.mark.parametrize("similarity", ["elastic", "hausdorff"])
def test_a_blank_page_and_a_dot_have_finite_scores(similarity):
    blank, dot = np.full((2, 40, 30), 255, np.uint8)
    dot[3, 4] = 0
    images = make("preprocess", "ink").transform([blank, dot, drawing(0)])
    X = make("descriptor", "strokes" if similarity == "elastic" else "pixels").transform(images)
    scores = make("similarity", similarity).matrix(X, X)
    assert np.isfinite(scores).all()
    assert scores.argmax(axis=1).tolist() == [0, 1, 2]


def test_strokes_follow_their_definition():
    image = np.random.default_rng(0).integers(0, 256, (12, 18), np.uint8)
    padded = np.pad(image.astype(float), 1, "reflect")
    expected = np.zeros((3, 3, 4))
    sobel = np.outer([1, 2, 1], [-1, 0, 1])
    for y, x in np.ndindex(image.shape):
        gradient = np.sum(padded[y : y + 3, x : x + 3] * (sobel + 1j * sobel.T))
        for row, column, direction in np.ndindex(expected.shape):
            turn = abs(np.angle(gradient / 1j**direction)) / (np.pi / 2)
            cells = np.hypot((y + 0.5) / 4 - row - 0.5, (x + 0.5) / 6 - column - 0.5)
            weight = max(1 - turn, 0) * np.exp(-((cells / 0.7) ** 2) / 2)
            expected[row, column, direction] += abs(gradient) * weight
    (found,) = make("descriptor", "strokes", cells=3, directions=4).transform([image])
    assert found == pytest.approx(expected.ravel() / expected.sum(), rel=1e-4)


@given(seeds, st.integers(2, 9), st.integers(2, 9))
def test_hausdorff_agrees_with_all_distances(seed, height, width):
    rng = np.random.default_rng(seed)
    images = (rng.random((2, height, width)) > rng.uniform(0.05, 0.5)).astype(float)
    images[:, rng.integers(height), rng.integers(width)] = 0
    points = [np.argwhere(image == 0) for image in images]
    distances = cdist(*(p - p.mean(axis=0) for p in points))
    expected = -max(distances.min(axis=0).mean(), distances.min(axis=1).mean())
    found = make("similarity", "hausdorff", width=width).pairs(*images.reshape(2, 1, -1))
    assert found == pytest.approx([expected])


def patch(grid, row, column):
    positions = product((row - 2, row, row + 2), (column - 2, column, column + 2))
    inside = range(len(grid))
    return np.ravel([grid[r, c] if r in inside and c in inside else [0, 0] for r, c in positions])


def elastic_side(a, b, shift):
    moves = range(-shift, shift + 1)
    positions = range(0, len(a), 2)
    nearest = [
        cdist([patch(a, r, c)], [patch(b, r + i, c + j) for i in moves for j in moves]).min()
        for r, c in product(positions, positions)
    ]
    return np.linalg.norm(nearest, 4)


@given(seeds, st.integers(2, 7), st.integers(0, 2))
def test_elastic_agrees_with_a_search_of_every_patch(seed, side, shift):
    a, b = grids = np.random.default_rng(seed).random((2, side, side, 2))
    found = make("similarity", "elastic", channels=2, shift=shift).pairs(*grids.reshape(2, 1, -1))
    assert found == pytest.approx([-max(elastic_side(a, b, shift), elastic_side(b, a, shift))])


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("elastic", {}, "square grid"),
        ("elastic", {"channels": 6, "shift": 3}, "beyond a grid of 2"),
        ("hausdorff", {}, "make no square"),
        ("hausdorff", {"width": 5}, "make no rows of 5"),
    ],
)
def test_vectors_of_another_shape_are_refused(name, options, message):
    with pytest.raises(UserError, match=message):
        make("similarity", name, **options).pairs(*np.ones((2, 1, 24)))


def test_turned_views_follow_the_upright_one_and_the_best_counts():
    image = drawing(0)
    strokes = make("descriptor", "strokes", turn=90)
    left = np.rot90(image).copy()
    right = np.rot90(image, -1).copy()
    X = strokes.transform([image, left, np.rot90(image, 2).copy()])
    views = make("descriptor", "strokes").transform([image, left, right])
    assert X[0] == pytest.approx(views.ravel(), abs=1e-6)
    scores = make("similarity", "elastic", views=3).matrix(X, X)
    assert np.array_equal(scores, scores.T)
    assert scores[0, 1] == pytest.approx(0, abs=1e-6)
    assert scores[0, 2] < -0.01

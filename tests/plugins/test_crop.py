import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view
from skimage.exposure import rescale_intensity

from ossbench import UserError
from support import make

IMAGE = np.random.default_rng(0).integers(60, 160, (40, 30), np.uint8)


def cropped(image=IMAGE, **settings):
    return make("preprocess", "crop", height=20, width=10, **settings).transform([image])[0]


def test_a_raised_crop_takes_its_landmarks_along():
    assert np.array_equal(cropped(up=4), IMAGE[6:26, 10:20])
    crop = make("preprocess", "crop", height=20, width=10, up=4)
    assert crop.move_landmarks(IMAGE, np.array([[10.0, 6.0]])).tolist() == [[0, 0]]


@pytest.mark.parametrize("up", [11, -11])
def test_a_crop_cannot_leave_the_image(up):
    with pytest.raises(UserError, match="out of an image 40 high"):
        cropped(up=up)


def test_the_wiener_filter_shrinks_each_pixel_towards_its_windows_mean():
    box = cropped().astype(float)
    windows = sliding_window_view(np.pad(box, 1), (3, 3))
    mean = windows.mean(axis=(2, 3))
    variance = windows.var(axis=(2, 3))
    expected = mean + np.maximum(1 - variance.mean() / variance, 0) * (box - mean)
    assert cropped(wiener=3) == pytest.approx(expected, abs=0.51)


def test_the_stretch_saturates_both_ends():
    limits = tuple(np.percentile(cropped(), [5, 95]))
    expected = rescale_intensity(cropped(), limits, (0.0, 255.0))
    assert cropped(stretch=5) == pytest.approx(expected, abs=0.51)


@pytest.mark.parametrize("shape", [(40, 30), (40, 30, 3)])
def test_a_black_image_stays_black(shape):
    assert not cropped(np.zeros(shape, np.uint8), wiener=3, stretch=1).any()

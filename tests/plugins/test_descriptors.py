import cv2
import numpy as np
import onnx
import pytest
from onnx import TensorProto, helper
from scipy.signal import convolve2d
from scipy.spatial.distance import cdist
from skimage.filters import gabor, gabor_kernel
from sklearn.metrics import pairwise_distances_argmin
from sklearn.mixture import GaussianMixture
from sklearn.preprocessing import normalize

from ossbench import UserError
from ossbench_plugins.descriptor.bof import keypoint_sift
from ossbench_plugins.descriptor.fisher import dense_sift
from support import make


@pytest.fixture(scope="module")
def crops(small_demo):
    images = [small_demo.images.read(row, False) for row in range(12)]
    return np.array(make("preprocess", "crop").transform(images))


def test_grid_sift_is_opencvs_at_the_cell_centres(crops):
    image = crops[0, :120, :80].copy()
    points = [cv2.KeyPoint(9.5 + 20 * c, 9.5 + 20 * r, 6, 0) for r in range(6) for c in range(4)]
    ours = make("descriptor", "sift").transform([image])
    assert ours.shape == (1, 3072)
    assert np.array_equal(ours[0], cv2.SIFT.create().compute(image, points)[1].ravel())


def test_pixels_are_block_means(crops):
    blocks = crops[:1, :30, :30].reshape(10, 3, 10, 3).mean(axis=(1, 3))
    ours = make("descriptor", "pixels").transform(crops[:1, :30, :30])
    assert ours[0] * 255 == pytest.approx(blocks.ravel(), abs=0.51)


def test_a_bag_of_features_counts_nearest_words(crops, tmp_path):
    bag = make("descriptor", "bof", words=8, random_state=0).fit(crops)
    nearest = pairwise_distances_argmin(keypoint_sift(crops[0]), bag.words_)
    assert bag.transform(crops[:1])[0] == pytest.approx(
        np.bincount(nearest, minlength=8) / len(nearest)
    )
    assert not bag.transform([np.zeros((40, 40), np.uint8)]).any()
    np.save(tmp_path / "words.npy", bag.words_)
    from_file = make("descriptor", "bof", codebook=tmp_path / "words.npy").fit([])
    assert np.array_equal(from_file.transform(crops), bag.transform(crops))


def test_dense_sift_sees_the_direction_of_a_ramp():
    ramp = np.tile(np.arange(0, 200, 5, np.uint8), (40, 1))
    for image, direction in (ramp, 0), (ramp.T, 2), (ramp[:, ::-1], 4):
        sift, _ = dense_sift(image, 3)
        assert (sift.reshape(-1, 8, 16).sum(axis=2).argmax(axis=1) == direction).all()


def test_a_fisher_vector_is_the_gradient_of_the_log_likelihood():
    X = np.random.default_rng(0).normal(size=(200, 3))
    mixture = GaussianMixture(2, covariance_type="diag", random_state=0).fit(X)
    fisher = make("descriptor", "fisher")
    patches = X[:20] + 0.3
    w = mixture.weights_[:, None]
    mean = mixture.means_
    sigma = np.sqrt(mixture.covariances_)
    fisher.weights_ = w[:, 0]
    fisher.means_ = mean
    fisher.variances_ = sigma**2

    def likelihood(values):
        mixture.means_ = values[0]
        mixture.precisions_cholesky_ = 1 / values[1]
        return mixture.score(patches)

    at = np.array([mean, sigma])
    steps = 1e-6 * np.eye(12).reshape(12, 2, 2, 3)
    slope = np.reshape([likelihood(at + h) - likelihood(at - h) for h in steps], at.shape)
    gradient = (slope * [sigma / np.sqrt(w), sigma / np.sqrt(2 * w)]).ravel()
    expected = np.sign(gradient) * np.sqrt(np.abs(gradient))
    assert fisher.encode(patches) == pytest.approx(expected / np.linalg.norm(expected), abs=1e-4)


def flattening_network(path, shape):
    """Its output is its input, so that a test sees what the network was given."""
    graph = helper.make_graph(
        [helper.make_node("Flatten", ["x"], ["y"])],
        "flatten",
        [helper.make_tensor_value_info("x", TensorProto.FLOAT, shape)],
        [helper.make_tensor_value_info("y", TensorProto.FLOAT, [1, int(np.prod(shape))])],
    )
    onnx.save(helper.make_model(graph, opset_imports=[helper.make_opsetid("", 13)]), path)
    return path


def test_onnx_options_shape_the_input(tmp_path):
    image = np.random.default_rng(0).integers(0, 255, (4, 6, 3), np.uint8)
    size = {"height": 4, "width": 6}
    path = flattening_network(tmp_path / "a.onnx", [1, 3, 4, 6])

    def output(**options):
        return make("descriptor", "onnx", **{"path": path} | size | options).transform([image])[0]

    planes = image.transpose(2, 0, 1).astype(float)
    assert output() == pytest.approx(planes.ravel() / 127.5 - 1, abs=1e-6)
    assert output(channels="bgr", mean=0, std=1) == pytest.approx(planes[::-1].ravel())
    assert output(mean=0, std=1, flip=True) == pytest.approx(
        (planes + planes[..., ::-1]).ravel() / 2
    )
    last = flattening_network(tmp_path / "b.onnx", [1, 4, 6, 3])
    scaled = output(path=last, layout="nhwc", mean=(1, 2, 3), std=(4, 5, 6))
    assert scaled == pytest.approx(((image - np.arange(1, 4)) / np.arange(4, 7)).ravel())


def test_a_file_that_is_no_network_is_refused(tmp_path):
    (tmp_path / "bad.onnx").write_text("not a network")
    with pytest.raises(UserError, match=r"bad\.onnx"):
        make("descriptor", "onnx", path=tmp_path / "bad.onnx").transform(
            [np.zeros((4, 4, 3), "u1")]
        )


def test_gabor_cells_are_mean_energies_of_scikit_images_filters(crops):
    image = crops[0, :60, :40]
    energies = []
    for wavelength in (4, 7):
        sigma = 0.56 * wavelength
        for angle in np.arange(4) * np.pi / 4:
            parts = gabor(
                image - image.mean(), 1 / wavelength, angle, 1, sigma, sigma, 7, 0, "nearest"
            )
            energies.append(np.hypot(*parts)[::2, ::2].reshape(3, 10, 2, 10).mean(axis=(1, 3)))
    cells = normalize(np.reshape(energies, (8, 6)).T)
    ours = make("descriptor", "gabor", wavelengths=(4, 7), orientations=4, rows=3, columns=2)
    assert ours.transform([image])[0] == pytest.approx(cells.ravel(), abs=1e-4)
    assert not ours.transform([np.full((60, 40), 77, np.uint8)]).any()


def test_landmark_gabor_has_the_magnitudes_of_scikit_images_filters(crops):
    image = crops[0]
    point = np.array([[[40.0, 70.0]]])
    sigma = 0.42 * 6
    reach = round(2.5 * sigma)
    expected = []
    for angle in np.arange(4) * np.pi / 4:
        kernel = gabor_kernel(1 / 6, angle, sigma_x=sigma, sigma_y=sigma, n_stds=5)
        kernel = np.roll(kernel, reach - len(kernel) // 2, (0, 1))[: 2 * reach + 1, : 2 * reach + 1]
        kernel /= np.abs(kernel).sum()
        kernel -= np.abs(kernel) * kernel.sum()
        expected.append(np.abs(convolve2d(image, kernel, "same"))[67:74:3, 37:44:3].ravel())
    expected = np.transpose(expected)
    contrast = (expected.mean(axis=1, keepdims=True) + expected.mean()) / 2 + 0.05
    settings = {"scales": (1,), "cells": 3, "step": 3, "wavelength": 6, "orientations": 4}
    ours = make("descriptor", "landmark_gabor", **settings).transform([image], point)
    assert ours[0] == pytest.approx((expected / contrast).ravel(), abs=2e-3)


def test_affine_keypoints_survive_a_strong_tilt():
    rng = np.random.default_rng(0)
    image = cv2.normalize(
        cv2.GaussianBlur(rng.random((160, 160)), (0, 0), 3),
        None,
        0,
        255,
        cv2.NORM_MINMAX,
        cv2.CV_8U,
    )
    tilted = cv2.resize(image, (64, 160), interpolation=cv2.INTER_AREA)

    def share_matched(affine):
        A, B = (keypoint_sift(view, affine) for view in (tilted, image))
        return np.mean(cdist(A, B).min(axis=1) < 150)

    assert share_matched(True) > share_matched(False) + 0.1

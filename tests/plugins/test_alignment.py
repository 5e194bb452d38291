import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.ndimage import center_of_mass
from skimage.transform import estimate_transform

from ossbench import UserError, fiducials, mirror_landmarks
from ossbench_plugins.alignment import _SEVEN, face_transform
from support import make


@given(st.floats(-3, 3), st.floats(0.2, 5), st.integers(0, 99))
def test_the_transform_agrees_with_scikit_image(angle, scale, seed):
    rotation = scale * np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
    points = (_SEVEN + np.random.default_rng(seed).normal(0, 3, (7, 2))) @ rotation + 100
    theirs = estimate_transform("similarity", points, _SEVEN).params[:2]
    assert face_transform(points) == pytest.approx(theirs, abs=1e-6)


@pytest.mark.parametrize("scale", [0.8, 3.0])
def test_aligning_undoes_a_rotation_and_a_zoom(small_demo, scale):
    image = small_demo.images.read(0, False)
    points = small_demo.landmarks[0]
    warp = cv2.getRotationMatrix2D((125, 125), 25, scale)
    warp[:, 2] += 250
    rotated = cv2.warpAffine(image, warp, (750, 750))
    moved = points @ warp[:, :2].T + warp[:, 2]
    align = make("preprocess", "align")
    a, b = align.transform([image, rotated], np.array([points, moved]))
    assert np.abs(a.astype(int) - b).mean() < 2
    assert fiducials(align.move_landmarks(rotated, moved)).mean(axis=0) == pytest.approx(
        _SEVEN.mean(axis=0) + np.array([42.5, 74.5])
    )


def test_a_failed_alignment_keeps_the_centre(small_demo):
    images = [small_demo.images.read(0, False)]
    kept = make("preprocess", "align").transform(images, np.full((1, 68, 2), np.nan))
    assert np.array_equal(kept, make("preprocess", "crop").transform(images))


@pytest.mark.parametrize("name", ["asymmetry", "fiducials"])
def test_pose_bins_are_equal_and_follow_the_yaw(small_demo, name):
    images = make("preprocess", "crop").transform(
        [small_demo.images.read(r, False) for r in range(300)]
    )
    points = small_demo.landmarks[:300]
    pose = make("pose", name)
    vectors = pose.transform(images, points) if name == "fiducials" else pose.transform(images)
    bins = pose.fit(vectors).predict(vectors)
    yaw = points[:, 30, 0] - points[:, [0, 16], 0].mean(axis=1)
    assert np.bincount(bins).tolist() == [30] * 10
    assert abs(np.corrcoef(bins, yaw)[0, 1]) > 0.5


def test_a_landmarks_file_is_joined_by_name(small_demo, tmp_path):
    rows = [";".join([small_demo.names[r] + ".jpg", *map(str, range(r, r + 10))]) for r in (5, 2)]
    file = tmp_path / "points.csv"
    file.write_text("\n".join(["My points", "file;" + "x;y;" * 5, *rows, ""]))
    points = make("landmarks", "file", path=file).locate(small_demo)
    assert points[5].ravel().tolist() == list(range(5, 15))
    assert np.flatnonzero(~np.isnan(points[:, 0, 0])).tolist() == [2, 5]
    file.write_text("\n".join([*rows, "x;1;2"]))
    with pytest.raises(UserError, match="line 3"):
        make("landmarks", "file", path=file).locate(small_demo)
    file.write_text("\n".join([rows[0].replace(";5;", ";n/a;"), rows[1]]))
    with pytest.raises(UserError, match="line 1"):
        make("landmarks", "file", path=file).locate(small_demo)


def test_the_error_for_a_missing_dlib_model_names_its_package(tmp_path):
    with pytest.raises(UserError, match="libdlib-data"):
        make("landmarks", "dlib", model=tmp_path / "none.dat").check_ready()


def test_arcface_alignment_is_scikit_images_warp_to_the_published_points(small_demo):
    published = [[38.29, 51.70], [73.53, 51.50], [56.03, 71.74], [41.55, 92.37], [70.73, 92.20]]
    image = small_demo.images.read(0, False)
    seven = fiducials(small_demo.landmarks[0])
    five = np.vstack([seven[:2].mean(axis=0), seven[2:4].mean(axis=0), seven[4:]])
    warp = estimate_transform("similarity", five, np.array(published)).params[:2]
    expected = cv2.warpAffine(image, warp, (112, 112), flags=cv2.INTER_CUBIC)
    for points in (five, seven):
        (ours,) = make("preprocess", "align_arcface").transform([image], points[None])
        assert np.abs(ours.astype(int) - expected).mean() < 0.5


def test_frontal_makes_the_landmarks_symmetric_and_takes_the_pixels_along(small_demo):
    points = small_demo.landmarks[0].copy()
    points[27:36, 0] += 8  # The nose turns aside.
    image = cv2.circle(np.zeros((250, 250), np.uint8), np.rint(points[30]).astype(int), 2, 255, -1)
    frontal, align = (make("preprocess", n, height=180, width=150) for n in ("frontal", "align"))
    moved = frontal.move_landmarks(image, points)
    assert moved == pytest.approx(mirror_landmarks(moved, 150))
    assert abs(align.move_landmarks(image, points)[30, 0] - moved[30, 0]) > 4
    (warped,) = frontal.transform([image], points[None])
    assert center_of_mass(warped)[::-1] == pytest.approx(moved[30], abs=1.2)


@pytest.mark.parametrize("count", [5, 7, 68])
def test_frontal_takes_every_layout_and_leaves_a_failure_as_it_is(small_demo, count):
    image = small_demo.images.read(0, False)
    points = small_demo.landmarks[0]
    points = {5: points[[37, 44, 30, 48, 54]], 7: fiducials(points), 68: points}[count]
    both = np.array([points, np.full_like(points, np.nan)])
    frontal, aligned = (
        make("preprocess", n).transform([image] * 2, both) for n in ("frontal", "align")
    )
    assert np.corrcoef(frontal[0].ravel(), aligned[0].ravel())[0, 1] > 0.7
    assert np.array_equal(frontal[1], aligned[1])

"""Synthetic drawings, in the layout of Omniglot's archives."""

import zipfile

import cv2
import numpy as np

CHARACTERS = 4
DRAWERS = 4


def drawing(character, drawer=0, side=105):
    """Draw a black line through the character's five points, with noise for each drawer."""
    points = np.random.default_rng(character).uniform(20, 85, (5, 2))
    points += np.random.default_rng([character, drawer]).normal(size=(5, 2))
    image = np.full((side, side), 255, np.uint8)
    return cv2.polylines(image, [points.astype(np.int32)], False, 0, 2)


def _png(character, drawer):
    return cv2.imencode(".png", drawing(character, drawer))[1].tobytes()


def run_files(run):
    """Return the files of one run, in which test image i has the class of training image i + 1."""
    files = {}
    lines = []
    for i in range(CHARACTERS):
        mate = (i + 1) % CHARACTERS
        names = f"run{run:02d}/test/item{i:02d}.png", f"run{run:02d}/training/class{mate:02d}.png"
        files |= {name: _png(1000 * run + mate, drawer) for drawer, name in enumerate(names)}
        lines.append(" ".join(names))
    return files | {f"run{run:02d}/class_labels.txt": "\n".join(lines).encode()}


def background_files(folder, alphabets):
    """Return the files of a background set with the given alphabets."""
    return {
        f"{folder}/Script_{a}/character{c:02d}/{d:02d}.png": _png(10 * a + c, d)
        for a in alphabets
        for c in range(CHARACTERS)
        for d in range(DRAWERS)
    }


def write_archive(path, files):
    """Write files, given by name and content, into a zip archive."""
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)


def write_omniglot(root):
    """Write two runs, and two background sets that share one of their three alphabets."""
    root.mkdir()
    write_archive(root / "all_runs.zip", run_files(1) | run_files(2))
    for number, alphabets in (1, (0, 1)), (2, (1, 2)):
        name = f"images_background_small{number}"
        write_archive(root / f"{name}.zip", background_files(name, alphabets))
    return root

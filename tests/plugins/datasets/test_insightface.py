import pickle
from pathlib import Path

import numpy as np
import pytest

from ossbench import UserError
from support import make


def read():
    dataset = make("dataset", "folder", pairs=Path("set.bin")).load()
    return dataset, dataset.pair_list(2)


@pytest.mark.parametrize("protocol", [2, 4])
def test_insightface_files_have_folds_by_position(protocol):
    images, same = [bytes([200, i // 3]) for i in range(80)], [True, True, False, False] * 10
    Path("set.bin").write_bytes(pickle.dumps((images, same), protocol))
    dataset, listed = read()
    assert [dataset.images.contents[row] for row in listed.pairs.ravel()] == images
    assert listed.same.tolist() == same
    assert np.array_equal(listed.fold, np.arange(40) // 4)


@pytest.mark.parametrize("protocol", [2, 4, 5])
@pytest.mark.parametrize("shape", [(-1,), (-1, 1)])
def test_insightface_files_of_arrays(protocol, shape):
    contents = [bytes([255, 216, i]) for i in range(4)]
    arrays = [np.frombuffer(content, np.uint8).reshape(shape).copy() for content in contents]
    for same in np.array([True, False]), [np.True_, np.False_]:
        Path("set.bin").write_bytes(pickle.dumps((arrays, same), protocol))
        dataset, listed = read()
        assert (dataset.images.contents, listed.same.tolist()) == (contents, [True, False])
    Path("set.bin").write_bytes(pickle.dumps(([np.array([None])] * 4, same), protocol))
    with pytest.raises(UserError, match="not loaded"):
        read()


def test_an_insightface_file_from_python_2():
    Path("set.bin").write_bytes(b"\x80\x02](U\x02\xff\xd8U\x02\xff\xd9e](\x88e\x86.")
    assert read()[0].images.contents == [b"\xff\xd8", b"\xff\xd9"]


def test_an_insightface_file_cannot_run_code():
    class Touches:
        def __reduce__(self):
            return Path.touch, (Path("touched"),)

    Path("set.bin").write_bytes(pickle.dumps(([Touches()], [])))
    with pytest.raises(UserError, match="not loaded"):
        read()
    assert not Path("touched").exists()


@pytest.mark.parametrize("labels", [[1, 2], ["yes", "no"], [True], []])
def test_faulty_labels_are_refused_with_the_name_of_the_file(labels):
    Path("set.bin").write_bytes(pickle.dumps(([b"a", b"b", b"c", b"d"], labels)))
    with pytest.raises(UserError, match=r"set\.bin is not a list of encoded images and booleans"):
        read()

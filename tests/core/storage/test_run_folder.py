import os
from pathlib import Path

import pytest

from ossbench.storage import run_folder
from ossbench.storage.run_folder import finished_folders, shared_copy


def test_runs_of_one_second_are_listed_in_the_order_in_which_they_finished():
    # The first was copied here last, which must not make it the newest.
    times = {"20300101-000000-c": 9, "20300101-000001-b": 1, "20300101-000001-a": 2}
    for name, time in times.items():
        Path(name).mkdir()
        Path(name, "result.json").touch()
        os.utime(Path(name, "result.json"), (time, time))
    assert [folder.name for folder in finished_folders(Path())] == list(times)


@pytest.mark.parametrize("line", range(6))
@pytest.mark.parametrize("row", ["/home/ann/a.jpg,b.jpg", 'a.jpg,"C:\\ann\\b.jpg"'])
def test_a_path_is_masked_in_whichever_piece_of_a_table_it_lies(line, row, monkeypatch):
    monkeypatch.setattr(run_folder, "_BYTES_AT_ONCE", 16)
    rows = ["x.jpg,y.jpg"] * 6
    rows[line] = row
    Path("run").mkdir()
    Path("run/result.json").write_text('{"dataset": {}}')
    Path("run/scores.csv").write_text("\n".join(["left,right", *rows, ""]))
    with shared_copy(Path("run")) as copy:
        shared = (copy / "scores.csv").read_text()
    assert "ann" not in shared
    assert shared.count("x.jpg,y.jpg") == 5

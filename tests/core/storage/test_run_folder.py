import os
from pathlib import Path

from ossbench.storage.run_folder import finished_folders


def test_runs_of_one_second_are_listed_in_the_order_in_which_they_finished():
    # The first was copied here last, which must not make it the newest.
    times = {"20300101-000000-c": 9, "20300101-000001-b": 1, "20300101-000001-a": 2}
    for name, time in times.items():
        Path(name).mkdir()
        Path(name, "result.json").touch()
        os.utime(Path(name, "result.json"), (time, time))
    assert [folder.name for folder in finished_folders(Path())] == list(times)

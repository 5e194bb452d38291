import zipfile
from collections import Counter

import pytest
from drawings import background_files, run_files, write_archive, write_omniglot

import ossbench
from ossbench_plugins.dataset.omniglot import OmniglotRuns
from support import results

LABELS = "run01/class_labels.txt"


@pytest.fixture
def root(tmp_path):
    return write_omniglot(tmp_path / "omniglot")


def rows(root, **options):
    dataset = OmniglotRuns(root, **options).load()
    digests = map(dataset.images.digest, range(len(dataset)))
    found = zip(
        dataset.labels, dataset.columns["role"], dataset.columns["episode"], digests, strict=True
    )
    return dict(zip(dataset.names, found, strict=True))


def test_runs_are_episodes_and_a_shared_alphabet_counts_once(root):
    found = rows(root)
    assert Counter(row[1] for row in found.values()) == {"train": 48, "gallery": 8, "query": 8}
    assert found["run02/test/item03.png"][:3] == ("run02/class00", "query", "run02")
    assert found["run02/training/class00.png"][:3] == ("run02/class00", "gallery", "run02")
    assert found["run01/training/class00.png"][0] == "run01/class00"
    assert "is for 20 runs; found 2" in " ".join(OmniglotRuns(root).load().notes)


def test_unpacked_archives_give_the_same_and_other_files_are_ignored(root, tmp_path):
    for archive in root.iterdir():
        with zipfile.ZipFile(archive) as packed:
            packed.extractall(tmp_path / "unpacked" / archive.stem)
    other = background_files("images_evaluation", [7])
    write_archive(tmp_path / "unpacked/images_evaluation.zip", other)
    for name in [*other, "all_runs/run01/test/._item00.png", "all_runs/run01/.DS_Store"]:
        (tmp_path / "unpacked" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "unpacked" / name).write_bytes(b"other")
    assert rows(tmp_path / "unpacked") == rows(root)


def test_labels_saved_on_windows_give_the_same(root):
    clean, files = rows(root), run_files(1) | run_files(2)
    text = files[LABELS].decode().replace("\n", "\r\n") + "\r\n\r\n"
    write_archive(root / "all_runs.zip", files | {LABELS: text.encode("utf-8-sig")})
    assert rows(root) == clean


def test_tuning_sees_no_official_run_and_tests_alphabets_that_it_does_not_train_on(root):
    found = rows(root, tuning=True)
    alphabets = {(name.partition("/")[0], row[1]) for name, row in found.items()}
    assert alphabets == {
        ("Script_0", "train"),
        ("Script_1", "gallery"),
        ("Script_1", "query"),
        ("Script_2", "train"),
    }
    # As in the official runs, one drawer makes a gallery and another its queries.
    drawers = {(row[2], row[1], name[-6:]) for name, row in found.items() if row[2]}
    assert len(drawers) == len({drawer for *_, drawer in drawers}) == 4
    (root / "all_runs.zip").unlink()
    assert rows(root, tuning=True) == found


@pytest.mark.parametrize("lost", [LABELS, "run01/test/item01.png", "run01/training/class01.png"])
def test_an_incomplete_run_is_refused(root, lost):
    write_archive(root / "all_runs.zip", {k: v for k, v in run_files(1).items() if k != lost})
    with pytest.raises(ossbench.UserError, match="images of run01 disagree"):
        rows(root)


def test_a_test_image_with_two_classes_is_refused(root):
    files = run_files(1)
    files[LABELS] = b"run01/test/item00.png run01/training/class02.png\n" + files[LABELS]
    write_archive(root / "all_runs.zip", files)
    with pytest.raises(ossbench.UserError, match="has 10 names"):
        rows(root)


def test_missing_and_damaged_archives_are_named(root):
    runs = root / "all_runs.zip"
    runs.write_bytes(runs.read_bytes()[:500])
    with pytest.raises(ossbench.UserError, match=r"all_runs\.zip cannot be read"):
        rows(root)
    runs.unlink()
    with pytest.raises(ossbench.UserError, match=r"neither all_runs\.zip"):
        rows(root)
    with pytest.raises(ossbench.UserError, match="is not a folder"):
        rows(runs)


def test_the_runs_alone_serve_a_method_that_learns_nothing(root):
    for archive in root.glob("images_background*"):
        archive.unlink()
    result = ossbench.experiment(
        "omniglot", {"dataset": "omniglot_runs", "dataset.root": root}
    ).run()
    assert [fold["accuracy"] for fold in result.folds] == [1, 1]


@pytest.mark.slow
def test_the_authors_baseline_run_by_run(cli, data):
    root = f"dataset.root={data}/omniglot-runs"
    cli("experiment=omniglot_baseline", "dataset=omniglot_runs", root)
    errors = [round(20 * (1 - fold["accuracy"])) for fold in results()[0].folds]
    assert errors == [9, 7, 8, 5, 6, 3, 12, 7, 8, 11, 3, 14, 13, 7, 3, 5, 6, 8, 14, 6]


@pytest.mark.slow
def test_elastic_matching_on_the_official_runs(cli, data):
    cli("experiment=omniglot", "dataset=omniglot_runs", f"dataset.root={data}/omniglot-runs")
    assert results()[0].metrics["accuracy"] >= 0.9

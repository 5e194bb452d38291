from dataclasses import replace

import numpy as np
import pytest

import ossbench
from ossbench import UserError, evaluate
from support import clusters, make, pipeline, results, vector_dataset, write_faces

TESTED = vector_dataset(*clusters())
OTHER = ossbench.Dataset(
    names=[f"o{row}" for row in range(120)],
    labels=[f"other{row // 4}" for row in range(120)],
    vectors=clusters(30, 4, seed=1)[0],
)


class Remembers:
    seen = []  # noqa: RUF012

    def fit(self, X, background=None):
        self.seen.append({row.tobytes() for row in np.vstack([X, background]).astype("f4")})
        return self

    def transform(self, X):
        return X


@pytest.mark.parametrize(
    ("name", "options", "classifier"),
    [
        ("restricted", {}, "threshold"),
        ("unrestricted", {}, "linear_svm"),
        ("identification", {"repeats": 3}, "nearest"),
        ("all_pairs", {"folds": 1}, "threshold"),
        ("retrieval", {"folds": 1}, None),
        ("episodes", {"episodes": 3}, "nearest"),
        ("templates", {}, "threshold"),
    ],
)
def test_only_the_other_dataset_is_fitted_on(name, options, classifier):
    Remembers.seen.clear()
    method = pipeline(metric=Remembers(), pool="mean", classifier=classifier)
    result = evaluate(TESTED, make("protocol", name, **options), method, train_on=OTHER)
    assert set().union(*Remembers.seen) == {row.tobytes() for row in OTHER.vectors.astype("f4")}
    assert result.metrics.get("auc", result.merit) > (0.7 if "auc" in result.metrics else 0.3)
    assert result.category.endswith("labeled outside data")
    assert "share" not in " ".join(result.warnings)


def test_a_tested_person_is_left_out_and_a_shared_number_gets_a_warning():
    tested = replace(TESTED, labels=["Ada_Lovelace"] * 6 + list(TESTED.labels[6:]))
    labels = ["ada lovelace"] * 4 + ["P003"] * 4 + list(OTHER.labels[8:])
    other = replace(OTHER, labels=labels, names=[*OTHER.names[:-1], TESTED.names[9]])
    Remembers.seen.clear()
    method = pipeline(metric=Remembers(), classifier=None)
    result = evaluate(tested, make("protocol", "all_pairs", folds=1), method, train_on=other)
    assert Remembers.seen == [{row.tobytes() for row in OTHER.vectors[4:].astype("f4")}]
    assert "share 1 numbered people, such as p003" in " ".join(result.warnings)
    assert "share 1 names of images, such as p001/0009" in " ".join(result.warnings)


def test_vectors_of_another_length_are_refused():
    shorter = replace(OTHER, vectors=OTHER.vectors[:, :3])
    with pytest.raises(UserError, match="16 values, and those of train_on 3"):
        evaluate(TESTED, ossbench.Restricted(), pipeline(), train_on=shorter)


def test_the_command_line_takes_the_other_datasets_parameters(cli, tmp_path):
    folder = write_faces(tmp_path / "faces", people=12, each=4)
    common = ["dataset.size=0.05", "descriptor=pixels", "protocol=all_pairs", "protocol.folds=1"]
    common.append("dataset.seed=1")  # The folder holds the faces of seed 0.
    cli(*common)
    cli(*common, "train_on=folder", f"train_on.root={folder}", "similarity=oss", "metric=none")
    plain, trained = results()
    assert (plain.config["metric"]["_name_"], plain.config["classifier"]) == (
        "none",
        {"_name_": "none"},
    )
    assert "Fitted on 48 images of train_on alone." in trained.notes
    assert "train_on=NAME" in cli(*common, "metric=pca", code=2).err

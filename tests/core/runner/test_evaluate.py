from dataclasses import replace

import numpy as np
import pytest
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.naive_bayes import GaussianNB
from sklearn.preprocessing import StandardScaler
from sklearn.svm import LinearSVC

import ossbench
from ossbench import Identification, Restricted, Unrestricted, UserError, evaluate
from support import clusters, make, pipeline, vector_dataset

FEW = Restricted(folds=3)


@pytest.fixture
def vectors():
    return vector_dataset(*clusters())


def test_scores_depend_on_neither_threads_nor_cache(small_demo, tmp_path):
    method = pipeline(
        pose="asymmetry",
        preprocess="crop",
        descriptor=("lbp", {"rows": 4, "columns": 4}),
        normalize="sqrt",
        metric=("itml", {"n_components": 30, "constraints": 500}),
        similarity=("multi_oss_id_pose", {"people": 3}),
        classifier="linear_svm",
    )

    def scores(**options):
        return evaluate(small_demo, Unrestricted(folds=3), method, **options).scores["score"]

    plain = scores(n_jobs=1)
    evaluate(
        small_demo,
        Restricted(folds=2, pairs_per_fold=80),
        replace(method, similarity=make("similarity", "oss")),
        cache=tmp_path,
    )
    for _ in "partly filled", "full":
        np.testing.assert_array_equal(scores(n_jobs=3, cache=tmp_path), plain)
    assert not np.array_equal(scores(seed=1, cache=tmp_path), plain)


@pytest.mark.parametrize("classifier", ["threshold", "linear_svm"])
@pytest.mark.parametrize(("scale", "shift"), [(1e-6, 0), (1e6, 0), (1, 1000)])
def test_shifted_or_scaled_scores_give_the_same_accuracy(vectors, classifier, scale, shift):
    class Moved:
        def pairs(self, A, B):
            return scale * make("similarity", "cosine").pairs(A, B) + shift

    moved = evaluate(vectors, FEW, pipeline(similarity=Moved(), classifier=classifier))
    plain = evaluate(vectors, FEW, pipeline(classifier=classifier))
    assert moved.metrics["accuracy"] == plain.metrics["accuracy"]


class SpoilsOne:
    def transform(self, X):
        return np.where(X[:, :1] == 77, np.nan, X)

    def pairs(self, A, B):
        return np.where((A[:, 0] == 77) | (B[:, 0] == 77), np.inf, 0)


@pytest.mark.parametrize("stage", ["normalize", "metric", "similarity", "dataset"])
def test_a_non_finite_value_names_the_image_and_the_stage(stage):
    X, y = clusters()
    X[13, 0] = np.nan if stage == "dataset" else 77
    stages = {} if stage == "dataset" else {stage: SpoilsOne()}
    with pytest.raises(UserError, match=f"The {stage}.* NaN or infinity for .*p002/0013"):
        evaluate(vector_dataset(X, y), FEW, pipeline(**stages))


def test_a_non_finite_descriptor_or_decision_is_refused(small_demo, vectors):
    class Broken:
        def transform(self, images):
            return np.full((len(images), 2), np.inf)

        def decision_function(self, S):
            return np.full(len(S), np.nan)

    with pytest.raises(UserError, match="descriptor gave NaN or infinity for face"):
        evaluate(small_demo, FEW, pipeline(descriptor=Broken()))
    with pytest.raises(UserError, match=r"classifier gave NaN or infinity for p.* and p"):
        evaluate(vectors, FEW, pipeline(classifier=Broken()))


def test_the_square_root_of_negative_values_names_the_cure(vectors):
    with pytest.raises(UserError, match="normalize=none"):
        evaluate(vectors, FEW, pipeline(normalize="sqrt"))


def test_a_crop_larger_than_the_image_gives_both_sizes(small_demo):
    method = pipeline(preprocess=("crop", {"height": 300}), descriptor="lbp")
    with pytest.raises(UserError, match=r"face.*300 high and 86 wide.*250 high and 250 wide"):
        evaluate(small_demo, FEW, method)


@pytest.mark.parametrize(
    ("protocol", "stages", "message"),
    [
        (Unrestricted(folds=40), {}, "40 folds need 80 classes.*has 60"),
        (Unrestricted(pairs_per_fold=5000), {}, "5000.*allows 180"),
        (
            Unrestricted(),
            {"similarity": ("multi_oss_id", {"people": 15, "min_images": 9})},
            "15 people with 9 or more.*has 0",
        ),
        (Identification(classes=70), {"classifier": "nearest"}, "70 classes.*has 60"),
        (
            Identification(classes=3),
            {"classifier": "nearest", "metric": ("pca", {"n_components": 16})},
            "17 .*are 6",
        ),
        (Identification(classes=60), {"classifier": "nearest", "similarity": "oss"}, "negatives"),
    ],
)
def test_too_little_data_says_what_is_there_and_what_is_needed(vectors, protocol, stages, message):
    with pytest.raises(UserError, match=message):
        evaluate(vectors, protocol, pipeline(**stages))


def test_a_component_cannot_write_to_shared_features(vectors):
    class InPlace:
        def transform(self, X):
            X *= 2
            return X

    with pytest.raises(ValueError, match="read-only"):
        evaluate(vectors, FEW, pipeline(metric=InPlace()))


def test_each_part_is_fitted_alone():
    X, y = clusters(dimensions=12)
    images = ossbench.ImageArrays((128 + 20 * X).clip(0, 255).astype("u1").reshape(-1, 3, 4))
    dataset = replace(vector_dataset(X, y), vectors=None, images=images)

    class Rows:
        def __init__(self, row=slice(None)):
            self.row = row

        def transform(self, images):
            return images[:, self.row]

    class Column:
        def __init__(self, column):
            self.column = column

        def decision_function(self, S):
            return S[:, self.column]

    def scores(descriptor, column):
        stages = {"metric": ("pca", {"n_components": 2}), "similarity": "oss"}
        method = pipeline(descriptor=descriptor, classifier=Column(column), **stages)
        return evaluate(dataset, FEW, method).scores["score"]

    np.testing.assert_allclose(scores(Rows(), 2), scores(Rows(2), 0), atol=0.02)


def test_mirror_makes_the_score_blind_to_flipping(small_demo):
    rows = range(200)
    images = np.array([small_demo.images.read(row, False) for row in rows])
    common = {"names": small_demo.names[:200], "labels": small_demo.labels[:200]}
    points = small_demo.landmarks[:200]
    sets = [
        ossbench.Dataset(**common, images=ossbench.ImageArrays(pixels), landmarks=marks)
        for pixels, marks in [
            (images, points),
            (images[:, :, ::-1].copy(), ossbench.mirror_landmarks(points, 250)),
        ]
    ]
    for mirror in True, False:
        descriptor = ("landmark_sift", {"points": (36, 48), "scales": (1.0,)})
        method = pipeline(mirror, landmarks="demo", descriptor=descriptor)
        a, b = (evaluate(dataset, FEW, method).scores["score"] for dataset in sets)
        assert np.allclose(a, b, atol=2e-3) == mirror


def test_images_whose_alignment_fails_are_kept_and_counted(small_demo):
    points = small_demo.landmarks.copy()
    points[0], points[1] = np.nan, 100
    method = pipeline(landmarks="demo", preprocess="align", descriptor="pixels")
    result = evaluate(replace(small_demo, landmarks=points), Unrestricted(folds=3), method)
    assert "failed for 2 of" in " ".join(result.warnings)
    assert len(result.scores["score"]) == len(
        evaluate(small_demo, Unrestricted(folds=3), method).scores["score"]
    )


@pytest.mark.parametrize("classifier", [LinearSVC(), GaussianNB()])
def test_scikit_learn_estimators_work_as_they_are(vectors, classifier):
    stages = {"normalize": StandardScaler(), "classifier": classifier}
    method = pipeline(metric=LinearDiscriminantAnalysis(), **stages)
    assert evaluate(vectors, Unrestricted(), method).metrics["accuracy"] > 0.75
    with pytest.raises(ossbench.IncompatibleError, match="identities"):
        evaluate(vectors, Restricted(), method)
    for classes in 2, 4:
        protocol = Identification(classes=classes, repeats=5, gallery=4)
        assert (
            evaluate(vectors, protocol, pipeline(similarity=None, **stages)).metrics["accuracy"]
            > 0.5
        )


@pytest.mark.parametrize(
    ("protocol", "declared", "category"),
    [
        (Restricted(), "none", "image-restricted, no outside data"),
        (Restricted(), "label-free", "image-restricted, label-free outside data"),
        (Restricted(), "labeled", "unrestricted, labeled outside data"),
        (Unrestricted(), "none", "unrestricted, no outside data"),
    ],
)
def test_the_category_follows_datasets_and_components(vectors, protocol, declared, category):
    assert (
        evaluate(replace(vectors, outside_data=declared), protocol, pipeline()).category == category
    )
    method = pipeline()
    method.similarity.outside_data = declared
    assert evaluate(replace(vectors, outside_data="none"), protocol, method).category == category


def test_images_are_streamed():
    held = []

    class Large:
        def __len__(self):
            return 60

        def read(self, row, colour):
            return np.full((2000, 2000), row + 1, np.uint8)

        def digest(self, row):
            return bytes([row + 1] * 32)

    class Corner:
        def transform(self, images):
            held.append(len(images))
            return images[:, 0, :2]

    dataset = replace(vector_dataset(*clusters(10)), vectors=None, images=Large())
    evaluate(dataset, Unrestricted(folds=2), pipeline(descriptor=Corner()))
    assert sum(held) == 60 + 4  # Four again, to check that rows do not affect each other.
    assert max(held) < 20

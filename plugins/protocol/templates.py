"""Pairs of templates: IJB-A, IJB-B, IJB-C and YouTube Faces."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import ClassVar

import numpy as np
from scipy.sparse import csr_array

from ossbench import (
    AllPairs,
    Bools,
    Dataset,
    Floats,
    Ints,
    Pairs,
    Plan,
    Split,
    Templates,
    Training,
    UserError,
    captures,
    members,
    read_table,
    training_of,
)
from ossbench_plugins.protocol.template_lists import (
    Members,
    SelfPairs,
    images_in_common,
    kept_despite_overlap,
    nist_splits,
    numbered_pairs,
    read_members,
    read_weights,
)

_RATES = ("roc", "low_far")
_PAIR_HEADERS = {
    "left": ("template1", "template_id1", "enroll_template_id"),
    "right": ("template2", "template_id2", "verif_template_id"),
    "same": ("label", "same"),
}
_VIDEO_HEADERS = {
    "fold": ("split number", "split", "fold"),
    "number": ("pair number in split", "pair"),
    "left": ("first name", "left"),
    "right": ("second name", "right"),
    "same": ("is same", "original labels", "original", "same", "label"),
    "corrected": ("corrected labels", "corrected", "*"),
}


def _listed_pairs(listed: Members, path: Path) -> Pairs:
    """Read pairs of templates. Without labels, those of one subject are matched."""
    templates = listed.templates
    unlabelled = ("same",) if listed.subjects else ()
    table = read_table(path, _PAIR_HEADERS, optional=unlabelled, labels=("same",))
    pairs = numbered_pairs(table, path, templates.names, "a template of the list of members")
    by_subject = None
    if listed.subjects:
        subject = np.unique(listed.template_subjects(path), return_inverse=True)[1].astype(np.int32)
        by_subject = subject[pairs[:, 0]] == subject[pairs[:, 1]]
    same = np.asarray(table.get("same", by_subject))
    if by_subject is None:
        wrong, fault = _listed_both_ways(pairs, same), "is also listed as matched"
    else:
        wrong, fault = same != by_subject, "has a label that contradicts its templates' subjects"
    if wrong.any():
        left, right = (templates.names[at] for at in pairs[wrong.argmax()])
        raise UserError(
            f"{path}, line {table.index[wrong.argmax()]}: the pair of {left} and {right} {fault}. "
            "Correct the list."
        )
    return Pairs(pairs=pairs, same=same, templates=templates)


def _listed_both_ways(pairs: Ints, same: Bools) -> Bools:
    """Return which mismatched pairs are among the matched ones too, in either order."""
    size = int(pairs.max()) + 1
    matched = csr_array((np.ones(same.sum(), bool), tuple(pairs[same].T)), shape=(size, size))
    return np.asarray((matched + matched.T)[pairs[:, 0], pairs[:, 1]] & ~same)


def _with_subjects(dataset: Dataset, lists: list[Members]) -> Dataset:
    """Return the dataset with the subjects of the lists as its classes."""
    labels = np.full(len(dataset), None, object)
    for listed in lists:
        labels[listed.templates.rows] = listed.subjects
    return replace(dataset, labels=labels.tolist(), groups=None, class_choices={})


def _people(dataset: Dataset) -> Ints:
    return np.where(dataset.y >= 0, dataset.y, dataset.y.max() + 1 + np.arange(len(dataset)))


def _listed(dataset: Dataset, members_file: Path, pairs_file: Path, weights: Floats | None) -> Plan:
    """Plan the listed pairs of the templates that `members_file` defines."""
    listed = read_members(dataset, members_file, weights)
    return Plan(
        splits=[Split(Training(), _listed_pairs(listed, pairs_file))],
        measures=_RATES,
        headline=("tar_at_far_0.0001", "auc"),
        person=_people(_with_subjects(dataset, [listed])) if listed.subjects else None,
        given_tests=True,
    )


def _nist(dataset: Dataset, folder: Path, weights: Floats | None, fit: bool, seed: int) -> Plan:
    """Plan IJB-A's splits, each of which deals the same subjects into training and test."""
    files = nist_splits(folder)
    tested = [read_members(dataset, split.members, weights) for split in files]
    trained = [read_members(dataset, split.training) for split in files if fit]
    named = _with_subjects(dataset, tested + trained)
    trainings = [training_of(named, np.unique(t.templates.rows), seed) for t in trained]
    trainings = trainings or [Training()] * len(files)
    tests = map(_listed_pairs, tested, [split.pairs for split in files])
    return Plan(
        splits=list(map(Split, trainings, tests)),
        measures=_RATES,
        headline=("tar_at_far_0.01", "auc"),
        relation="repeats" if len(files) > 1 else "single",
        overlap=0.5,  # A third of the subjects is tested, and two thirds train.
        person=_people(named),
        given_tests=True,
    )


def _videos(dataset: Dataset, pairs_file: Path, weights: Floats | None, corrected: bool) -> Plan:
    """Plan the folds of YouTube Faces, where each folder of frames is a template."""
    labels = ("same", "corrected")
    table = read_table(pairs_file, _VIDEO_HEADERS, optional=("corrected",), labels=labels)
    paths = [name.rpartition("/")[0] for name in dataset.names]
    folders = np.array(["/".join(path.split("/")[-2:]) for path in paths])
    rows = np.flatnonzero(np.isin(folders, [*table["left"], *table["right"]]))
    path_of: dict[str, str] = {}
    for row in rows.tolist():
        first = path_of.setdefault(folders[row], paths[row])
        if first != paths[row]:
            raise UserError(
                f"{pairs_file} names the video {folders[row]}, which matches two folders: {first} "
                f"and {paths[row]}. Give a dataset that holds one tree of frames, as by a deeper "
                "dataset.root."
            )
    names, video = np.unique(folders[rows], return_inverse=True)
    if weights is not None and np.isnan(weights[rows]).any():
        image = dataset.names[rows[np.isnan(weights[rows]).argmax()]]
        raise UserError(f"protocol.weights has no line for {image}.")
    videos = Templates(
        names=names.tolist(),
        rows=rows,
        template=video,
        weights=None if weights is None else weights[rows],
    )
    pairs = numbered_pairs(table, pairs_file, videos.names, "a folder of frames in the dataset")
    same = table["corrected" if corrected and "corrected" in table else "same"].to_numpy()
    notes = []
    if "corrected" in table:
        changed = np.count_nonzero(table["same"] != table["corrected"])
        taken = "corrected" if corrected else "original"
        notes.append(f"The list corrects {changed} labels. The {taken} ones were taken.")
    no_training = Training()
    splits = [
        Split(no_training, Pairs(pairs=pairs[in_fold], same=same[in_fold], templates=videos))
        for in_fold in members(table["fold"].factorize()[0])
    ]
    return Plan(splits=splits, measures=("fold_accuracy", *_RATES), notes=notes, given_tests=True)


def _without_overlap(split: Split, self_pairs: SelfPairs) -> Split:
    """Deal with the listed pairs whose templates share an image."""
    test = split.test
    assert isinstance(test, Pairs)
    assert test.templates is not None
    overlaps = images_in_common(test.templates)[test.pairs[:, 0], test.pairs[:, 1]] > 0
    if not overlaps.any():
        return split
    example = " and ".join(test.templates.names[at] for at in test.pairs[overlaps.argmax()])
    kept = kept_despite_overlap(overlaps, "Pairs of templates", example, self_pairs)
    return replace(split, test=replace(test, pairs=test.pairs[kept], same=test.same[kept]))


def halved_people(dataset: Dataset, seed: int) -> Templates:
    """Split each person's captures at random into two consecutive templates, or else make one."""
    rng = np.random.default_rng(seed)
    people = members(dataset.y)
    capture = captures(dataset)
    halves: list[Ints] = []
    for rows in map(rng.permutation, people):
        turn: dict[int, int] = {}  # Of each capture, in the order in which they first occur.
        turns = np.array([turn.setdefault(one, len(turn)) for one in capture[rows].tolist()])
        in_first = 2 * turns < len(turn)
        halves += filter(len, (rows[in_first], rows[~in_first]))
    if len(people) < 2:
        raise UserError("Without lists, templates need a dataset with classes.")
    rows = np.concatenate(halves)
    first_rows = [half[0] for half in halves]
    template = np.repeat(np.arange(len(halves)), [len(half) for half in halves])
    names = [f"{dataset.names[row]} and others" for row in first_rows]
    labels = [str(dataset.labels[row]) for row in first_rows]
    return Templates(names=names, rows=rows, template=template, media=capture[rows], labels=labels)


def _random_halves(dataset: Dataset, seed: int) -> Plan:
    """Plan all pairs of the templates of `halved_people`."""
    templates = halved_people(dataset, seed)
    y = dataset.y[templates.rows[np.unique(templates.template, return_index=True)[1]]]
    test = AllPairs(items=np.arange(len(y)), y=y, templates=templates)
    notes = ["With no lists, each class's images were dealt into two templates."]
    return Plan(splits=[Split(Training(), test)], measures=_RATES, notes=notes)


@dataclass(frozen=True, kw_only=True)
class TemplatePairs:
    """Test pairs of templates, which are sets of images.

    Without lists, each person's images are split at random into two templates, and all pairs of
    templates are tested.

    Parameters
    ----------
    members : path, optional
        A table with a line for each image of a template, in insightface's layout or in NIST's.
    pairs : path, optional
        A table of two templates on each line, and a label unless `members` names subjects. Without
        `members`, it is YouTube Faces' splits.txt, or the folder of IJB-A's splits.
    weights : path, optional
        A table whose lines have an image's name and end in its weight, such as a detector's score.
    fit : bool, default=False
        Whether the method is fitted on the training lists of IJB-A's splits. Otherwise nothing is
        fitted without `train_on`.
    corrected : bool, default=True
        Whether YouTube Faces' corrected labels are taken, if the list has them.
    self_pairs : {"refuse", "drop", "keep"}, default="refuse"
        What to do with a listed pair of templates that share an image.
    """

    name: ClassVar[str] = "templates"
    has_templates: ClassVar[bool] = True
    defaults: ClassVar[dict[str, str]] = {"pool": "media"}

    members: Path | None = None
    pairs: Path | None = None
    weights: Path | None = None
    fit: bool = False
    corrected: bool = True
    self_pairs: SelfPairs = "refuse"

    @property
    def trains(self) -> bool:
        """Whether the lists give a training."""
        return self.fit

    @property
    def uses_classes(self) -> bool:
        """Whether the dataset's classes are the ground truth. Lists bring their own."""
        return self.pairs is None and self.members is None

    def plan(self, dataset: Dataset, seed: int) -> Plan:
        """Return the splits that the given files define."""
        plan = self._plan(dataset, seed)
        if not plan.given_tests:
            return plan
        return replace(plan, splits=[_without_overlap(s, self.self_pairs) for s in plan.splits])

    def _plan(self, dataset: Dataset, seed: int) -> Plan:
        weights = read_weights(dataset, self.weights) if self.weights else None
        if folders := [Path(p) for p in (self.pairs, self.members) if p and Path(p).is_dir()]:
            return _nist(dataset, folders[0], weights, self.fit, seed)
        if self.fit:
            raise UserError("protocol.fit needs the folder of IJB-A's splits as protocol.pairs.")
        if self.pairs is None:
            if self.members or self.weights:
                raise UserError("protocol.members and protocol.weights need protocol.pairs.")
            return _random_halves(dataset, seed)
        if self.members is None:
            return _videos(dataset, self.pairs, weights, self.corrected)
        return _listed(dataset, self.members, self.pairs, weights)

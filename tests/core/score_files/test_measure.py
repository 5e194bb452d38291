import csv
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import roc_auc_score

import ossbench
from ossbench.jobs.publishing import publish
from ossbench.measures.significance import comparable
from ossbench.score_files.measuring import measure_list
from ossbench.score_files.reading import read_keyed_scores, read_score_file, read_score_files
from support import clusters, make, pipeline, results, vector_dataset

SAME, SCORES = [True, False, False, True], [0.9, 0.25, -0.5, 0.125]


def written(text, name="scores.txt"):
    Path(name).write_text(text)
    return Path(name)


def lines(*rows):
    """The last rows get the four scores."""
    head, body = rows[:-4], rows[-4:]
    return "\n".join([*head, *map(str.format, body, SCORES)]) + "\n"


def measured(text, **options):
    return measure_list(read_score_file(written(text)), intervals=False, **options)


@pytest.fixture
def measure(cli, unlogged, monkeypatch):
    """The command's result, without its plots."""
    monkeypatch.setattr("ossbench.jobs.publishing.pictures_of", lambda _: {})

    def run(*arguments):
        before = {result.id for result in results()}
        cli("measure", *arguments, "--no-intervals")
        return next(result for result in results() if result.id not in before)

    return run


@pytest.fixture
def ours(measure):
    dataset = vector_dataset(*clusters(noise=1.5), synthetic=True)
    result = ossbench.evaluate(dataset, ossbench.Restricted(folds=3), pipeline(), n_jobs=1)
    return publish(result, Path("runs"), "key")[1]


@pytest.mark.parametrize(
    "text",
    [
        lines("1 {}", "-1 {}", "-1 {}", "1 {}"),
        lines("score,label", "{},1", "{},0", "{},0", "{},1"),
        lines(",label,score", "0,1,{}", "1,0,{}", "2,0,{}", "3,1,{}"),
        lines("a a p {}", "a b q {}", "b a p {}", "b b q {}"),
        lines("7 7 p {}", "7 07 q {}", "07 7 p {}", "07 07 q {}"),
        lines("# made by a tool", "a m a p {}", "a m b q {}", "b n a p {}", "b n b q {}"),
        lines(
            "probe_subject_id,probe_key,score,bio_ref_subject_id",
            *("a,p,{},a", "b,q,{},a", "a,p,{},b", "b,q,{},b"),
        ),
        lines(
            "Results",
            "img1;img2;cosine;is_same",
            *("a1;a2;{};yes", "a1;b2;{};no", "b1;a2;{};no", "b1;b2;{};yes"),
        ).replace(".", ","),
    ],
)
def test_layouts(text):
    listed = read_score_file(written(text))
    assert (listed.same.tolist(), listed.scores.tolist()) == (SAME, SCORES)


@pytest.mark.parametrize(
    ("row", "columns"),
    [
        ("{score} {word}", [2, 1]),
        ("{score} {same}", [2, 1]),
        ("{a} {b} {same} {score}", [1, 2, 3, 4]),
        ("{a} {b} {score} {same}", [1, 2, 4, 3]),
        ("{same} {a} {b} {score}", [2, 3, 1, 4]),
    ],
)
def test_other_layouts_without_headers_need_their_columns_named(row, columns):
    cells = zip("aabc", "abcc", SAME, SCORES, strict=True)
    rows = [
        row.format(a=a, b=b, same=int(same), word=("impostor", "genuine")[same], score=score)
        for a, b, same, score in cells
    ]
    file = written("\n".join(rows))
    with pytest.raises(ossbench.UserError, match="--columns"):
        read_score_file(file)
    listed = read_score_file(file, columns)
    assert (listed.same.tolist(), listed.scores.tolist()) == (SAME, SCORES)


def test_two_files_take_each_lines_last_field():
    files = written("a b 0.9\nc 0.125\n", "g.txt"), written("score\n0.25\n-5e-1\n", "i.txt")
    listed = read_score_files(*files)
    assert listed.scores.tolist() == [0.9, 0.125, 0.25, -0.5]
    assert listed.same.tolist() == [True, True, False, False]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "has no scores"),
        ("0.5\n0.25\n", "--genuine"),
        ("1 0.5\n1 0.25\n", "both kinds are needed"),
        ("1 0.5\n-1 0.25\n2 0.1\n", "line 3: the label is '2'"),
        ("1 0.5\n-1 0.25\n1 high\n", "line 3: 'high' is not a number"),
        ("a a p 0.5\na b q 0.25\nb b 0.1\n", "line 3.*3 fields"),
        ("1;0.5\n-1;0,25\n", "line 2.*decimal points"),
        ("left,right,score\na,b,0.5\na,c,0.25\n", "--columns"),
        ("left,right,same,cosine,distance\na,b,1,0.5,1\na,c,0,0.25,2\n", "unclear.*--columns"),
        ("left,right,same,fold\na,b,1,1\na,c,0,2\n", "no column 'score'"),
        ("left,right,same,score\n-,-,-,dB\na,b,1,0.5\n", "line 2: 'dB' is not a number"),
        ("a,b,decision,score\na,b,1,0.5\na,c,0,0.25\n", "--columns a,b,decision,score"),
        ("a,b,match,ok,score\na,b,1,0,0.5\na,c,0,1,0.25\n", "--columns a,b,ok,score"),
        ("left,right,same,score\na,b,1,0.5\nb,a,0,0.25\n", "line 3.*opposite label on line 2"),
        ("left,right,id1,id2,same,score\na,b,7,7,1,1\na,c,7,8,1,0\n", "line 3.*contradicts 'id1'"),
        ("bio_ref_subject_id,probe_subject_id,same,score\na,b,1,0.5\n", "line 2.*two subjects"),
        ("bio_ref_subject_id,probe_subject_id,score\na,a,1\nNaN,NaN,0\n", "line 3.*is empty"),
        ("same,score,fold\n1,0.5,1\n0,0.25,NA\n", "line 3.*'fold' is empty"),
        ("a b 0.5\na c 0.25\n", "--key FILE"),
        ("0 0 p 0.5\n0 1 q 0.25\n1 0 p 0.1\n1 1 q 0.7\n", "--bob"),
    ],
)
def test_what_is_unclear_is_refused(text, message):
    with pytest.raises(ossbench.UserError, match=message):
        measured(text)


def test_a_lone_decimal_comma_is_not_two_fields():
    with pytest.raises(ossbench.UserError, match="decimal comma"):
        read_score_files(written("0,53\n0,7\n", "g.txt"), written("0.1\n", "i.txt"))


def test_distances_and_inverted_scores(measure):
    text = lines("0 {}", "1 {}", "1 {}", "0 {}").replace("0.125", "0.3")
    assert any("look inverted" in n and "--distances" in n for n in measured(text).warnings)
    assert measured(f"same distance\n{text}").metrics["auc"] == 1
    result = measure(written(text), "--distances", "--threshold", "0.25")
    assert (result.metrics["auc"], result.metrics["accuracy"]) == (1, 1)
    assert not any("inverted:" in note and "--distances" in note for note in result.warnings)


def test_infinite_scores_keep_their_order():
    assert measured("1 inf\n1 2\n0 1\n0 -inf\n0 3\n").metrics["auc"] == pytest.approx(5 / 6)


def test_a_cmc_where_probes_are_named():
    rng = np.random.default_rng(0)
    S = rng.integers(4, size=(30, 6)) + 2 * np.eye(6, dtype=int)[np.arange(30) % 6]
    rows = (f"s{g} s{p % 6} p{p} {S[p, g]}\n" for p in range(30) for g in range(6))
    rank = (S[np.arange(30), np.arange(30) % 6][:, None] <= S).sum(axis=1)  # Ties go against it.
    assert measured("".join(rows)).cmc == pytest.approx([np.mean(rank <= k) for k in range(1, 7)])


def test_the_command_makes_an_ordinary_run(cli, unlogged):
    rng = np.random.default_rng(0)
    genuine, impostor = rng.normal(1, size=40), rng.normal(size=60)
    np.savetxt("g.txt", genuine)
    np.savetxt("i.txt", impostor)
    out = cli("measure", "--genuine", "g.txt", "--impostor", "i.txt", "--name", "rival").out
    (result,) = results()
    expected = roc_auc_score(np.arange(100) < 40, [*genuine, *impostor])
    assert (result.name, result.metrics["auc"]) == ("rival", pytest.approx(expected))
    assert result.intervals.keys() == {"auc", "eer", "cllr"}
    assert "no interval for min_cllr, eer_hull" in " ".join(result.notes)
    assert "95% interval, over scores" in out
    assert Path("runs", result.id, "reliability.png").is_file()


@pytest.mark.parametrize(
    "arguments", [[], ["--genuine", "g"], ["f", "--impostor", "i"], ["missing.txt"]]
)
def test_bad_arguments_leave_no_run(cli, unlogged, arguments):
    cli("measure", *arguments, code=2)
    assert not results()


def test_a_rival_is_paired_whatever_its_order_and_paths(measure, ours):
    table = pd.DataFrame(ours.scores).sample(frac=1, random_state=0)
    theirs = {"a": "/data/" + table["right"] + ".jpg", "b": table["left"], "same": table["same"]}
    pd.DataFrame(theirs | {"score": table["score"]}).to_csv("rival.csv", index=False)
    rival = measure("rival.csv", "--like", ours.id)
    assert comparable(rival, ours)
    assert rival.scores["score"].tolist() == ours.scores["score"].tolist()
    assert rival.synthetic
    assert any(ours.id in note for note in rival.notes)
    assert len(measure("rival.csv").folds) == 1  # Other runs on disk change nothing.


@pytest.mark.parametrize(
    ("column", "value", "message"),
    [
        ("same", 0, "1 label differs"),
        ("left", "nobody", "no 'nobody'"),
        ("fold", 3, "the folds differ"),
    ],
)
def test_other_pairs_are_not_paired(measure, cli, ours, column, value, message):
    table = pd.DataFrame(ours.scores).drop(columns="decision")
    table.loc[table["same"].idxmax(), column] = value
    table.to_csv("rival.csv", index=False)
    assert not comparable(measure("rival.csv"), ours)
    assert message in cli("measure", "rival.csv", "--like", ours.id, code=2).err


def test_an_export_has_bobs_truth_and_reads_back(measure, cli, ours):
    cli("export", "-o", "bob.csv")
    with Path("bob.csv").open() as file:
        rows = list(csv.DictReader(file))
    same = [row["bio_ref_subject_id"] == row["probe_subject_id"] for row in rows]
    assert same == ours.scores["same"].tolist()
    back = measure("bob.csv", "--threshold", "0")
    assert comparable(back, ours)
    assert {name: back.metrics[name] for name in ours.metrics} == pytest.approx(ours.metrics)
    assert "exists" in cli("export", "-o", "bob.csv", code=2).err


@pytest.mark.parametrize(
    "text",
    [
        lines("1 {}", "-1 {}", "-1 {}", "1 {}"),
        lines("left,right,same,score", "=a,b,1,{}", "=a,c,0,{}", "b,d,0,{}", "b,c,1,{}"),
    ],
)
def test_an_export_keeps_labels_that_no_people_explain(measure, cli, text):
    cli("export", measure(written(text)).id, "-o", "bob.csv")
    assert read_score_file(Path("bob.csv")).same.tolist() == SAME
    assert not any(c.startswith("=") for c in pd.read_csv("bob.csv", dtype=str).to_numpy().flat)


def test_a_run_without_all_its_scores_is_not_exported(measure, cli):
    protocol, method = make("protocol", "all_pairs", folds=1), pipeline(classifier=None)
    publish(ossbench.evaluate(vector_dataset(*clusters()), protocol, method), Path("runs"), "key")
    assert "does not keep a score for each" in cli("export", "-o", "bob.csv", code=2).err


def test_groups_from_the_file_or_from_a_table(measure):
    people = {"a": "f", "b": "f", "c": "m", "d": "m"}
    rows = [
        f"{ref},{probe},{probe}1,{people[ref]},{people[probe]},{int(ref == probe or ref == 'c')}\n"
        for ref in people
        for probe in people
    ]
    header = "bio_ref_subject_id,probe_subject_id,probe_key,bio_ref_sex,probe_sex,score\n"
    file = written(header + "".join(rows))
    written("person,sex\n" + "".join(f"{p},{s}\n" for p, s in people.items()), "sex.csv")
    for more in ([], ["--groups", "sex.csv"]):
        groups = measure(file, "--threshold", "1", "--group-by", "sex", *more).groups
        assert {name: (g["fmr"], g["fnmr"]) for name, g in groups.items()} == {
            "f": (0, 0),
            "m": (0.5, 0),
        }


@pytest.mark.parametrize("mismatched", [0, -1])
def test_labels_as_numpy_saves_them(mismatched):
    table = np.array([[1, 0.75], [mismatched, 0.25], [1, 0.5], [mismatched, 0.125]])
    np.savetxt("scores.txt", table)
    listed = read_score_file(Path("scores.txt"))
    assert listed.same.tolist() == [True, False, True, False]
    assert listed.scores.tolist() == table[:, 1].tolist()


def test_predictions_are_not_taken_for_the_ground_truth(measure, cli):
    rng = np.random.default_rng(0)
    actual = np.arange(40) % 2
    scores = rng.normal(actual)
    table = {"img1": "a", "img2": np.arange(40), "actual": actual, "match": (scores > 0.5) + 0}
    pd.DataFrame(table | {"score": scores}).to_csv("s.csv", index=False)
    message = cli("measure", "s.csv", code=2).err
    assert "--columns img1,img2,match,score" in message
    assert "--columns img1,img2,actual,score  20 of 40 pairs are matched" in message
    for columns in ("img1,img2,actual,score", "actual,score"):
        result = measure("s.csv", "--columns", columns)
        assert result.metrics["auc"] == pytest.approx(roc_auc_score(actual, scores))


KEY = "a1 a2 target\na1 b2 nontarget\nb1 a2 nontarget\nb1 b2 target\n"


@pytest.mark.parametrize(
    "text",
    [
        "b1 b2 0.125\na1 a2 0.9\nb1 a2 -0.5\na1 b2 0.25\n",
        "b2 b1 0.125\na1 a2 0.9\na1 b1 7\nb1 a2 -0.5\na1 b2 0.25\na1 b2 0.25\n",
        "llr,enroll,test\n0.125,b1,b2\n0.9,a1,a2\n-0.5,b1,a2\n5,b2,a1\n0.25,a1,b2\n",
    ],
)
def test_a_key_is_joined_by_the_two_names(measure, text):
    result = measure(written(text), "--key", written(KEY, "trials"))
    assert (result.scores["same"].tolist(), result.scores["score"].tolist()) == (SAME, SCORES)
    assert result.metrics["auc"] == roc_auc_score(SAME, SCORES)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a1 a2 0.9\nb1 b2 0.1\n", "no score for 2 of the 4 pairs.*a1 and b2, on line 2"),
        ("a1 a2 0.9\na1 a2 0.1\n", "different scores for the pair a1 and a2"),
        ("0.9 a1 a2\n", "Give --columns LEFT,RIGHT,SCORE,"),
        ("u,v,w,llr\na1,a2,x,0.9\n", "Give --columns LEFT,RIGHT,SCORE,"),
        (
            "a,b,label,score\na1,a2,1,1\na1,b2,1,1\nb1,a2,0,0\nb1,b2,1,1\n",
            "trials, line 2.*opposite label",
        ),
        ("0.9\n0.1\n", "two names beside each score"),
    ],
)
def test_scores_that_do_not_fit_their_key_are_refused(text, message):
    with pytest.raises(ossbench.UserError, match=message):
        read_keyed_scores(written(text), written(KEY, "trials"))


def test_nists_output_and_key_need_no_options():
    trials = [("a1", "a2"), ("a1", "b2"), ("b1", "a2"), ("b1", "b2")]
    table = pd.DataFrame(trials, columns=["modelid", "segmentid"]).assign(side="a")
    key = table.assign(targettype=np.where(SAME, "target", "nontarget"), gender="female")
    key.to_csv("key.tsv", sep="\t", index=False)
    table.assign(LLR=SCORES)[::-1].to_csv("out.tsv", sep="\t", index=False)
    listed = read_keyed_scores(Path("out.tsv"), Path("key.tsv"))
    assert (listed.same.tolist(), listed.scores.tolist()) == (SAME, SCORES)


@pytest.mark.parametrize("name", ["{}/{}.jpg", "data\\{}\\{}.jpg", "{}_000{}.jpg"])
def test_names_give_the_classes_that_agree_with_every_label(name):
    def classes(last_label):
        a1, a2, b1, b2 = (name.format(person, i) for person in ("Al", "Bo") for i in (1, 2))
        rows = f"left,right,same,score\n{a1},{a2},1,1\n{a1},{b1},0,0\n{b1},{b2},{last_label},1\n"
        return read_score_file(written(rows)).classes

    assert classes(1).of_names().tolist() == ["Al", "Bo", "Al", "Bo"]
    assert classes(0) is None

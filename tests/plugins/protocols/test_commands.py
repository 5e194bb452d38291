from pathlib import Path

import pytest

from ossbench_plugins.dataset.demo import Demo
from support import mlflow_runs, results, write_blufr

PRESETS = {
    "all_pairs": "folds: 3",
    "blufr": "config: blufr.mat",
    "clustering": "folds: 3",
    "episodes": "episodes: 20\nqueries: 1",
    "retrieval": "folds: 3",
    "template_search": "",
    "templates": "",
}


@pytest.mark.slow
def test_each_protocol_is_swept_logged_and_compared(cli, tracking):
    write_blufr(Demo(size=0.1).load())
    Path("conf/protocol").mkdir(parents=True)
    for name, settings in PRESETS.items():
        Path(f"conf/protocol/my_{name}.yaml").write_text(f"defaults: [{name}, _self_]\n{settings}")
    protocols = "protocol=" + ",".join(f"my_{name}" for name in PRESETS)
    data = ["dataset.size=0.1", "train_on=demo", "train_on.size=0.05", "train_on.seed=1"]
    method = ["descriptor.rows=3", "metric=none", "similarity=cosine,multi_oss_id"]
    cli("-m", "--config-dir", "conf", protocols, *data, *method)

    logged = {run.data.tags.get("ossbench.result"): run.data.metrics for run in mlflow_runs()}
    assert len(results()) == 2 * len(PRESETS)
    for result in results():
        assert logged[result.id][result.headline] == result.metrics[result.headline]
    printed = cli("compare", "--no-images", "-o", "page").out
    assert "p (Holm)" in printed
    assert "Not tested" not in printed
    assert {"roc_log", "open_set", "cmc", "precision"} <= {f.stem for f in Path("page").iterdir()}

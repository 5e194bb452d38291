"""The built-in datasets, registered as any plugin's are."""

from ossbench.contract.hooks import Component, hookimpl

_DATASETS = {
    "demo": "demo:Demo",
    "lfw": "lfw:LFW",
    "lfw_funneled": "lfw:Funneled",
    "lfw_deepfunneled": "lfw:DeepFunneled",
    "lfw_a": "lfw:Aligned",
    "omniglot_runs": "omniglot:OmniglotRuns",
    "folder": "folder:Folder",
    "market1501": "market1501:Market1501",
    "embeddings": "embeddings:Embeddings",
}


@hookimpl
def ossbench_components() -> list[Component]:
    return [Component("dataset", name, f"ossbench.datasets.{at}") for name, at in _DATASETS.items()]

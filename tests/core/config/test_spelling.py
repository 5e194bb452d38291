"""Mistyped names are refused before the slow imports, and right ones never are."""

import sys
from pathlib import Path

import pytest

from ossbench import UserError
from ossbench.cli.jobs import single_config
from ossbench.config.catalog import GROUPS, component_names
from ossbench.config.compose import Composer
from ossbench.config.outlines import imported, sketched
from ossbench.config.parameters import parameters
from ossbench.config.source_code import Definition, UnreadableError
from ossbench.config.spelling import check_spelling
from support import run

SLOW = {"cv2", "matplotlib", "mlflow", "numba", "numpy", "pandas", "scipy", "sklearn"}
REFUSING = """
import sys
from ossbench.cli.main import main
for command in sys.argv[1:]:
    assert main(command.split()) == 2
print(*sys.modules)
"""


def loaded_by(*commands):
    done = run(sys.executable, "-c", REFUSING, *commands)
    assert done.stderr.count("Did you mean") == len(commands)
    return set(done.stdout.split())


@pytest.mark.slow
def test_a_mistyped_option_is_refused_without_hydra():
    commands = ["similarity=osss", "-m pose=none,fiducal", "train metric=itm", "measures=[rocc]"]
    assert not loaded_by(*commands) & {*SLOW, "hydra", "pydantic"}


@pytest.mark.slow
def test_a_mistyped_parameter_is_refused_without_the_numerical_libraries():
    assert not SLOW & loaded_by(
        "metric.gama=1",
        "similarity.rigde=1",
        "sead=1",
        "experiment=best dataset=lfw_a dataset.rot=a",
        "protocol=restricted settings=paper descriptor.raduis=1",
        "-m similarity=oss,two_shot similarity.rigde=1,2",
    )


@pytest.mark.parametrize(
    "command",
    [
        "similarity=osss",
        "measures=[roc,cmcc]",
        "metric.gama=1",
        "descriptr=sift",
        "metric=none metric.gamma=1",
        "protocol=restricted similarity.people=3",
        "dataset=folder preprocess.top=3",
        "+experiment=best metric.gamma=1",
    ],
)
def test_the_words_are_those_of_the_full_check(command):
    with pytest.raises(UserError) as early:
        check_spelling(command.split(), [])
    with pytest.raises(UserError) as late:
        single_config(Composer(), command.split())
    assert str(early.value) == str(late.value)


@pytest.mark.parametrize(
    "command",
    [
        "experiment=null metric.gamma=1",
        "dataset=folder dataset.columns=a.csv",
        "metric=sklearn metric.params.anything=1",
        "similarity=euclidean,oss similarity.ridge=0,1",
        "similarity=cosine similarity=oss similarity.ridge=0",
        "metric=none +metric=itml metric.gamma=1",
        "metric=glob(lda,itml) metric.gamma=1",
        "experiment=hybrid systems.lbp_id.metric.gamma=1",
        "+machine=big metric.set_by_machine=3",
    ],
)
def test_what_may_be_right_passes(command):
    Path("mine/machine").mkdir(parents=True)
    assert check_spelling(command.split(), [Path("mine").absolute()], sweep=True) is None


def test_the_source_of_every_component_tells_what_importing_it_does():
    for group in GROUPS:
        for name in set(component_names(group)) - {"none"}:
            read, true = sketched(group, name), imported(group, name)
            assert set(read.parameters) == set(true.parameters), name
            assert read[1:] == true[1:], name


PLAIN = "class A:\n def __init__(self, a=1): ...\n"
OTHER = "def other(self, b=1): ...\n"
DATA = "from dataclasses import dataclass\n"


@pytest.mark.parametrize(
    "source",
    [
        f"{PLAIN}class X(A): ...",
        f"{PLAIN}class B(A): ...\nclass C(A):\n def __init__(self, c=1): ...\nclass X(B, C): ...",
        f"{PLAIN}{OTHER}class X(A): ...\nX.__init__ = other",
        f"{PLAIN}{OTHER}class X(A):\n __init__ = other",
        f"{PLAIN}class X: ...\nif True:\n X = A",
        f"{PLAIN}@(lambda _: A)\nclass X: ...",
        "class X:\n def __new__(cls, n=1): ...",
        "class M(type):\n def __call__(cls, m=1): ...\nclass X(metaclass=M): ...",
        "from textwrap import TextWrapper\nclass X(TextWrapper): ...",
        "from textwrap import TextWrapper as A\nclass X(A): ...",
        "from typing import NamedTuple\nclass X(NamedTuple):\n a: int = 1",
        f"{DATA}@dataclass\nclass A:\n a: int = 1\n@dataclass\nclass X(A):\n b: int = 2",
        f"{DATA}{PLAIN}@dataclass(init=False)\nclass X(A):\n b: int = 2",
        "def X(a=1, *rest, b=2, **more): ...",
    ],
)
def test_source_is_read_rightly_or_not_at_all(source, monkeypatch, tmp_path):
    module = tmp_path.name
    Path(f"{module}.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    exec(source, namespace := {"__name__": "builtins"})
    try:
        read = Definition.at(f"{module}:X").parameters()
    except UnreadableError:
        return
    assert set(read) == set(parameters(namespace["X"]))


@pytest.mark.slow
def test_only_the_chosen_components_are_imported():
    program = (
        "import sys; from ossbench.config.compose import Composer; "
        "Composer().option('dataset', 'demo'); print(*sys.modules)"
    )
    loaded = run(sys.executable, "-c", program).stdout.split()
    assert "ossbench.datasets.demo" in loaded
    assert not {"ossbench.datasets.lfw", "ossbench_plugins.metric.itml"} & set(loaded)

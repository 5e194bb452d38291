"""All plugins share one manager, so pluggy's ordering and wrappers work across packages."""

from pathlib import Path

from ossbench.contract.registry import installed

WATCHER = """
import ossbench
@ossbench.hookimpl({option}=True)
def ossbench_result(result):
    result.append("{option}")
"""
WRAPPER = """
import ossbench
@ossbench.hookimpl(wrapper=True)
def ossbench_components():
    offered = yield
    return [[c for c in components if c.name != "cosine"] for components in offered]
"""


def test_hooks_run_in_the_order_that_they_ask_for(install):
    for module, option in ("a", "trylast"), ("b", "optionalhook"), ("c", "tryfirst"):
        install(f"watcher_{module}", WATCHER.format(option=option))
    calls = []
    assert installed().announce(calls, Path()) == []
    assert calls == ["tryfirst", "optionalhook", "trylast"]


def test_a_wrapper_sees_the_components_of_other_packages(install):
    assert "cosine" in installed().names("similarity")
    install("censor", WRAPPER)
    assert "cosine" not in installed().names("similarity")
    assert installed().get("similarity", "oss").package == "ossbench"

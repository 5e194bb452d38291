"""Section 3 of the kernel paper, and the kernels in scikit-learn."""

import warnings

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.decomposition import KernelPCA
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.svm import SVC

from ossbench_plugins.kernels import OneShotKernel
from support import clusters, make

seeds = st.integers(0, 9999)


def sample(seed):
    rng = np.random.default_rng(seed)
    scales = rng.uniform(0.1, 3, 5)
    return rng.normal(size=(rng.integers(3, 30), 5)) * scales, 2 * rng.normal(size=(25, 5))


def least_eigenvalue(K, conditional):
    """Relative to the largest; `conditional` admits only vectors that sum to zero."""
    centring = np.eye(len(K)) - conditional / len(K)
    values = np.linalg.eigvalsh(centring @ K @ centring)
    return values[0] / values[-1]


@given(seeds, st.sampled_from([0, 0.1]))
def test_free_scale_is_conditionally_positive_definite(seed, ridge):
    A, X = sample(seed)
    assert least_eigenvalue(OneShotKernel(A, exponential=False, ridge=ridge)(X), True) > -1e-9


@given(seeds, st.sampled_from([1, 16, 100]))
def test_its_exponential_is_positive_definite(seed, temperature):
    A, X = sample(seed)
    assert least_eigenvalue(OneShotKernel(A, temperature=temperature)(X / 3), False) > -1e-9


@pytest.mark.parametrize(
    ("name", "options"), [("oss", {}), ("oss_svm", {}), ("oss_svm", {"margin": "hull"})]
)
def test_the_lda_and_svm_forms_have_counterexamples(name, options):
    A, X = sample(0)
    K = make("similarity", name, **options).fit(A).matrix(X, X)
    assert least_eigenvalue(K, True) < -1e-3
    assert least_eigenvalue(np.exp(K / 25), False) < -1e-6


@pytest.mark.parametrize("free_scale", [True, False])
@pytest.mark.parametrize("factor", [1e-8, 1e8])
def test_the_exponential_ignores_the_scale_of_the_features(free_scale, factor):
    A, X = sample(1)
    K = OneShotKernel(A, free_scale)(X)
    np.testing.assert_allclose(OneShotKernel(A * factor, free_scale)(X * factor), K, rtol=1e-6)
    assert np.ptp(K) > 0.05
    assert np.isfinite(OneShotKernel(A, free_scale)(X * 1e9).astype(np.float32)).all()


def test_the_papers_exponent_is_one_setting_away():
    A, X = sample(2)
    equation_5 = 2 * make("similarity", "oss").fit(A).matrix(X, X)
    ratio = OneShotKernel(A, free_scale=False, scale=25)(X) / np.exp(equation_5 / 50)
    assert ratio == pytest.approx(ratio[0, 0])


@pytest.mark.parametrize("free_scale", [True, False])
@pytest.mark.parametrize("exponential", [True, False])
def test_the_four_kernels_in_scikit_learn(free_scale, exponential):
    X, y = clusters(people=30, noise=0.5)
    kernel = OneShotKernel(X[30:], free_scale, exponential)
    X = X[:30]
    y = y[:30]
    search = GridSearchCV(SVC(kernel=kernel, C=100), {"kernel__ridge": [0.1, 1]}, cv=3)
    assert search.fit(X, y).best_score_ > 0.9
    as_step = make_pipeline(kernel, SVC(kernel="precomputed", C=100))
    assert (
        GridSearchCV(as_step, {"oneshotkernel__ridge": [0.1, 1]}, cv=3).fit(X, y).best_score_ > 0.9
    )
    called = KernelPCA(2, kernel=kernel).fit_transform(X)
    assert called == pytest.approx(KernelPCA(2, kernel="precomputed").fit_transform(kernel(X)))


def test_a_changed_parameter_takes_effect():
    A, X = sample(3)
    kernel = OneShotKernel(A)
    before = kernel(X)
    assert np.array_equal(kernel.set_params(ridge=5)(X), OneShotKernel(A, ridge=5)(X))
    assert not np.allclose(kernel(X), before)


@pytest.mark.parametrize(("scale", "fault"), [(25, "diagonal"), (1e12, "constant")])
def test_a_degenerate_kernel_warns_once(scale, fault):
    A, X = np.random.default_rng(0).normal(size=(2, 150, 200))
    kernel = OneShotKernel(A, ridge=0)
    with warnings.catch_warnings(action="error"):
        kernel(X)
        OneShotKernel(A, ridge=0, scale=scale, exponential=False)(X)
    with pytest.warns(UserWarning, match=f"degenerate.*nearly {fault}") as caught:
        make_pipeline(kernel.set_params(scale=scale), SVC(kernel="precomputed")).fit(
            X, X[:, 0] > 0
        ).predict(X)
    assert len(caught) == 1

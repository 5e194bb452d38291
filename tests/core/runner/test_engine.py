"""Work is spread over no more threads than were asked for."""

import threading

import pytest

from ossbench.runner.engine import map_in_threads


def test_a_lone_item_hands_its_threads_to_the_calls_that_it_makes():
    together = threading.Barrier(3, timeout=30)

    def outer(_):
        return sorted(map_in_threads(lambda _: together.wait(), range(3)))

    assert map_in_threads(outer, [0], 3) == [[0, 1, 2]]


@pytest.mark.parametrize(("items", "n_jobs"), [(4, 2), (1, 1)])
def test_inner_calls_stay_in_their_thread_where_none_is_idle(items, n_jobs):
    def outer(_):
        return set(map_in_threads(lambda _: threading.get_ident(), range(5))) == {
            threading.get_ident()
        }

    assert all(map_in_threads(outer, range(items), n_jobs))

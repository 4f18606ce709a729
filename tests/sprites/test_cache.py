import threading

import pytest

from sprites import cache, heap, prefetch
from sprites.cache import PictureCache, fit_to
from sprites.pixels import blank
from sprites.prefetch import Prefetcher

CHEAP, DEAR = 0.0, 1.0


@pytest.fixture
def pictures():
    """With room for four squares."""
    fit_to((3840, 2160))
    yield PictureCache(megabytes=0.17)
    fit_to((1920, 1080))


def square():
    return blank(100, 100)


def test_it_stays_within_its_budget_and_drops_what_was_used_longest_ago(pictures):
    for key in range(20):
        pictures.put(key, square(), CHEAP)
        pictures.get(0)
        assert pictures.weight <= 170_000
    assert pictures.get(1) is None
    assert pictures.get(0) is not None
    assert pictures.get(18) is not None


def test_a_dear_picture_outlasts_many_cheap_ones_but_not_for_ever(pictures):
    pictures.put("dear", square(), DEAR)
    for key in range(20):
        pictures.put(key, square(), CHEAP)
    assert pictures.get("dear") is not None
    for key in range(20, 200):
        pictures.put(key, square(), CHEAP)
    assert pictures.get("dear") is None


def test_a_picture_that_is_still_held_is_not_made_twice(pictures):
    draw = pictures.keep(lambda _name: square())
    held = draw("held")
    for key in range(300):
        draw(key)
    assert draw("held") is held


def test_two_functions_with_the_same_arguments_have_their_own_pictures(pictures):
    wide, tall = pictures.keep(lambda n: blank(n, 1)), pictures.keep(lambda n: blank(1, n))
    assert (wide(5).size, tall(5).size, wide(n=6).size) == ((5, 1), (1, 5), (6, 1))


def test_the_heap_is_trimmed_only_when_much_has_been_evicted(pictures, monkeypatch):
    trims = []
    monkeypatch.setattr(heap, "trim", lambda: trims.append(1))
    for key in range(round(1.5 * cache._TRIM_AFTER / 0.04)):
        pictures.put(key, square(), CHEAP)
        pictures.tidy()
    assert len(trims) == 1


def test_a_prepared_picture_is_made_once_by_the_thread_and_counts_toward_the_budget(pictures, monkeypatch):
    monkeypatch.setattr(prefetch, "PICTURES", pictures)
    makers = []
    ahead = Prefetcher(lambda _name: makers.append(threading.current_thread()) or square(), most=2)
    for _ in range(2):
        ahead.prepare("port")
        prefetch._WORKER.submit(int).result()
    assert pictures.weight > 40_000
    assert ahead.get("port") is ahead.get("port")
    assert len(makers) == 1
    assert makers[0] is not threading.current_thread()


def test_a_large_picture_is_spared_only_while_it_is_wanted(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(cache.time, "perf_counter", lambda: now[0])
    fit_to((1920, 1080))
    pictures = PictureCache(megabytes=5)
    for seconds, kept in ((0, True), (1, False)):
        pictures.put("port", blank(500, 500), CHEAP)
        now[0] += seconds
        for key in range(40):
            pictures.put((seconds, key), square(), DEAR)
        assert (pictures.get("port") is not None) == kept

from functools import partial

from sprites import cache
from sprites.asset_queue import AssetQueue


def in_three_steps(size):
    yield
    yield
    return memoryview(bytes(size))


def test_the_nearest_level_stands_in_until_the_wanted_one_is_made():
    queue = AssetQueue()
    assert queue.nearest(in_three_steps, 10, 2.0) is None
    queue.finish()
    assert queue.nearest(in_three_steps, 10, 8.0) == (bytes(20), 2.0)
    revision = queue.revision
    queue.finish()
    assert queue.nearest(in_three_steps, 10, 8.0) == (bytes(80), 8.0)
    assert queue.revision > revision


def test_the_wide_view_orders_nothing():
    queue = AssetQueue()
    assert queue.nearest(in_three_steps, 10, 1.0) is None
    queue.finish()
    assert queue.revision == 0


def test_the_wide_view_drops_the_levels():
    queue = AssetQueue()
    queue.nearest(in_three_steps, 10, 2.0)
    queue.finish()
    queue.nearest(in_three_steps, 10, 1.0)
    assert queue.nearest(in_three_steps, 10, 2.0) is None


def test_levels_beyond_the_budget_are_dropped_only_when_they_are_out_of_sight():
    queue, sizes = AssetQueue(), [round(cache.budget(15)) + each for each in range(3)]
    for shown in (sizes[:2], sizes[1:]):
        for size in shown:
            queue.nearest(in_three_steps, size, 2.0)
        queue.finish()
    assert [queue.nearest(in_three_steps, size, 2.0) is not None for size in sizes] == [False, True, True]


def test_what_is_expected_is_fetched_in_spare_time_and_the_latest_first():
    queue, done = AssetQueue(), []
    for number in range(100):
        queue.expect(partial(done.append, number))
    queue.work(until=0)
    assert done == [99]
    queue.work(until=float("inf"))
    assert 1 < len(done) < 50


def test_a_frame_with_no_time_to_spare_gives_one_step_and_close_ups_go_first():
    queue, done = AssetQueue(), []
    queue.add_chore(map(done.append, range(5)))
    queue.nearest(in_three_steps, 10, 2.0)
    for _ in range(3):
        assert queue.revision == 0
        queue.work(until=0)
    assert (queue.revision, done) == (1, [])
    queue.work(until=0)
    assert done == [0]
    queue.work(until=float("inf"))
    assert done == [0, 1, 2, 3, 4]

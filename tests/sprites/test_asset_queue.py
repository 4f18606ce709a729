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

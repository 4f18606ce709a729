from sprites.workshop import Workshop


def in_three_steps(size):
    yield
    yield
    return memoryview(bytes(size))


def test_the_nearest_level_stands_in_until_the_wanted_one_is_made():
    workshop = Workshop()
    assert workshop.nearest(in_three_steps, 10, 2.0) is None
    workshop.finish()
    assert workshop.nearest(in_three_steps, 10, 8.0) == (bytes(20), 2.0)
    revision = workshop.revision
    workshop.finish()
    assert workshop.nearest(in_three_steps, 10, 8.0) == (bytes(80), 8.0)
    assert workshop.revision > revision


def test_the_wide_view_orders_nothing():
    workshop = Workshop()
    assert workshop.nearest(in_three_steps, 10, 1.0) is None
    workshop.finish()
    assert workshop.revision == 0


def test_a_frame_with_no_time_to_spare_gives_one_step_and_close_ups_go_first():
    workshop, done = Workshop(), []
    workshop.add_chore(map(done.append, range(5)))
    workshop.nearest(in_three_steps, 10, 2.0)
    for _ in range(3):
        assert workshop.revision == 0
        workshop.work(until=0)
    assert (workshop.revision, done) == (1, [])
    workshop.work(until=0)
    assert done == [0]
    workshop.work(until=float("inf"))
    assert done == [0, 1, 2, 3, 4]

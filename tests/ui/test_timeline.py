import pytest

from game.ui.toolkit.timeline import Timeline


def test_animations_run_side_by_side():
    timeline = Timeline()
    animations = timeline.animate(1), timeline.animate(4), timeline.animate(2, delay=2)
    timeline.advance(1)
    assert [each.progress for each in animations] == [1, 0.25, 0]
    timeline.advance(2)
    assert [each.progress for each in animations] == [1, 0.75, 0.5]


def chain(timeline, times, links):
    times.append(timeline.now)
    if links:
        timeline.after(0.3, lambda: chain(timeline, times, links - 1))


@pytest.mark.parametrize("frame", [1 / 144, 1 / 60, 0.7])
def test_a_chain_of_actions_keeps_its_times_at_any_frame_rate(frame):
    timeline, times = Timeline(), []
    chain(timeline, times, 4)
    while timeline.now < 2:
        timeline.advance(frame)
    assert times == pytest.approx([0, 0.3, 0.6, 0.9, 1.2])


@pytest.mark.parametrize(("end", "actions"), [(Timeline.skip, 5), (Timeline.cancel, 1)])
def test_skipping_runs_what_is_to_come_and_cancelling_drops_it(end, actions):
    timeline, times = Timeline(), []
    animation = timeline.animate(10)
    chain(timeline, times, 4)
    end(timeline)
    timeline.advance(100)
    assert (len(times), animation.done) == (actions, True)

"""What a concession leaves behind."""

import json

import pytest

from game.career.store import Store
from game.match.seats import Seat
from tests.support.company import begin, finish, seat_of, table


def test_the_computer_that_stands_in_is_no_level_to_have_beaten(home):
    store = Store(home)
    ada, bo = (seat_of(store.people.add(name)) for name in ("Ada", "Bo"))
    flow = begin(store, table(ada, bo, Seat()))
    flow.concede(2)
    match = finish(flow)
    [earned] = [gain.achievements for gain in match.gains.values() if "plutocrat" in gain.achievements]
    assert "beat-normal" not in earned


@pytest.mark.parametrize("edit", [{"Conceded": True}, {"conceded": "true"}, {"ENDED": "True"}])
def test_a_save_that_opens_as_over_is_not_offered_to_continue(home, edit):
    store = Store(home)
    path = store.saves.path(begin(store, table(Seat(), Seat())).match.save_id)
    path.write_text(json.dumps(json.loads(path.read_bytes()) | edit), "utf-8")
    reopened = Store(home)
    assert reopened.saves.latest_unfinished() is None
    [info] = reopened.saves.list()
    assert begin(reopened, info.record, info.id).match.over

"""What a concession leaves behind."""

from game.match.seats import Seat
from game.records.store import Store
from tests.support.company import begin, finish, seat_of, table


def test_the_computer_that_stands_in_is_no_level_to_have_beaten(home):
    store = Store(home)
    ada, bo = (seat_of(store.people.add(name)) for name in ("Ada", "Bo"))
    flow = begin(store, table(ada, bo, Seat()))
    flow.concede(2)
    match = finish(flow)
    [earned] = [gain.achievements for gain in match.gains.values() if "plutocrat" in gain.achievements]
    assert "beat-normal" not in earned

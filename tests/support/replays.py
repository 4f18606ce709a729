"""Playing a recorded game through the board, to read it at each turn."""

from game.match.seats import Seat
from game.records.record import Record
from tests.support.proofreading import written_on
from tests.support.stagecraft import named, up_to

LONG_NAMES = "Wolfeschlegelsteinhausen", "Maria Fernandez Lopez", "Jean-Baptiste de la Fontaine", "Maximiliane"


def positions(driver, record):
    """Play a record through the board, and stop before each flight."""
    record = Record(record.game, record.setup, record.moves, {"seed": 0, **record.extra})
    state = record.replay()
    first = next(index for index, move in enumerate(record.moves) if move.verb in ("buy", "fly", "board"))
    driver.app.launch(up_to(record, first))
    flow = driver.game.flow
    while (made := flow.match.record.moves) != record.moves:
        if made != record.moves[: len(made)]:
            # A random game has had other luck than the seed gives. Go on from its next choice.
            parting = next(index for index, each in enumerate(made) if each != record.moves[index])
            choices = (i for i in range(parting, len(record.moves)) if record.moves[i].verb not in ("draw", "roll"))
            driver.app.launch(up_to(record, next(choices, len(record.moves))))
            flow = driver.game.flow
            continue
        move = record.moves[len(made)]
        if move.verb == "fly":
            yield move
        flow.match.play(move) if move.verb == "timeout" else flow.play(move)
        driver.director.skip()
    assert flow.state.now == state.now


def with_long_names(record):
    seats = [Seat(name=each).to_json() for each in LONG_NAMES]
    return Record(record.game, record.setup, record.moves, {**record.extra, "seats": seats})


def words_on(panels, *names):
    return " ".join(line.text for panel in named(panels, *names) for line in written_on(panel))

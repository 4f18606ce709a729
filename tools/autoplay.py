"""Games of every mode that play themselves through the real screens, for tools that watch a long sitting."""

from random import Random

from game.match.seats import Seat
from game.records.record import Record
from game.rules.catalog import new_game
from game.ui.play.screen import PlayScreen
from tools import soak
from tools.driver import Driver


def new_record(mode: str, rng: Random) -> Record:
    """People in all seats but the second, which is the computer's."""
    name, setup = soak.random_start(mode, rng)
    seats = [Seat("easy" if player == 1 else None).to_json() for player in range(len(new_game(name, setup).players))]
    return Record(name, dict(setup), [], {"seats": seats, "seed": rng.getrandbits(32)})


def play_a_frame(driver: Driver, rng: Random) -> None:
    """A random move if a person is to move, and otherwise a tenth of a second."""
    game = driver.top
    if isinstance(game, PlayScreen) and game.gate.acting:
        game.gate.play(soak.random_move(game.flow.state, rng))
    else:
        driver.step(0.1)

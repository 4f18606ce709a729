"""What a plate says of a rival's ship."""

from game.rules.board import BODIES
from game.rules.track import ROTATE
from game.seat.voyage.summary import whereabouts
from game.text import ENGLISH, name
from tests.support.stagecraft import sensible_game, up_to


def test_a_ship_is_at_a_world_only_once_the_rotation_has_brought_it():
    met = set()
    for record in (sensible_game(seed, 4) for seed in (0, 4)):
        for state in (up_to(record, at).replay() for at, move in enumerate(record.moves) if move.verb == "fly"):
            for rival in (each for each in state.track.order[1:] if each < ROTATE):
                future = state.foresee(rival)
                body = future.body_on(future.ships[rival])
                if state.track.fields[rival] == state.now and body >= 0:
                    there, world = state.body_on(state.ships[rival]) == body, ENGLISH(name(BODIES[body]))
                    [words], _landing = whereabouts(state, rival)
                    assert ENGLISH(words.text) == (f"at {world}" if there else f"lands on {world} at {state.now}")
                    met.add(there)
    assert met == {True, False}

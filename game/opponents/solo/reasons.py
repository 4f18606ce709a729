"""One line on why the autopilot's turn makes sense, from facts that the player can check on the table."""

from game.rules.board import BODIES
from game.rules.core import GAME_OVER
from game.rules.moves import Move
from game.rules.solo import Solo
from game.rules.track import PRICES
from game.rules.words import N_, Problem


def reason(state: Solo, moves: list[Move]) -> Problem:
    if not moves:
        return Problem(GAME_OVER if state.over else N_("There is nothing to decide right now."))
    *actions, last = moves
    if last.verb == "start":
        return Problem(
            N_("Start on {world}: the best route through the first passengers begins there."), world=last.name
        )
    state = state.after(*actions)
    future = state.foresee(0, last)
    if future.over:
        if state.loss_ahead(state.coming(PRICES)):
            return Problem(N_("No world is in reach in time: only a lucky last deal can save you."))
        return Problem(N_("Fly on: the last deal has enough cards, and room in every queue."))
    world = future.here
    arrivals = len(state.arrivals(world))
    if world in state.full_worlds():
        template = N_("Fly to {world}: its queue is full, and one more passenger there loses the game.")
    elif arrivals and state.cards_short():
        template = N_("Fly to {world} and deliver {count}: the deck is running out of cards.")
    elif arrivals and last.number:
        template = N_("Fly to {world}, wait for its orbit, and deliver {count} there.")
    elif arrivals:
        template = N_("Fly to {world}: you can deliver {count} there.")
    elif state.waiting[world]:
        template = N_("Fly to {world}: it has passengers waiting, and lies on a good route.")
    else:
        template = N_("Fly to {world}: it is a good place to go on from.")
    return Problem(template, world=BODIES[world], **({"count": arrivals} if "{count}" in template else {}))

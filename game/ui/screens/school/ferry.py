"""The coach's cards for Passengers Solo."""

from game.rules.board import BODIES, NOWHERE
from game.rules.planner import ways_to
from game.rules.solo import CARDS, CLASSES, LONGEST_QUEUE, SEATS_PER_CLASS, Solo, bound_for, is_first_class
from game.rules.track import PRICES
from game.rules.words import N_, Problem
from game.ui.screens.school.cards import Card, Moment, Slip


def _free_seats(state: Solo) -> dict[str, int]:
    return {name: SEATS_PER_CLASS - len(row) for name, row in zip(CLASSES, state.seats, strict=True)}


def _only_first_class(state: Solo, world: int) -> bool:
    return all(map(is_first_class, state.waiting[world]))


def coach(moment: Moment[Solo]) -> Card:
    state, here = moment.state, moment.state.here
    verbs = {move.verb for move in state.legal_moves()}
    full, deal = state.full_worlds(), state.coming(PRICES)[0]
    elsewhere = sorted((world for world in full if world != here), key=lambda world: ways_to(state, world)[0].arrival)
    if "deliver" in verbs:
        words = Problem(
            N_(
                "A passenger who is delivered frees a seat, and their card can be dealt again. "
                "Each deal needs six cards, or the game is lost too. There are {count} now."
            ),
            count=sum(state.deck.pile) + sum(state.deck.discards),
        )
        return Card(N_("All change"), words, Problem(N_("Deliver before you take anybody on.")), ("extra",))
    if "board" in verbs and here in full:
        words = Problem(
            N_(
                "The queue here has {count} passengers, and no room for the one who comes at time {time}. "
                "Those with a star need a first-class seat; the others may sit anywhere."
            ),
            count=LONGEST_QUEUE,
            time=deal,
        )
        return Card(N_("A full queue"), words, Problem(N_("Take somebody on board.")), (BODIES[here], "own"))
    if "board" in verbs and elsewhere and any(bound_for(card) == elsewhere[0] for card in state.waiting[here]):
        words = Problem(
            N_(
                "You must visit the full queues, and {body} is the nearest. A passenger who is bound there frees "
                "the seat again on arrival. Any other would block it."
            ),
            body=BODIES[elsewhere[0]],
        )
        task = Problem(N_("Take the passenger who is going your way."))
        return Card(N_("Going your way"), words, task, (BODIES[here], BODIES[elsewhere[0]]))
    if elsewhere:
        return _next_queue(state, elsewhere[0])
    words = Problem(N_("Every queue has room for the passenger who comes at time {time}."), time=deal)
    more = "board" in verbs and here != NOWHERE and len(moment.run.start.waiting[here]) == LONGEST_QUEUE
    order = N_("Fill your free seats, and fly on.") if more else N_("Fly on.")
    return Card(N_("Room everywhere"), words, Problem(order), ("track",))


def _next_queue(state: Solo, world: int) -> Card:
    task = Problem(N_("Fly to {body}, with seats to spare."), body=BODIES[world])
    if _only_first_class(state, world):
        words = Problem(
            N_("Everybody who waits on {body} travels first class. Your free first-class seats: {first}."),
            body=BODIES[world],
            **_free_seats(state),
        )
        return Card(N_("Save the best seats"), words, task, (BODIES[world], "own"))
    words = Problem(
        N_("The queue on {body} is full. Unless you fetch somebody before time {time}, the game is lost."),
        body=BODIES[world],
        time=state.coming(PRICES)[0],
    )
    return Card(N_("A full queue"), words, task, (BODIES[world], "track"))


def _stays_on_board(slip: Slip[Solo]) -> bool:
    return bound_for(CARDS.index(slip.move.name)) not in slip.after.full_worlds()


def why(slip: Slip[Solo]) -> Problem | None:
    state, after = slip.before.state, slip.after
    if slip.move.verb == "board" and slip.better[0].verb == "deliver":
        return Problem(N_("Delivering comes before boarding."))
    demanding = [world for world in after.full_worlds() if _only_first_class(after, world)]
    if slip.move.verb == "board" and slip.move.other == CLASSES[0] and demanding and _stays_on_board(slip):
        return Problem(
            N_("That passenger will still be in a first-class seat on {body}, where everybody needs one."),
            body=BODIES[demanding[0]],
        )
    if slip.move.verb == "fly" and state.here in state.full_worlds():
        return Problem(N_("You have left a full queue behind on {body}."), body=BODIES[state.here])
    return None

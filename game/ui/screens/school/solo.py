"""The coach's cards for Passengers Solo."""

from game.rules.board import BODIES, NOWHERE
from game.rules.planner import ways_to
from game.rules.solo import CARDS, CLASSES, LONGEST_QUEUE, SEATS_PER_CLASS, Solo, bound_for, is_first_class
from game.rules.track import PRICES
from game.text import Words, _, name
from game.ui.screens.school.cards import CoachCard, LessonPosition, Mistake


def _only_first_class(state: Solo, world: int) -> bool:
    return all(map(is_first_class, state.waiting[world]))


def next_card(position: LessonPosition[Solo]) -> CoachCard:
    state, here = position.state, position.state.here
    verbs = {move.verb for move in state.legal_moves()}
    full, deal = state.full_worlds(), state.coming(PRICES)[0]
    elsewhere = sorted((world for world in full if world != here), key=lambda world: ways_to(state, world)[0].arrival)
    if "deliver" in verbs:
        words = _(
            "A passenger who is delivered frees a seat, and their card can be dealt again. "
            "Each deal needs six cards, or the game is lost too. There are {count} now.",
            count=sum(state.deck.pile) + sum(state.deck.discards),
        )
        return CoachCard(_("All change"), words, _("Deliver before you take anybody on."), ("display",))
    if "board" in verbs and here in full:
        words = _(
            "The queue here has {count} passengers, and no room for the one who comes at time {time}. "
            "Those with a star need a first-class seat; the others may sit anywhere.",
            count=LONGEST_QUEUE,
            time=deal,
        )
        return CoachCard(_("A full queue"), words, _("Take somebody on board."), (BODIES[here], "own"))
    if "board" in verbs and elsewhere and any(bound_for(card) == elsewhere[0] for card in state.waiting[here]):
        words = _(
            "You must visit the full queues, and {body} is the nearest. A passenger who is bound there frees "
            "the seat again on arrival. Any other would block it.",
            body=name(BODIES[elsewhere[0]]),
        )
        task = _("Take the passenger who is going your way.")
        return CoachCard(_("Going your way"), words, task, (BODIES[here], BODIES[elsewhere[0]]))
    if elsewhere:
        return _next_queue(state, elsewhere[0])
    words = _("Every queue has room for the passenger who comes at time {time}.", time=deal)
    more = "board" in verbs and here != NOWHERE and len(position.run.start.waiting[here]) == LONGEST_QUEUE
    order = _("Fill your free seats, and fly on.") if more else _("Fly on.")
    return CoachCard(_("Room everywhere"), words, order, ("prices",))


def _next_queue(state: Solo, world: int) -> CoachCard:
    body = name(BODIES[world])
    task = _("Fly to {body}, with seats to spare.", body=body)
    if _only_first_class(state, world):
        seats = {"body": body, "first": SEATS_PER_CLASS - len(state.seats[0])}
        words = _("Everybody who waits on {body} travels first class. Your free first-class seats: {first}.", **seats)
        return CoachCard(_("Save the best seats"), words, task, (BODIES[world], "own"))
    deal = {"body": body, "time": state.coming(PRICES)[0]}
    words = _("The queue on {body} is full. Unless you fetch somebody before time {time}, the game is lost.", **deal)
    return CoachCard(_("A full queue"), words, task, (BODIES[world], "prices"))


def _stays_on_board(mistake: Mistake[Solo]) -> bool:
    return bound_for(CARDS.index(mistake.move.name)) not in mistake.after.full_worlds()


def why(mistake: Mistake[Solo]) -> Words | None:
    state, after = mistake.before.state, mistake.after
    if mistake.move.verb == "board" and mistake.better[0].verb == "deliver":
        return _("Delivering comes before boarding.")
    demanding = [world for world in after.full_worlds() if _only_first_class(after, world)]
    if mistake.move.verb == "board" and mistake.move.other == CLASSES[0] and demanding and _stays_on_board(mistake):
        body = name(BODIES[demanding[0]])
        return _("That passenger will still be in a first-class seat on {body}, where everybody needs one.", body=body)
    if mistake.move.verb == "fly" and state.here in state.full_worlds():
        return _("You have left a full queue behind on {body}.", body=name(BODIES[state.here]))
    return None

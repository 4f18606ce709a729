"""What is always in sight in Passengers Solo: the queues, the cabin, the next deal and the pile."""

from collections.abc import Mapping, Sequence

from game.rules.board import BODIES, WORLDS
from game.rules.core import Event
from game.rules.rescue import threatened
from game.rules.solo import CLASSES, LONGEST_QUEUE, SEATS_PER_CLASS, Solo, bound_for, is_first_class
from game.rules.track import PRICES
from game.seat.steps import Figure, figure
from game.seat.view import Span
from game.seat.voyage import summary
from game.seat.voyage.summary import Listing, Notice, Passenger, PlayerSummary, Quote, VoyageSummary
from game.text import Words, _, name, ngettext
from game.text import solo as words
from game.text.message import Sentence
from game.text.names import livery


def _passenger(card: int) -> Passenger:
    return Passenger(BODIES[bound_for(card)], is_first_class(card))


def listings(state: Solo, reader: int, futures: Mapping[int, Solo]) -> tuple[Listing, ...]:
    return tuple(_world(state, world) for world in WORLDS)


def _world(state: Solo, world: int) -> Listing:
    queue, full, arrivals = state.waiting[world], world in state.full_worlds(), len(state.arrivals(world))
    length = _("{number} of {count}", number=len(queue), count=LONGEST_QUEUE)
    waiting = figure("warning", _("Full"), "danger", strong=True) if full else figure("", length, "muted")
    delivery = (Span(_("Deliver {number}", number=arrivals), "check", "good", short=str(arrivals)),) * bool(arrivals)
    quotes = (Quote("queue", _("Queue"), waiting, delivery, bool(arrivals)),)
    return Listing(BODIES[world], quotes, words.about_queue(), waiting=tuple(map(_passenger, queue)), alarm=full)


def summarise(state: Solo, history: Sequence[Event]) -> VoyageSummary:
    short = state.cards_short() if threatened(state) else 0
    piles = ((_("Pile"), state.deck.pile), (_("Discards"), state.deck.discards))
    shown = [(*figure("", title), *figure("", str(sum(counts)), "gold", strong=True)) for title, counts in piles]
    shown += [figure("warning", words.shortfall(short), "danger")] * bool(short)
    on_display = tuple(Notice(each, words.about_deck()) for each in shown)
    time = _("Time {now} of {end}", now=state.now, end=state.the_end)
    return VoyageSummary(time, _next_deal(state), (_ship(state, history),), _("Passengers"), on_display)


def _next_deal(state: Solo) -> Notice:
    about = name("deal"), words.about_queue()
    if state.over or not state.coming(PRICES):
        return Notice(figure("end", _("No more deals"), "good"), about)
    icon, tone = ("warning", "danger") if threatened(state) else ("passenger", "gold")
    return Notice(figure(icon, _("Next deal in {time}", time=state.coming(PRICES)[0] - state.now), tone), about)


def _ship(state: Solo, history: Sequence[Event]) -> PlayerSummary:
    own = (words.log_line(state, event) for event in reversed(history) if event.who == 0)
    seats = _("Two first-class and two second-class seats. Anybody may sit in first class, but nobody changes seats.")
    whereabouts, landing = summary.whereabouts(state, 0)
    return PlayerSummary(
        player=0,
        livery=livery(state, 0),
        title=_("Your ship"),
        on_turn=not state.over,
        rank="" if state.over else _("Now"),
        whereabouts=whereabouts,
        landing=landing,
        score=(Span(_("Delivered: {count}", count=state.delivered), "check", "gold", True, str(state.delivered)),),
        money=None,
        cargo=(),
        aboard=tuple(map(_cabin, CLASSES, state.seats)),
        deeds=next(((Sentence(line.text),) for line in own if line), ()),
        about=(_("Your ship"), seats),
    )


def _cabin(key: str, seated: Sequence[int]) -> Figure:
    label: Span[Words] = Span(name(key), tone="muted", short=f"{CLASSES.index(key) + 1}.")
    spans = [label, *(span for card in seated for span in summary.passenger_figure(_passenger(card)))]
    if free := SEATS_PER_CLASS - len(seated):
        spans += figure("", ngettext("{count} seat free", "{count} seats free", free), "muted")
    return tuple(spans)

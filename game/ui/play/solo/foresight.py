"""What the planner says of Passengers Solo's future. It knows only of those who are waiting already."""

from typing import Final

from game.rules.board import BODIES, NOWHERE
from game.rules.planner import Forecast
from game.rules.sketch import Call
from game.rules.solo import CARDS, Solo, bound_for, is_first_class
from game.rules.track import PRICES
from game.rules.voyage import Voyage
from game.text.message import Words, _, ngettext
from game.text.names import name
from game.ui.play.voyage.foresight import Foresight, Outlook, phrase
from game.ui.toolkit.panel import Icon, Phrase, Word
from sprites import theme
from sprites.text import PLAIN


def _solo(state: Voyage) -> Solo:
    assert isinstance(state, Solo)
    return state


def _deals_until(state: Voyage, future: Voyage) -> int:
    return len(state.coming(PRICES)) - len(future.coming(PRICES))


def peril(state: Solo, before: Voyage, way: Forecast) -> Words:
    """How a deal during a flight would lose the game. `before` may lie in a sketch; `state` is the real one."""
    deals = _deals_until(state, way.future) if _deals_until(before, way.future) else 0
    loss = _solo(before).loss_ahead(state.coming(PRICES)[:deals])
    if loss is None:
        return ""
    if loss.no_card_left:
        return _("New passengers come first, and too few cards are left!")
    return _("New passengers come first, and {body} has no room!", body=name(BODIES[loss.full_world]))


def _passenger(card: int) -> Phrase:
    goal = BODIES[bound_for(card)]
    return Icon("star" if is_first_class(card) else "passenger"), Word(name(goal), theme.BODIES[goal], PLAIN)


def _delivery(count: int) -> list[Phrase]:
    return [phrase("check", _("Deliver {number}", number=count), theme.GOOD)] * bool(count)


def _awaits(state: Solo, player: int, way: Forecast) -> Outlook:
    if way.body == NOWHERE or way.future.over:
        return Outlook()
    future = _solo(way.future)
    arrivals, deals = len(future.arrivals(way.body)), _deals_until(state, future)
    queue = [*map(_passenger, future.waiting[way.body])]
    queue += [phrase("", ngettext("{count} newcomer", "{count} newcomers", deals), theme.MUTED)] * bool(deals)
    waiting = (
        [phrase("", _("Waiting:"), theme.MUTED), *queue]
        if queue
        else [phrase("", _("Nobody is waiting."), theme.MUTED)]
    )
    badges = ["check"] * bool(arrivals) + ["warning"] * (way.body in future.full_worlds(deals + 1))
    return Outlook(badges, [*_delivery(arrivals), *waiting])


def _at_a_stop(state: Solo, player: int, call: Call) -> list[Phrase]:
    arrived, done = _solo(call.arrived), _solo(call.done)
    phrases = _delivery(done.delivered - arrived.delivered)
    boarded = [CARDS.index(move.name) for move in call.stop.actions if move.verb == "board"]
    phrases += [(Icon("plus", share=0.7), *_passenger(card)) for card in boarded]
    if warning := call.way and peril(state, call.before, call.way):
        phrases.append(phrase("warning", warning, theme.WARNING))
    return phrases


FORESIGHT: Final = Foresight[Solo](_awaits, _at_a_stop)

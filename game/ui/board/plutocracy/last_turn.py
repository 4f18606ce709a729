"""A player's last turn at a glance."""

from collections.abc import Sequence
from itertools import takewhile

from game.rules.core import Event
from game.rules.plutocracy import events
from game.rules.plutocracy import tables as t
from game.rules.voyage_events import Departed, TurnBegan
from game.text import money
from game.text.voyage import body_of
from game.ui.board.voyage.tags import world_word
from game.ui.toolkit import Icon, Item, Panel, Word
from sprites import theme
from sprites.text import PLAIN


def events_of(history: Sequence[Event], player: int) -> tuple[Event, ...]:
    """A player's last turn, without what elections have given them since."""
    theirs = (event for event in reversed(history) if event.who == player)
    turn = takewhile(lambda event: not isinstance(event, TurnBegan), theirs)
    elected = (events.CouncilorsGained,)
    return tuple(event for event in turn if not isinstance(event, elected) or event.source in t.FAVORS)[::-1]


def at_a_glance(panel: Panel, turn: Sequence[Event], width: float) -> list[Item]:
    """In the order in which things were done. Where room is short, what matters least is left out."""
    parts: dict[str, tuple[int, list[Item]]] = {}
    councilors = seats = 0
    for event in turn:
        match event:
            case events.Joined(councilors=count) | events.CouncilorsGained(councilors=count):
                councilors += count
                parts["councilors"] = 0, [Word(f"+{councilors}", theme.GOLD), _icon("councilor")]
            case events.SeatTaken():
                seats += 1
                parts["seats"] = 1, [Word(f"+{seats}"), _icon("seat")]
            case events.Sold():
                parts["sold"] = 3, [_icon(event.resource), Word(f"+{money(event.total)}", theme.GOOD)]
            case events.Bought():
                parts["bought"] = 4, [Word(f"+{event.units}"), _icon(event.resource)]
            case events.FavorUsed(favor=favor) | events.FavorTaken(favor=favor):
                parts[favor] = 5, [_icon(favor)]
            case events.AlienSaved():
                parts["alien"] = 2, [Word("+"), _icon("alien")]
            case Departed():
                parts["flight"] = 2, [_icon("fly"), world_word(body_of(event.destination))._replace(face=PLAIN)]
    while True:
        items = [item for _rank, part in parts.values() for item in (*part, 8)]
        if panel.row_width(items) <= width or not parts:
            return items
        del parts[max(parts, key=lambda key: parts[key][0])]


def _icon(key: str) -> Icon:
    return Icon(key, share=0.85)

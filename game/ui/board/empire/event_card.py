"""The card of an event, as it is drawn."""

from typing import Final

from game.rules.empire import cards, events
from game.text import empire as words
from game.text.message import _
from game.text.names import name
from game.ui.toolkit import legacy_widgets
from game.ui.toolkit.panel import Panel
from sprites import theme
from sprites.text import BOLD, DISPLAY
from sprites.theme import GAP, PAD

_EVENT_COLOURS: Final = {cards.REVOLT: theme.DANGER, cards.INVASION: theme.DANGER, cards.STRIKE: theme.WARNING}


def draw_card(panel: Panel, event: events.CardDrawn) -> None:
    colour = _EVENT_COLOURS.get(event.effect, theme.GOOD)
    picture, rest = legacy_widgets.card(panel, accent=colour).cut_left(170, PAD)
    panel.disc(picture.centre, 84, theme.mix(theme.PANEL, colour, 0.14))
    panel.disc(picture.centre, 84, colour, 2)
    panel.icon(words.event_icon(event.card), picture.centre, 116)
    title, rest = rest.cut_top(64, GAP)
    panel.text(name(event.card), title, 52, colour, face=DISPLAY)
    if event.force:
        force, rest = rest.cut_bottom(40)
        panel.text(_("Force {force}", force=event.force), force, theme.BODY, colour, face=BOLD)
    panel.text(words.event_rule(event.card), rest, theme.BODY)

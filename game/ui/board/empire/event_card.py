"""The card of an event, as it is drawn."""

from typing import Final

from game.rules.empire import cards, events
from game.text import _, name
from game.text import empire as words
from game.ui.toolkit import CENTRE, Box, Panel
from game.ui.toolkit.widgets import Column, Drawing, Row, Text, card, hug
from sprites import theme
from sprites.text import BOLD, DISPLAY

_WIDTH: Final = 780
_EVENT_COLOURS: Final = {cards.REVOLT: theme.DANGER, cards.INVASION: theme.DANGER, cards.STRIKE: theme.WARNING}


def draw_card(panel: Panel, event: events.CardDrawn) -> None:
    colour = _EVENT_COLOURS.get(event.effect, theme.GOOD)

    def draw_emblem(panel: Panel, box: Box) -> None:
        panel.disc(box.centre, 84, theme.mix(theme.PANEL, colour, 0.14))
        panel.disc(box.centre, 84, colour, 2)
        panel.icon(words.event_icon(event.card), box.centre, 116)

    text = Column(
        Text(name(event.card), 52, colour, face=DISPLAY, lines=1),
        Text(words.event_rule(event.card)),
        Text(_("Force {force}", force=event.force), colour=colour, face=BOLD) if event.force else None,
        align=CENTRE,
    )
    content = Row(Drawing(draw_emblem, 170, 190), text.growing(), gap=theme.PAD)
    hug(panel, card("", content, accent=colour), _WIDTH * panel.magnify)

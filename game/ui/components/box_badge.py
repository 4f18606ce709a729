"""Saying in a menu that a timer box is there."""

from typing import Final

from game.text import Words, _, ngettext
from game.ui.toolkit import CENTRE, Icon, Panel, Place, Word
from game.ui.toolkit.maker import PanelMaker
from game.ui.toolkit.widgets import Spans, Widget, fill
from sprites import theme

BADGE: Final = (330, 52)


def box_count(boxes: int) -> Widget:
    words = ngettext("{count} timer box", "{count} timer boxes", boxes)
    line = Spans([Icon("box", theme.GOOD), Word(words, theme.GOOD)], align=CENTRE).padded(theme.GAP, 6)
    return line.over(lambda panel, box: panel.plate(box, theme.PANEL, theme.GOOD))


def badge(maker: PanelMaker, name: str, place: Place, boxes: int) -> list[Panel]:
    """`box_count` on a panel of its own, if there is a box."""
    return [maker.kept(name, place, _draw_badge, boxes)] if boxes else []


def _draw_badge(panel: Panel, boxes: int) -> None:
    fill(panel, box_count(boxes))


def about_boxes(boxes: int, owned: bool) -> Words:
    if owned:
        return _("Each timer box shows its owner’s colour. Press one to give it to the next player.")
    return ngettext("{count} timer box is connected.", "{count} timer boxes are connected.", boxes)

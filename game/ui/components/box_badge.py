"""Saying in a menu that a timer box is there."""

from typing import Final

from game.text.message import Words, _, ngettext
from game.ui.toolkit.geometry import Place
from game.ui.toolkit.maker import PanelMaker
from game.ui.toolkit.panel import CENTRE, Icon, Panel, Word
from sprites import theme

BADGE: Final = (330, 52)


def badge(maker: PanelMaker, name: str, place: Place, boxes: int) -> list[Panel]:
    return [maker.kept(name, place, _draw_badge, boxes)] if boxes else []


def _draw_badge(panel: Panel, boxes: int) -> None:
    panel.plate(panel.area, theme.PANEL, theme.GOOD)
    words = ngettext("{count} timer box", "{count} timer boxes", boxes)
    panel.row([Icon("box", theme.GOOD), Word(words, theme.GOOD)], panel.area.inset(theme.GAP, 2), align=CENTRE)


def about_boxes(boxes: int, owned: bool) -> Words:
    if owned:
        return _("Each timer box shows its owner’s colour. Press one to give it to the next player.")
    return ngettext("{count} timer box is connected.", "{count} timer boxes are connected.", boxes)

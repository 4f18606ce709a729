"""Saying in a menu that a timer box is there."""

from game.text import Words, _, ngettext
from game.ui.toolkit import CENTRE, Icon, Word
from game.ui.toolkit.widgets import Spans, Widget
from sprites import theme


def box_count(boxes: int) -> Widget:
    words = ngettext("{count} timer box", "{count} timer boxes", boxes)
    line = Spans([Icon("box", theme.GOOD), Word(words, theme.GOOD)], align=CENTRE).padded(theme.GAP, 6)
    return line.over(lambda panel, box: panel.plate(box, theme.PANEL, theme.GOOD))


def about_boxes(boxes: int, owned: bool) -> Words:
    if owned:
        return _("Each timer box shows its owner’s colour. Press one to give it to the next player.")
    return ngettext("{count} timer box is connected.", "{count} timer boxes are connected.", boxes)

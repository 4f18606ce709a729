"""What a list shows while it is empty."""

from game.text import Words
from game.ui.toolkit import CENTRE
from game.ui.toolkit.widgets import Column, Text, Widget, centred, picture
from sprites import theme


def placeholder(icon: str, words: Words) -> Widget:
    sentence = Text(words, colour=theme.MUTED, align=CENTRE).padded(100, 0)
    return Column(centred(picture(icon, 104, theme.LINE)), sentence, gap=2 * theme.PAD, align=CENTRE).growing()

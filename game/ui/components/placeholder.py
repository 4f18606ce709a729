"""What a list shows while it is empty."""

from game.text.message import Words
from game.ui.toolkit.layout import Column, Widget, centred
from game.ui.toolkit.panel import CENTRE
from game.ui.toolkit.text import Text, picture
from sprites import theme


def placeholder(icon: str, words: Words) -> Widget:
    sentence = Text(words, colour=theme.MUTED, align=CENTRE).padded(100, 0)
    return Column(centred(picture(icon, 104, theme.LINE)), sentence, gap=2 * theme.PAD, align=CENTRE).growing()

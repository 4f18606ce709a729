"""A game's poster and film, to look at and to save."""

from collections.abc import Sequence
from typing import Final

import htpy as h
from htpy import Node

from game.text import Translator, _
from game.web.html.parts import icon
from game.web.messages import OfferedFile

_WORDS: Final = {
    ".png": (_("The poster of the result"), _("Save the poster")),
    ".gif": (_("The film of the best moment"), _("Save the film")),
}


def keepsakes(files: Sequence[OfferedFile], say: Translator) -> Node:
    """Their addresses are the page's own link with a query, so they open only for whoever is let in."""

    def figure(file: OfferedFile) -> Node:
        about, save = _WORDS[file.path.suffix]
        address = f"?file={file.key}"
        link = h.a(".save", href=address, download=file.path.name)[icon("down"), say(save)]
        return h.figure(class_=file.path.suffix[1:])[h.img(src=address, alt=say(about)), link]

    return h.div("#keepsakes")[[*map(figure, files)]] if files else None

"""The rules reference, which a page fetches only when it is opened."""

import htpy as h
from htpy import Node

from game.text import Translator
from game.text.rules_reference import CHAPTERS
from game.web.html.parts import icon


def chapter_file(key: str, language: str) -> str:
    return f"rules-{key}-{language}.html"


def rules_chapter(key: str, say: Translator) -> str:
    return str(
        h.fragment[
            [
                [
                    h.h3[say(section.heading)],
                    [[h.h4[icon(each.icon), say(each.title)], h.p[say(each.text)]] for each in section.entries],
                ]
                for section in CHAPTERS[key].sections
            ]
        ]
    )


def rules_drawer(key: str, title: str, say: Translator) -> Node:
    source = f"static/{chapter_file(key, say.language)}"
    return h.details(".rules", id=f"rules-{key}-{say.language}")[h.summary[icon("help"), title], h.div(data_src=source)]

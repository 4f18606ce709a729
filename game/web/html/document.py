"""Whole pages. A browser gets a shell by HTTP, and then by its socket the parts that go into it, as they change."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Final

import htpy as h
from htpy import Node

from game.text import LANGUAGES, Translator, Words, _
from game.web.html import panes
from game.web.html.dock import dock
from game.web.html.door import door, logo
from game.web.html.keepsakes import keepsakes
from game.web.html.parts import icon, languages
from game.web.messages import Audience, OfferedFile, Role
from game.web.pages import ClockReading, DoorPage, GamePage, Page

Rendering = dict[str, Any]
"""What the script is sent. Each part's HTML is under its id, with "#" before it."""

_NAME: Final = "Plutocracy"


def render(page: Page, audience: Audience, view: str, offered: Sequence[OfferedFile] = ()) -> Rendering:
    said: Rendering = {"view": view, "language": audience.language, "title": _NAME, "call": "", "fresh": "", "pane": ""}
    say = Translator(audience.language)
    if isinstance(page, DoorPage):
        parts, said["kind"] = {"door": door(page, say, keepsakes(offered, say))}, f"door {audience.door.role}"
    else:
        parts = _game(page, say._replace(names=page.names), offered)
        said |= _about_the_game(page, say)
    parts["veil"] = _veil(say)
    return said | {"order": [*parts, "complaint"]} | {f"#{key}": str(h.fragment[part]) for key, part in parts.items()}


def _game(page: GamePage, say: Translator, offered: Sequence[OfferedFile]) -> dict[str, Node]:
    view, hidden = page.view, page.hidden
    parts: dict[str, Node] = {"head": panes.heading(page, say), "clock": None}
    if page.seated and not (hidden or page.results):
        parts["purse"] = panes.purse(view, say)
    if page.interruption or (page.seated and not page.results):
        parts["dock"] = dock(page, say)
    if page.results:
        parts["results"] = panes.results(page.results, say, keepsakes(offered, say))
    if not hidden:
        parts |= {"map": panes.map_pane(view, say)} if view.chart else {}
        parts |= {
            "exchange": panes.exchange(view, say),
            "players": panes.players(view, say),
            "log": panes.log(view, say),
        }
        parts["election"] = panes.election_night(view, say)
    parts["more"] = panes.more(page, say)
    if page.note and not page.results:
        parts["purse"] = h.p("#purse", role="status")[say(page.note)]
    if not page.seated:
        parts["tongues"] = h.footer("#tongues")[languages(say)]
    if page.results and page.results.ranking:
        del parts["players"]
    return parts | {"nav": panes.navigation(view, [key for key in panes.PANES if key in parts], say)}


def _about_the_game(page: GamePage, say: Translator) -> Rendering:
    view, choices = page.view, page.view.choices
    called = page.calls
    return {
        "kind": f"game {'seat' if page.seated else 'watch'} tone-{view.livery if page.seated else 'gold'}",
        "title": say(_("Your turn") + " · " + _NAME) if called else _NAME,
        "call": str((page.turns, choices and choices.question == "consent")) if called else "",
        "fresh": str((page.moves, called, choices and (choices.mode, choices.question, len(choices.sketch)))),
        "pane": "results" if page.results else "map" if view.chart else "log",
    }


def whole(shown: Rendering, language: str, clock: ClockReading | None, complaint: Words) -> Rendering:
    """With the two parts that change by themselves."""
    alert = h.p("#complaint", role="alert")[Translator(language)(complaint)]
    return shown | {"#clock": _clock(clock, language), "#complaint": str(alert)}


@lru_cache(len(LANGUAGES))
def _clock(reading: ClockReading | None, language: str) -> str:
    """Every open page shows the same."""
    return str(h.fragment[panes.clock(reading, Translator(language))])


def _veil(say: Translator, words: Words = "") -> Node:
    """It covers the page while there is no connection."""
    waiting = words or _("Looking for the game… Is this device on the same network as the big screen?")
    return h.div("#veil", role="status")[
        icon("rotate"),
        h.p(".if-lost")[say(waiting)],
        h.button(".if-replaced.brass", type="button")[say(_("This seat is open in another tab. Play here"))],
    ]


def _document(say: Translator, edition: str, body: Node, kind: str, script: bool) -> str:
    return str(
        h.html(lang=say.language)[
            h.head[
                h.meta(charset="utf-8"),
                h.meta(name="viewport", content="width=device-width, initial-scale=1, viewport-fit=cover"),
                h.meta(name="color-scheme", content="dark"),
                h.meta(name="theme-color", content="#070a16"),
                h.title[_NAME],
                h.link(rel="icon", href="static/coin.svg"),
                h.link(rel="stylesheet", href=f"static/page.css?{edition}"),
                h.script(src=f"static/page.js?{edition}", defer=True) if script else None,
            ],
            h.body[h.main("#page", class_=kind)[body]],
        ]
    )


def shell(say: Translator, role: Role, edition: str, full: bool) -> str:
    crowd = _("Too many pages have this link open. This one follows as soon as there is room.") if full else ""
    inside = [_veil(say, crowd), h.noscript[h.p(".lead")[say(_("This page needs JavaScript."))]]]
    return _document(say, edition, inside, f"door {role}", script=True)


def dead_link(say: Translator, edition: str) -> str:
    words = _("The host may have removed this phone, or made new links. Ask them, or scan the code again.")
    inside = h.section("#door")[logo(), h.h2[say(_("This link does not work"))], h.p(".lead")[say(words)]]
    return _document(say, edition, inside, "door", script=False)


def wrong_address(say: Translator) -> str:
    return say(_("The game does not know this address. The host has to give it as the outside address."))

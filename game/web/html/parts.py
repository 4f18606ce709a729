"""What all pages are made of: icons, lines of spans, and buttons that send a command."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Final, ParamSpec, cast

import htpy as h
from htpy import Element, Node
from markupsafe import Markup

from game.rules.board import BODIES
from game.rules.plutocracy.tables import CORPORATIONS, FAVORS, RESOURCES, SOCIETIES
from game.seat.view import Span, SpanLine
from game.text import LANGUAGES, Translator, Words, _, name

P = ParamSpec("P")

_KEPT: Final = 256
_ICON_WORDS: Final[dict[str, Words]] = {
    **{key: name(key) for key in (*CORPORATIONS, *RESOURCES, *FAVORS, *SOCIETIES, "metal", "wealth", "end")},
    **{f"@{key}": name(key) for key in BODIES},
    "arrow": _("becomes"),
    "coin": _("Money"),
    "time": _("Time"),
    "prices": _("Price"),
    "councilor": _("Councilors"),
    "trophy": _("In the lead"),
    "passenger": _("Passenger"),
    "seat": _("Seat"),
    "sketch": _("Sketch"),
    "warning": _("Warning"),
    "points": _("Points"),
    "military": _("Strength"),
}
"""What a screen reader says for an icon that has only figures beside it, or nothing."""


def kept(part: Callable[P, Node]) -> Callable[P, Node]:
    """For a part that mostly stays as it is from one page to the next."""

    def written(*arguments: P.args, **named: P.kwargs) -> Node:
        return Markup(h.fragment[part(*arguments, **named)])

    return cast(Callable[P, Node], lru_cache(maxsize=_KEPT)(written))


def picture_url(icon: str) -> str:
    return f"static/globe-{icon[1:]}.webp" if icon.startswith("@") else f"static/{icon}.svg"


@kept
def icon(key: str, words: str = "") -> Node:
    kind = "icon globe" if key.startswith("@") else "icon arrow" if key == "arrow" else "icon"
    return key and h.img(class_=kind, src=picture_url(key), alt=words)


def spoken_icon(key: str, say: Translator) -> Node:
    return icon(key, f"{say(_ICON_WORDS[key])} " if key in _ICON_WORDS else "")


def tone(key: str) -> str | None:
    return f"tone-{key}" if key else None


def _span(span: Span[str], say: Translator, short: bool) -> Node:
    words = span.short if short and span.short is not None else span.text
    # A passenger goes by their destination alone.
    speaks = any(map(str.isalpha, words)) and not (
        span.icon == "passenger" and span.tone in BODIES and not words[0].isupper()
    )
    return (h.b if span.strong else h.span)(class_=["span", tone(span.tone)])[
        icon(span.icon) if speaks else spoken_icon(span.icon, say), words
    ]


def spans(line: SpanLine, say: Translator, short: bool = False) -> Node:
    return [[_span(span, say, short), " "] for span in line if span.text or span.icon]


def phrases(lines: Iterable[SpanLine], say: Translator, short: bool = False) -> Node:
    """Several side by side, as far as there is room."""
    shown = [h.li[spans(line, say, short)] for line in lines if line]
    return h.ul(".phrases")[shown] if shown else None


def command(
    verb: str, key: str = "", amount: int = 0, kind: str = "", commits: bool = False, **aria: str | None
) -> Element:
    """One that `commits` takes no tap just after the choices have changed."""
    return h.button(
        {f"aria-{attribute}": value for attribute, value in aria.items()},
        type="button",
        class_=kind or None,
        data_verb=verb,
        data_key=key or None,
        data_amount=str(amount) if amount else None,
        data_commits=commits,
    )


def flag(on: bool) -> str:
    return "true" if on else "false"


@kept
def languages(say: Translator) -> Node:
    return h.div(".languages", role="group", aria_label=say(_("Language")))[
        [_language(key, words, key == say.language) for key, words in LANGUAGES.items()]
    ]


def _language(key: str, words: str, chosen: bool) -> Node:
    return h.button(aria_pressed=flag(chosen), type="button", lang=key, data_verb="language", data_key=key)[words]


@kept
def fine_print(say: Translator) -> Node:
    """The script shows the warning wherever the page has not come by https."""
    warning = _("This link is not encrypted. Whoever can listen in on this network can see it, and use it.")
    credit = _("An unofficial adaptation of games by Claudio Bierig and Robert Bartelli")
    return [h.p(".fine.unencrypted")[icon("warning"), say(warning)], h.p(".fine")[say(credit)]]

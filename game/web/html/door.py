"""The page for choosing a seat, and for waiting."""

import htpy as h
from htpy import Node

from game.records.names import LONGEST_NAME
from game.text import Translator, _, printed_name
from game.web.html.parts import command, fine_print, flag, icon, languages, tone
from game.web.pages import Chair, DoorPage


def door(page: DoorPage, say: Translator, keepsakes: Node) -> Node:
    own = next((chair for chair in page.chairs if chair.own), None)
    if keepsakes and not (page.chairs or page.leave):
        page = DoorPage(_("The poster and the film"), "")
    return h.section("#door")[
        logo(),
        _certificate(own, say) if own else None,
        h.h2[say(page.title)],
        h.p(".lead")[say(page.words)] if page.words else None,
        None if page.chairs else keepsakes,
        _form(page, say) if page.button else [_chairs(page, say, bool(own)), languages(say)],
        command("leave", kind="wide")[say(page.leave)] if page.leave else None,
        keepsakes if page.chairs else None,
        fine_print(say),
    ]


def logo() -> Node:
    return h.h1(".logo")[h.img(src="static/logo.webp", alt="Plutocracy", width=560, height=163)]


def _certificate(chair: Chair, say: Translator) -> Node:
    return h.div(class_=["certificate", tone(chair.livery)])[
        icon(chair.face),
        h.div[h.small[say(_("Founder’s share"))], h.b[say(printed_name(chair.livery))], h.span[say(chair.holder)]],
    ]


def _face(chair: Chair, say: Translator) -> Node:
    ship = h.img(".ship", src=f"static/ship-{chair.livery}.webp", alt="")
    return [ship, h.b[say(printed_name(chair.livery))], " ", h.small[say(chair.holder)]]


def _chairs(page: DoorPage, say: Translator, seated: bool) -> Node:
    """Whoever has a seat can change to an open one."""

    def chair(each: Chair) -> Node:
        kind = f"chair tone-{each.livery}"
        if not seated:
            return h.div(class_=kind)[_face(each, say)]
        barred = None if each.open or each.own else "true"
        return command("sit", each.key, kind=kind, pressed=flag(each.own), disabled=barred)[_face(each, say)]

    return h.div(".chairs")[[*map(chair, page.chairs)]] if page.chairs else None


def _form(page: DoorPage, say: Translator) -> Node:
    def chair(each: Chair) -> Node:
        radio = h.input(type="radio", name="key", value=each.key, disabled=not each.open)
        return h.label(class_=tone(each.livery))[radio, h.span(".chair")[_face(each, say)]]

    field = h.input(
        name="name", value=page.name, maxlength=LONGEST_NAME, required=True, autocomplete="nickname", spellcheck="false"
    )
    return h.form("#form", data_verb="sit")[
        h.label(".field")[h.span[say(_("Your name"))], field],
        h.fieldset[h.legend[say(_("Corporation"))], h.div(".chairs")[[*map(chair, page.chairs)]]],
        languages(say),
        h.button(".brass.wide", type="submit")[say(page.button)],
    ]

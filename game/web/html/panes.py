"""What surrounds the dock: the heading, the exchange, the players, the log, the results and the rest."""

from collections.abc import Sequence
from typing import Final

import htpy as h
from htpy import Node

from game.rules.plutocracy import Plutocracy
from game.seat.view import Fact, Profile, SeatView, SpanLine
from game.text import Translator, Words, _, join
from game.text.rules_reference import CHAPTERS
from game.web.html.orrery import orrery
from game.web.html.parts import command, fine_print, icon, kept, languages, phrases, spans, tone
from game.web.html.rules import rules_drawer
from game.web.pages import ClockReading, FinalStanding, GamePage

PANES: Final[dict[str, tuple[str, Words]]] = {
    "results": ("trophy", _("Results")),
    "map": ("fly", _("Map")),
    "exchange": ("prices", _("The exchange")),
    "players": ("councilor", _("Players")),
    "log": ("log", _("Log")),
    "more": ("help", _("Help")),
}


_OF_AN_EMPIRE: Final = {"exchange": ("star", _("Systems")), "players": ("military", _("Empire"))}


def _pane(key: str, say: Translator, *children: Node, view: SeatView | None = None) -> Node:
    title = say((_OF_AN_EMPIRE if view and not view.chart else PANES)[key][1])
    return h.section(id=key, class_="pane", aria_label=title, tabindex=0)[h.h2(".unseen")[title], children]


def heading(page: GamePage, say: Translator) -> Node:
    view = page.view
    own_turn = page.calls
    status: Node = [icon(view.livery), say(_("Your turn"))] if own_turn else spans(view.status, say)
    if page.results:
        status = [icon("end"), say(_("The game is over"))]
    return h.header("#head", class_="lit" if own_turn else None)[
        h.h1(aria_live="assertive" if own_turn else "polite")[status]
    ]


def clock(reading: ClockReading | None, say: Translator) -> Node:
    if reading is None:
        return h.div("#clock", hidden=True)
    kind = [tone(("", "warning", "danger")[reading.urgency] or reading.livery), None if reading.running else "stopped"]
    return h.div("#clock", class_=kind, role="timer")[
        h.b[str(reading.seconds)], h.span(".unseen")[" ", say(_("seconds left"))]
    ]


def purse(view: SeatView, say: Translator) -> Node:
    """What the seat has, always in sight."""
    own = next(each for each in view.standing if each.key == view.livery)
    return h.section("#purse", aria_label=own.title)[phrases((*own.holds, own.figure), say, short=True)]


def notices(view: SeatView, say: Translator) -> Node:
    """The time and what comes next."""
    return h.div(".notices")[[h.p[spans(each.figure, say)] for each in view.notices[:2]]]


def map_pane(view: SeatView, say: Translator) -> Node:
    assert view.chart
    stops = view.choices.sketch if view.choices else ()
    sketch = (
        h.ol(".sketch", aria_label=say(_("Sketch")))[[h.li[phrases(stop, say)] for stop in stops]] if stops else None
    )
    return _pane(
        "map", say, h.div(".sky")[notices(view, say), orrery(view.chart, view.worlds, view.livery, say)], sketch
    )


@kept
def _fact(fact: Fact[str], say: Translator) -> Node:
    value = h.span(".value")[spans(fact.value, say)] if fact.value else None
    return h.li(class_="marked" if fact.marked else None)[h.span[spans(fact.words, say)], value]


def _facts(profile: Profile[str], say: Translator) -> Node:
    shown = [_fact(fact, say) for fact in profile.facts if any(span.text or span.icon for span in fact.words)]
    return h.ul(".facts")[shown] if shown else None


def _explanation(profile: Profile[str], say: Translator) -> Node:
    label = say(_("Explain: {step}", step=profile.title))
    paragraphs = [h.p[words] for words in profile.about]
    return h.details(".about")[h.summary(aria_label=label)[icon("help")], paragraphs] if paragraphs else None


@kept
def card(profile: Profile[str], kind: str, say: Translator) -> Node:
    title: Node = [
        icon(profile.icon),
        h.span(".title")[profile.title],
        " ",
        h.span(".value")[spans(profile.figure, say, short=kind == "player")],
    ]
    inside = [
        h.h3[command("world", profile.key)[title] if profile.open else title],
        _facts(profile, say),
        phrases(profile.holds, say),
        h.p(".note")[profile.note] if profile.note else None,
        _explanation(profile, say),
    ]
    return h.article(class_=["card", kind, tone(profile.key), "lit" if profile.lit else None])[inside]


def _cards(profiles: Sequence[Profile[str]], kind: str, say: Translator) -> Node:
    return h.div(class_=f"cards {kind}s")[[card(each, kind, say) for each in profiles]]


@kept
def _display(shown: tuple[Profile[str], ...], say: Translator) -> Node:
    return h.div(".display")[
        [
            h.details(".notice")[h.summary[spans(each.figure, say)], [h.p[words] for words in each.about]]
            for each in shown
        ]
    ]


def exchange(view: SeatView, say: Translator) -> Node:
    return _pane("exchange", say, _cards(view.worlds, "world", say), _display(view.notices[1:], say), view=view)


def players(view: SeatView, say: Translator) -> Node:
    return _pane("players", say, _cards(view.standing, "player", say), view=view)


@kept
def _line(line: SpanLine, say: Translator) -> Node:
    return h.li[spans(line, say)]


def log(view: SeatView, say: Translator) -> Node:
    lines = [_line(line, say) for line in view.news] or h.li[say(_("Nothing has happened yet."))]
    return _pane(
        "log", say, _cards([each for each in view.elections if not each.lit], "election", say), h.ol(".news")[lines]
    )


def election_night(view: SeatView, say: Translator) -> Node:
    """The results as they come in."""
    return h.section("#election", aria_live="polite")[
        [card(each, "election", say) for each in view.elections if each.lit]
    ]


def results(standing: FinalStanding, say: Translator, keepsakes: Node) -> Node:
    notes = [h.p(".lead")[say(words)] for words in standing.notes]
    headline = h.p(".verdict", role="status")[say(standing.headline)]
    return _pane("results", say, headline, keepsakes, _cards(standing.ranking, "finisher", say), notes)


def more(page: GamePage, say: Translator) -> Node:
    view = page.view
    chapters = (view.game, *["passengers"] * (view.game == Plutocracy.NAME))
    sound = h.button("#sound", type="button", class_="wide")[
        h.span(".if-on")[say(_("Sound and vibration: on"))], h.span(".if-off")[say(_("Sound and vibration: off"))]
    ]

    def offer(verb: str, picture: str, words: Words, possible: bool) -> Node:
        button = command(verb, kind="wide", disabled=None if possible else "true")[icon(picture), say(words)]
        return button if page.seated and not page.results else None

    return _pane(
        "more",
        say,
        offer("hint", "hint", _("Give me a hint"), view.can_hint and not page.interruption),
        offer("take-back", "undo", _("Take back the last flight"), page.can_take_back) if view.chart else None,
        [rules_drawer(key, say(join(" · ", (_("Rules"), CHAPTERS[key].tab))), say) for key in chapters],
        languages(say),
        sound if page.seated else None,
        offer("concede", "end", _("Concede"), page.can_concede),
        fine_print(say),
    )


def navigation(view: SeatView, keys: Sequence[str], say: Translator) -> Node:
    tabs = PANES if view.chart else PANES | _OF_AN_EMPIRE
    return h.nav("#nav")[
        [
            h.button(type="button", data_pane=key, aria_controls=key)[icon(tabs[key][0]), say(tabs[key][1])]
            for key in keys
        ]
    ]

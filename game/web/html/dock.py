"""The dock: what the chosen step brings, the steps, and under the thumb the buttons that act."""

from collections.abc import Sequence
from math import ceil
from typing import Final

import htpy as h
from htpy import Node

from game.seat.controller import AT_ONCE
from game.seat.view import Choices, Detail, SeatView, Tab
from game.seat.voyage.planner import ANY_HEX
from game.text import Translator, _
from game.web.html.parts import command, flag, icon, phrases, spans, spoken_icon
from game.web.pages import GamePage, Interruption

_MOST_ABREAST: Final = 7
_LETTERS_ACROSS: Final = 60
"""At a width of 360."""


def dock(page: GamePage, say: Translator) -> Node:
    view, choices = page.view, page.view.choices
    if page.interruption:
        inside = _interruption(page.interruption, say)
    elif choices is None:
        inside = _waiting(view, say)
    elif choices.question and all(step.key in AT_ONCE for step in choices.steps):
        inside = _plain_question(view, choices, say)
    else:
        inside = [_detail(view, choices, say), _steps(choices, say), _keys(choices, say)]
    return h.section("#dock", class_="lit" if page.calls else None, aria_label=say(_("Your choices")))[inside]


def _told(*children: Node) -> Node:
    return h.div("#detail", aria_live="polite", aria_atomic="true", tabindex=0)[children]


def _interruption(why: Interruption, say: Translator) -> Node:
    button = h.div("#keys")[command("read", kind="brass", commits=True)[say(why.button)]] if why.button else None
    return [_told(h.h2[say(why.title)], h.p[say(why.words)] if why.words else None), button]


def _waiting(view: SeatView, say: Translator) -> Node:
    plan = h.div("#keys")[command("other")[icon("sketch"), say(_("Plan your next turn"))]] if view.can_plan else None
    return [_told([h.p[spans(line, say)] for line in view.news[:2]], _refusal(view)), plan]


def _refusal(view: SeatView) -> Node:
    return h.p(".alarm")[icon("warning"), view.refusal] if view.refusal else None


def _plain_question(view: SeatView, choices: Choices, say: Translator) -> Node:
    def answer(step: Tab) -> Node:
        kind = {"ready": "brass", "yes": "grave"}.get(step.key, "")
        return command("select", step.key, kind=kind, commits=True)[step.label]

    words = choices.steps[0].about
    return [
        _told(h.h2[choices.title], phrases(choices.lines, say), h.p[words] if words else None, _refusal(view)),
        h.div("#keys", class_="answers")[
            [answer(step) for step in sorted(choices.steps, key=lambda each: each.key == "ready")]
        ],
    ]


def _detail(view: SeatView, choices: Choices, say: Translator) -> Node:
    step = choices.chosen
    about = next((tab.about for tab in choices.steps if tab.key == step.key), "")
    words = h.p(class_="alarm" if step.alarm else None)[step.words] if step.words else None
    return [
        h.p("#hint")[icon("hint"), view.hint] if view.hint else None,
        _told(
            h.h2[step.headline or choices.title],
            phrases(choices.lines if view.chart else [*choices.lines, view.status], say),
            h.p(".alarm")[icon("warning"), step.why_not] if step.why_not else phrases(step.figures, say) or words,
            h.div(".outlook")[phrases(step.outlook, say)] if step.outlook else None,
            _refusal(view) if view.refusal != step.why_not else None,
        ),
        h.details("#about")[h.summary(aria_label=say(_("Explain")))[icon("help")], h.p[about]] if about else None,
        _hexes(view, step, say) if step.key == ANY_HEX else None,
    ]


def _hexes(view: SeatView, step: Detail, say: Translator) -> Node:
    hexes = view.chart.hexes if view.chart else ()
    options = [h.option(value=spot, selected=spot in step.move.split())[words] for spot, words in hexes]
    return h.select("#hexes", data_verb="aim", aria_label=say(_("Any hex")))[options]


def _steps(choices: Choices, say: Translator) -> Node:
    planning = choices.mode == "planner"

    def step(tab: Tab) -> Node:
        title = h.span(".title")[tab.title, " "] if tab.title else None
        when = h.span(".unseen")[say(_("Time")), " "] if planning and tab.label.isdigit() else None
        label = h.span(class_="title hex" if tab.key == ANY_HEX else "label")[tab.label]
        badges = h.span(".badges")[[spoken_icon(badge, say) for badge in tab.badges]] if tab.badges else None
        why_not = h.span(".unseen")[". ", tab.why_not] if tab.why_not else None
        kind, chosen = "step barred" if tab.why_not else "step", flag(tab.key == choices.chosen.key)
        return command("select", tab.key, kind=kind, pressed=chosen)[
            icon(tab.icon), title, when, label, badges, why_not
        ]

    title = choices.title or say(_("Destination") if planning else _("Choose"))
    kind = "planner" if planning else f"abreast-{_abreast(choices.steps)}"
    return h.div("#steps", class_=kind, role="group", aria_label=title)[[*map(step, choices.steps)]]


def _abreast(steps: Sequence[Tab]) -> int:
    """As many as leave room for the longest word, in rows that are equally full."""
    longest = max(len(word) for tab in steps for word in (*tab.label.split(), *tab.title.split(), ""))
    rows = ceil(len(steps) / max(2, min(_MOST_ABREAST, _LETTERS_ACROSS // (longest + 1))))
    return ceil(len(steps) / rows)


def _keys(choices: Choices, say: Translator) -> Node:
    step, labels = choices.chosen, dict(choices.labels)

    def adjust(amount: int, sign: str, words: str) -> Node:
        unit = icon(step.unit or "")
        return command("adjust", amount=amount, kind="square", label=f"{labels['adjust']}: {words}")[icon(sign), unit]

    barred = "true" if step.why_not or not step.verb else None
    # In a turn, "other" is the same as the step Fly.
    other = labels.get("other") if choices.mode == "planner" or all(tab.key != "fly" for tab in choices.steps) else None
    return h.div("#keys")[
        command("back", kind="small", commits=True)[icon("undo"), labels["back"]] if "back" in labels else None,
        command("other", kind="small")[icon("swap"), other] if other else None,
        [adjust(-1, "minus", say(_("less"))), adjust(1, "plus", say(_("more")))] if "adjust" in labels else None,
        command("confirm", kind="tentative" if step.tentative else "brass", commits=True, disabled=barred)[
            step.verb or say(_("Fly")), h.span(".unseen")[": ", step.headline]
        ],
    ]

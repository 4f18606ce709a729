"""Around the map: the calendar, the score, the stores, the events to come and the technology tree."""

from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Final

from game.rules.empire import Empire, cards, events, forecast
from game.rules.empire.cards import HOME, TECHNOLOGIES
from game.text import Words, _, join, name
from game.text import empire as words
from game.ui.board.empire import territory
from game.ui.board.empire.layout import INDENT, EmpireLayout
from game.ui.toolkit import CENTRE, LEFT, RIGHT, Box, Icon, Panel, Word, frames
from game.ui.toolkit.widgets import Adaptive, Child, Column, Drawing, Row, Spans, Text, Widget, card, fill, hug, picture
from sprites import skin, theme
from sprites.marks import Gilded, Plate, Stud
from sprites.text import BOLD, DISPLAY, PLAIN
from sprites.theme import GAP, PAD

_STORE_COLOURS: Final = {"metal": (186, 202, 228), "wealth": theme.GOLD, "military": territory.COLOUR}
_EVENT_COLOURS: Final = {cards.REVOLT: theme.DANGER, cards.INVASION: theme.DANGER, cards.STRIKE: theme.WARNING}
_SUMMARIES: Final = {
    cards.CAPITAL_SHIPS: _("Strength up to 5"),
    cards.STARBASES: _("Reach distant stars"),
    cards.ROBOTS: _("Half income in a strike"),
    cards.DEFENSES: _("+1 against invasions"),
    cards.TELEVISION: _("+1 against revolts"),
    cards.DIPLOMACY: _("One sure conquest"),
    cards.COMMERCE: _("Trade 2 for 1"),
    cards.BANKING: _("Store up to 5"),
}
"""Each technology's effect at a glance. The dock and the inspector have it in full."""


def _line(text: Words, colour: theme.Colour = theme.TEXT, face: str = PLAIN, align: float = LEFT) -> Widget:
    return Text(text, theme.SMALL, colour, align, face, lines=1)


def _lines(*children: Child) -> Widget:
    return Column(*children, gap=0, align=CENTRE).growing()


def draw_calendar(panel: Panel, year: int, round_: int, past: tuple[str, ...]) -> None:
    """The rounds from left to right, each past one with the event that ended it."""
    panel.plate(panel.area)
    panel.topic(panel.area, words.about_calendar)
    title, track = panel.area.inset(PAD, 6).cut_left(230, GAP)
    upper, lower = title.cut_top(34)
    panel.text(_("Year {year}", year=year), upper, 32, theme.GOLD, face=DISPLAY)
    panel.text(_("Round {round} of {rounds}", round=round_, rounds=cards.ROUNDS), lower)
    for index, cell in enumerate(track._replace(w=track.w - 24).columns(cards.ROUNDS, 4)):
        x, y = cell.centre[0] + 24 * (index >= cards.YEAR_ONE_ROUNDS), cell.centre[1]
        if index == cards.YEAR_ONE_ROUNDS:
            panel.add(Gilded("lozenge", (x - cell.w / 2 - 14, y), 26, turns=1))
        now = index + 1 == round_
        if now:
            panel.add(Stud((x, y), min(52, cell.w + 2) / 2, theme.RAISED if index < len(past) else theme.GOLD))
        if index < len(past):
            panel.icon(words.event_icon(past[index]), (x, y), 30)
        else:
            panel.word(str(index + 1), (x, y), colour=theme.INK if now else theme.MUTED)


def draw_score(panel: Panel, total: int, title: Words, par: Words) -> None:
    panel.plate(panel.area)
    panel.topic(panel.area, words.about_score)
    points = Spans([Icon("points", share=0.8), Word(str(total), theme.GOLD)], 44)
    against = _lines(_line(title, face=BOLD, align=RIGHT), _line(par, theme.MUTED, align=RIGHT))
    fill(panel, Row(points, against, gap=0).padded(12, 2))


def draw_store(panel: Panel, store: str, amount: int, state: Empire, preview: Empire) -> None:
    """`preview` is the position after the purchase in hand. The gauge shows what that would add or take away."""
    panel.plate(panel.area)
    panel.topic(panel.area, partial(words.about_store, store))
    rate, limit = None, preview.military_limit
    if store in cards.RESOURCES:
        income, limit = preview.income()[cards.RESOURCES.index(store)], preview.store_limit
        icon, colour = ("strike", theme.WARNING) if preview.strike else ("rotate", theme.GOOD)
        rate = Spans([Icon(icon), Word(f"+{income}", colour)])
    title = Row(_line(words.store_name(store), face=BOLD).growing(), rate)
    figure = Text(str(amount), 52, _STORE_COLOURS[store], CENTRE, BOLD).sized(40)
    change = getattr(preview, store) - getattr(state, store)
    gauge = Drawing(partial(_draw_gauge, _STORE_COLOURS[store], amount, change, limit), height=28).padded(0, 2)
    fill(panel, Row(picture(store, 54), figure, _lines(title, gauge)).padded(12, 4))


def _draw_gauge(colour: theme.Colour, amount: int, change: int, limit: int, panel: Panel, box: Box) -> None:
    for index, cell in enumerate(box.columns(cards.RAISED_LIMIT, 5)):
        if index >= limit:
            panel.icon("lock", cell.centre, 24, alpha=130)
        elif index in range(*sorted((amount, amount + change))):
            panel.plate(cell, theme.mix(colour, theme.PANEL, 0.75), colour, cut=7, thick=2)
            panel.icon("plus" if change > 0 else "minus", cell.centre, 18)
        elif index < amount:
            panel.add(Plate(cell, colour, colour, 7, 1, skin.KEY))
        else:
            frames.well(panel, cell)


def draw_heading(panel: Panel, title: Words) -> None:
    """On the ground of its whole column."""
    panel.plate(panel.area)
    panel.text(title, panel.area.inset(PAD, 6).cut_top(40)[0], 32, theme.GOLD, face=DISPLAY)


def _effect(coming: forecast.Outlook, robots: bool) -> Words:
    if coming.targets:
        return join(" / ", map(name, coming.targets))
    if coming.kind in cards.RESOURCES:
        return _("+1 metal") if coming.kind == cards.METAL else _("+1 wealth")
    if coming.kind == cards.STRIKE:
        return _("Half income") if robots else _("No income")
    return _("No effect")


def draw_past_event(panel: Panel, event: str) -> None:
    icon, title = picture(words.event_icon(event), 42, alpha=70), _line(name(event), theme.MUTED)
    fill(panel, Row(icon, _lines(title), picture("check", 24, theme.MUTED)).padded(10, 0))


def draw_event(panel: Panel, coming: forecast.Outlook, danger_now: Fraction, robots: bool) -> None:
    """What a card would do if it came next. `danger_now` is without the purchase in hand."""
    danger = coming.danger if coming.targets else None
    if danger:
        panel.plate(panel.area, edge=theme.mix(theme.DANGER, theme.PANEL, 0.4))
    force = Spans([Icon("die"), Word(f"+{coming.force}")]) if coming.force else None
    odds = "" if danger is None else words.figure(danger_now, danger)
    effect = _line(_effect(coming, robots), theme.DANGER if HOME in coming.targets else theme.MUTED).growing()
    upper = Row(_line(name(coming.event), face=BOLD).growing(), force)
    lower = Row(effect, _line(odds, theme.DANGER if danger else theme.GOOD, BOLD))
    fill(panel, Row(picture(words.event_icon(coming.event), 42), _lines(upper, lower)).padded(10, 0))


def draw_card(panel: Panel, event: events.CardDrawn) -> None:
    """The card of an event, as it is drawn."""
    colour = _EVENT_COLOURS.get(event.effect, theme.GOOD)

    def draw_emblem(panel: Panel, box: Box) -> None:
        panel.add(Stud(box.centre, 84, theme.mix(theme.PANEL, colour, 0.2), thick=7))
        panel.icon(words.event_icon(event.card), box.centre, 116)

    text = Column(
        Text(name(event.card), 52, colour, face=DISPLAY, lines=1),
        Text(words.event_rule(event.card)),
        Text(_("Force {force}", force=event.force), colour=colour, face=BOLD) if event.force else None,
        align=CENTRE,
    )
    content = Row(Drawing(draw_emblem, 170, 190), text.growing(), gap=theme.PAD)
    hug(panel, card("", content, accent=colour), 780 * panel.magnify)


def draw_branches(panel: Panel, layout: EmpireLayout, owned: frozenset[str]) -> None:
    """The tree's heading, and the line to each technology from the one that it needs."""
    draw_heading(panel, _("Technologies"))
    for technology, terms in TECHNOLOGIES.items():
        if terms.needs:
            box = layout.technology(technology).moved((-layout.tree.x, -layout.tree.y))
            x, y = box.x - INDENT + 14, box.centre[1]
            points = (x, box.y - GAP), (x, y - 10), (x + 10, y), (box.x, y)
            panel.lines(points, theme.BRASS if terms.needs in owned else theme.LINE, 3)


def draw_technology(panel: Panel, key: str, known: frozenset[str], affordable: bool, chosen: bool, hint: bool) -> None:
    needs = TECHNOLOGIES[key].needs
    locked = bool(needs) and needs not in known
    if chosen:
        frames.tile(panel, panel.area, True)
    elif key not in known:
        frames.tile(panel, panel.area, False, usable=not locked, lit=theme.GOOD if affordable else None)
    panel.topic(panel.area, partial(words.about_technology, key))
    title = Text(name(key), theme.SMALL, theme.MUTED if locked else theme.TEXT, face=BOLD, lines=1)
    wording = Adaptive(partial(_wording, title, _line(_SUMMARIES[key], theme.MUTED))).growing()
    emblem = picture(key, 54, alpha=110 if locked else 255)
    sign = next((icon for icon, applies in (("hint", hint), ("lock", locked), ("plus", affordable)) if applies), "")
    price = picture("check", 28) if key in known else _price(TECHNOLOGIES[key].cost, sign, affordable)
    fill(panel, Row(emblem, wording, price).padded(10, 2))


def _wording(title: Text, summary: Widget, panel: Panel, width: float) -> Widget:
    """A long name takes two lines, and on a low tile the summary's place."""
    if title.width(panel).least <= width:
        return _lines(title, summary)
    whole = _lines(wrapped := replace(title, lines=2), summary)
    return whole if whole.height(panel, width).least <= panel.area.h else _lines(wrapped)


def _price(cost: int, sign: str, affordable: bool) -> Widget:
    figure = Spans([Icon("wealth"), Word(str(cost), theme.GOOD if affordable else theme.TEXT)])
    return Column(picture(sign, 28, theme.GOOD if sign == "plus" else None), figure, gap=2, align=CENTRE)

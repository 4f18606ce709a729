"""The star map: fog, stars, fleets and the course in hand, and a label for every star."""

from __future__ import annotations

from fractions import Fraction
from functools import partial
from math import cos, dist, sin, tau
from typing import TYPE_CHECKING, Final

import pygame

from game.rules.empire import Empire, cards, forecast
from game.rules.empire.cards import EVENTS, HOME, HOME_WORLD, SYSTEMS
from game.rules.empire.legality import PASS
from game.rules.moves import Move
from game.ui.empire import territory, words
from game.ui.empire.layout import Star
from game.ui.kit.geometry import Box, Point, ease, lerp
from game.ui.kit.sheet import CENTRE, Icon, Item, Sheet, Word, row_widths
from game.ui.names import name
from sprites import draw, text, theme
from sprites.fog import fog
from sprites.pixels import Inked, faded
from sprites.sun import star as star_sprite
from sprites.theme import Colour

if TYPE_CHECKING:
    from game.ui.empire.screen import EmpireScreen

LOOKS: Final[dict[str, tuple[Colour, str]]] = {
    "tau-ceti": ((255, 214, 130), "uranus"),
    "cygnus": ((150, 190, 255), "jupiter"),
    "wolf-359": ((255, 120, 96), "neptune"),
    "proxima": ((255, 150, 110), "mars"),
    "sirius": ((190, 220, 255), "neptune"),
    "procyon": ((255, 240, 190), "mars"),
    "epsilon-eridani": ((255, 180, 96), "uranus"),
    "canopus": ((255, 232, 160), "jupiter"),
    "polaris": ((170, 240, 255), "mars"),
    "galaxys-edge": ((214, 160, 255), "neptune"),
}
"""Each star's colour, and the look of the planet that circles it."""
_FOG: Final = 214
_RING: Final = 42


def draw_star(surface: pygame.Surface, scale: float, at: Point, size: float, colour: Colour) -> Inked:
    return draw.centred(surface, scale, star_sprite(2 * round(size * scale / 2), colour), at)


def _draw_fog(surface: pygame.Surface, scale: float, at: Point, variant: int, opacity: float) -> Inked:
    puff = fog(round(_FOG * scale), variant)
    return draw.centred(surface, scale, puff if opacity >= 1 else faded(puff, opacity), at)


def _round(at: Point, angle: float, across: float, down: float) -> Point:
    return at[0] + cos(angle) * across, at[1] + sin(angle) * down


def hidden(state: Empire, star: Star) -> bool:
    return not star.system or star.system in state.unexplored


def move_to(state: Empire, star: Star) -> Move | None:
    """What choosing this star means in the attack step."""
    if hidden(state, star):
        return Move("explore", star.pile)
    if star.system == HOME:
        return PASS
    return Move("attack", star.system) if star.system in state.unaligned else None


def sky(screen: EmpireScreen) -> Sheet:
    """All that moves beneath the labels."""
    sheet, show, frame = screen.live_sheet("sky"), screen.show, screen.frame
    seconds = 0.0 if show.still else screen.age
    places = show.places()
    for index, star in enumerate(screen.stars):
        at = frame.to_stage(star.at)
        if star.system == HOME:
            _home(screen, sheet, at, seconds)
        elif hidden(screen.shown, star):
            sheet.mark(_draw_fog, _round(at, seconds * 0.35 + index * 2, 10, 6), index, 1.0)
            sheet.mark(draw_star, at, 52 + 4 * round(2 * sin(seconds * 1.3 + index)), theme.MUTED)
        else:
            _system(screen, sheet, star, index, seconds)
    if screen.choosing:
        _course(screen, sheet, places, seconds)
    return sheet


def traffic(screen: EmpireScreen) -> Sheet:
    """Fleets and fighting."""
    sheet, show, frame = screen.live_sheet("traffic"), screen.show, screen.frame
    places, duel, event = show.places(), show.duel, screen.director.event
    fighting = duel is not None and event is not None and event.kind in ("attack", "target", "roll")
    for fleet, ships in show.fleets():
        attacking = duel is not None and (fleet is show.raiders or duel.kind == "attack")
        if fighting and attacking and not (show.still or fleet.under_way(show.now)):
            fleet.fire(sheet, frame, places, ships, show.now)
        fleet.draw(sheet, frame, places, ships, show.now, show.still)
    if fighting and duel and duel.kind == "target" and EVENTS[duel.other].kind == cards.REVOLT:
        rise = 1.0 if show.still else ease(2 * (screen.director.progress("target") or float(duel is not event)))
        for flame in range(6):
            seconds = 0.0 if show.still else show.now
            at = frame.to_stage(_round(places[duel.name], flame * tau / 6 + seconds * 0.6, 72 * rise, 58 * rise))
            sheet.mark(draw.glow, at, 80, theme.DANGER)
            sheet.icon("revolt", at, 38 + 2 * round(2 * sin(seconds * 7 + flame * 2)), turns=frame.turns)
    return sheet


def _home(screen: EmpireScreen, sheet: Sheet, at: Point, seconds: float) -> None:
    fallen = screen.home_fallen
    sheet.mark(draw.glow, at, 240, theme.mix(theme.DANGER if fallen else territory.COLOUR, theme.SPACE, 0.3))
    sheet.mark(draw.body, "mars" if fallen else "earth", at, 104, seconds / 40, -2.4 + screen.facing * tau / 4)


def _system(screen: EmpireScreen, sheet: Sheet, star: Star, index: int, seconds: float) -> None:
    at, (colour, planet) = screen.frame.to_stage(star.at), LOOKS[star.system]
    if star.system in screen.shown.held:
        sheet.disc(at, _RING, territory.COLOUR, 2)
    else:
        for dash in range(10):
            sheet.lines([_round(at, (dash + end) * tau / 10, _RING, _RING) for end in (0, 0.5)], theme.WARNING, 2)
    sheet.mark(draw_star, at, 160 + 6 * round(2 * sin(seconds * 0.9 + index * 2)), colour)
    angle = seconds * (0.3 + index % 3 * 0.08) + index * 2.4
    sheet.mark(draw.body, planet, _round(at, angle, _RING, _RING), 20, 0.0, angle + tau / 2)
    event, lifted = screen.director.event, screen.director.progress("explored")
    if lifted is not None and event and event.name == star.system:
        sheet.mark(_draw_fog, _round(at, seconds * 0.35 + index * 2, 10, 6), index, 0.99 - 0.99 * ease(lifted))


def _course(screen: EmpireScreen, sheet: Sheet, places: dict[str, Point], seconds: float) -> None:
    """Brackets on the chosen star, and a dotted way to it."""
    move = screen.choice
    goal = HOME if move == PASS else move.name if move.verb in ("explore", "attack") else ""
    if not goal or goal not in places:
        return
    colour = theme.MUTED if screen.state.why_not(move) else theme.GOLD
    start, end = screen.frame.to_stage(places[HOME]), screen.frame.to_stage(places[goal])
    length = dist(start, end)
    for along in range(70, round(length) - 74, 18):
        sheet.disc(lerp(start, end, (along + seconds * 30 % 18) / length), 3, colour)
    radius = 72 if goal == HOME else 56
    for corner in range(4):
        angles = [(corner + step / 8) * tau / 4 + seconds * 0.6 for step in range(6)]
        sheet.lines([_round(end, angle, radius, radius) for angle in angles], colour, 4)


def labels(screen: EmpireScreen) -> list[Sheet]:
    """Names and numbers. The odds are those after the purchase in hand."""
    state, places = screen.shown, screen.show.places()
    risks = forecast.risks(screen.preview) if screen.choosing else {}
    touch = screen.sheet("stars", screen.frame)
    sheets = [touch]
    for index, star in enumerate(screen.stars):
        area = Box.around((star.at[0], star.at[1] + 24), 170, 150)
        move = move_to(state, star)
        fogged = hidden(state, star)
        if fogged:
            touch.topic(area, partial(words.about_pile, state, star.pile))
        else:
            touch.topic(area, partial(words.about_system, state, star.system))
        if move and screen.offers(move):
            screen.offer(touch, f"star/{index}" if fogged else f"star/{star.system}", area, move)
        if not fogged:
            sheets.append(_system_label(screen, star, move))
            if star.system in risks:
                sheets.append(_badge(screen, star, "warning", risks[star.system], theme.DANGER))
            elif move and move != PASS and screen.choosing:
                odds = forecast.move_odds(screen.preview, move)
                sheets.append(_badge(screen, star, "military", odds, words.odds_colour(odds)))
        elif move and star.at == places[star.pile]:
            sheets.append(_fog_label(screen, star, move))
    return sheets


def fade(screen: EmpireScreen, sheets: list[Sheet], front: list[Sheet]) -> list[Sheet]:
    """A new system's label fades in. Half a label beside a card would look like a fault, so those give way."""
    event, lifted = screen.director.event, screen.director.progress("explored")
    for sheet in sheets:
        new = lifted is not None and event is not None and sheet.name.endswith(event.name)
        sheet.alpha = ease(2 * (lifted or 0)) if new else 1.0
        for card in front:
            if sheet.written and not card.live and sheet.place.box.overlap(card.place.box):
                sheet.alpha = 1 - card.alpha
    return [sheet for sheet in sheets if sheet.alpha > 0]


def _label(screen: EmpireScreen, star: Star, title: str, items: list[Item], edge: Colour, move: Move | None) -> Sheet:
    if move and screen.hinted(move):
        items = [Icon("hint"), 6, *items]
    chosen = screen.choosing and move == screen.choice
    wanted = max(text.width(title, text.BOLD, theme.SMALL) + 4, sum(row_widths(items, theme.SMALL)))
    width = min(250, wanted + 20)
    drop = 116 if star.system == HOME else 80
    box = Box.around((star.at[0], star.at[1] + drop), width, 66)
    box = box._replace(x=max(screen.layout.map.x - 8, min(box.x, screen.layout.map.right - width)))
    sheet = screen.panel(f"label/{star.pile if hidden(screen.shown, star) else star.system}", box)
    sheet.plate(sheet.area, theme.PANEL, theme.GOLD if chosen else edge, thick=2 if chosen else 1)
    upper, lower = sheet.area.inset(8, 3).rows(2, 0)
    sheet.text(title, upper, colour=theme.GOLD if chosen else theme.TEXT, align=CENTRE, face=text.BOLD)
    sheet.row(items, lower, align=CENTRE)
    return sheet


def _system_label(screen: EmpireScreen, star: Star, move: Move | None) -> Sheet:
    card = SYSTEMS.get(star.system, HOME_WORLD)
    items: list[Item] = [Icon("shield"), Word(str(card.resistance)), 6] if card.resistance else []
    for resource in cards.RESOURCES:
        if amount := getattr(card, resource):
            items += [Icon(resource), Word(f"+{amount}"), 6]
    if card.points:
        items += [Icon("points"), Word(str(card.points))]
    edge = theme.WARNING if star.system in screen.shown.unaligned else territory.COLOUR
    return _label(screen, star, name(star.system), items, theme.mix(edge, theme.PANEL, 0.35), move)


def _fog_label(screen: EmpireScreen, star: Star, move: Move) -> Sheet:
    state = screen.preview
    resistances = sorted(SYSTEMS[system].resistance for system in state.pile(star.pile))
    span = "–".join(map(str, dict.fromkeys((resistances[0], resistances[-1]))))
    items: list[Item] = [Icon("shield"), Word(span), 6]
    if star.pile == cards.DISTANT and cards.STARBASES not in state.technologies:
        items += [Icon("lock"), Icon(cards.STARBASES)]
    elif star.pile == cards.DISTANT and state.unaligned:
        items += [Icon("lock")]
    else:
        odds = forecast.move_odds(state, move)
        items += [Icon("military"), Word(words.percent(odds), words.odds_colour(odds))]
    return _label(screen, star, words.pile_name(star.pile), items, theme.LINE, move)


def _badge(screen: EmpireScreen, star: Star, icon: str, odds: Fraction, colour: Colour) -> Sheet:
    items: list[Item] = [Icon(icon), Word(words.percent(odds), colour)]
    width = sum(row_widths(items, theme.SMALL)) + 12
    x, y = star.at
    box = Box(x + 52 if x + 44 + width < screen.layout.map.right else x - 52 - width, y - 18, width, 36)
    if star.system == HOME:
        # Above the fleet's orbit.
        box = Box.around((x, y - 116), width, 36)
    sheet = screen.panel(f"badge/{star.system}", box)
    sheet.plate(sheet.area, theme.PANEL, theme.mix(colour, theme.PANEL, 0.4), cut=8)
    sheet.row(items, sheet.area.inset(5, 3), align=CENTRE)
    sheet.topic(sheet.area, partial(words.about_system, screen.preview, star.system))
    return sheet

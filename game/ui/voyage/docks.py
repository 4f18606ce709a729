"""The docks of a voyage: one on the couch, and at a table one at each person's edge; and their prompts."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from controllers.intents import Action, Intent
from game.ui.i18n import _
from game.ui.kit import prompts, widgets
from game.ui.kit.geometry import Box, Place
from game.ui.kit.prompts import Prompt
from game.ui.kit.sheet import CENTRE, Control, Icon, Item, Sheet, Word
from game.ui.names import name
from game.ui.play import dock
from game.ui.play.countdown import draw_clock
from game.ui.play.dock import Hand
from game.ui.voyage.desk import Desk
from game.ui.voyage.looks import colour_of, livery
from sprites import theme
from sprites.text import DISPLAY
from sprites.theme import TARGET

if TYPE_CHECKING:
    from game.ui.voyage.screen import VoyageScreen


def sheets(screen: VoyageScreen[Any]) -> list[Sheet]:
    """The mover's comes last, because a question about the screen starts from the last thing described."""
    layout, turn = screen.layout, max(0, screen.state.turn)
    desks = sorted(screen.desks, key=lambda desk: desk.player == turn) if layout.table else [screen.desks[turn]]
    return [_dock(screen, desk, place) for desk in desks if (place := layout.docks[desk.player])]


def _dock(screen: VoyageScreen[Any], desk: Desk, place: Place) -> Sheet:
    table, moving = screen.layout.table, screen.is_moving(desk)
    sheet = screen.sheet(f"dock{desk.player if table else ''}", place)
    colour, seat = colour_of(screen.state, desk.player), screen.match.seats[desk.player]
    source = seat.device or screen.app.source if table else screen.prompt_source()
    resting = theme.mix(theme.PANEL, colour, 0.55) if table else theme.LINE
    sheet.plate(sheet.area, theme.PANEL, colour if moving else resting, 14, 3 if moving else 1)
    upper, lower = sheet.area.inset(6).cut_top(TARGET + 2, 2)
    if table:
        tools, upper = upper.cut_right(4 * TARGET, 4)
        _tools(screen, sheet, tools, desk, source)
    offer = screen.steps(desk) if moving or table else None
    if offer is None:
        _waiting(screen, sheet, upper, lower, desk)
        return sheet
    steps, step = offer
    less, more = (_pad_glyph(screen, source, action) for action in (Action.LESS, Action.MORE))
    hand = Hand(desk.player, colour, screen.app.devices.glyph(source, Action.CONFIRM), (less, more))
    dock.tabs(sheet, upper, steps, step, hand, partial(screen.select, desk))
    if table and moving and screen.match.clock_applies:
        dial, lower = lower.cut_left(lower.h, 2)
        draw_clock(sheet, dial.centre, dial.h / 2 - 1, screen.match.clock, colour)
    dock.detail(sheet, lower, step, hand)
    sheet.topic(sheet.area, lambda: (step.headline if desk.planning else step.label, step.about))
    return sheet


def _tools(screen: VoyageScreen[Any], sheet: Sheet, box: Box, desk: Desk, source: str) -> None:
    """At a table these stand in for the prompts. A pad's own button shows beneath each."""
    actions = (Action.BACK, Action.OTHER if desk.planning else Action.OVERVIEW, Action.EXPLAIN, Action.PAUSE)
    for action, cell in zip(actions, box.columns(4, 0), strict=True):
        personal = action in (Action.BACK, Action.OTHER)
        asked = Intent(action, "touch", position=sheet.place.box.centre if action is Action.EXPLAIN else None)
        press = partial(screen.work, desk, action) if personal else partial(screen.handle, asked)
        key = f"tool{desk.player}/{action}" + ("" if personal else "/anyone")
        sheet.control(Control(key, cell, press, focusable=False, cue="", owner=desk.player))
        sheet.plate(cell.inset(2), theme.SPACE)
        prompts.badge(sheet, cell.centre, prompts.POINTER_ICONS[action], _pad_glyph(screen, source, action))


def _pad_glyph(screen: VoyageScreen[Any], source: str, action: Action) -> str:
    return screen.app.devices.glyph(source, action) if screen.at_table and source.startswith("pad-") else ""


def _waiting(screen: VoyageScreen[Any], sheet: Sheet, upper: Box, lower: Box, desk: Desk) -> None:
    shown, table = screen.shown, screen.layout.table
    event = screen.director.event
    passing = event is not None and event.kind in ("tick", "fly", "rotate", "prices", "elect", "councilor", "end")
    if shown.turn < 0 or passing:
        headline: list[Item] = [Icon("time"), 6, Word(_("Time {time}", time=shown.now), theme.GOLD, DISPLAY)]
    else:
        who, human = name(shown.players[shown.turn]), screen.match.seats[shown.turn].human
        words = _("{who} is to move", who=who) if human or screen.director.busy else _("{who} is thinking…", who=who)
        headline = [Icon(livery(shown, shown.turn)), 6, Word(words, colour_of(shown, shown.turn), DISPLAY)]
    sheet.row(headline, upper.inset(theme.PAD, 0), theme.BODY if table else theme.HEADING, 0 if table else CENTRE)
    if table and screen.flying(desk.player) and screen.match.seats[desk.player].human:
        spot, owner = lower.cut_right(420)
        sheet.row(
            [
                Icon(livery(shown, desk.player)),
                6,
                Word(name(shown.players[desk.player]), colour_of(shown, desk.player), DISPLAY),
            ],
            owner.inset(theme.PAD, 0),
            44,
        )
        sheet.control(
            Control(f"try{desk.player}", spot, partial(screen.open_planner, desk), focusable=False, owner=desk.player)
        )
        widgets.tile(sheet, spot.inset(0, 4), False)
        sheet.row([Icon("fly"), 6, Word(_("Try out a flight"))], spot.inset(theme.PAD, 0), theme.BODY, CENTRE)
    elif line := next(screen.log(), None):
        sheet.row([Icon(line.icon), 6, Word(line.text, theme.MUTED)], lower.inset(theme.PAD, 0), theme.BODY, CENTRE)


def couch_prompts(screen: VoyageScreen[Any]) -> list[Prompt]:
    always = [
        Prompt(Action.EXPLAIN, _("Explain, hint")),
        Prompt(Action.OVERVIEW, _("Overview")),
        Prompt(Action.PAUSE, _("Pause")),
    ]
    desk = screen.desks[screen.state.turn] if screen.state.turn >= 0 else None
    offer = screen.steps(desk) if desk and screen.is_moving(desk) else None
    if desk is None or offer is None:
        return [Prompt(Action.CONFIRM, _("Hurry")), *always] if screen.director.busy else always
    if desk.planning and desk.plan:
        plan = desk.plan
        more_ways = not plan.free and plan.way + 1 < len(plan.ways[plan.body])
        other = _("Pick a body") if plan.free else _("Other way") if more_ways else _("Any hex")
        others = [Prompt(Action.OTHER, other)] if plan.assisted else []
        return [
            Prompt(Action.UP, _("Destination")),
            Prompt(Action.LESS, _("Wait")),
            *others,
            Prompt(Action.BACK, _("Back")),
            *always,
        ]
    offered = [Prompt(Action.UP, _("Choose"))]
    offered += (
        [Prompt(Action.LESS, _("Class") if offer[1].unit == "first-class" else _("Amount"))] if offer[1].adjust else []
    )
    offered += [Prompt(Action.OTHER, _("Plan flight"))] if screen.flying(desk.player) else []
    offered += [Prompt(Action.BACK, _("Undo"))] if screen.match.can_undo else []
    return [*offered, *always]

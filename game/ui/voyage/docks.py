"""The docks of a voyage: one on the couch, and at a table one at each person's edge; and their prompts."""

from collections.abc import Callable
from functools import partial
from typing import Any, Final, NamedTuple

from controllers.intents import TOUCH, Action, Intent
from game.rules.plutocracy.events import CouncilorsGained, ElectionBegan, PricesMoved
from game.rules.voyage_events import Flight, GameEnded, Rotation, Tick
from game.ui.i18n import _
from game.ui.kit import prompts, widgets
from game.ui.kit.geometry import Box
from game.ui.kit.prompts import Prompt
from game.ui.kit.sheet import CENTRE, LEFT, Control, Icon, Item, Sheet, Word, row_width
from game.ui.names import name
from game.ui.play import dock
from game.ui.play.countdown import Dial, draw_clock
from game.ui.play.dock import Offer, Owner
from game.ui.play.log import Line
from game.ui.voyage.board import VoyageBoard
from game.ui.voyage.layouts import NAME_TAB
from game.ui.voyage.liveries import colour_of, livery
from game.ui.voyage.turn_input import TurnInput
from sprites import theme
from sprites.text import DISPLAY, PLAIN
from sprites.theme import PAD, TARGET

_TIME_PASSES: Final = (Tick, Flight, Rotation, PricesMoved, ElectionBegan, CouncilorsGained, GameEnded)
_TRY_WIDTH: Final = 420
_STATUS_ROW: Final = 40


class Status(NamedTuple):
    """What a dock says while its owner has nothing in hand."""

    headline: tuple[Item, ...]
    news: Line | None


class _Tool(NamedTuple):
    """At a table these buttons stand in for the prompts. A pad's own button shows beneath each."""

    action: Action
    glyph: str


class _Dock(NamedTuple):
    owner: Owner
    corporation: str
    moving: bool
    content: Offer | Status
    tools: tuple[_Tool, ...] = ()
    dial: Dial | None = None
    may_try: bool = False
    """A waiting player at a table is offered the planner."""


def status_of(board: VoyageBoard[Any]) -> Status:
    director = board.director
    state = director.shown
    if state.turn < 0 or isinstance(director.event, _TIME_PASSES):
        headline = Icon("time"), 6, Word(_("Time {time}", time=state.now), theme.GOLD, DISPLAY)
    else:
        who = name(state.players[state.turn])
        thinking = not board.scene.seats[state.turn].human and not director.busy
        words = _("{who} is thinking…", who=who) if thinking else _("{who} is to move", who=who)
        headline = Icon(livery(state, state.turn)), 6, Word(words, colour_of(state, state.turn), DISPLAY)
    return Status(headline, next(iter(board.latest_lines()), None))


def sheets(board: VoyageBoard[Any], turn: TurnInput[Any], perform: Callable[[Intent], object]) -> list[Sheet]:
    place, table = board.layout.docks[turn.player], board.layout.table
    if place is None:
        return []
    devices, match = turn.gate.app.devices, turn.gate.flow.match
    source = (turn.seat.device or turn.gate.app.source) if table else turn.gate.device

    def pad_glyph(action: Action) -> str:
        return devices.glyph(source, action) if table and source.is_pad else ""

    glyphs = devices.glyph(source, Action.CONFIRM), (pad_glyph(Action.LESS), pad_glyph(Action.MORE))
    owner = Owner(turn.player, colour_of(turn.state, turn.player), *glyphs)
    moving = turn.moving
    offer = turn.offer() if moving or table else None
    facts = _Dock(owner, livery(turn.state, turn.player), moving, offer or status_of(board))
    if table:
        actions = Action.BACK, Action.OTHER if turn.planning else Action.OVERVIEW, Action.EXPLAIN, Action.PAUSE
        facts = facts._replace(
            tools=tuple(_Tool(action, pad_glyph(action)) for action in actions),
            dial=Dial.of(match.clock) if moving and match.clock_applies else None,
            may_try=turn.seat.human and turn.can_plan,
        )
    if not table and board.layout.staged and offer is None:
        return status_sheets(board)
    panel = board.staging.maker.panel
    docked = panel(f"dock{turn.player if table else ''}", place, _draw, facts, turn, perform)
    if table or not board.layout.staged or len(match.seats) == 1:
        return [docked]
    tab = place.part(Box(PAD, 2 - NAME_TAB[1], *NAME_TAB))
    return [panel("name", tab, _draw_name, facts.corporation), docked]


def status_sheets(board: VoyageBoard[Any]) -> list[Sheet]:
    """On the stage, a dock with nothing to choose is only as large as its words."""
    place, status = board.layout.docks[0], status_of(board)
    if place is None:
        return []
    news = row_width(_news(status.news), theme.BODY) if status.news else 0
    width = min(place.inside.w, max(row_width(status.headline, theme.BODY), news) // 40 * 40 + 100)
    height = _STATUS_ROW * (1 + bool(news)) + 12
    box = Box(place.inside.centre[0] - width / 2, place.inside.h - height, width, height)
    return [board.staging.maker.panel("dock", place.part(box), _draw_slim_status, status)]


def _news(line: Line) -> list[Item]:
    who: list[Item] = [line.who, 4] if line.who else []
    return [Icon(line.icon), 6, *who, Word(line.text, theme.MUTED, PLAIN)]


def _draw_slim_status(sheet: Sheet, status: Status) -> None:
    widgets.deco(sheet, sheet.area, theme.OLD_GOLD)
    upper, lower = sheet.area.inset(PAD, 6).cut_top(_STATUS_ROW)
    sheet.row(status.headline, upper, theme.BODY, CENTRE)
    if status.news:
        sheet.row(_news(status.news), lower, theme.BODY, CENTRE)


def _draw_name(sheet: Sheet, corporation: str) -> None:
    colour = theme.CORPORATIONS[corporation]
    sheet.plate(sheet.area._replace(h=sheet.area.h + PAD), colour, None, 14)
    sheet.row([Icon(corporation, theme.SPACE), 4, Word(name(corporation), theme.SPACE)], sheet.area, theme.BODY, CENTRE)


def _draw(sheet: Sheet, facts: _Dock, turn: TurnInput[Any], perform: Callable[[Intent], object]) -> None:
    """`turn` and `perform` are only what its controls call."""
    owner, content = facts.owner, facts.content
    resting = theme.mix(theme.PANEL, owner.colour, 0.55) if facts.tools else theme.LINE
    upper, lower = dock.frame(sheet, owner.colour if facts.moving else resting, 3 if facts.moving else 1)
    if facts.tools:
        row, upper = upper.cut_right(len(facts.tools) * TARGET, 4)
        for tool, cell in zip(facts.tools, row.columns(len(facts.tools), 0), strict=True):
            _draw_tool(sheet, cell, tool, turn, perform)
    if isinstance(content, Status):
        _draw_status(sheet, upper, lower, content._replace(news=None) if facts.may_try else content, bool(facts.tools))
        if facts.may_try:
            _draw_invitation(sheet, lower, facts, turn.plan_flight)
        return
    step = content.chosen
    dock.tabs(sheet, upper, content.steps, step, owner, turn.select)
    if facts.dial:
        spot, lower = lower.cut_left(lower.h, 2)
        draw_clock(sheet, spot.centre, spot.h / 2 - 1, facts.dial, owner.colour)
    dock.detail(sheet, lower, step, owner)
    sheet.topic(sheet.area, lambda: (step.headline if turn.planning else step.label, step.about))


def _draw_tool(sheet: Sheet, box: Box, tool: _Tool, turn: TurnInput[Any], perform: Callable[[Intent], object]) -> None:
    plays = tool.action in (Action.BACK, Action.OTHER)
    about = sheet.place.box.centre if tool.action is Action.EXPLAIN else None
    press = partial(turn.press, tool.action) if plays else partial(perform, Intent(tool.action, TOUCH, about))
    key = f"tool{turn.player}/{tool.action}"
    sheet.control(Control(key, box, press, focusable=False, cue="", owner=turn.player, plays=plays))
    sheet.plate(box.inset(2), theme.SPACE)
    prompts.badge(sheet, box.centre, prompts.POINTER_ICONS[tool.action], tool.glyph)


def _draw_status(sheet: Sheet, upper: Box, lower: Box, status: Status, narrow: bool = False) -> None:
    sheet.row(status.headline, upper.inset(PAD, 0), theme.BODY if narrow else theme.HEADING, LEFT if narrow else CENTRE)
    if line := status.news:
        sheet.row(_news(line._replace(who=None) if narrow else line), lower.inset(PAD, 0), theme.BODY, CENTRE)


def _draw_invitation(sheet: Sheet, box: Box, facts: _Dock, plan: Callable[[], object]) -> None:
    button, rest = box.cut_right(_TRY_WIDTH)
    player = facts.owner.player
    who = name(facts.corporation)
    sheet.row([Icon(facts.corporation), 6, Word(who, facts.owner.colour, DISPLAY)], rest.inset(PAD, 0), 44)
    sheet.control(Control(f"try{player}", button, plan, focusable=False, owner=player))
    widgets.tile(sheet, button.inset(0, 4), False)
    sheet.row([Icon("fly"), 6, Word(_("Try out a flight"))], button.inset(PAD, 0), theme.BODY, CENTRE)


def prompts_for(mover: TurnInput[Any], staged: bool) -> list[Prompt]:
    offer = mover.offer() if mover.moving else None
    offered = []
    if offer is None:
        if mover.gate.director.busy:
            offered.append(Prompt(Action.CONFIRM, _("Skip")))
    elif plan := mover.open_plan:
        offered += [Prompt(Action.UP, _("Destination")), Prompt(Action.LESS, _("Wait"))]
        if plan.assisted and plan.free:
            offered.append(Prompt(Action.OTHER, _("Pick a body")))
        elif plan.assisted:
            more_ways = plan.way + 1 < len(plan.ways[plan.body])
            offered.append(Prompt(Action.OTHER, _("Other way") if more_ways else _("Any hex")))
        offered.append(Prompt(Action.BACK, _("Back")))
    else:
        offered.append(Prompt(Action.UP, _("Choose")))
        if offer.chosen.adjust:
            offered.append(Prompt(Action.LESS, _("Class") if offer.chosen.unit == "first-class" else _("Amount")))
        if mover.can_plan:
            offered.append(Prompt(Action.OTHER, _("Plan flight")))
        if mover.gate.flow.match.can_undo or mover.takes_back:
            offered.append(Prompt(Action.BACK, _("Undo")))
    return [*offered, *prompts.game_prompts(_("Ledger") if staged else "")]

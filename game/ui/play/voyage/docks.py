"""How a voyage's dock looks, the couch's own, and its prompts."""

from functools import partial
from typing import Any, Final, NamedTuple

from controllers.intents import Action
from game.rules.plutocracy.events import CouncilorsGained, ElectionBegan, PricesMoved
from game.rules.voyage_events import Departed, GameEnded, Rotation, Tick
from game.text.log import Line
from game.text.message import _
from game.text.names import livery, name
from game.ui.board.voyage.board import VoyageBoard
from game.ui.board.voyage.layouts import NAME_TAB
from game.ui.board.voyage.liveries import colour_of
from game.ui.hud import dock
from game.ui.hud.countdown import Dial, draw_clock
from game.ui.hud.dock import Offer, Owner
from game.ui.play.voyage.turn_input import TurnInput
from game.ui.toolkit import frames, prompts
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.panel import CENTRE, Control, Icon, Item, Panel, Word, english_row_width
from game.ui.toolkit.prompts import Prompt
from sprites import theme
from sprites.text import DISPLAY, PLAIN
from sprites.theme import PAD, TARGET

_TIME_PASSES: Final = (Tick, Departed, Rotation, PricesMoved, ElectionBegan, CouncilorsGained, GameEnded)
_STATUS_ROW: Final = 40


class Status(NamedTuple):
    """What a dock says while its owner has nothing in hand."""

    headline: tuple[Item, ...]
    news: Line | None


class Facts(NamedTuple):
    owner: Owner
    moving: bool
    content: Offer | Status
    dial: Dial | None = None
    other_way: str | None = None
    """If there is to be a button for it, a pad's own button for the same."""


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


def panels(board: VoyageBoard[Any], turn: TurnInput[Any]) -> list[Panel]:
    """The one dock of the couch."""
    place = board.layout.docks[turn.player]
    offer = turn.offer() if turn.moving else None
    if place is None or (board.layout.staged and offer is None):
        return status_panels(board)
    confirm = turn.gate.app.devices.glyph(turn.gate.device, Action.CONFIRM)
    owner = Owner(turn.player, colour_of(turn.state, turn.player), confirm)
    kept = board.staging.maker.kept
    docked = kept("dock", place, draw, Facts(owner, turn.moving, offer or status_of(board)), turn)
    if not board.layout.staged or len(turn.state.players) == 1:
        return [docked]
    tab = place.part(Box(PAD, 2 - NAME_TAB[1], *NAME_TAB))
    return [kept("name", tab, _draw_name, livery(turn.state, turn.player)), docked]


def status_panels(board: VoyageBoard[Any]) -> list[Panel]:
    """On the stage, a dock with nothing to choose is only as large as its words."""
    place, status = board.layout.docks[0], status_of(board)
    if place is None:
        return []
    news = english_row_width(_news(status.news), theme.BODY) if status.news else 0
    width = min(place.inside.w, max(english_row_width(status.headline, theme.BODY), news) // 40 * 40 + 100)
    height = _STATUS_ROW * (1 + bool(news)) + 12
    box = Box(place.inside.centre[0] - width / 2, place.inside.h - height, width, height)
    return [board.staging.maker.kept("dock", place.part(box), _draw_slim_status, status)]


def _news(line: Line) -> list[Item]:
    who: list[Item] = [Word(name(line.who), theme.CORPORATIONS[line.who]), 4] if line.who else []
    return [Icon(line.icon), 6, *who, Word(line.text, theme.MUTED, PLAIN)]


def _draw_slim_status(panel: Panel, status: Status) -> None:
    frames.deco(panel, panel.area, theme.OLD_GOLD)
    upper, lower = panel.area.inset(PAD, 6).cut_top(_STATUS_ROW)
    panel.row(status.headline, upper, theme.BODY, CENTRE)
    if status.news:
        panel.row(_news(status.news), lower, theme.BODY, CENTRE)


def _draw_name(panel: Panel, corporation: str) -> None:
    colour = theme.CORPORATIONS[corporation]
    panel.plate(panel.area._replace(h=panel.area.h + PAD), colour, None, 14)
    panel.row([Icon(corporation, theme.SPACE), 4, Word(name(corporation), theme.SPACE)], panel.area, theme.BODY, CENTRE)


def draw(panel: Panel, facts: Facts, turn: TurnInput[Any]) -> None:
    """`turn` is only what its controls call."""
    owner, content = facts.owner, facts.content
    resting = theme.LINE if isinstance(content, Status) else theme.mix(theme.PANEL, owner.colour, 0.55)
    upper, lower = dock.frame(panel, owner.colour if facts.moving else resting, 3 if facts.moving else 1)
    if isinstance(content, Status):
        panel.row(content.headline, upper.inset(PAD, 0), theme.HEADING, CENTRE)
        panel.row(_news(content.news) if content.news else [], lower.inset(PAD, 0), theme.BODY, CENTRE)
        return
    step = content.chosen
    dock.tabs(panel, upper, content.steps, step, owner, turn.select)
    if facts.dial:
        spot, lower = lower.cut_left(lower.h, 2)
        draw_clock(panel, spot.centre, spot.h / 2 - 1, facts.dial, owner.colour)
    if facts.other_way is not None:
        spot, lower = lower.cut_left(TARGET)
        press = partial(turn.press, Action.OTHER)
        panel.control(Control(f"tool{owner.player}/other", spot, press, focusable=False, cue="", owner=owner.player))
        panel.plate(spot.inset(2, 4), theme.RAISED)
        prompts.badge(panel, spot.centre, "swap", facts.other_way)
    dock.detail(panel, lower, step, owner)
    panel.topic(panel.area, lambda: (step.headline if turn.planning else step.label, step.about))


def draw_more(panel: Panel, owner: Owner, offer: Offer, turn: TurnInput[Any]) -> None:
    row, _rest = dock.frame(panel, owner.colour, 1)
    dock.tabs(panel, row._replace(h=TARGET), offer.steps, offer.chosen, owner, turn.select)


def draw_call(panel: Panel, status: Status) -> None:
    """A folded dock at a table."""
    panel.plate(panel.area, theme.PANEL, theme.LINE, 12)
    panel.row(status.headline, panel.area.inset(PAD, 0), theme.BODY, CENTRE)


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
        if mover.can_plan and (not mover.sketching or mover.sketchbook.has_room):
            offered.append(Prompt(Action.OTHER, _("Plan flight")))
        if mover.sketching:
            offered.append(Prompt(Action.BACK, _("Back") if mover.sketchbook.blank else _("Undo")))
        elif mover.gate.flow.match.can_undo or mover.takes_back:
            offered.append(Prompt(Action.BACK, _("Undo")))
    return [*offered, *prompts.game_prompts(_("Ledger") if staged else "")]

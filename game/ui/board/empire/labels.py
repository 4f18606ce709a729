"""The name and numbers beside each star, and the stars as things to point at."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial
from typing import Final, NamedTuple

from game.rules.empire import Empire, cards, events, forecast
from game.rules.empire.cards import HOME, HOME_WORLD, SYSTEMS
from game.rules.empire.legality import PASS
from game.rules.moves import Move
from game.text import empire as words
from game.text.message import Words
from game.text.names import name
from game.ui.board.empire import territory
from game.ui.board.empire.layout import MapStar
from game.ui.board.empire.scenes import EmpireScene
from game.ui.board.empire.selection import Selection
from game.ui.toolkit.geometry import Box, Place, Point, ease
from game.ui.toolkit.layout import Column, hug
from game.ui.toolkit.panel import CENTRE, Icon, Item, Panel, Word
from game.ui.toolkit.text import Spans, Text
from sprites import theme
from sprites.text import BOLD
from sprites.theme import Colour

_LABEL_HEIGHT: Final = 80
"""At most."""
_WIDEST_LABEL: Final = 250
_BELOW_IN_A_CLOSE_UP: Final = 150
_BADGE_ROOM: Final = (200, 60)
_BENEATH_A_STAR: Final = 47
_BENEATH_THE_FLEET: Final = 83
_TARGET: Final = (170, 150)
_TOWARD_THE_LABEL: Final = 24
_USUAL_MAP_HEIGHT: Final = 680


class _StarLabel(NamedTuple):
    title: Words
    items: list[Item]
    edge: Colour
    chosen: bool = False


def panels(scene: EmpireScene, selection: Selection | None, cards_over: Sequence[Panel]) -> list[Panel]:
    """A new system's label fades in. Half a label beside a card would look like a fault, so those give way."""
    staging, event = scene.staging, scene.director.event
    described = staging.maker.cached(
        "labels", (scene.frame, scene.state, selection), lambda: list(_all(scene, selection))
    )
    shown = []
    for star, panel in described:
        in_focus = not panel.marks or (scene.subject and star.system == scene.subject)
        alpha = 1.0 if in_focus else 0.0 if scene.subject else 1 - closeness(scene)
        if isinstance(event, events.Explored) and event.system == star.system:
            alpha = ease(2 * (scene.director.progress(events.Explored) or 0))
        for card in cards_over:
            if panel.marks and panel.place.box.overlap(card.place.box):
                alpha = min(alpha, 1 - card.alpha)
        if alpha > 0:
            below = star.at[0], star.at[1] + _BELOW_IN_A_CLOSE_UP
            shown.append(staging.pinned(panel, below if panel.marks else star.at, alpha))
    return shown


def closeness(scene: EmpireScene) -> float:
    """From 0 in the wide view to 1 once the camera has closed in."""
    return ease((scene.staging.camera.pose.zoom - 1) / 0.25)


def _target_of(at: Point, chart: Box) -> Box:
    """A star and its label. On a shorter map the stars lie closer, so it shrinks."""
    share = min(1.0, chart.h / _USUAL_MAP_HEIGHT) ** 2
    width, height = (max(theme.TARGET, side * share) for side in _TARGET)
    return Box.around((at[0], at[1] + _TOWARD_THE_LABEL * share), width, height)


def _move_to(state: Empire, star: MapStar) -> Move | None:
    """What choosing this star means in the attack step."""
    if not star.system:
        return Move("explore", star.pile)
    if star.system == HOME:
        return PASS
    return Move("attack", star.system) if star.system in state.unaligned else None


def _all(scene: EmpireScene, selection: Selection | None) -> Iterator[tuple[MapStar, Panel]]:
    """The odds are those after the purchase in hand, with a mark on each that it changes."""
    state, places = scene.state, scene.places()
    preview = selection.preview if selection else state
    risks_now = forecast.risks(state) if selection else {}
    after = dict.fromkeys(risks_now, Fraction(0)) | forecast.risks(preview) if selection else {}
    risks = {system: Word(words.figure(risks_now.get(system), odds), theme.DANGER) for system, odds in after.items()}
    for index, star in enumerate(scene.stars):
        move = _move_to(state, star)
        key = f"star/{star.system or index}"
        target = scene.staging.maker.panel(key, scene.frame.part(_target_of(star.at, scene.layout.map)))
        about = (
            partial(words.about_system, state, star.system)
            if star.system
            else partial(words.about_pile, state, star.pile)
        )
        target.topic(target.area, about)
        # Its label reaches further.
        target.topic(Box(-40, 75, _WIDEST_LABEL, 130 if star.system == HOME else 94), about, minor=True)
        if selection and move:
            selection.offer(target, key, target.area, move)
        yield star, target
        risk = risks.get(star.system)
        if star.system == HOME and risk:
            # The fleet leaves no room for a badge.
            label = _system_label(state, HOME)
            label = label._replace(items=[*label.items, Icon("warning"), risk], edge=theme.DANGER)
            yield star, _label(scene, star, label, move, selection)
            continue
        if star.system:
            yield star, _label(scene, star, _system_label(state, star.system), move, selection)
        elif move and star.at == places[star.pile]:
            yield star, _label(scene, star, _fog_label(state, preview, move), move, selection)
        if risk:
            yield star, _badge(scene, star, preview, "warning", risk)
        elif selection and move and move.verb == "attack":
            yield star, _badge(scene, star, preview, "military", _odds(state, preview, move))


def _odds(now: Empire, preview: Empire, move: Move) -> Word:
    odds = forecast.move_odds(preview, move)
    return Word(words.figure(forecast.move_odds(now, move), odds), theme.TONES[words.odds_tone(odds)])


def purchase_changes_odds(now: Empire, preview: Empire) -> bool:
    """Whether any figure on the board has the mark."""
    moves = [Move("attack", system) for system in now.unaligned]
    moves += [Move("explore", pile) for pile in cards.PILES if not _locks(preview, pile)]
    dangers = [[coming.danger for coming in forecast.outlook(state)] for state in (now, preview)]
    return dangers[0] != dangers[1] or any(
        forecast.move_odds(now, move) != forecast.move_odds(preview, move) for move in moves
    )


def _locks(state: Empire, pile: str) -> list[Item]:
    """What bars the way to a pile."""
    if pile == cards.DISTANT and cards.STARBASES not in state.technologies:
        return [Icon("lock"), Icon(cards.STARBASES)]
    return [Icon("lock")] if pile == cards.DISTANT and state.unaligned else []


def _system_label(state: Empire, system: str) -> _StarLabel:
    card = SYSTEMS.get(system, HOME_WORLD)
    items: list[Item] = [Icon("shield"), Word(str(card.resistance)), 6] if card.resistance else []
    for resource in cards.RESOURCES:
        if amount := getattr(card, resource):
            items += [Icon(resource), Word(f"+{amount}"), 6]
    if card.points:
        items += [Icon("points"), Word(str(card.points))]
    edge = theme.WARNING if system in state.unaligned else territory.COLOUR
    return _StarLabel(name(system), items, theme.mix(edge, theme.PANEL, 0.35))


def _fog_label(now: Empire, state: Empire, exploring: Move) -> _StarLabel:
    pile = exploring.name
    resistances = sorted(SYSTEMS[system].resistance for system in state.pile(pile))
    span = "–".join(map(str, dict.fromkeys((resistances[0], resistances[-1]))))
    items: list[Item] = [Icon("shield"), Word(span), 6]
    items += _locks(state, pile) or [Icon("military"), _odds(now, state, exploring)]
    return _StarLabel(words.pile_name(pile), items, theme.LINE)


def _label(
    scene: EmpireScene, star: MapStar, label: _StarLabel, move: Move | None, selection: Selection | None
) -> Panel:
    if selection and move:
        hint: list[Item] = [Icon("hint"), 6] if move == selection.hinted else []
        label = label._replace(items=hint + label.items, chosen=move == selection.move)
    (x, y), chart, home = star.at, scene.layout.map, star.system == HOME
    width, y = _WIDEST_LABEL * (1 + home), y + (_BENEATH_THE_FLEET if home else _BENEATH_A_STAR)
    panel = scene.staging.maker.panel(
        f"label/{star.system or star.pile}", Place(Box(x - width / 2, y, width, _LABEL_HEIGHT))
    )
    colour, edge = (theme.GOLD, theme.GOLD) if label.chosen else (theme.TEXT, label.edge)
    lines = Column(
        Text(label.title, theme.SMALL, colour, CENTRE, BOLD, lines=1), Spans(label.items, align=CENTRE), gap=0
    )
    node = lines.padded(10, 2).over(lambda panel, box: panel.plate(box, theme.PANEL, edge, thick=1 + label.chosen))
    box = hug(panel, node, anchor=(CENTRE, 0)).place.box
    panel.place = scene.frame.part(box._replace(x=max(chart.x - theme.GAP, min(box.x, chart.right - box.w))))
    return panel


def _badge(scene: EmpireScene, star: MapStar, state: Empire, icon: str, odds: Word) -> Panel:
    """Odds beside a star: on its right, if the map has room there."""
    panel = scene.staging.maker.panel(f"badge/{star.system}", Place.around(star.at, *_BADGE_ROOM, 0))
    edge, figure = theme.mix(odds.colour, theme.PANEL, 0.4), Spans([Icon(icon), odds], align=CENTRE).padded(6, 2)
    box = hug(panel, figure.over(lambda panel, box: panel.plate(box, theme.PANEL, edge, cut=8))).place.box
    side = 1 if star.at[0] + 44 + box.w < scene.layout.map.right else -1
    panel.place = scene.frame.part(box.moved((side * (52 + box.w / 2), 0)))
    panel.topic(panel.area, partial(words.about_system, state, star.system))
    return panel

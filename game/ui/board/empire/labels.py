"""The name and numbers beside each star, and the stars as things to point at."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from typing import Final, NamedTuple

from game.rules.empire import Empire, cards, events, forecast
from game.rules.empire.cards import HOME, HOME_WORLD, SYSTEMS
from game.rules.empire.legality import NEEDS_STARBASES, PASS, why_locked
from game.rules.moves import Move
from game.text import Words, name
from game.text import empire as words
from game.ui.board.empire.layout import MapStar
from game.ui.board.empire.scenes import EmpireScene
from game.ui.board.empire.selection import Selection
from game.ui.toolkit import CENTRE, Box, Icon, Item, Panel, Place, Point, Word, ease
from game.ui.toolkit.widgets import Column, Spans, Text, hug
from sprites import theme
from sprites.text import DISPLAY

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
    colour: theme.Colour


def panels(scene: EmpireScene, selection: Selection | None, cards_over: Sequence[Panel]) -> list[Panel]:
    """A new system's label fades in. A label that a card would partly cover fades out."""
    staging, event = scene.staging, scene.director.event
    described = staging.maker.cached("labels", (scene.frame, scene.state, selection), partial(_all, scene, selection))
    shown, faded = [], 1 - closeness(scene)
    for star, panel in described:
        in_focus = not panel.marks or (scene.subject and star.system == scene.subject)
        alpha = 1.0 if in_focus else 0.0 if scene.subject else faded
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


def _all(scene: EmpireScene, selection: Selection | None) -> list[tuple[MapStar, Panel]]:
    """The odds are those after the purchase in hand, with a mark on each that it changes."""
    state, places = scene.state, scene.places()
    preview = selection.preview if selection else state
    risks_now = forecast.risks(state) if selection else {}
    after = dict.fromkeys(risks_now, Fraction(0)) | forecast.risks(preview) if selection else {}
    risks = {system: Word(words.figure(risks_now.get(system), odds), theme.DANGER) for system, odds in after.items()}
    labels, badges = [], []
    for star in scene.stars:
        move, risk = _move_to(state, star), risks.get(star.system)
        if star.system:
            label = _system_label(state, star.system, risk if star.system == HOME else None)
            labels.append((star, _label(scene, star, label, selection)))
        elif move and star.at == places[star.pile]:
            labels.append((star, _label(scene, star, _sealed_label(state, preview, move), selection)))
        if risk and star.system != HOME:
            badges.append((star, (Icon("warning"), risk)))
        elif selection and move and move.verb == "attack":
            badges.append((star, (Icon("military"), _odds(state, preview, move))))
    taken = [panel.place.box for _star, panel in labels]
    targets = [(star, _target(scene, star, index, selection)) for index, star in enumerate(scene.stars)]
    return [*targets, *labels, *((star, _badge(scene, star, preview, odds, taken)) for star, odds in badges)]


def _target(scene: EmpireScene, star: MapStar, index: int, selection: Selection | None) -> Panel:
    """What a pointer finds at a star."""
    key, state = f"star/{star.system or index}", scene.state
    target = scene.staging.maker.panel(key, scene.frame.part(_target_of(star.at, scene.layout.map)))
    about = partial(words.about_system if star.system else words.about_pile, state, star.system or star.pile)
    target.topic(target.area, about)
    # The star's label reaches further.
    target.topic(Box(-40, 75, _WIDEST_LABEL, 130 if star.system == HOME else 94), about, minor=True)
    if selection and (move := _move_to(state, star)):
        selection.offer(target, key, target.area, move)
    return target


def _odds(now: Empire, preview: Empire, move: Move) -> Word:
    odds = forecast.move_odds(preview, move)
    return Word(words.figure(forecast.move_odds(now, move), odds), theme.TONES[words.odds_tone(odds)])


def purchase_changes_odds(now: Empire, preview: Empire) -> bool:
    """Whether any figure on the board has the mark."""
    moves = [Move("attack", system) for system in now.unaligned]
    moves += [Move("explore", pile) for pile in cards.PILES if not why_locked(preview, pile)]
    dangers = [[coming.danger for coming in forecast.outlook(state)] for state in (now, preview)]
    odds = [[forecast.move_odds(state, move) for move in moves] for state in (now, preview)]
    return dangers[0] != dangers[1] or odds[0] != odds[1]


def _locks(state: Empire, pile: str) -> list[Item]:
    reason = why_locked(state, pile)
    if reason == NEEDS_STARBASES:
        return [Icon("lock"), Icon(cards.STARBASES)]
    return [Icon("lock")] if reason else []


def _system_label(state: Empire, system: str, risk: Word | None) -> _StarLabel:
    """The Home World's has its risk too, because the fleet leaves no room for a badge."""
    card = SYSTEMS.get(system, HOME_WORLD)
    items: list[Item] = [Icon("shield"), Word(str(card.resistance)), 6] if card.resistance else []
    for resource in cards.RESOURCES:
        if amount := getattr(card, resource):
            items += [Icon(resource), Word(f"+{amount}"), 6]
    if card.points:
        items += [Icon("points"), Word(str(card.points))]
    if risk:
        return _StarLabel(name(system), [*items, Icon("warning"), risk], theme.DANGER)
    return _StarLabel(name(system), items, theme.WARNING if system in state.unaligned else theme.IVORY)


def _sealed_label(now: Empire, state: Empire, exploring: Move) -> _StarLabel:
    pile = exploring.name
    resistances = sorted(SYSTEMS[system].resistance for system in state.pile(pile))
    span = "–".join(map(str, dict.fromkeys((resistances[0], resistances[-1]))))
    items: list[Item] = [Icon("shield"), Word(span), 6]
    items += _locks(state, pile) or [Icon("military"), _odds(now, state, exploring)]
    return _StarLabel(words.pile_name(pile), items, theme.MUTED)


def _label(scene: EmpireScene, star: MapStar, label: _StarLabel, selection: Selection | None) -> Panel:
    move = _move_to(scene.state, star)
    chosen = selection is not None and move == selection.move
    hint: list[Item] = [Icon("hint"), 6] if selection and move and move == selection.hinted else []
    (x, y), chart, home = star.at, scene.layout.map, star.system == HOME
    width, y = _WIDEST_LABEL * (1 + home), y + (_BENEATH_THE_FLEET if home else _BENEATH_A_STAR)
    room = Place(Box(x - width / 2, y, width, _LABEL_HEIGHT))
    panel = scene.staging.maker.panel(f"label/{star.system or star.pile}", room)
    colour, edge = (theme.GOLD, theme.GOLD) if chosen else (label.colour, None)
    title = Text(label.title, 28, colour, CENTRE, DISPLAY, lines=1)
    lines = Column(title, Spans(hint + label.items, align=CENTRE), gap=0)
    node = lines.padded(10, 1).over(lambda panel, box: panel.plate(box, theme.PANEL, edge, 14))
    box = hug(panel, node, anchor=(CENTRE, 0)).place.box
    panel.place = scene.frame.part(box._replace(x=max(chart.x - theme.GAP, min(box.x, chart.right - box.w))))
    return panel


def _badge(scene: EmpireScene, star: MapStar, state: Empire, odds: tuple[Icon, Word], taken: Sequence[Box]) -> Panel:
    """Odds beside a star: on its right, unless the edge of the map or a label is in the way."""
    panel = scene.staging.maker.panel(f"badge/{star.system}", Place.around(star.at, *_BADGE_ROOM, 0))
    figure = Spans(odds, align=CENTRE).padded(6, 2)
    box = hug(panel, figure.over(lambda panel, box: panel.plate(box, theme.PANEL, None, 8))).place.box
    beside = (box.moved((side * (52 + box.w / 2), -up * box.h)) for up in (0, 1, -0.5, 2) for side in (1, -1))
    places = (scene.frame.part(each) for each in beside if scene.layout.map.inset(-theme.GAP, -box.h).contains(each))
    panel.place = min(places, key=lambda place: sum(map(place.box.overlap, taken)))
    panel.topic(panel.area, partial(words.about_system, state, star.system))
    return panel

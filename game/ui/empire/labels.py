"""The name and numbers beside each star, and the stars as things to point at."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial
from typing import Final, NamedTuple

from game.rules.empire import Empire, cards, events, forecast
from game.rules.empire.cards import HOME, HOME_WORLD, SYSTEMS
from game.rules.empire.legality import PASS
from game.rules.moves import Move
from game.ui.empire import territory, words
from game.ui.empire.layout import Star
from game.ui.empire.scenes import Scene
from game.ui.empire.selection import Selection
from game.ui.kit.geometry import Box, ease
from game.ui.kit.sheet import CENTRE, Icon, Item, Sheet, Word, row_width
from game.ui.names import name
from sprites import text, theme
from sprites.theme import Colour

_LABEL_HEIGHT: Final = 66
_WIDEST_LABEL: Final = 250
_BELOW_IN_A_CLOSE_UP: Final = 150
_BADGE_HEIGHT: Final = 36
_CLEAR_OF_THE_FLEET: Final = 116


class _Label(NamedTuple):
    title: str
    items: list[Item]
    edge: Colour
    chosen: bool = False


def sheets(scene: Scene, selection: Selection | None, cards_over: Sequence[Sheet]) -> list[Sheet]:
    """A new system's label fades in. Half a label beside a card would look like a fault, so those give way."""
    staging, event = scene.staging, scene.director.event
    described = staging.maker.cached(
        "labels", (scene.frame, scene.state, selection), lambda: list(_all(scene, selection))
    )
    shown = []
    for star, sheet in described:
        in_focus = not sheet.marks or (scene.subject and star.system == scene.subject)
        alpha = 1.0 if in_focus else 0.0 if scene.subject else 1 - closeness(scene)
        if isinstance(event, events.Explored) and event.system == star.system:
            alpha = ease(2 * (scene.director.progress(events.Explored) or 0))
        for card in cards_over:
            if sheet.marks and sheet.place.box.overlap(card.place.box):
                alpha = min(alpha, 1 - card.alpha)
        if alpha > 0:
            below = star.at[0], star.at[1] + _BELOW_IN_A_CLOSE_UP
            shown.append(staging.pinned(sheet, below if sheet.marks else star.at, alpha))
    return shown


def closeness(scene: Scene) -> float:
    """From 0 in the wide view to 1 once the camera has closed in."""
    return ease((scene.staging.camera.pose.zoom - 1) / 0.25)


def _move_to(state: Empire, star: Star) -> Move | None:
    """What choosing this star means in the attack step."""
    if not star.system:
        return Move("explore", star.pile)
    if star.system == HOME:
        return PASS
    return Move("attack", star.system) if star.system in state.unaligned else None


def _all(scene: Scene, selection: Selection | None) -> Iterator[tuple[Star, Sheet]]:
    """The odds are those after the purchase in hand."""
    state, places = scene.state, scene.places()
    preview = selection.preview if selection else state
    risks = forecast.risks(preview) if selection else {}
    for index, star in enumerate(scene.stars):
        move = _move_to(state, star)
        key = f"star/{star.system or index}"
        target = scene.staging.maker.sheet(key, scene.frame.part(Box.around((star.at[0], star.at[1] + 24), 170, 150)))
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
        if star.system:
            yield star, _label(scene, star, _system_label(state, star.system), move, selection)
        elif move and star.at == places[star.pile]:
            yield star, _label(scene, star, _fog_label(preview, move), move, selection)
        if star.system in risks:
            yield star, _badge(scene, star, preview, "warning", risks[star.system], theme.DANGER)
        elif selection and move and move.verb == "attack":
            odds = forecast.move_odds(preview, move)
            yield star, _badge(scene, star, preview, "military", odds, words.odds_colour(odds))


def _system_label(state: Empire, system: str) -> _Label:
    card = SYSTEMS.get(system, HOME_WORLD)
    items: list[Item] = [Icon("shield"), Word(str(card.resistance)), 6] if card.resistance else []
    for resource in cards.RESOURCES:
        if amount := getattr(card, resource):
            items += [Icon(resource), Word(f"+{amount}"), 6]
    if card.points:
        items += [Icon("points"), Word(str(card.points))]
    edge = theme.WARNING if system in state.unaligned else territory.COLOUR
    return _Label(name(system), items, theme.mix(edge, theme.PANEL, 0.35))


def _fog_label(state: Empire, exploring: Move) -> _Label:
    pile = exploring.name
    resistances = sorted(SYSTEMS[system].resistance for system in state.pile(pile))
    span = "–".join(map(str, dict.fromkeys((resistances[0], resistances[-1]))))
    items: list[Item] = [Icon("shield"), Word(span), 6]
    if pile == cards.DISTANT and cards.STARBASES not in state.technologies:
        items += [Icon("lock"), Icon(cards.STARBASES)]
    elif pile == cards.DISTANT and state.unaligned:
        items += [Icon("lock")]
    else:
        odds = forecast.move_odds(state, exploring)
        items += [Icon("military"), Word(words.percent(odds), words.odds_colour(odds))]
    return _Label(words.pile_name(pile), items, theme.LINE)


def _label(scene: Scene, star: Star, label: _Label, move: Move | None, selection: Selection | None) -> Sheet:
    if selection and move:
        hint: list[Item] = [Icon("hint"), 6] if move == selection.hinted else []
        label = label._replace(items=hint + label.items, chosen=move == selection.move)
    wanted = max(text.width(label.title, text.BOLD, theme.SMALL) + 4, row_width(label.items))
    drop = _CLEAR_OF_THE_FLEET if star.system == HOME else 80
    box = Box.around((star.at[0], star.at[1] + drop), min(_WIDEST_LABEL, wanted + 20), _LABEL_HEIGHT)
    box = box._replace(x=max(scene.layout.map.x - theme.GAP, min(box.x, scene.layout.map.right - box.w)))
    return scene.staging.maker.panel(f"label/{star.system or star.pile}", scene.frame.part(box), _draw_label, label)


def _draw_label(sheet: Sheet, label: _Label) -> None:
    sheet.plate(sheet.area, theme.PANEL, theme.GOLD if label.chosen else label.edge, thick=2 if label.chosen else 1)
    upper, lower = sheet.area.inset(8, 3).rows(2, 0)
    sheet.text(label.title, upper, colour=theme.GOLD if label.chosen else theme.TEXT, align=CENTRE, face=text.BOLD)
    sheet.row(label.items, lower, align=CENTRE)


def _badge(scene: Scene, star: Star, state: Empire, icon: str, odds: Fraction, colour: Colour) -> Sheet:
    items: list[Item] = [Icon(icon), Word(words.percent(odds), colour)]
    width = row_width(items) + 12
    x, y = star.at
    if star.system == HOME:
        y -= _CLEAR_OF_THE_FLEET
    else:
        x += (52 + width / 2) * (1 if x + 44 + width < scene.layout.map.right else -1)
    sheet = scene.staging.maker.sheet(
        f"badge/{star.system}", scene.frame.part(Box.around((x, y), width, _BADGE_HEIGHT))
    )
    sheet.plate(sheet.area, theme.PANEL, theme.mix(colour, theme.PANEL, 0.4), cut=8)
    sheet.row(items, sheet.area.inset(5, 3), align=CENTRE)
    sheet.topic(sheet.area, partial(words.about_system, state, star.system))
    return sheet

"""A player's strip of facts at their own edge of a table."""

from functools import partial

from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy import tables as t
from game.seat.plutocracy import about, facts
from game.seat.plutocracy.facts import PlayerFacts
from game.text.names import name
from game.ui.board.plutocracy import player_cards
from game.ui.board.voyage.scenes import Scene
from game.ui.toolkit.geometry import Place
from game.ui.toolkit.panel import RIGHT, Icon, Item, Panel, Word, english_row_width
from sprites import theme
from sprites.text import DISPLAY, PLAIN


def strip(scene: Scene[Plutocracy], who: int, place: Place) -> Panel:
    state, staging = scene.state, scene.staging
    player = staging.maker.cached(("strip facts", who), state, lambda: facts.player(state, who))
    purse = round(staging.glides.toward(("money", who), state.money[who]))
    return staging.maker.kept(f"player{who}", place, _draw_strip, player, purse, scene.seats[who].rival)


def _draw_strip(panel: Panel, player: PlayerFacts, purse: int, rival: str) -> None:
    """Only what is there. The name gives way to a full hold."""
    key, colour = player.corporation, theme.CORPORATIONS[player.corporation]
    edge = colour if player.on_turn else theme.mix(theme.PANEL, colour, 0.5)
    panel.plate(
        panel.area, theme.mix(theme.PANEL, colour, 0.16 if player.on_turn else 0.05), edge, 12, 1 + player.on_turn
    )
    held: list[Item] = [Word(player_cards.status_words(player), theme.MUTED, PLAIN)] * (player.status != t.ACTIVE)
    if player.status == t.ACTIVE:
        held += [Icon("coin"), Word(str(purse)), 4]
        for resource, units in zip(t.RESOURCES, player.cargo, strict=True):
            held += [Icon(resource, share=0.85), Word(str(units))] if units else []
        held += [4, *player_cards.on_board(player)]
    if player.status != t.REMOVED:
        held += [theme.GAP, *player_cards.councilor_items(player)]
    room = panel.area.inset(12, 2)
    right, left = room.cut_right(min(room.w - 44, english_row_width(held, round(theme.BODY * panel.magnify)) + 1))
    face: list[Item] = [Icon(f"rival-{rival}", share=1.15)] * bool(rival)
    who: list[Item] = [Icon(key), *face, 2, Word(name(key), colour, DISPLAY)]
    if english_row_width(who) > left.w:
        right, left = room.cut_right(min(room.w - 44, english_row_width(held) + 1))
    panel.row(who if english_row_width(who) * 0.85 < left.w else [Icon(key)], left, theme.BODY)
    panel.row(held, right, theme.BODY, RIGHT)
    panel.topic(panel.area, partial(about.about_player, key))

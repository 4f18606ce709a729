"""What Plutocracy adds to a voyage's board: its panels, its tags and its standing."""

from typing import Final

from game.match.story import forecast_leaders
from game.rules.board import BODIES, EARTH, NOWHERE
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy, opening
from game.rules.plutocracy import tables as t
from game.seat.plutocracy import about, facts
from game.text import plutocracy as words
from game.ui.board.plutocracy import auction, ledger, plates, scenes, world_medals, world_tags
from game.ui.board.voyage.board import Highlights, Look
from game.ui.board.voyage.layouts import Layout, PanelSizes
from game.ui.board.voyage.medals import Medal
from game.ui.board.voyage.scenes import Scene
from game.ui.board.voyage.tags import Tag
from game.ui.toolkit import Icon, Item, Panel, Place, Word
from sprites import theme
from sprites.text import PLAIN


def _sizes(state: Plutocracy) -> PanelSizes:
    extra, tray = (98, world_medals.TRAY) if t.PASSENGERS in state.variants else (0, (0, 0))
    return PanelSizes(plate=plates.HEIGHT, player=176, earth=222, extra=extra, tray=tray)


def _own_ends(state: Plutocracy, in_hand: Move | None) -> list[tuple[int, int]]:
    """Each player's own THE END, if it is early. During the auction, as the bids would leave it."""
    ends = dict(enumerate(state.ends))
    if state.phase == t.BIDDING:
        ends.update({who: opening.end_after_bid(state, time) for who, time in filter(None, state.bids)})
    if in_hand and in_hand.verb == "bid":
        ends[state.turn] = opening.end_after_bid(state, in_hand.number)
    return [(who, end) for who, end in ends.items() if end < state.the_end and state.status[who] != t.REMOVED]


def _players(scene: Scene[Plutocracy]) -> list[facts.PlayerFacts]:
    state, cached = scene.state, scene.staging.maker.cached
    return cached("players", state, lambda: [facts.player(state, who) for who in range(len(state.players))])


def _arrange(scene: Scene[Plutocracy]) -> None:
    for who, money in enumerate(scene.state.money):
        scene.staging.glides.aim(("money", who), money)


def _money(scene: Scene[Plutocracy], who: int) -> int:
    return round(scene.staging.glides.value(("money", who), scene.state.money[who]))


def _lit_world(state: Plutocracy, highlights: Highlights) -> int:
    """The world that the mover is choosing, or else is on."""
    if highlights.body != NOWHERE:
        return highlights.body
    return state.here if facts.is_on_turn(state, state.mover) else NOWHERE


def _plates(scene: Scene[Plutocracy], highlights: Highlights) -> list[Panel]:
    maker, state, layout = scene.staging.maker, scene.state, scene.layout
    players, history = range(len(state.players)), scene.director.seen
    leaders = maker.cached("leaders", state, lambda: forecast_leaders(state))
    turns = maker.cached("last turns", state, lambda: [plates.last_turn(history, who) for who in players])
    on_earth = _lit_world(state, highlights) == EARTH
    panels = []
    for who, (place, player) in enumerate(zip(layout.players, _players(scene), strict=True)):
        note = highlights.notes.get(who) or [Icon("computer", share=0.8)] * (not scene.seats[who].human)
        facts_shown = _money(scene, who), note, who in leaders, turns[who], on_earth and player.on_turn
        corner = plates.Corner(player, *facts_shown, scene.seats[who].rival)
        panels.append(maker.kept(f"corner{who}", place, plates.draw_corner, corner))
    return panels


def _strip(scene: Scene[Plutocracy], who: int, place: Place) -> Panel:
    shown = _players(scene)[who], _money(scene, who), scene.seats[who].rival
    return scene.staging.maker_for(who).kept(f"player{who}", place, plates.draw_strip, *shown)


def _favors(scene: Scene[Plutocracy], place: Place) -> list[Panel]:
    maker, state = scene.staging.maker, scene.state
    if t.PASSENGERS not in state.variants:
        return []
    favors = maker.cached("on display", state, lambda: facts.favors(state))
    return [maker.kept("display", place, world_medals.draw_tray if scene.layout.table else plates.draw_display, favors)]


def _tag(scene: Scene[Plutocracy], body: int) -> Tag | Medal:
    return world_medals.medal(scene, body) if scene.layout.all_round else world_tags.tag(scene, body)


def _ledger(scene: Scene[Plutocracy], layout: Layout, highlights: Highlights) -> list[Panel]:
    kept, state, lit = scene.staging.maker.kept, scene.state, _lit_world(scene.state, highlights)
    panels = []
    for who, (place, player) in enumerate(zip(layout.players, _players(scene), strict=True)):
        note: list[Item] = [] if scene.seats[who].human else [Icon("computer")]
        if state.ends[who] < state.the_end:
            note += [Icon("end"), Word(str(state.ends[who]), theme.MUTED, PLAIN)]
        shown = player, _money(scene, who), highlights.notes.get(who) or note
        panels.append(kept(f"player{who}", place, plates.draw_card, *shown))
    for world, box in enumerate(layout.worlds):
        place, draw = Place(box), ledger.draw_earth if world == EARTH else ledger.draw_planet
        panels.append(kept(BODIES[world], place, draw, place.inside, state, world, world == lit))
    if t.PASSENGERS in state.variants:
        panels.append(kept("favors", Place(layout.extra), ledger.draw_favors, state))
    return panels


LOOK: Final = Look[Plutocracy](
    sizes=_sizes,
    plates=_plates,
    ledger=_ledger,
    strip=_strip,
    tag=_tag,
    about_body=about.about_body,
    stage=scenes.stage_event,
    quick=scenes.QUICK,
    openers=scenes.OPENERS,
    log_line=words.log_line,
    standing=ledger.standing_table,
    own_ends=_own_ends,
    arrange=_arrange,
    in_prelude=lambda state: state.phase == t.BIDDING,
    prelude=auction.panels,
    tray=_favors,
)

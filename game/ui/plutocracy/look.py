"""What Plutocracy adds to a voyage's board: its panels, its tags and its standing."""

from typing import Final

from game.rules.board import ASTEROID, BODIES, EARTH, NOWHERE, PLANETS
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy, events, opening
from game.rules.plutocracy import tables as t
from game.ui.kit.geometry import Box, Place
from game.ui.kit.sheet import RIGHT, Icon, Item, Sheet, Word
from game.ui.plutocracy import about, facts, player_cards, scenes, words, world_cards
from game.ui.plutocracy.standing import draw_standing
from game.ui.voyage import chart
from game.ui.voyage.board import Highlights, Look
from game.ui.voyage.layouts import PanelSizes
from game.ui.voyage.scenes import Scene
from sprites import theme
from sprites.text import PLAIN

_BID_ROW: Final = 34


def _sizes(state: Plutocracy) -> PanelSizes:
    extra, extra_width = (98, 84) if t.PASSENGERS in state.variants else (0, 0)
    return PanelSizes(player=196, earth=222, extra=extra, extra_width=extra_width)


def _tag(state: Plutocracy, body: int, roomy: bool) -> list[Item]:
    if body == ASTEROID:
        return [Icon("alien")]
    passenger = world_cards.passenger_icons(facts.world_name(state.waiting[body]))
    if body == EARTH or (passenger and not roomy):
        return passenger
    market = facts.market(state, body)
    return [Icon(market.demanded), Icon(market.supplied), *passenger]


def _own_ends(state: Plutocracy, in_hand: Move | None) -> list[tuple[int, int]]:
    """During the auction, as the bids would leave them."""
    ends = dict(enumerate(state.ends))
    if state.phase == t.BIDDING:
        ends.update({who: opening.end_after_bid(state, time) for who, time in filter(None, state.bids)})
    if in_hand and in_hand.verb == "bid":
        ends[state.turn] = opening.end_after_bid(state, in_hand.number)
    return [(who, end) for who, end in ends.items() if end < state.the_end and state.status[who] != t.REMOVED]


def _panels(scene: Scene[Plutocracy], highlights: Highlights) -> list[Sheet]:
    maker, state = scene.staging.maker, scene.state
    lit = _lit_world(scene) if highlights.body == NOWHERE else highlights.body
    players = maker.cached("players", state, lambda: [facts.player(state, who) for who in range(len(state.players))])
    worlds = maker.cached("worlds", (state, lit, scene.layout, scene.facing), lambda: _shared_panels(scene, lit))
    draw = player_cards.draw_strip if scene.layout.table else player_cards.draw_card
    cards = []
    for who, (place, player) in enumerate(zip(scene.layout.players, players, strict=True)):
        money = round(scene.staging.glides.toward(("money", who), state.money[who]))
        note = highlights.notes.get(who) or _note(scene, who)
        cards.append(maker.panel(f"player{who}", place, draw, player, money, note))
    return cards + worlds


def _note(scene: Scene[Plutocracy], who: int) -> list[Item]:
    note: list[Item] = [] if scene.seats[who].human else [Icon("computer")]
    if (end := scene.state.ends[who]) < scene.state.the_end:
        note += [Icon("end"), Word(str(end), theme.MUTED, PLAIN)]
    return note


def _lit_world(scene: Scene[Plutocracy]) -> int:
    """The one that is being counted in an election, or else the one that the mover is on."""
    state, event = scene.state, scene.director.event
    if isinstance(event, events.CouncilorsGained) and event.source in BODIES:
        return BODIES.index(event.source)
    return state.here if facts.is_on_turn(state, state.mover) else NOWHERE


def _shared_panels(scene: Scene[Plutocracy], lit: int) -> list[Sheet]:
    panel, state, layout = scene.staging.maker.panel, scene.state, scene.layout
    places = [Place(box, scene.facing) for box in layout.worlds]
    waiting = list(map(facts.world_name, state.waiting))
    sheets = [
        panel(
            "earth", places[EARTH], world_cards.draw_earth, facts.society_members(state), waiting[EARTH], lit == EARTH
        )
    ]
    for planet in PLANETS:
        shown = facts.market(state, planet), facts.parliament(state, planet), waiting[planet], lit == planet
        sheets.append(panel(BODIES[planet], places[planet], world_cards.draw_planet, *shown))
    if t.PASSENGERS in state.variants:
        box = Box.around(layout.extra.centre, layout.extra.w, min(480, layout.extra.h))
        place = Place(box, 2 if scene.facing == 2 else 0)
        sheets.append(
            panel("favors", place, world_cards.draw_favors, facts.favors(state), (scene.facing - place.turns) % 4)
        )
    return sheets + [panel("auction", place, _draw_auction, state) for place in _auction_places(scene)]


def _auction_places(scene: Scene[Plutocracy]) -> list[Place]:
    """Small enough to cover little but the Sun."""
    if scene.state.phase != t.BIDDING:
        return []
    sun = scene.staging.camera.wide_view.point(chart.SUN)
    return [Place.around(sun, 240, 12 + _BID_ROW * len(scene.state.bids), scene.facing)]


def _draw_auction(sheet: Sheet, state: Plutocracy) -> None:
    sheet.plate(sheet.area, theme.PANEL, theme.GOLD, thick=2)
    rows = sheet.area.inset(12, 6).rows(len(state.bids), 0)
    for place, (bid, row) in enumerate(zip(state.bids, rows, strict=True), 1):
        right, left = row.cut_right(72)
        holder: list[Item] = [Word("–", theme.MUTED)]
        if bid:
            who, time = bid
            holder = [Icon(state.players[who]), Icon("bid"), Word(str(time))]
            sheet.row([Icon("end"), Word(str(opening.end_after_bid(state, time)))], right, align=RIGHT)
        sheet.row([Word(f"{place}.", theme.GOLD), 6, *holder], left)


LOOK: Final = Look[Plutocracy](
    sizes=_sizes,
    panels=_panels,
    tag=_tag,
    about_body=about.about_body,
    stage=scenes.stage_event,
    quick=scenes.QUICK,
    log_line=words.log_line,
    standing=draw_standing,
    own_ends=_own_ends,
    keep_clear=lambda scene: [place.box for place in _auction_places(scene)],
)

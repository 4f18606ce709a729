"""Playing Plutocracy."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.match.match import Match
from game.rules.board import ASTEROID, BODIES, NOWHERE, PLANETS, SPOT_NAMED, SPOTS
from game.rules.core import Event
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy, opening, travel
from game.rules.plutocracy import tables as t
from game.ui.i18n import _
from game.ui.kit.geometry import Box, Place
from game.ui.kit.screen import Screen
from game.ui.kit.sheet import CENTRE, RIGHT, Icon, Item, Sheet, Word
from game.ui.names import name
from game.ui.play.countdown import Alarm, clock_colour, draw_clock
from game.ui.play.dock import Step
from game.ui.plutocracy import favor_steps, steps, words
from game.ui.plutocracy.board import PlutocracyBoard
from game.ui.plutocracy.results import Results
from game.ui.voyage.desk import Desk
from game.ui.voyage.looks import colour_of
from game.ui.voyage.screen import VoyageScreen
from game.ui.voyage.system import Course
from sprites import theme

if TYPE_CHECKING:
    from game.ui.app import App

_OFFERED_FIRST = frozenset({"sell", "deliver", "board", "buy", "rescue", *t.SOCIETIES})
"""The steps that the focus walks through by itself. Seats and favors are left to a deliberate choice."""


class PlutocracyScreen(PlutocracyBoard, VoyageScreen[Plutocracy]):
    def __init__(self, app: App, match: Match[Plutocracy]) -> None:
        super().__init__(app, match)
        self.alarm = Alarm(app)

    def turn_steps(self, desk: Desk) -> list[Step]:
        state = self.state
        if state.phase == t.BIDDING:
            return steps.bid_steps(self, desk)
        if state.phase == t.STARTING:
            return steps.start_steps(self)
        local = steps.local_steps(self, desk)
        if t.PASSENGERS in state.variants:
            # A sale comes first, since it may be what pays for a favor.
            sale = state.here in PLANETS
            local[sale:sale] = favor_steps.passenger_steps(self)
            local += favor_steps.favor_steps(self, desk)
        return [*local, self.fly_step(desk), steps.retire_step(self, forced=bool(self.fly_step(desk).why_not))]

    def likely_step(self, steps: list[Step]) -> Step:
        usable = [step for step in steps if not step.why_not]
        last_turn = not any(step.key == "fly" for step in usable)
        wanted = (_OFFERED_FIRST - {"buy", "board"}) | {"seat", "retire"} if last_turn else _OFFERED_FIRST | {"fly"}
        free_place = (step for step in usable if step.icon == "bid")
        return next((step for step in usable if step.key in wanted), None) or next(free_place, (usable or steps)[0])

    def play(self, move: Move) -> None:
        super().play(move)
        if move.verb == "seat" and not self.state.why_not(move) and not self.hint:
            self.desks[self.state.turn].step = "seat"

    def favourites(self, player: int) -> list[int]:
        state = self.state
        worth = {planet: state.cargo[player][t.DEMANDS[planet]] * state.demand[planet] for planet in PLANETS}
        markets = sorted((planet for planet in PLANETS if worth[planet]), key=lambda planet: -worth[planet])
        return [*markets, state.passengers[player]]

    def step_for(self, move: Move) -> tuple[str, int | None]:
        if move.verb in ("start", "join"):
            return move.name, None
        return (
            f"place{move.name}" if move.verb == "bid" else "favor" if move.verb in t.FAVORS else move.verb,
            move.number,
        )

    def plan_jump(self, desk: Desk) -> None:
        self.open_planner(desk)
        jumps = self.state.jumps()
        onto_it = [jump for jump in jumps if self.state.body_on(SPOT_NAMED[jump.name]) == ASTEROID]
        if desk.plan and jumps:
            desk.plan.adopt((onto_it or jumps)[0])

    def in_words(self, moves: list[Move]) -> list[str]:
        return words.moves_in_words(moves)

    def results(self) -> Screen:
        return Results(self.app, self.match)

    def tips(self) -> Sequence[tuple[str, str, str]]:
        tips = {
            "plutocracy": _(
                "Buy cheaply, fly to the planet that demands it, and sell. Turn the profit into seats just before each "
                "election; seats bought early leave you nothing to trade with. The most Councilors win."
            ),
            t.TIME_PRESSURE: _(
                "Each turn has a clock. Whenever it runs out, your game ends one time unit sooner: your own THE END "
                "flag moves back along the time track. If it reaches your disk, you are out."
            ),
            t.INITIAL_AUCTION: _(
                "You bid for the order of choosing a starting planet, and pay in time: bid 3, and your game ends "
                "3 time units sooner. A bid of nothing is allowed."
            ),
            t.PASSENGERS: _(
                "From your second turn on, take a passenger along and deliver them for a favor. "
                "The small planet beside each passenger shows where they are bound."
            ),
        }
        return [(key, name(key), tips[key]) for key in ("plutocracy", *self.state.variants)]

    def tip_is_due(self, key: str) -> bool:
        """Each comes when it starts to matter, and not all at once."""
        state = self.state
        if key == t.TIME_PRESSURE:
            return self.acting and self.match.clock_applies
        if key == t.PASSENGERS:
            return self.acting and state.now > 0
        return (key == t.INITIAL_AUCTION) == (state.phase == t.BIDDING) and not self.director.busy

    # The turn clock.

    def update(self, dt: float) -> None:
        super().update(dt)
        match = self.match
        if self not in self.app.screens or (self.app.top.pauses and self.app.top is not self):
            return
        colour = colour_of(self.state, max(0, self.state.turn))
        state = "idle" if not match.clock_applies else "run" if self.acting else "pause"
        self.app.box.show(state, match.clock.left, match.clock.period, colour)
        if state == "run" and match.seat:
            self.alarm.follow(match.clock, match.seat.device)

    def stage_event(self, event: Event) -> float:
        if event.kind != "timeout":
            return super().stage_event(event)
        self.alarm.overrun(self.match.seats[event.who].device)
        self.announce(
            _("Time is up"), _("Your own THE END moves back to {time}.", time=event.number), theme.DANGER, 1.8, "end"
        )
        return 0.8

    def tension(self) -> float:
        return max(super().tension(), self.match.clock.urgency / 2 if self.match.clock_applies else 0)

    def _clock_shows(self) -> bool:
        return self.match.clock_applies and self.is_moving(self.desks[self.state.turn])

    def _clock_sheets(self, box: Box) -> list[Sheet]:
        match = self.match
        if not self._clock_shows():
            return []
        colour = colour_of(self.state, self.state.turn)
        sheet = self.sheet("clock", Place(box, self.facing))
        draw_clock(sheet, sheet.area.centre, box.w / 2 - 2, match.clock, colour)
        sheet.topic(sheet.area, lambda: self.tips()[1 + self.state.variants.index(t.TIME_PRESSURE)][1:])
        sheets = [sheet]
        if match.clock.urgency:
            sheets.append(edge := self.live_sheet("edge"))
            edge.plate(self.app.stage.box, None, clock_colour(match.clock, colour), 0, 2 * match.clock.urgency)
        return sheets

    def _last_warning(self) -> list[Sheet]:
        if not self._clock_shows() or not travel.overrun_removes(self.state, self.state.turn):
            return []
        warning = self._over_the_sun("last", 560, 64)
        warning.plate(warning.area, theme.PANEL, theme.DANGER, thick=3)
        warning.text(_("One more overrun and you are out!"), warning.area.inset(16, 4), 32, theme.DANGER, CENTRE)
        return [warning]

    def _over_the_sun(self, key: str, width: float, height: float) -> Sheet:
        size = (height, width) if self.facing % 2 else (width, height)
        return self.sheet(key, Place(Box.around(self.system.chart.centre, *size), self.facing))

    # Showing.

    def _auction_sheets(self) -> list[Sheet]:
        """Who holds which place, small enough to cover little but the Sun."""
        state = self.shown
        if state.phase != t.BIDDING:
            return []
        sheet = self._over_the_sun("auction", 240, 12 + 34 * len(state.bids))
        sheet.plate(sheet.area, theme.PANEL, theme.GOLD, thick=2)
        for place, (bid, row) in enumerate(
            zip(state.bids, sheet.area.inset(12, 6).rows(len(state.bids), 0), strict=True)
        ):
            right, left = row.cut_right(72)
            holder: list[Item] = (
                [Icon(state.players[bid[0]]), Icon("bid"), Word(str(bid[1]))] if bid else [Word("–", theme.MUTED)]
            )
            sheet.row([Word(f"{place + 1}.", theme.GOLD), 6, *holder], left)
            if bid:
                sheet.row([Icon("end"), Word(str(opening.end_after_bid(state, bid[1])))], right, align=RIGHT)
        return [sheet]

    def own_ends(self) -> list[tuple[int, int]]:
        """With the bid in hand as well."""
        state, ends = self.state, super().own_ends()
        offer = self.steps(self.desks[state.turn]) if state.turn >= 0 and state.phase == t.BIDDING else None
        amount = steps.bid_in_hand(state, self.desks[state.turn], offer[0].index(offer[1]))[0] if offer else 0
        return [*ends, (state.turn, opening.end_after_bid(state, amount))] if amount else ends

    def keep_clear(self) -> tuple[Box, ...]:
        return *super().keep_clear(), *(sheet.place.box for sheet in self._auction_sheets())

    def _chosen_planet(self) -> int:
        offer = (
            self.steps(self.desks[self.state.turn]) if self.state.turn >= 0 and self.state.phase == t.STARTING else None
        )
        return BODIES.index(offer[1].key) if offer else NOWHERE

    def courses(self) -> list[Course]:
        planet = self._chosen_planet()
        return (
            super().courses()
            if planet == NOWHERE
            else [Course(colour_of(self.state, self.state.turn), self.state.spot_of(planet), None)]
        )

    def lit_world(self) -> int:
        desk = self.desks[max(0, self.state.turn)]
        if desk.planning and desk.plan and self.is_moving(desk):
            return SPOTS[desk.plan.spot].body
        return max(self._chosen_planet(), super().lit_world())

    def player_note(self, player: int) -> list[Item]:
        desk = self.desks[player]
        if not desk.planning or not desk.plan or self.is_moving(desk) or not (way := desk.plan.forecast):
            return super().player_note(player)
        goal = Icon("fly") if way.body == NOWHERE or not desk.plan.assisted else Icon(f"@{BODIES[way.body]}")
        return [goal, Word(str(way.arrival), colour_of(self.state, player))]

    def overlays(self) -> list[Sheet]:
        clock = [] if self.app.darkened else self._clock_sheets(self.layout.clock)
        return [*self._auction_sheets(), *clock, *self._last_warning()]

    def above_cards(self) -> list[Sheet]:
        size = self.layout.clock.w
        return self._clock_sheets(Box(self.app.stage.box.w - size - theme.PAD, theme.PAD, size, size))

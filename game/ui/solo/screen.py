"""Playing Passengers Solo."""

from collections.abc import Sequence
from functools import partial

from game.rules.board import BODIES, NOWHERE, SPOTS, WORLDS
from game.rules.core import Event
from game.rules.moves import Move
from game.rules.solo import CARDS, CLASSES, Solo, bound_for, is_first_class
from game.rules.track import PRICES
from game.ui.i18n import _, ngettext
from game.ui.kit.geometry import Box, Place
from game.ui.kit.screen import Screen
from game.ui.kit.sheet import Icon, Item, Sheet
from game.ui.names import name
from game.ui.play.dock import Step
from game.ui.play.log import Line
from game.ui.solo import cards
from game.ui.solo.results import SoloResults
from game.ui.voyage.desk import Desk
from game.ui.voyage.plan import Plan
from game.ui.voyage.plan_steps import flight_words
from game.ui.voyage.screen import VoyageScreen
from sprites import theme


def _goal(card: str) -> str:
    return name(BODIES[bound_for(CARDS.index(card))])


class SoloScreen(VoyageScreen[Solo]):
    PLAYER_HEIGHT = 360
    QUICK = frozenset({"board", "deliver"})

    def extra_room(self) -> tuple[float, float]:
        return 244, 280

    def tags(self, body: int, roomy: bool) -> list[Item]:
        if body not in WORLDS:
            return []
        warning = [Icon("warning", theme.DANGER)] * (body in self.shown.full_worlds())
        queue = [Icon(f"@{BODIES[bound_for(card)]}") for card in self.shown.waiting[body]]
        return [*[Icon("passenger")] * (bool(queue) and (roomy or len(queue) < 3)), *queue, *warning]

    def about_body(self, body: int) -> str:
        return cards.about_queue()

    def panels(self) -> list[Sheet]:
        card = partial(self.steady, patient=True)
        layout, state, desk = self.layout, self.director.still, self.desks[0]
        lit = SPOTS[desk.plan.spot].body if desk.planning and desk.plan else state.here
        deck = Place(Box.around(layout.extra.centre, 280, 280) if layout.table else layout.extra, self.facing)
        return [
            card("ship", layout.players[0], cards.draw_ship_strip if layout.table else cards.draw_ship, state),
            card("deck", deck, cards.draw_deck, state),
            *(
                card(f"world{world}", Place(box, self.facing), cards.draw_queue, state, world, world == lit)
                for world, box in enumerate(layout.worlds)
            ),
        ]

    def _step(self, move: Move, key: str, icon: str, label: str, headline: str, detail: str, verb: str) -> Step:
        reason = self.state.why_not(move)
        return Step(
            key,
            icon,
            label,
            headline,
            detail,
            verb,
            partial(self.play, move),
            None,
            _(reason) if reason else None,
            about=cards.about_queue(),
        )

    def turn_steps(self, desk: Desk) -> list[Step]:
        state = self.state
        if state.ships[0] == NOWHERE:
            words = _("Choose where your ship starts.")
            return [
                self._step(
                    Move("start", key),
                    key,
                    f"@{key}",
                    name(key),
                    _("Start on {body}", body=name(key)),
                    words,
                    _("Start"),
                )
                for key in BODIES[: len(WORLDS)]
            ]
        if state.here == NOWHERE:
            return [self.fly_step(desk)]
        count = len(state.arrivals(state.here))
        headline = ngettext("Deliver {count} passenger", "Deliver {count} passengers", count) if count else _("Deliver")
        deliver = self._step(
            Move("deliver"), "deliver", "passenger", _("Deliver"), headline, _("Their seats become free."), _("Deliver")
        )
        return [
            deliver,
            *(self._boarding(desk, card) for card in dict.fromkeys(state.waiting[state.here])),
            self.fly_step(desk),
        ]

    def _boarding(self, desk: Desk, card: int) -> Step:
        """Second class is offered first, to keep first class free; the amount buttons change the class."""
        key, goal = CARDS[card], BODIES[bound_for(card)]
        moves = [Move("board", key, other=row) for row in CLASSES[::-1]]
        allowed = [move for move in moves if not self.state.why_not(move)] or [moves[is_first_class(card)]]
        move = allowed[desk.amounts.get(key, 0) % len(allowed)]
        label = name(goal) + " *" * is_first_class(card)
        step = self._step(
            move,
            key,
            f"@{goal}",
            label,
            _("Take the passenger for {body}", body=name(goal)),
            name(move.other),
            _("Board"),
        )
        step.title = _("Board")
        if len(allowed) > 1:
            step.unit = "first-class"
            step.adjust = lambda change: desk.amounts.update({key: allowed.index(move) + change})
        return step

    def step_for(self, move: Move) -> tuple[str, int | None]:
        return move.name or move.verb, int(move.other == "first")

    def favourites(self, player: int) -> list[int]:
        state = self.state
        return [
            *state.full_worlds(),
            *sorted(
                (world for world in WORLDS if state.arrivals(world)), key=lambda world: -len(state.arrivals(world))
            ),
        ]

    def danger(self, plan: Plan) -> tuple[str, str] | None:
        state, way = self.state, plan.forecast
        deals = sum(kind == "deal" for _field, kind in way.events) if way else 0
        title = _("Risk the game?")
        if full := state.full_worlds(deals):
            return title, _("New passengers come first, and {body} has no room!", body=name(BODIES[full[0]]))
        return (
            (title, _("New passengers come first, and too few cards are left!")) if state.cards_short(deals) else None
        )

    def in_words(self, moves: list[Move]) -> list[str]:
        def words(move: Move) -> str:
            if move.verb == "board":
                return _("Board for {body}", body=_goal(move.name))
            if move.verb == "start":
                return _("Start on {body}", body=name(move.name))
            return flight_words(move) if move.verb == "fly" else _("Deliver")

        return list(map(words, moves))

    def results(self) -> Screen:
        return SoloResults(self.app, self.match)

    def tips(self) -> Sequence[tuple[str, str, str]]:
        words = _(
            "Ferry passengers to the planets that they show. Every 20 time units each queue grows by one, and a "
            "fourth passenger anywhere loses the game. Hold out until the end of the time track to win."
        )
        classes = _(
            "Passengers with a star need one of your two first-class seats; the others may sit anywhere. "
            "New passengers come from the pile on the left, so keep delivering, or it runs out."
        )
        return [(Solo.NAME, name(Solo.NAME), f"{words}\n\n{classes}")]

    def tension(self) -> float:
        deals = self.shown.coming(PRICES)
        pressed = bool(self.shown.full_worlds()) and bool(deals) and deals[0] - self.shown.now <= 10
        return max(super().tension(), 0.8 * pressed)

    def stage_event(self, event: Event) -> float:
        toss, ship = self.effects.tumble.toss, self.system.ship_at(0)
        match event.kind:
            case "deal":
                self.sound("prices")
                self.announce(name("deal"), seconds=1.0, icon="passenger")
                return 1.0
            case "draw":
                self.sound("draw", self.body_at(event.other))
                toss("passenger", self.layout.extra.centre, self.body_at(event.other), 1)
                return 0.35
            case "board":
                self.sound("board", ship)
                toss("passenger", ship, self.panel_of(0), 1)
                return 0.4
            case "deliver":
                self.sound("deliver", ship)
                toss("passenger", self.panel_of(0), ship, event.number)
                self.effects.particles.burst(ship, theme.GOOD)
                return 0.5
            case "end":
                won = self.shown.result == "won"
                self.sound("end" if won else "removed")
                self.announce(
                    name("end") if won else _("Too many passengers"), "", theme.GOLD if won else theme.DANGER, 1.8
                )
                return 1.8
        return super().stage_event(event)

    def log_line(self, event: Event) -> Line | None:
        match event.kind:
            case "draw":
                return Line(
                    "passenger", _("{world}: a passenger for {body}", world=name(event.other), body=_goal(event.name))
                )
            case "skip":
                return Line("passenger", _("{world}: no new passenger", world=name(event.other)))
            case "board":
                return Line("seat", _("Takes a passenger for {body}", body=_goal(event.name)))
            case "deliver":
                return Line(
                    "check", ngettext("Delivers {count} passenger", "Delivers {count} passengers", event.number)
                )
        return super().log_line(event)

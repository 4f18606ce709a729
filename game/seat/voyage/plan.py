"""A flight being lined up: the body or hex that is picked, the way to it, and the wait."""

from game.rules.board import ASTEROID, BODIES, NOWHERE, SPOT_NAMED, SPOTS, SPOTS_OF
from game.rules.moves import Move
from game.rules.planner import Forecast, forecast, uses_favor, ways_to
from game.rules.voyage import Voyage


class FlightPlan:
    def __init__(self, state: Voyage, assisted: bool, favourites: list[int]) -> None:
        """For the player to move in `state`. Unassisted, it is only a choice of hex and wait."""
        self.state = state
        self.assisted = assisted
        self.bodies = [body for body in range(len(BODIES)) if state.spot_of(body) != NOWHERE]
        self.ways = {body: sorted(ways_to(state, body), key=uses_favor) if assisted else [] for body in self.bodies}
        """Those that need no favor come first."""
        self._asked_for: Move | None = None
        self._jumping = False
        """An Astro Jump has been asked for, so each hex that it can reach is reached by it."""
        self.body = NOWHERE
        """NOWHERE while a hex is chosen freely."""
        self.way = 0
        self._pick_first(favourites)

    def _pick_first(self, favourites: list[int]) -> None:
        here = self.state.body_on(self.state.ships[self.state.turn])
        others = [body for body in self.bodies if body != here]
        soonest = sorted((body for body in others if self.ways[body]), key=lambda body: self.ways[body][0].arrival)
        worlds = [body for body in soonest if body != ASTEROID]
        self.pick_body(next(iter([body for body in favourites if body in soonest] or worlds or others)))
        flights = [move for move in self.state.legal_moves() if move.verb == "fly"]
        if self.why_not and flights:
            self.pick_spot(SPOT_NAMED[flights[0].name])

    def _line_up(self, move: Move) -> None:
        self.move = move
        self.why_not = self.state.why_not(move)
        self.forecast: Forecast | None = None if self.why_not else forecast(self.state, move)

    @property
    def spot(self) -> int:
        return SPOT_NAMED[self.move.name]

    @property
    def free(self) -> bool:
        return self.body == NOWHERE

    @property
    def unasked_favor(self) -> str | None:
        """One that the flight would spend, though the player only picked where to go."""
        if self.move == self._asked_for or (self._jumping and self.move.verb != "fly"):
            return None
        if self.move.verb != "fly":
            return self.move.verb
        return "hyper-drive" if self.move.number < 0 else None

    def _ask_for(self, move: Move) -> None:
        self._asked_for, self._jumping = move, move.verb != "fly"

    def pick_body(self, body: int, way: int | None = None) -> None:
        if way is None:
            jumps = (index for index, each in enumerate(self.ways[body]) if each.move.verb != "fly")
            way = next(jumps, 0) if self._jumping else 0
        if not self.assisted:
            self.pick_spot(self.state.spot_of(body))
            return
        self.body, self.way = body, way
        # With no way there, the flight to its hex is lined up all the same, to show why not.
        spot = self.state.spot_of(body)
        if spot == self.state.ships[self.state.turn]:
            spot = SPOTS_OF[body][(SPOTS[spot].place + 1) % len(SPOTS_OF[body])]
        self._line_up(self.ways[body][way].move if self.ways[body] else Move("fly", SPOTS[spot].name))

    def pick_spot(self, spot: int) -> None:
        self.body = NOWHERE
        legal = [move for move in self.state.legal_moves() if move.name == SPOTS[spot].name]
        wanted = "astro-jump" if self._jumping else "fly"
        self._line_up(min(legal, key=lambda move: move.verb != wanted) if legal else Move("fly", SPOTS[spot].name))

    def adopt(self, move: Move) -> None:
        """Line up exactly this flight."""
        self._ask_for(move)
        for body, ways in self.ways.items():
            for index, way in enumerate(ways):
                if way.move == move:
                    self.pick_body(body, index)
                    return
        self.body = NOWHERE
        self._line_up(move)

    def point_at(self, spot: int) -> None:
        """A tap on a hex picks the body on it, else the way through it to the body in hand, else just the hex.

        So a second tap on a body picks the very hex that it stands on.
        """
        body = self.state.body_on(spot)
        through = [index for index, way in enumerate(self.ways.get(self.body, ())) if way.move.name == SPOTS[spot].name]
        if self._jumping and any(jump.name == SPOTS[spot].name for jump in self.state.jumps()):
            self.pick_spot(spot)
        elif body not in (NOWHERE, self.body):
            self.pick_body(body)
        elif through:
            self.pick_body(self.body, through[0])
        else:
            self.pick_spot(spot)

    def other(self) -> None:
        """The next way to the body; after the last, a free choice of hex; then the bodies again."""
        if self.free:
            body = SPOTS[self.spot].body
            if self.assisted:
                self.pick_body(body if body in self.bodies else self.bodies[0])
        elif self.way + 1 < len(self.ways[self.body]):
            self.pick_body(self.body, self.way + 1)
            self._ask_for(self.move)
        else:
            self.body = NOWHERE

    def adjust(self, change: int) -> bool:
        """Arrive later or sooner; sooner than any flight is a jump. Returns whether that was possible."""
        if self.move.verb == "fly":
            tries = [self.move._replace(number=self.move.number + change)]
            tries += [jump for jump in self.state.jumps() if jump.name == self.move.name and change < 0]
        else:
            tries = [Move("fly", self.move.name)] if change > 0 else []
        move = next((move for move in tries if not self.state.why_not(move)), None)
        if move is None:
            return False
        self._line_up(move)
        self._ask_for(move)
        return True

    def carry_over(self, old: "FlightPlan") -> bool:
        """Take up an earlier plan's choice. Returns whether the very same flight still stands."""
        if not self.state.why_not(old.move) and self.state.now == old.state.now:
            ways = [way.move for way in self.ways.get(old.body, ())]
            if not old.free and old.body in self.bodies and self.assisted:
                self.body, self.way = old.body, ways.index(old.move) if old.move in ways else 0
            else:
                self.body = NOWHERE
            self._line_up(old.move)
            self._asked_for, self._jumping = old._asked_for, old._jumping
            return True
        if self.ways.get(old.body):
            self.pick_body(old.body)
        elif old.move.verb == "fly":
            shorter = (old.move._replace(number=wait) for wait in range(old.move.number, -1, -1))
            if move := next((move for move in shorter if not self.state.why_not(move)), None):
                self.adopt(move)
        return False

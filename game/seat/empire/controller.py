"""The seat in Micro Space Empire: which move is in hand, among the groups of moves that are its steps."""

from collections.abc import Hashable, Iterator, Sequence
from functools import partial

from game.match.flow import Hinted, Moved, News, Undone
from game.rules.core import Event
from game.rules.empire import Empire, Phase, cards
from game.rules.empire.legality import PASS, RESEARCH
from game.rules.moves import Move
from game.seat.commands import Command
from game.seat.context import SeatContext
from game.seat.controller import SeatController
from game.seat.empire import steps
from game.seat.steps import Figure, Offer, Survey, figure, said_profiles
from game.seat.view import Fact, Profile
from game.text import Line, Translator, Words, _, livery, name
from game.text import empire as words


class EmpireSeat(SeatController[Empire]):
    def __init__(self, context: SeatContext[Empire], player: int) -> None:
        super().__init__(context, player)
        self._skipped: Move | None = None
        """The move just made, if it went by itself."""
        self._start_over()

    def _follow(self, news: News[Empire]) -> None:
        if isinstance(news, Hinted):
            self.move = news.hint.moves[0]
        elif isinstance(news, Moved | Undone):
            self._skipped = news.move if isinstance(news, Moved) and news.forced else None
            self._start_over()

    def _start_over(self) -> None:
        self._has_choice = not self.state.over and not self.flow.forced_move
        self.move = steps.likeliest(self.state, [move for group in steps.groups(self.state) for move in group])

    @property
    def choosing(self) -> bool:
        """Also while a purchase is being shown."""
        return self._has_choice and self.moving

    def _in_hand(self) -> Hashable:
        return self.move

    def _make_offer(self) -> Offer | None:
        if not self.choosing:
            return None
        state, hint, offered = self.state, self.flow.hint, []
        for group in steps.groups(state):
            move = self.move if self.move in group else steps.likeliest(state, group)
            step = steps.step(state, move, partial(self.play, move))
            step.icon = "hint" if hint and move == hint.moves[0] else step.icon
            step.adjust = partial(self._turn_through, group) if len(group) > 1 else None
            offered.append(step)
        return Offer(offered, next(step for step in offered if step.move == self.move))

    def _labels(self, offer: Offer) -> dict[str, Words]:
        other = _("Technology") if self.state.phase is Phase.BUILD else _("Target")
        return {"other": other, "back": _("Undo") if self.context.match.can_undo else ""}

    def _carry_out(self, command: Command) -> None:
        offer = self.offer()
        if offer and command.verb == "select":
            self.move = next((step.move for step in offer.steps if step.key == command.key and step.move), self.move)
        elif offer and command.verb == "back":
            self.undo()
        elif offer and command.verb == "other":
            self.browse(command.amount or 1)

    def browse(self, change: int) -> None:
        """Through all the targets, or through the technologies, from whichever step is chosen."""
        groups = steps.groups(self.state)
        moves = [*RESEARCH] if self.state.phase is Phase.BUILD else [move for group in groups for move in group]
        self.sound("focus")
        if self.move in moves:
            self._turn_through(moves, change)
        else:
            self.move = steps.likeliest(self.state, moves)

    def _turn_through(self, moves: Sequence[Move], change: int) -> None:
        self.move = moves[(moves.index(self.move) + change) % len(moves)]

    def status(self) -> Figure:
        """What to do now, or why the game went on by itself."""
        state = self.state
        if self.context.match.over or self.context.halt:
            return figure("", self.progress(self.context.playback.shown), "gold")
        if not self.choosing:
            nothing = _("There is nothing you can buy, so the round ends.") if self._skipped else ""
            return figure("", _("No star is within reach.") if self._skipped == PASS else nothing, "muted")
        if self.move.verb == "research" and state.why_not(self.move):
            # The step has the reason where the effect would be.
            return figure("", _(cards.TECHNOLOGIES[self.move.name].effect))
        if state.phase is Phase.BUILD:
            more = len(state.legal_moves()) > 1
            return figure(
                "", _("Spend your metal and wealth, or save them.") if more else _("There is nothing more to buy.")
            )
        if state.diplomacy:
            return figure("", _("Diplomacy: this round’s attack wins without a roll."), "good")
        if not state.held and state.round >= cards.YEAR_ONE_ROUNDS:
            return figure("", _("Conquer a system: in year 2 the Home World cannot stand alone."), "danger")
        return figure("", _("Choose a star for your fleet, or pass."))

    def survey(self, state: Empire, say: Translator, own: bool) -> Survey:
        stores = [figure(key, words.store_name(key) + f" {getattr(state, key)}") for key in words.STORES]
        known = [figure(key, name(key)) for key in cards.TECHNOLOGIES if key in state.technologies]
        points = figure("points", str(state.breakdown().total), "gold")
        empire = Profile(livery(state, 0), "military", words.standing(state), points, holds=(*stores, *known))
        seen = (key for key in cards.SYSTEMS if key in state.held or key in state.unaligned)
        about = {key: Fact(figure("", words.about_system(state, key)[1])) for key in seen}
        systems = [Profile(key, "star", name(key), facts=(fact,)) for key, fact in about.items()]
        return Survey(said_profiles(say, [empire]), said_profiles(say, systems))

    def log(self, state: Empire, events: Sequence[Event]) -> Iterator[Line]:
        return filter(None, map(words.log_line, reversed(events)))

    def progress(self, state: Empire) -> Words:
        return words.standing(state)

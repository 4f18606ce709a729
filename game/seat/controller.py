"""`SeatController`: it holds what one seat has in hand, makes its `SeatView`, and carries out its commands."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Final, Generic

from game.match.flow import Hinted, News
from game.match.match import G
from game.rules.core import Event
from game.rules.moves import Move
from game.rules.words import N_, Problem
from game.seat.commands import Command
from game.seat.context import Feedback, SeatContext
from game.seat.players import names_of
from game.seat.steps import Figure, Offer, Question, Survey, figure, said
from game.seat.view import Chart, Choices, Mode, SeatView, SpanLine
from game.text import Line, Translator, Words, _, join, livery, name, say, who

_NEWS: Final = 16
AT_ONCE: Final = ("fly", "yes", "no", "ready", "take-back")
"""The steps that have nothing more to show than their tab."""


class SeatController(ABC, Generic[G]):
    """Each game says what its steps are and how they change. Questions are the same for all."""

    def __init__(self, context: SeatContext[G], player: int) -> None:
        self.context = context
        self.flow = context.flow
        self.player = player
        self.seat = context.match.seats[player]
        self._question: Question | None = None
        self._refusal: Words = ""
        self._revision = 0
        """Rises whenever the steps may have changed."""
        self._offer: tuple[object, Offer | None] = (None, None)
        self._choices: tuple[object, Choices | None] = (None, None)
        self.flow.observers.append(self._observe)

    @property
    def state(self) -> G:
        return self.flow.state

    @property
    def moving(self) -> bool:
        return self.context.is_moving(self.player)

    @property
    def question(self) -> Question | None:
        halt = self.context.halt
        return self._question if halt is None else halt.question if halt.player == self.player else None

    # What each game supplies.

    @abstractmethod
    def _make_offer(self) -> Offer | None: ...

    @abstractmethod
    def _in_hand(self) -> Hashable:
        """All that the offer depends on, beside the revision."""

    @abstractmethod
    def _follow(self, news: News[G]) -> None: ...

    @abstractmethod
    def _carry_out(self, command: Command) -> None:
        """Any but confirming, adjusting and asking for a hint. It may raise a Problem."""

    @abstractmethod
    def _labels(self, offer: Offer) -> dict[str, Words]: ...

    @abstractmethod
    def survey(self, state: G, say: Translator, own: bool) -> Survey: ...

    @abstractmethod
    def log(self, state: G, events: Sequence[Event]) -> Iterator[Line]:
        """The newest line first."""

    @abstractmethod
    def progress(self, state: G) -> Words:
        """How far the game has got, or how it has ended."""

    @property
    def can_plan(self) -> bool:
        return False

    def chart(self, state: G, say: Translator, own: bool) -> Chart | None:
        return None

    def in_words(self, moves: Sequence[Move]) -> Words:
        return ""

    @property
    def mode(self) -> Mode:
        return "question" if self.question else "turn" if self.offer() else "waiting"

    def sketch(self) -> list[Sequence[Figure]]:
        return []

    # Seeing.

    def offer(self) -> Offer | None:
        """The same object for as long as nothing has changed."""
        question, halted = self.question, self.context.halt is not None
        facts = self._revision, self.moving, halted, question, question and question.chosen, self._in_hand()
        if facts != self._offer[0]:
            self._offer = facts, _answers(question) if question else None if halted else self._make_offer()
        return self._offer[1]

    def choices(self, say: Translator) -> Choices | None:
        offer = self.offer()
        if self._choices[0] != (offer, say):
            self._choices = (offer, say), offer and self._worded(offer, say)
        return self._choices[1]

    def _worded(self, offer: Offer, say: Translator) -> Choices:
        question = self.question
        labels = self._question_labels(question, offer) if question else self._labels(offer)
        return Choices(
            self.mode,
            tuple(step.tab(say) for step in offer.steps),
            offer.chosen.detail(say),
            question.key if question else "",
            say(question.title) if question else "",
            said(say, question.lines if question else ()),
            tuple((verb, say(label)) for verb, label in labels.items() if label),
            tuple(said(say, stop) for stop in ([] if question else self.sketch())),
        )

    @staticmethod
    def _question_labels(question: Question, offer: Offer) -> dict[str, Words]:
        return {
            "adjust": _("Amount") if offer.chosen.adjust else "",
            "back": "" if question.key == "ready" else _("Back"),
        }

    def translator(self, language: str) -> Translator:
        match = self.context.match
        return Translator(language, names_of(self.state.players, match.seats, bool(match.extras.company)))

    def view(self, language: str) -> SeatView:
        say, halt = self.translator(language), self.context.halt
        looking = self.moving and self.flow.hint_pending
        return replace(
            self.public_view(language, own=True),
            choices=self.choices(say),
            awaited=self.moving or bool(halt and halt.player == self.player),
            can_plan=self.can_plan and not (halt or self.context.match.over),
            hint=say(_("Looking for a good move…") if looking else join(". ", self.hint())),
            can_hint=self.moving and not self.flow.why_no_hint(),
            refusal=say(self._refusal),
        )

    def public_view(self, language: str, own: bool = False) -> SeatView:
        """What anybody may see. Only the seat's `own` has its plans on the map and on the exchange."""
        playback, say = self.context.playback, self.translator(language)
        survey = self.survey(playback.shown, say, own)

        def news() -> tuple[SpanLine, ...]:
            return said(say, [*map(news_of, islice(self.log(playback.shown, playback.seen), _NEWS))])

        return SeatView(
            game=self.state.NAME,
            player=self.player,
            livery=livery(self.state, self.player),
            language=language,
            over=self.context.match.over and not playback.busy,
            status=said(say, [self.status()])[0],
            notices=survey.notices,
            standing=survey.standing,
            worlds=survey.worlds,
            elections=survey.elections,
            chart=self.chart(playback.shown, say, own),
            news=self.context.for_now(("news", say), news),
        )

    def status(self) -> Figure:
        playback, halt = self.context.playback, self.context.halt
        if playback.shown.turn < 0 or self.context.match.over:
            return figure("time", self.progress(playback.shown), "gold")
        return status_of(playback.shown, halt and halt.player, not (self.flow.person_to_move or playback.busy))

    def hint(self) -> tuple[Words, Words]:
        """The moves, and the reason. That is for the whole turn, so it goes once one of them has been made."""
        hint = self.flow.hint if self.player == self.state.turn else None
        return (self.in_words(hint.moves), "" if hint.begun else say(hint.reason)) if hint else ("", "")

    # Acting.

    def send(self, command: Command) -> None:
        """A command that cannot be carried out changes nothing, and is answered with the reason."""
        self._refusal = ""
        if self.seat.human:
            self.attempt(lambda: self._obey(command))

    def tap(self, command: Command) -> None:
        """A finger's command. A tab that has nothing more to show acts at once."""
        self.send(command)
        offer = self.offer() if command.verb == "select" and command.key in AT_ONCE else None
        if offer and offer.chosen.key == command.key and not offer.chosen.why_not:
            self.send(Command("confirm"))

    def attempt(self, act: Callable[[], object]) -> bool:
        """Returns False, after saying why, if a Problem stood in the way."""
        try:
            act()
        except Problem as problem:
            self.refuse(say(problem))
            return False
        return True

    def _obey(self, command: Command) -> None:
        offer, question = self.offer(), self.question
        if command.verb == "hint":
            self._require_the_turn(N_("Hints are for the player to move."))
            self.flow.ask_hint()
        elif command.verb == "confirm":
            self._confirm(offer)
        elif command.verb == "adjust":
            if offer and offer.chosen.adjust:
                self.sound("adjust")
                offer.chosen.adjust(command.amount)
                self._revision += 1
        elif question and offer:
            self._steer_question(question, offer, command)
        elif not self.context.halt:
            self._carry_out(command)

    def _confirm(self, offer: Offer | None) -> None:
        if offer is None or offer.chosen.act is None:
            return
        if offer.chosen.why_not:
            self.refuse(offer.chosen.why_not)
            return
        if self.question:
            self.sound("confirm")
            self._close_question()
        offer.chosen.act()

    def _steer_question(self, question: Question, offer: Offer, command: Command) -> None:
        if command.verb == "select" and any(step.key == command.key for step in offer.steps):
            question.chosen = command.key
        elif command.verb == "back" and question.key != "ready":
            self.sound("back")
            self._close_question()

    def _close_question(self) -> None:
        self._question = self.context.halt = None

    def ask(self, question: Question) -> None:
        """As part of the turn: the clock runs on, and any move withdraws it."""
        self._question = question

    def _observe(self, news: News[G]) -> None:
        self._revision += 1
        if not isinstance(news, Hinted) or self.player == self.state.turn:
            self._question = None
        self._follow(news)

    def _require_the_turn(self, reason: str = N_("It is not your turn.")) -> None:
        if not self.moving:
            raise Problem(reason)

    def play(self, move: Move) -> None:
        self._require_the_turn()
        self.flow.play(move)

    def undo(self) -> None:
        self._require_the_turn()
        self.flow.undo()
        self.sound("undo")

    def sound(self, cue: str) -> None:
        self.context.tell(Feedback(self.player, cue))

    def refuse(self, words: Words) -> None:
        self._refusal = words
        self.context.tell(Feedback(self.player, "refuse", words))


def _answers(question: Question) -> Offer:
    steps = question.answers()
    return Offer(steps, min(steps, key=lambda step: (step.key != question.chosen, bool(step.why_not))))


def status_of(state: G, awaited: int | None, thinking: bool) -> Figure:
    """Who is to move, or whose answer is `awaited`."""
    player = state.turn if awaited is None else awaited
    words = (
        _("{who} is thinking…", who=who(state, player)) if thinking else _("{who} is to move", who=who(state, player))
    )
    words = words if awaited is None else _("Waiting for {who}", who=who(state, player))
    return figure(livery(state, player), words, livery(state, player))


def news_of(line: Line) -> Figure:
    return *figure(line.icon, line.who and name(line.who) + " ·", line.who, strong=True), *figure(
        "", line.text, "muted"
    )

"""Steps and questions as a controller holds them: with messages for words, and with what each does."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.rules.moves import Move
from game.seat.view import Detail, Fact, Profile, Span, SpanLine, Tab
from game.text import Translator, Words, _

Figure = tuple[Span[Words], ...]
"""Icons and words that stay together on a line."""


def figure(icon: str, words: Words = "", tone: str = "", strong: bool = False) -> Figure:
    return (Span(words, icon, tone, strong),)


def change(icon: str, before: int, after: int, tone: str = "") -> Figure:
    return *figure(icon, str(before), "muted"), *figure("arrow", str(after), tone, strong=True)


@dataclass(slots=True, eq=False)
class Step:
    """One thing that a seat can do. `Tab` and `Detail` explain the fields."""

    key: str
    icon: str
    label: Words
    headline: Words = ""
    words: Words = ""
    verb: Words = ""
    act: Callable[[], object] | None = None
    adjust: Callable[[int], object] | None = None
    why_not: Words | None = None
    alarm: bool = False
    about: Words = ""
    unit: str = ""
    title: Words = ""
    move: Move | None = None
    tentative: bool = False
    final: bool = False
    """It cannot be undone, so once it has been passed over it is not offered again."""
    badges: Sequence[str] = ()
    figures: Sequence[Figure] = ()
    outlook: Sequence[Figure] = ()

    def tab(self, say: Translator) -> Tab:
        why_not, badges = say(self.why_not or ""), tuple(self.badges)
        return Tab(self.key, self.icon, say(self.label), say(self.title), badges, why_not, say(self.about))

    def detail(self, say: Translator) -> Detail:
        return Detail(
            self.key,
            say(self.headline),
            say(self.words),
            said(say, self.figures),
            said(say, self.outlook),
            say(self.why_not or ""),
            self.alarm,
            say(self.verb) if self.act else "",
            self.tentative,
            self.unit if self.adjust else None,
            str(self.move or ""),
        )


class Survey(NamedTuple):
    """The profiles of a `SeatView`."""

    standing: tuple[Profile[str], ...]
    worlds: tuple[Profile[str], ...]
    notices: tuple[Profile[str], ...] = ()
    elections: tuple[Profile[str], ...] = ()


class Offer(NamedTuple):
    steps: list[Step]
    chosen: Step


@dataclass(eq=False)
class Question:
    """While one is open, its answers take the place of the seat's steps. Back withdraws it."""

    key: str
    title: Words
    answers: Callable[[], list[Step]]
    chosen: str = ""
    """An answer's key. Empty for the first that can be given."""
    lines: Sequence[Figure] = ()


def confirmation(
    key: str, title: Words, words: Words, yes: Words, act: Callable[[], object], no: Words = "", advice: Words = ""
) -> Question:
    """Before something that is hard to take back. The safe answer is chosen."""
    no = no or _("Cancel")
    answers = [
        Step("no", "close", no, "", words, no, lambda: None, about=words),
        Step("yes", "check", yes, "", words, yes, act, alarm=True, about=words),
    ]
    return Question(key, title, lambda: answers, lines=[figure("", advice)] if advice else ())


def _line(say: Translator, spans: Figure) -> SpanLine:
    return tuple(
        Span(say(each.text), each.icon, each.tone, each.strong, None if each.short is None else say(each.short))
        for each in spans
    )


def said(say: Translator, figures: Sequence[Figure]) -> tuple[SpanLine, ...]:
    return tuple(_line(say, each) for each in figures)


def said_profiles(say: Translator, profiles: Sequence[Profile[Words]]) -> tuple[Profile[str], ...]:
    def profile(each: Profile[Words]) -> Profile[str]:
        return Profile(
            each.key,
            each.icon,
            say(each.title),
            _line(say, each.figure),
            tuple(Fact(_line(say, fact.words), _line(say, fact.value), fact.marked) for fact in each.facts),
            said(say, each.holds),
            tuple(say(words) for words in each.about),
            each.lit,
            each.open,
            say(each.note or ""),
        )

    return tuple(map(profile, profiles))

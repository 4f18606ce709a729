"""A name or a code while it is being entered, and the letters that the keyboard on screen offers for it."""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple, TypeVar

from controllers.intents import Action, Intent
from game.records.names import LONGEST_NAME, finished_name, unfinished_name
from game.rules.words import N_, Problem
from game.text import Words
from game.ui.app.app import App
from game.ui.toolkit import Box, Panel
from game.ui.toolkit.focus import STEPS
from sprites import text, theme
from sprites.marks import Label
from sprites.text import BOLD

T = TypeVar("T")

_BEFORE_A_CAPITAL: Final = " -’."
ROWS: Final = 4


class Alphabet(NamedTuple):
    label: str
    letters: str


ALPHABETS: Final = (
    Alphabet("ABC", "abcdefghijklmnopqrstuvwxyz-’.0123456789äöüßéèàçñ"),
    Alphabet("ÀÉÑ", "áâãåæąćčďêëęěğíìîïıłńňóòôõøőœřśşšťúùûůűýÿźżžðþșț"),
    Alphabet("ĀĖİ", "āăċĉđēėəġĝģħĥİīįĵķĺļľņŋōŕŝţŧūŭųŵŷẁẃẅỳ·"),
    Alphabet("ΑΒΓ", "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋΐΰ-"),
    Alphabet("АБВ", "абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґўђјљњћџѓќѕ-"),
    Alphabet("אבג", "אבגדהוזחטיכךלמםנןסעפףצץקרשת׳-"),
    Alphabet("ا ب ت", "ابتثجحخدذرزسشصضطظعغفقكلمنهويءآأإؤئةىپچژگکی"),
)
"""The pages of the keyboard on screen. Any other script can be typed or pasted on a real one."""


class TextField(NamedTuple):
    """What is asked for."""

    question: Words
    longest: int = LONGEST_NAME
    alphabets: Sequence[Alphabet] = ALPHABETS
    is_a_code: bool = False
    """It is all in capitals."""


class Draft:
    def __init__(self, app: App, field: TextField, written: str = "") -> None:
        self.field = field
        self.text = written
        self.alphabet = 0
        self.complaint: Problem | None = None
        self._app = app
        self._shifted = False

    @property
    def letters(self) -> list[str]:
        """As on the keys. Each word starts with a capital, unless Shift says otherwise."""
        capital = (not self.text or self.text[-1] in _BEFORE_A_CAPITAL) != self._shifted
        letters = self.field.alphabets[self.alphabet].letters
        return [letter.upper() if capital and len(letter.upper()) == 1 else letter for letter in letters]

    def takes(self, intent: Intent) -> bool:
        """Typing, and the buttons that edit the text wherever the focus is. Returns whether it was one of those."""
        if intent.action is Action.TYPE:
            self.type(intent.text)
        elif intent.action in (Action.BACK, Action.ERASE) and self.text and not intent.source.is_pointer:
            self._app.audio.play("undo")
            self.erase()
        elif intent.action is Action.OTHER:
            self.shift()
        elif intent.action in STEPS:
            self._app.audio.play("adjust")
            self.turn_to(self.alphabet + STEPS[intent.action])
        else:
            return False
        return True

    def type(self, typed: str) -> None:
        longer, longest = (
            unfinished_name(self.text + (typed.upper() if self.field.is_a_code else typed)),
            self.field.longest,
        )
        self._shifted, self.complaint = False, None
        if finished_name(longer) != finished_name(longer[:longest]):
            self._complain(Problem(N_("There is room for {limit} characters."), limit=longest))
        else:
            self._app.audio.play("adjust")
        self.text = longer[:longest]

    def _complain(self, problem: Problem) -> None:
        self.complaint = problem
        self._app.audio.play("refuse")

    def erase(self) -> None:
        self.text, self.complaint = self.text[:-1], None

    def shift(self) -> None:
        self._shifted = not self._shifted

    def turn_to(self, alphabet: int) -> None:
        self.alphabet = alphabet % len(self.field.alphabets)

    def finish(self, accept: Callable[[str], T]) -> T | None:
        """What `accept` makes of the text. If that raises a Problem, it is the `complaint`."""
        try:
            accepted = accept(self.text)
        except Problem as problem:
            self._complain(problem)
            return None
        self._app.audio.play("join")
        return accepted

    def draw(self, panel: Panel, box: Box, largest: int) -> None:
        """The text and its caret."""
        size = int(min(largest, (box.w - theme.PAD) / max(1.0, text.width(self.text, BOLD, 1))))
        size = max(size, theme.SMALL)
        # Of a text that is too long for the field, the end is shown.
        tails = ("…" * bool(start) + self.text[start:] for start in range(len(self.text)))
        shown = next((tail for tail in tails if text.width(tail, BOLD, size) <= box.w - theme.PAD), self.text[-1:])
        width = text.width(shown, BOLD, size)
        if self.text:
            panel.add(Label(shown, BOLD, size, theme.GOLD, box.centre, width))
        caret = box.centre[0] + width / 2 + theme.GAP
        panel.plate(Box.around((caret, box.centre[1]), 4, largest), theme.TEXT, None, 0)

"""A name while it is being entered, and the letters that the keyboard on screen offers for it."""

from typing import Final, NamedTuple

from controllers.intents import Action, Intent
from game.career.people import name_too_long
from game.records.names import LONGEST_NAME, finished_name, unfinished_name
from game.records.person import Person
from game.rules.words import Problem
from game.ui.app.app import App
from game.ui.toolkit import Box, Panel
from game.ui.toolkit.focus import STEPS
from sprites import text, theme
from sprites.marks import Label
from sprites.text import BOLD

_BEFORE_A_CAPITAL: Final = " -’."
COLUMNS: Final = 12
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


class Draft:
    def __init__(self, app: App, person: Person | None = None) -> None:
        """For a newcomer, or to change this person's name."""
        self.name = person.name if person else ""
        self.alphabet = 0
        self.complaint: Problem | None = None
        self._app = app
        self.person = person
        self._shifted = False

    @property
    def letters(self) -> list[str]:
        """As on the keys. Each word starts with a capital, unless Shift says otherwise."""
        capital = (not self.name or self.name[-1] in _BEFORE_A_CAPITAL) != self._shifted
        letters = ALPHABETS[self.alphabet].letters
        return [letter.upper() if capital and len(letter.upper()) == 1 else letter for letter in letters]

    def takes(self, intent: Intent) -> bool:
        """Typing, and the buttons that edit the name wherever the focus is. Returns whether it was one of those."""
        if intent.action is Action.TYPE:
            self.type(intent.text)
        elif intent.action in (Action.BACK, Action.ERASE) and self.name and not intent.source.is_pointer:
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
        longer = unfinished_name(self.name + typed)
        self._shifted, self.complaint = False, None
        if finished_name(longer) != finished_name(longer[:LONGEST_NAME]):
            self._complain(name_too_long())
        else:
            self._app.audio.play("adjust")
        self.name = longer[:LONGEST_NAME]

    def _complain(self, problem: Problem) -> None:
        self.complaint = problem
        self._app.audio.play("refuse")

    def erase(self) -> None:
        self.name, self.complaint = self.name[:-1], None

    def shift(self) -> None:
        self._shifted = not self._shifted

    def turn_to(self, alphabet: int) -> None:
        self.alphabet = alphabet % len(ALPHABETS)

    def finish(self) -> Person | None:
        """Whoever has the name now. If it cannot be had, `complaint` says why."""
        people = self._app.store.people
        try:
            if self.person:
                people.rename(self.person.id, self.name)
            person = people.get(self.person.id) if self.person else people.add(self.name)
        except Problem as problem:
            self._complain(problem)
            return None
        self._app.audio.play("join")
        return person

    def draw(self, panel: Panel, box: Box, largest: int) -> None:
        """The name and its caret."""
        size = int(min(largest, (box.w - theme.PAD) / max(1.0, text.width(self.name, BOLD, 1))))
        size = max(size, theme.SMALL)
        # Of a name that is too long for the field, the end is shown.
        tails = ("…" * bool(start) + self.name[start:] for start in range(len(self.name)))
        shown = next((tail for tail in tails if text.width(tail, BOLD, size) <= box.w - theme.PAD), self.name[-1:])
        width = text.width(shown, BOLD, size)
        if self.name:
            panel.add(Label(shown, BOLD, size, theme.GOLD, box.centre, width))
        caret = box.centre[0] + width / 2 + theme.GAP
        panel.plate(Box.around((caret, box.centre[1]), 4, largest), theme.TEXT, None, 0)

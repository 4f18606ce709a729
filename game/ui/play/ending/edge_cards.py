"""The last screen among people on several sides: each has a card of their own, with all the ways on."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Final, NamedTuple

from controllers.intents import Action, Device, Intent
from game.match.seats import Seat
from game.text.message import Words
from game.ui.app.app import App
from game.ui.app.dialog import Option
from game.ui.board.voyage.rim import Wish, lay_rim
from game.ui.components.medals import medal
from game.ui.toolkit.focus import SIDEWAYS
from game.ui.toolkit.geometry import Box, Place
from game.ui.toolkit.legacy_form import RIM, Form
from game.ui.toolkit.legacy_speech import speaking
from game.ui.toolkit.maker import PanelMaker
from game.ui.toolkit.panel import CENTRE, LEFT, Control, Item, Panel, Word
from game.ui.toolkit.viewer import Viewer
from sprites import text, theme
from sprites.text import BOLD, DISPLAY, PLAIN
from sprites.theme import TARGET, Colour

_HEADLINE: Final = 52
_LINE: Final = 38
_NOTES: Final = 134
_LARGEST: Final = (1040, _HEADLINE + 3 * _LINE + _NOTES + TARGET + 2 * RIM)
COMPUTERS_PLATE: Final = (340, 116)
_NARROWEST_NOTE: Final = 400
_READING_SECONDS: Final = 6.0
_TURNING: Final = {Action.UP: -1, Action.LESS: -1, Action.DOWN: 1, Action.MORE: 1}


class Note(NamedTuple):
    icon: str
    title: Words
    words: Words
    colour: Colour = theme.GOLD
    earned: bool = False
    """Its icon is a medal."""


class Card(NamedTuple):
    headline: Words
    colour: Colour
    lines: Sequence[Sequence[Item]] = ()
    """Up to three."""
    notes: Sequence[Note] = ()
    """Those that do not fit side by side take turns."""
    ways: Sequence[Option] = ()


@dataclass
class _Hand:
    way: int = 0
    leaf: int = 0
    turns_by_itself: bool = True


def is_person(seat: Seat) -> bool:
    """Whoever has conceded still sits there."""
    return seat.human or seat.conceded


class EdgeCards:
    def __init__(self, app: App, seats: Sequence[Seat], players: Sequence[str], card_of: Callable[[int], Card]) -> None:
        """`card_of` is asked for each person, in their language."""
        self._app = app
        self._seats = seats
        self._players = players
        self._card_of = card_of
        self._maker = PanelMaker(app, "edge", Viewer())
        self._hands = {player: _Hand() for player, seat in enumerate(seats) if is_person(seat)}
        self._read_for = 0.0

    @property
    def wanted(self) -> bool:
        return self._app.preferences.table and len({self._seats[player].side for player in self._hands}) > 1

    @property
    def places(self) -> list[Place]:
        """For every seat, the computer's too."""
        wishes = [Wish(seat.side, seat.half, _LARGEST if is_person(seat) else COMPUTERS_PLATE) for seat in self._seats]
        return lay_rim(self._app.stage.box, wishes)

    def update(self, dt: float) -> None:
        self._read_for += dt * (not self._app.settings.reduced_motion)
        if self._read_for > _READING_SECONDS:
            self._read_for = 0.0
            for hand in self._hands.values():
                hand.leaf += hand.turns_by_itself

    def _holder_of(self, source: Device) -> int:
        """A device that holds no seat steers the first card."""
        seats = self._seats
        return min(self._hands, key=lambda player: (seats[player].device != source, not seats[player].accepts(source)))

    def steer(self, intent: Intent) -> Control | None:
        """A card faces its owner, so their left is its left. Returns the control that is to be pressed, if any."""
        player = self._holder_of(intent.source)
        hand, ways = self._hands[player], [each for each in self._panel(player).controls if each.cue == "confirm"]
        if intent.action in SIDEWAYS:
            hand.way = (hand.way + SIDEWAYS[intent.action]) % len(ways)
            self._app.audio.play("focus")
        elif intent.action in _TURNING:
            _turn(hand, _TURNING[intent.action])
            self._app.audio.play("adjust")
        return ways[hand.way] if intent.action is Action.CONFIRM else None

    def panels(self) -> list[Panel]:
        return [self._panel(player) for player in self._hands]

    def _panel(self, player: int) -> Panel:
        hand, source, seat = self._hands[player], self._app.source, self._seats[player]
        with speaking(seat.language):
            card = self._card_of(player)
        steered = bool(seat.device and seat.device.is_pad) or (
            not source.is_pointer and self._holder_of(source) == player
        )
        focus = f"{player}/{card.ways[hand.way].key}" if steered and card.ways else ""
        panel = self._maker.of(Viewer(language=seat.language, focus=focus)).panel(f"card{player}", self.places[player])
        panel.magnify = 1.0
        form = Form(panel, theme.CORPORATIONS[self._players[player]])
        panel.row([Word(card.headline, card.colour, DISPLAY)], form.row(_HEADLINE).inset(theme.PAD, 0), 44, CENTRE)
        for items in card.lines:
            panel.row(items, form.row(_LINE).inset(theme.GAP, 0), theme.BODY, CENTRE)
        if card.notes:
            _draw_notes(form, player, card.notes, hand)
        if card.ways:
            self._draw_ways(form, player, card.ways)
        for control in panel.controls:
            control.focusable = False
        return form.close()

    def _draw_ways(self, form: Form, player: int, ways: Sequence[Option]) -> None:
        """Where four must share a narrow card, the last is only its icon."""
        row = form.row()
        cells = row.columns(len(ways), 0)
        if cells[0].w < 3 * TARGET:
            last, rest = row.cut_right(TARGET)
            cells, ways = [*rest.columns(len(ways) - 1, 0), last], [*ways[:-1], ways[-1]._replace(label="")]
        for way, cell in zip(ways, cells, strict=True):
            lit = theme.GOLD if way is ways[0] else None
            form.button(f"{player}/{way.key}", cell, way.label, partial(self._go, player, way), way.icon, lit=lit)

    def _go(self, player: int, way: Option) -> None:
        """Whatever opens next faces whoever asked for it."""
        self._app.face(self._seats[player].side)
        way.act()


def _turn(hand: _Hand, step: int) -> None:
    hand.leaf += step
    hand.turns_by_itself = False


def _draw_notes(form: Form, player: int, notes: Sequence[Note], hand: _Hand) -> None:
    panel, room = form.panel, form.row(_NOTES)
    abreast = max(1, int((room.w - TARGET) // _NARROWEST_NOTE))
    leaves = -(-len(notes) // abreast)
    if leaves > 1:
        corner, room = room.cut_right(TARGET)
        form.tile(Control(f"{player}/more", corner, partial(_turn, hand, 1), cue="adjust"))
        arrow, count = corner.inset(0, theme.PAD).rows(2, 0)
        panel.icon("right", arrow.centre, 30, theme.GOLD)
        panel.row([Word(f"{hand.leaf % leaves + 1}/{leaves}", theme.MUTED)], count, align=CENTRE)
    shown = notes[hand.leaf % leaves * abreast :][:abreast]
    for note, cell in zip(shown, room.columns(len(shown), 0), strict=True):
        _draw_note(panel, cell.inset(2), note)


def _draw_note(panel: Panel, box: Box, note: Note) -> None:
    panel.plate(box, theme.SPACE, note.colour if note.earned else theme.LINE)
    picture, words = box.inset(theme.GAP, 3).cut_left(92, theme.GAP)
    if note.earned:
        medal(panel, note.icon, picture.centre, picture.w)
    else:
        panel.icon(note.icon, picture.centre, picture.w if note.icon.startswith("rival-") else 60)
    if note.title:
        lines = len(text.fit(note.words, PLAIN, theme.SMALL, words.w, words.h).lines)
        words = Box.around(words.centre, words.w, min(words.h, 34 + 31 * lines))
        title, words = words.cut_top(32)
        panel.text(note.title, title, theme.BODY, note.colour, LEFT, BOLD)
    panel.text(note.words, words)

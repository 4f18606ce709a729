"""The pages of a drawer: those of its game, the log, and help."""

from collections.abc import Iterable
from functools import partial
from itertools import islice
from typing import Any, Final

from game.rules.plutocracy import Plutocracy
from game.seat.voyage.controller import VoyageSeat
from game.text import Line, Words, _, name
from game.ui.hud.pages import DrawerEntry, DrawerPage
from game.ui.play.gate import Gate
from game.ui.play.voyage import plutocracy_pages, solo_pages
from game.ui.toolkit import CENTRE, RIGHT, Box, Icon, Item, Panel, Word
from sprites import theme
from sprites.text import BOLD, PLAIN

LOG: Final = "log"
HELP: Final = "help"
_LOG_LINES: Final = 60


def of_the_game(state: Any, player: int, log: Iterable[Line]) -> list[DrawerPage]:
    own = plutocracy_pages if isinstance(state, Plutocracy) else solo_pages
    return [*own.pages(state, player), _log_page(log)]


def _log_page(lines: Iterable[Line]) -> DrawerPage:
    entries = [DrawerEntry("", partial(_draw_line, line), lambda: ("", "")) for line in islice(lines, _LOG_LINES)]
    return DrawerPage(LOG, "log", _("Log"), entries, in_rows=True)


def _draw_line(line: Line, panel: Panel, box: Box) -> None:
    when, words = box.cut_right(76)
    who: list[Item] = [Word(name(line.who), theme.CORPORATIONS[line.who]), 4] if line.who else []
    panel.row([Icon(line.icon, share=0.85), 4, *who, Word(line.text, face=PLAIN)], words)
    if line.time is not None:
        panel.row([Icon("time", theme.MUTED, share=0.8), Word(str(line.time), theme.MUTED, PLAIN)], when, align=RIGHT)


def help_page(gate: Gate[Any], turn: VoyageSeat[Any]) -> DrawerPage:
    offer = turn.offer()
    why_no_hint = gate.why_no_hint() if turn.moving else _("Hints are for the player to move.")
    game = gate.flow.match.record.game
    entries = [
        _doing("hint", "hint", _("Give me a hint"))._replace(act=gate.ask_hint, why_not=why_no_hint),
        _doing("rules", "help", _("Rules"))._replace(act=lambda: gate.app.routes.help(game)),
    ]
    if offer and (step := offer.chosen).about:
        title = _("Fly") if turn.planning else step.title or step.label
        about = _doing("step", step.icon, _("Explain: {step}", step=title))
        entries.insert(0, about._replace(words=lambda: (title, step.about)))
    return DrawerPage(HELP, "help", _("Help"), entries)


def _doing(key: str, icon: str, label: Words) -> DrawerEntry:
    def draw(panel: Panel, box: Box) -> None:
        picture, words = box.cut_top(box.h * 0.5)
        panel.icon(icon, picture.centre, 48)
        panel.text(label, words, theme.BODY, align=CENTRE, face=BOLD)

    return DrawerEntry(key, draw, lambda: (label, ""))

"""The pages of a drawer: the worlds, those of its game, the players, the log, and help."""

from collections.abc import Iterable
from functools import partial
from itertools import islice
from typing import Any, Final

from game.rules.plutocracy import Plutocracy
from game.seat.steps import Figure
from game.seat.voyage.controller import VoyageSeat
from game.seat.voyage.summary import About, Listing, Notice, PlayerSummary, VoyageSummary
from game.text import Line, Words, _, join, money, name
from game.ui.app.spans import Brevity, first_to_fit
from game.ui.board.voyage.scenes import Scene
from game.ui.hud.pages import DrawerEntry, DrawerPage
from game.ui.play.gate import Gate
from game.ui.play.voyage import plutocracy_pages, solo_pages
from game.ui.toolkit import RIGHT, Box, Icon, Item, Panel, Word
from sprites import theme
from sprites.text import PLAIN

LOG: Final = "log"
HELP: Final = "help"
_LOG_LINES: Final = 60


def of_the_game(scene: Scene[Any], player: int, log: Iterable[Line]) -> list[DrawerPage]:
    own = plutocracy_pages if isinstance(scene.state, Plutocracy) else solo_pages
    return [
        DrawerPage("planets", "prices", _("Planets"), [*map(_world, scene.worlds.values())]),
        *own.pages(scene.state, player),
        DrawerPage("players", "councilor", _("Players"), [*map(_player, scene.summary.players)]),
        DrawerPage(
            LOG,
            "log",
            _("Log"),
            rows=[partial(_draw_line, line) for line in islice(log, _LOG_LINES)] or [_draw_nothing],
        ),
    ]


def _entry(key: str, title: Words, icon: str, about: About) -> DrawerEntry:
    return DrawerEntry(key, title, (), lambda: about, icon)


def _world(listing: Listing) -> DrawerEntry:
    return _entry(listing.key, name(listing.key), f"@{listing.key}", (name(listing.key), listing.about))


def _in_words(figure: Figure) -> Words:
    return join(" ", (span.text for span in figure if span.text))


def _player(player: PlayerSummary) -> DrawerEntry:
    """All that a plate can show, and then what it means."""
    purse = [] if player.money is None else [money(player.money)]
    held = join(" · ", [*purse, *map(_in_words, (*player.cargo, *player.aboard))])
    words = join("\n", filter(None, [held, *player.deeds[:1], player.about[1]]))
    lines = Brevity(short=True).of(player.score), [Word(each) for each in purse]
    return DrawerEntry(player.livery, player.title, lines, lambda: (player.title, words))


def _draw_nothing(panel: Panel, box: Box) -> None:
    panel.text(_("Nothing has happened yet."), box, colour=theme.MUTED)


def _draw_line(line: Line, panel: Panel, box: Box) -> None:
    """Where room is short the time gives way, and then the name."""
    who: list[Item] = [Word(name(line.who), theme.CORPORATIONS[line.who]), 4] if line.who else []
    emblem, words = Icon(line.icon, share=0.85), Word(line.text, face=PLAIN)
    items = first_to_fit(panel, ([emblem, 4, *who, words], [emblem, words], [words]), box.w)
    when, rest = box.cut_right(76)
    if line.time is not None and panel.row_width(items) <= rest.w:
        panel.row([Icon("time", theme.MUTED, share=0.8), Word(str(line.time), theme.MUTED, PLAIN)], when, align=RIGHT)
        box = rest
    panel.row(items, box)


def help_page(gate: Gate[Any], turn: VoyageSeat[Any], summary: VoyageSummary) -> DrawerPage:
    offer = turn.offer()
    why_no_hint = gate.why_no_hint() if turn.moving else _("Hints are for the player to move.")
    game = gate.flow.match.record.game
    entries = [
        _entry("hint", _("Give me a hint"), "hint", ("", ""))._replace(act=gate.ask_hint, why_not=why_no_hint),
        _entry("rules", _("Rules"), "help", ("", ""))._replace(act=lambda: gate.app.routes.help(game)),
        *(_notice(key, each) for key, each in (("next", summary.next_event), ("tie", summary.tie_break)) if each),
    ]
    if offer and (step := offer.chosen).about:
        title = _("Fly") if turn.planning else step.title or step.label
        entries.insert(0, _entry("step", _("Explain: {step}", step=title), step.icon, (title, step.about)))
    return DrawerPage(HELP, "help", _("Help"), entries)


def _notice(key: str, notice: Notice) -> DrawerEntry:
    return _entry(key, notice.about[0], notice.words[0].icon, notice.about)

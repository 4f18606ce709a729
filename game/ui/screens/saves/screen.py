"""The list of unfinished and finished games."""

import time
from collections.abc import Sequence
from math import inf
from typing import Final

from controllers.intents import Action, Intent
from game.career.admission import introduce
from game.match.extras import Extras
from game.match.seats import Seat
from game.records.plain import plain
from game.records.saves import Listed, SaveInfo
from game.text.message import Words, _
from game.text.names import name
from game.ui.app.app import App
from game.ui.app.dialog import question
from game.ui.app.screen import Screen
from game.ui.play.games import GAMES, task_title
from game.ui.screens.lobby.choices import VARIANT_ICONS
from game.ui.screens.solo_menu.screen import board_name
from game.ui.toolkit import frames, legacy_widgets, tasks
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.legacy_paging import pager, tabs
from game.ui.toolkit.panel import CENTRE, RIGHT, Control, Icon, Item, Panel, Word
from game.ui.toolkit.prompts import Prompt
from game.ui.toolkit.tasks import IncrementalTask
from game.ui.toolkit.viewer import Viewer
from sprites import theme

PER_PAGE: Final = 5


class SavedGames(Screen):
    def __init__(self, app: App, only: Sequence[str] | None = None, heading: Words = "") -> None:
        """All of them, or only these unfinished ones under a heading of their own."""
        super().__init__(app)
        self._heading = heading
        self.finished = False
        self.page = 0
        self._survey = IncrementalTask(
            app.store.saves.survey() if only is None else (Listed(key, False) for key in only)
        )
        self._ids: dict[bool, list[str]] = {False: [], True: []}
        """By whether the game is finished."""
        self._infos: dict[str, SaveInfo | None] = {}
        """Only the games that have been shown are replayed."""
        self._untouched = True
        self._collect(tasks.AT_FIRST)

    def _collect(self, seconds: float = inf) -> None:
        survey = self._survey
        if survey.done:
            return
        survey.work(seconds)
        for save in survey.found:
            self._ids[save.finished].append(save.id)
        survey.found.clear()
        if self._untouched:
            self.finished = survey.done and bool(self._ids[True]) and not self._ids[False]
            self._focus_row(0)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._collect(tasks.EACH_FRAME)

    def handle(self, intent: Intent) -> None:
        self._untouched = False
        super().handle(intent)

    def settle(self) -> None:
        super().settle()
        self._collect()

    def closed(self) -> None:
        self._survey.drop()

    @property
    def listed(self) -> list[str]:
        return self._ids[self.finished]

    @property
    def pages(self) -> int:
        return max(1, -(-len(self.listed) // PER_PAGE))

    @property
    def shown(self) -> list[SaveInfo]:
        ids = self.listed[self.page * PER_PAGE : (self.page + 1) * PER_PAGE]
        self._infos = {key: self._infos[key] if key in self._infos else self.app.store.saves.info(key) for key in ids}
        return [info for info in self._infos.values() if info]

    def prompts(self) -> list[Prompt]:
        verb = {"open": _("Open"), "delete": _("Delete")}.get(self.focus.partition("/")[0], _("Select"))
        return [Prompt(Action.UP, _("Move")), Prompt(Action.CONFIRM, verb), Prompt(Action.BACK, _("Back"))]

    def compose(self, viewer: Viewer) -> list[Panel]:
        panel = self.middle(1040, 1000)
        rest = legacy_widgets.card(panel, self._heading or _("Saved games"))
        if not self._heading:
            strip, rest = rest.cut_top(theme.TARGET, theme.PAD)
            tabs(panel, strip, [_("Unfinished"), _("Finished")], self.finished, self._show)
        if self.app.access.sees_files:
            folder, rest = rest.cut_bottom(96, theme.GAP)
            where = _("The files are in this folder:") + "\n" + plain(str(self.app.store.saves.folder))
            panel.text(where, folder, colour=theme.MUTED, align=CENTRE)
        foot, rest = rest.cut_bottom(theme.TARGET, theme.PAD)
        for index, (info, row) in enumerate(zip(self.shown, rest.rows(PER_PAGE), strict=False)):
            self._row(panel, row, index, info)
        if not self.listed:
            self._nothing(panel, rest)
        if self.pages > 1:
            pager(panel, Box.around(foot.centre, 480, foot.h), self.page, self.pages, self._turn)
        return [panel]

    def _nothing(self, panel: Panel, box: Box) -> None:
        if not self._survey.done:
            words = _("Reading the saved games…")
        elif self.finished:
            words = _("No game has been finished yet.")
        else:
            words = _("No game is waiting. Games are saved automatically after every move.")
        x, y = box.centre
        panel.icon("trophy" if self.finished else "log", (x, y - 50), 96, theme.LINE)
        panel.text(words, Box.around((x, y + 70), 760, 110), theme.BODY, theme.MUTED, CENTRE)

    def _row(self, panel: Panel, box: Box, index: int, info: SaveInfo) -> None:
        may_erase = self.app.access.may_erase
        cross, box = box.cut_right(80, theme.GAP) if may_erase else (box, box)
        focused = panel.control(Control(f"open/{index}", box, lambda: self.app.launch(info.record, info.id)))
        frames.tile(panel, box, focused)
        spot, words = box.inset(theme.PAD, 6).cut_left(56, theme.PAD)
        panel.icon(GAMES[info.game].icon, spot.centre, 52)
        upper, middle, lower = words.rows(3, 0)
        when, upper = upper.cut_right(240, theme.GAP)
        title: list[Item] = [Word(name(info.game), theme.GOLD if focused else theme.TEXT), theme.GAP]
        title += [
            Icon(icon) for variant, icon in VARIANT_ICONS.items() if variant in info.record.setup.get("variants", ())
        ]
        if kind := task_title(info.record) or board_name(Extras.from_json(info.record.extra).board):
            title.append(Word(kind, theme.MUTED))
        panel.row(title, upper, theme.BODY)
        panel.text(_date(info), when, colour=theme.MUTED, align=RIGHT)
        panel.row(_line_up(info.state.players, self._seats(info)), middle)
        panel.text(self._standing(info), lower.inset(3, 0), colour=theme.MUTED)
        if may_erase:
            legacy_widgets.button(panel, f"delete/{index}", cross, "", lambda: self._offer_delete(index, info), "close")

    def _seats(self, info: SaveInfo) -> list[Seat]:
        seats = Extras.from_json(info.record.extra).seats_for(info.state.players)
        introduce(seats, self.app.store.people)
        return seats

    def _standing(self, info: SaveInfo) -> Words:
        seats, outcome = self._seats(info), info.state.outcome()
        if outcome and outcome.winner is not None and seats[outcome.winner].left:
            return _("The computer won, for somebody who had left.")
        if True:  # TRANSITION: needs a Translator with names_of(players, seats)
            standing = GAMES[info.game].standing(info.state)
        return f"{_('Conceded')} · {standing}" if Extras.from_json(info.record.extra).conceded else standing

    def _show(self, tab: int) -> None:
        self.finished, self.page, self.focus = bool(tab), 0, "tabs"

    def _turn(self, step: int) -> None:
        self.page = (self.page + step) % self.pages

    def _focus_row(self, index: int) -> None:
        self.focus = f"open/{min(index, len(self.shown) - 1)}"

    def _offer_delete(self, index: int, info: SaveInfo) -> None:
        def delete() -> None:
            self.app.store.saves.delete(info.id)
            self.listed.remove(info.id)
            self.page = min(self.page, self.pages - 1)
            self._focus_row(index)

        words = f"{name(info.game)} · {_date(info)}\n{self._standing(info)}\n{_('This cannot be undone.')}"
        self.app.screens.open(question(self.app, _("Delete this game?"), words, _("Delete"), delete))


def _date(info: SaveInfo) -> str:
    return time.strftime("%Y-%m-%d  %H:%M", time.localtime(max(0.0, info.modified)))


def _line_up(players: Sequence[str], seats: Sequence[Seat]) -> list[Item]:
    items: list[Item] = []
    for player, seat in zip(players, seats, strict=True):
        nameless = name(seat.level) if seat.level else _("Guest")
        colour = theme.CORPORATIONS.get(player, theme.TEXT)
        items += [Icon(player if len(players) > 1 else "member"), Word(seat.short_name or nameless, colour), theme.GAP]
    return items

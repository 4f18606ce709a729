"""The list of unfinished and finished games."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from controllers.intents import Action
from game.records.plain import plain
from game.records.saves import Listed
from game.text import Words, _, join, name
from game.ui.app.app import App
from game.ui.app.dialog import question
from game.ui.components.lists import Paging, SearchingScreen, placeholder
from game.ui.screens.saves.summary import SaveSummary
from game.ui.toolkit import Viewer
from game.ui.toolkit.prompts import Prompt
from game.ui.toolkit.widgets import Child, Column, Row, Tile, Widget, button, card, cards, note, tabs

PER_PAGE: Final = 5
"""Large text leaves room for fewer rows."""


class SavedGames(SearchingScreen[Listed]):
    card_width = 1040

    def __init__(self, app: App, only: Sequence[str] | None = None, heading: Words = "") -> None:
        """It lists all saves, or `only` these unfinished ones under a heading of their own."""
        super().__init__(app)
        self._heading = heading
        self.finished = False
        self._paging = Paging()
        self._ids: dict[bool, list[str]] = {False: [], True: []}
        """The saves' ids, by whether the game is finished."""
        self._read: dict[str, SaveSummary | None] = {}
        self.begin_search(app.store.saves.survey() if only is None else (Listed(key, False) for key in only))

    def collect(self, found: Sequence[Listed]) -> None:
        for save in found:
            self._ids[save.finished].append(save.id)
        if self.untouched:
            self.finished = self.search.done and bool(self._ids[True]) and not self._ids[False]
            self._focus_row(0)

    def _open_page(self) -> tuple[list[SaveSummary], Child]:
        """Its games and its pager. Only these games are replayed."""
        ids, pager = self._paging.cut(self._ids[self.finished], int(PER_PAGE / self.app.magnify))
        self._read = {key: self._read[key] if key in self._read else self._summary(key) for key in ids}
        return [summary for summary in self._read.values() if summary], pager

    @property
    def shown(self) -> list[SaveSummary]:
        return self._open_page()[0]

    def _summary(self, save_id: str) -> SaveSummary | None:
        info = self.app.store.saves.info(save_id)
        return SaveSummary(info, self.app.store.people) if info else None

    def prompts(self) -> list[Prompt]:
        verb = {"open": _("Open"), "delete": _("Delete")}.get(self.focus.partition("/")[0], _("Select"))
        return [Prompt(Action.UP, _("Move")), Prompt(Action.CONFIRM, verb), Prompt(Action.BACK, _("Back"))]

    def content(self, viewer: Viewer) -> Widget:
        folder = join("\n", (_("The files are in this folder:"), plain(str(self.app.store.saves.folder))))
        shown, pager = self._open_page()
        rows = Column(*(self._row(*each) for each in enumerate(shown)), gap=4).growing()
        return card(
            self._heading or _("Saved games"),
            None if self._heading else tabs([_("Unfinished"), _("Finished")], self.finished, self._show),
            rows if self._ids[self.finished] else placeholder("trophy" if self.finished else "log", self._why_empty()),
            pager,
            note(folder) if self.app.access.sees_files else None,
            finish=cards.LEDGER,
        ).sized(height=1000)

    def _why_empty(self) -> Words:
        if not self.search.done:
            return _("Reading the saved games…")
        if self.finished:
            return _("No game has been finished yet.")
        return _("No game is waiting. Games are saved automatically after every move.")

    def _row(self, index: int, save: SaveSummary) -> Widget:
        resume = partial(self.app.launch, save.info.record, save.id)
        tile = Tile(f"open/{index}", partial(save.face, self.maker.say), resume)
        cross = button(f"delete/{index}", "", partial(self._offer_delete, index, save), "close").sized(80)
        return Row(tile.growing(), cross if self.app.access.may_erase else None, gap=4)

    def _show(self, tab: int) -> None:
        self.finished, self._paging.page, self.focus = bool(tab), 0, "tabs"

    def _focus_row(self, index: int) -> None:
        self.focus = f"open/{min(index, len(self.shown) - 1)}"

    def _offer_delete(self, index: int, save: SaveSummary) -> None:
        def delete() -> None:
            self.app.store.saves.delete(save.id)
            self._ids[self.finished].remove(save.id)
            self._focus_row(index)

        which = join(" · ", (name(save.info.game), save.date))
        words = join("\n", (which, save.standing(self.maker.say), _("This cannot be undone.")))
        self.app.screens.open(question(self.app, _("Delete this game?"), words, _("Delete"), delete))

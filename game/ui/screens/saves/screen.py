"""The list of unfinished and finished games."""

from collections.abc import Sequence
from functools import partial
from math import ceil, inf
from typing import Final

from controllers.intents import Action, Intent
from game.records.plain import plain
from game.records.saves import Listed
from game.text import Words, _, join, name
from game.ui.app.app import App
from game.ui.app.dialog import question
from game.ui.app.screen import Screen
from game.ui.components.placeholder import placeholder
from game.ui.screens.saves.summary import SaveSummary
from game.ui.toolkit import Viewer, tasks
from game.ui.toolkit.prompts import Prompt
from game.ui.toolkit.tasks import IncrementalTask
from game.ui.toolkit.widgets import Column, Row, Tile, Widget, button, card, centred, note, pager, tabs

PER_PAGE: Final = 5
"""Large text leaves room for fewer rows."""
_HEIGHT: Final = 1000


class SavedGames(Screen):
    card_width = 1040

    def __init__(self, app: App, only: Sequence[str] | None = None, heading: Words = "") -> None:
        """It lists all saves, or `only` these unfinished ones under a heading of their own."""
        super().__init__(app)
        self._heading = heading
        self.finished = False
        self.page = 0
        self._survey = IncrementalTask(
            app.store.saves.survey() if only is None else (Listed(key, False) for key in only)
        )
        self._ids: dict[bool, list[str]] = {False: [], True: []}
        """The saves' ids, by whether the game is finished."""
        self._read: dict[str, SaveSummary | None] = {}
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
    def _per_page(self) -> int:
        return int(PER_PAGE / self.app.magnify)

    @property
    def pages(self) -> int:
        return max(1, ceil(len(self.listed) / self._per_page))

    @property
    def shown(self) -> list[SaveSummary]:
        """Only the games on the open page are replayed."""
        ids = self.listed[self.page * self._per_page : (self.page + 1) * self._per_page]
        self._read = {key: self._read[key] if key in self._read else self._summary(key) for key in ids}
        return [summary for summary in self._read.values() if summary]

    def _summary(self, save_id: str) -> SaveSummary | None:
        info = self.app.store.saves.info(save_id)
        return SaveSummary(info, self.app.store.people) if info else None

    def prompts(self) -> list[Prompt]:
        verb = {"open": _("Open"), "delete": _("Delete")}.get(self.focus.partition("/")[0], _("Select"))
        return [Prompt(Action.UP, _("Move")), Prompt(Action.CONFIRM, verb), Prompt(Action.BACK, _("Back"))]

    def content(self, viewer: Viewer) -> Widget:
        folder = join("\n", (_("The files are in this folder:"), plain(str(self.app.store.saves.folder))))
        rows = Column(*(self._row(*each) for each in enumerate(self.shown)), gap=4)
        turning = centred(pager(self.page, self.pages, partial(setattr, self, "page")).sized(480))
        return card(
            self._heading or _("Saved games"),
            None if self._heading else tabs([_("Unfinished"), _("Finished")], self.finished, self._show),
            rows.growing() if self.listed else placeholder("trophy" if self.finished else "log", self._why_empty()),
            turning if self.pages > 1 else None,
            note(folder) if self.app.access.sees_files else None,
        ).sized(height=_HEIGHT)

    def _why_empty(self) -> Words:
        if not self._survey.done:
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
        self.finished, self.page, self.focus = bool(tab), 0, "tabs"

    def _focus_row(self, index: int) -> None:
        self.focus = f"open/{min(index, len(self.shown) - 1)}"

    def _offer_delete(self, index: int, save: SaveSummary) -> None:
        def delete() -> None:
            self.app.store.saves.delete(save.id)
            self.listed.remove(save.id)
            self.page = min(self.page, self.pages - 1)
            self._focus_row(index)

        which = join(" · ", (name(save.info.game), save.date))
        words = join("\n", (which, save.standing(self.maker.say), _("This cannot be undone.")))
        self.app.screens.open(question(self.app, _("Delete this game?"), words, _("Delete"), delete))

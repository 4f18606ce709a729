"""A season's points table beside its games, each of which opens its poster and film."""

from collections.abc import Callable
from functools import partial
from typing import Any, Final, NamedTuple

from game.career.admission import admit
from game.career.league import TableRow, points_table
from game.career.seasons import Season
from game.match.match import Match
from game.records.book.rows import Result
from game.rules.catalog import new_game
from game.text import _, join, ngettext
from game.ui.app.app import App
from game.ui.app.dialog import question
from game.ui.components.card_pair import card_pair
from game.ui.components.lists import Paging, placeholder
from game.ui.components.new_season import SCORING, new_season_button
from game.ui.components.pages import PageScreen
from game.ui.play.share import is_shared
from game.ui.screens.season.ceremony import Ceremony
from game.ui.screens.season.rows import game_line, table_head, table_line
from game.ui.toolkit import Panel, Viewer
from game.ui.toolkit.widgets import Column, EvenRow, Tile, Widget, brass_button, button, card, cards, choice, note
from sprites import theme

_LINES: Final = 6
_LARGE_LINES: Final = 4
_GAMES: Final = 5


class _Standing(NamedTuple):
    season: Season
    games: list[Result]
    table: list[TableRow]


class SeasonScreen(PageScreen):
    def __init__(self, app: App, name: str = "", choose: Callable[[str], object] | None = None) -> None:
        """With `choose`, a lobby lies beneath."""
        super().__init__(app)
        self._choose_in_the_lobby = choose
        self._people, self._seasons = app.store.people, app.store.seasons
        self._people.refresh()
        self._show(name or str(app.settings.lobby.get("season", "")))

    def _show(self, name: str) -> None:
        self._name = name
        self._lines, self._games = Paging("lines", 354), Paging(width=354)
        self.focus = "play" if self.standing else "new-season"

    @property
    def standing(self) -> _Standing | None:
        return self.maker.cached("standing", (self._people.revision, self._name), self._read)

    def _read(self) -> _Standing | None:
        season = self._seasons.named(self._name) or next(iter(self._seasons.all()), None)
        if season is None:
            return None
        games = self._seasons.games(season)
        return _Standing(season, games, points_table(games))

    def compose(self, viewer: Viewer) -> list[Panel]:
        if self.pages.opened:
            return super().compose(viewer)
        if (standing := self.standing) is None:
            return [self.card(viewer, self._invitation())]
        return card_pair(self, viewer, (self._table_card(standing), self._games_card(standing)), (1020, 780))

    def _invitation(self) -> Widget:
        words = _("A season keeps a points table over as many evenings as you like, until you crown a champion.")
        about = placeholder("trophy", join("\n", (words, SCORING))).padded(0, 2 * theme.PAD)
        ways = EvenRow(new_season_button(self.pages, self._begun), button("back", _("Back"), self.back, "left"))
        return card(_("Seasons"), about, ways, finish=cards.HONOURS)

    def _table_card(self, standing: _Standing) -> Widget:
        season, games, table = standing
        rows, pager = self._lines.cut(table, _LINES)
        count = ngettext("{count} game", "{count} games", len(games))
        days = (
            _("{begun} to {ended}", begun=season.begun, ended=season.ended)
            if season.ended
            else _("Since {day}", day=season.begun)
        )
        face = 124 if len(table) <= _LARGE_LINES else 72
        lines = Column(table_head(), *(table_line(row, self._people, face) for row in rows), gap=4).growing()
        return card(
            season.name,
            note(join(" · ", (days, count))),
            lines if rows else placeholder("trophy", SCORING),
            pager,
            note(SCORING) if rows and not pager else None,
            EvenRow(*self._ways_on(standing), gap=4),
            gap=4,
            finish=cards.HONOURS,
        )

    def _ways_on(self, standing: _Standing) -> list[Widget]:
        if standing.season.ended:
            why_not = None if standing.games else _("No game was played in this season.")
            return [brass_button("play", _("Watch the ceremony"), partial(self._celebrate, standing), why_not)]
        label = _("Crown the champion") if standing.games else _("End the season")
        crown = button("crown", label, partial(self._offer_to_end, standing), "trophy")
        play = brass_button("play", _("Play a game"), partial(self._play, standing.season))
        return [play, *[crown] * self.app.access.may_erase]

    def _games_card(self, standing: _Standing) -> Widget:
        games, pager = self._games.cut([*enumerate(standing.games, 1)][::-1], int(_GAMES / self.app.magnify))
        tiles = Column(*(self._game_tile(*each) for each in games), gap=4).growing()
        names = [(season.name, season.name) for season in self._seasons.all()]
        other = choice("season", "", names, standing.season.name, self._turn_to) if names[1:] else None
        return card(
            _("Games"),
            note(_("Choose a game for its poster and film.")) if games else None,
            tiles if games else placeholder("log", _("No game has been finished yet.")),
            pager,
            EvenRow(other, new_season_button(self.pages, self._begun), gap=4),
            gap=4,
            finish=cards.LEDGER,
        )

    def _game_tile(self, number: int, game: Result) -> Widget:
        face = partial(game_line, number, game, self._people, is_shared(self.app, game.id))
        return Tile(f"game/{number}", face, partial(self._open_game, game), margin=12)

    def _turn_to(self, name: str) -> None:
        self._show(name)
        self.focus = "season"

    def _begun(self, name: str) -> None:
        self._choose(name)
        self._show(name)

    def _choose(self, name: str) -> None:
        self.app.preferences.change(lobby=self.app.settings.lobby | {"season": name})

    def _play(self, season: Season) -> None:
        if self._choose_in_the_lobby:
            self.back()
            self._choose_in_the_lobby(season.name)
        else:
            self._choose(season.name)
            self.app.screens.home()
            self.app.routes.lobby()

    def _open_game(self, game: Result) -> None:
        app = self.app
        if info := app.store.saves.info(game.save):
            match: Match[Any] = Match(info.record, new_game(info.record.game, info.record.setup), save_id=info.id)
            admit(match, app.store, app.today())
            app.routes.share(match)
        else:
            app.refuse(_("This game is no longer among the saved games."))

    def _offer_to_end(self, standing: _Standing) -> None:
        def end() -> None:
            self._name = standing.season.name
            self._seasons.end(standing.season, self.app.today())
            if (final := self.standing) and final.games:
                self._celebrate(final)

        words = _("The table stays as it is now. No later game counts for it, not even one that has been begun.")
        self.app.screens.open(question(self.app, _("End the season?"), words, _("End the season"), end))

    def _celebrate(self, standing: _Standing) -> None:
        self.app.screens.open(Ceremony(self.app, standing.season, standing.games))

"""Choosing the season that a game counts for."""

from functools import partial

from game.text import Words, _
from game.ui.components.new_season import SCORING, new_season_button
from game.ui.screens.lobby.context import LobbyContext
from game.ui.toolkit import CENTRE
from game.ui.toolkit.widgets import Text, Tile, Widget, button, choice
from sprites import theme


def season_button(lobby: LobbyContext) -> Tile:
    """It bears the name of the season that is chosen."""
    season = lobby.state.choices.season
    press = lobby.pages.opener("counts-for" if _running(lobby) else "new-season", partial(_page, lobby))
    return button("season", season or _("Season"), press, "trophy", lit=theme.GOLD if season else None)


def _running(lobby: LobbyContext) -> list[str]:
    return [season.name for season in lobby.app.store.seasons.all() if not season.ended]


def _page(lobby: LobbyContext) -> Widget:
    app, state, pages = lobby.app, lobby.state, lobby.pages
    season = state.choices.season

    def choose(name: str) -> None:
        state.change(season=name)

    def play_for(name: str) -> None:
        pages.close_all()
        choose(name)

    options: list[tuple[str, Words]] = [("", _("No season")), *((name, name) for name in _running(lobby))]
    counts_for = choice("counts-for", _("Counts for"), options, season, choose, 0.6) if options[1:] else None
    table = button(
        "table", _("Points table"), partial(app.routes.seasons, season, play_for), "log", state.why_not_leave
    )
    cells = [new_season_button(pages, choose), table if app.store.seasons.all() else None]
    done = None if pages.at_edge else button("done", _("Done"), pages.back, "check")
    scoring = Text(SCORING, theme.SMALL if pages.at_edge else theme.BODY, theme.MUTED, CENTRE).padded(theme.PAD)
    return pages.frame(_("Season"), scoring, counts_for, pages.grid([*cells, done], 3))

"""How the evening and the season stand after a game, for those who have just played it."""

from typing import Any, NamedTuple

from game.career.evening import evening_of
from game.career.league import entrant, points_for, points_table
from game.match.match import Match
from game.text import Words, join, ngettext
from game.ui.app.app import App
from game.ui.components.entrants import entrant_name
from game.ui.toolkit import CENTRE
from game.ui.toolkit.widgets import Child, Row, Text, Widget, picture
from game.ui.toolkit.widgets.layout import table
from sprites import theme
from sprites.text import BOLD


class TallyLine(NamedTuple):
    icon: str
    title: Words
    scores: list[tuple[str, Words, str]]
    """Each one's corporation, name and score, the leader first."""

    @property
    def words(self) -> Words:
        return join(" · ", (who + f"\N{NO-BREAK SPACE}{score}" for _key, who, score in self.scores))


def tally_of(app: App, match: Match[Any]) -> list[TallyLine]:
    """Tonight's wins, and then the season's points. Nothing for a game that does not count."""
    store, visit = app.store, app.played if app.access.kiosk else None
    evening = [] if match.uncounted else store.book.read(lambda db: evening_of(db, match.extras.id, visit))
    if not evening:
        return []
    game = evening[-1]
    seats = {entrant(seat): seat for seat in reversed(game.seats)}

    def score(key: str, figure: str) -> tuple[str, Words, str]:
        return seats[key].corporation, entrant_name(seats[key], store.people), figure

    tonight = sorted((row for row in points_table(evening) if row.key in seats), key=lambda row: -row.wins)
    title = ngettext("Tonight’s wins, {count} game", "Tonight’s wins, {count} games", len(evening))
    lines = [TallyLine("time", title, [score(row.key, str(row.wins)) for row in tonight])]
    season = store.seasons.named(game.season) if game.season else None
    games = store.seasons.games(season) if season else []
    if season and game in games:
        rows = (row for row in points_table(games[: games.index(game) + 1]) if row.key in seats)
        points = [
            score(row.key, f"{row.points}\N{NO-BREAK SPACE}(+{points_for(game, seats[row.key])})") for row in rows
        ]
        lines.append(TallyLine("trophy", season.name, points))
    return lines


def tally_plate(lines: list[TallyLine]) -> Child:
    if not lines:
        return None
    rows = [[_title(line), *(_score(*score) for score in line.scores)] for line in lines]
    inside = table(rows, [0.2, *[1] * len(lines[0].scores)], gap=2).padded(theme.PAD, theme.GAP)
    return inside.over(lambda panel, box: panel.plate(box, cut=12))


def _title(line: TallyLine) -> Widget:
    return Row(picture(line.icon, 30), Text(line.title, theme.SMALL, theme.GOLD, face=BOLD, lines=1).growing())


def _score(corporation: str, who: Words, score: str) -> Widget:
    called = Text(who, theme.SMALL, theme.CORPORATIONS.get(corporation, theme.TEXT), lines=1)
    return Row(called, Text(score, theme.SMALL, theme.TEXT, face=BOLD, lines=1), align=CENTRE).padded(4, 0)

"""The best results of a solo game, with names; and how a person stands with its daily challenge."""

from typing import Final, NamedTuple

from game.career.people import People
from game.match.new_games import daily_day
from game.records.book.scores import ROWS, HighScore, ScoreTable
from game.records.names import shortened
from game.records.plain import excerpt, plain
from game.text import Words, _, ngettext
from game.ui.app.app import App
from game.ui.toolkit import CENTRE, Box, Icon, Item, Panel, Word
from game.ui.toolkit.maker import PanelMaker
from game.ui.toolkit.widgets import Column, Drawing, Extent, Row, Spans, Text, Widget
from sprites import theme
from sprites.marks import Stud
from sprites.text import BOLD, PLAIN
from sprites.theme import GAP, PAD

_FEWEST_ROWS: Final = 3
_RANK: Final = 56
_MEDALS: Final = (theme.GOLD, (200, 210, 228), (232, 168, 120))


def table_of(maker: PanelMaker, app: App, game: str, board: str | None = None, marked: str = "") -> ScoreTable:
    """The book is asked again only once something has been entered."""
    store = app.store
    return maker.cached(("scores", game, board), store.people.revision, lambda: store.scores(game, board, marked))


class Threshold(NamedTuple):
    """A line across the table, above the scores that do not exceed it."""

    points: float
    words: Words


class ScoreRows(Widget):
    """As many of the best scores as there is room for, and always the marked one. It takes its column's spare room."""

    weight = 1.0

    def __init__(self, table: ScoreTable, people: People, unit: str, threshold: Threshold | None = None) -> None:
        """`unit` is the icon of the points."""
        self._table, self._people, self._unit, self._threshold = table, people, unit, threshold

    def width(self, panel: Panel) -> Extent:
        return Column(*self._rows(ROWS)).width(panel)

    def height(self, panel: Panel, width: float) -> Extent:
        return Extent(_FEWEST_ROWS * _pitch(panel) - GAP, ROWS * _pitch(panel) - GAP)

    def draw(self, panel: Panel, box: Box) -> None:
        count = max(_FEWEST_ROWS, min(ROWS, int((box.h + GAP + 1) / _pitch(panel))))
        for row, cell in zip(self._rows(count), box.rows(count), strict=True):
            row.draw(panel, cell)

    def _rows(self, count: int) -> list[Widget]:
        table, threshold = self._table, self._threshold
        shown = [*enumerate(table.top[: count - bool(threshold)], 1)]
        if table.marked and table.marked not in shown:
            shown[-1] = table.marked
        # Where all are of one daily challenge, none needs its sign.
        mixed = len({score.board for _rank, score in shown}) > 1
        rows = [self._entry(*entry, entry == table.marked, mixed) for entry in shown]
        rows = rows or [_vacancy(Text(_("No game is finished yet."), theme.SMALL, theme.MUTED, CENTRE))]
        if threshold:
            rows.insert(sum(score.points > threshold.points for _rank, score in shown), _line(threshold.words))
        return rows + [_vacancy(Widget())] * (count - len(rows))

    def _entry(self, rank: int, score: HighScore, marked: bool, mixed: bool) -> Widget:
        who = self._people.get(score.person).short_name or shortened(plain(score.name))
        when = _("This game") if marked else excerpt(score.date, 24)
        notes: list[Item] = [Word(when, theme.GOLD if marked else theme.MUTED, PLAIN), GAP] if who else []
        if mixed and daily_day(score.board):
            notes += [Icon("calendar", share=0.8), GAP]
        if not score.won:
            notes += [Word(_("Lost"), theme.DANGER), GAP]
        if score.helped:
            notes += [Icon("hint", share=0.8), Word(_("Helped"), theme.WARNING, PLAIN)]
        title = Spans([Word(who or when, theme.GOLD if marked else theme.TEXT, BOLD if who else PLAIN)])
        words = Column(title, Spans(notes) if notes else None, gap=0, align=CENTRE).growing()
        points = Spans([Word(str(score.points), theme.TEXT if score.won else theme.MUTED), 4, Icon(self._unit)], 34)
        edge, thick = (theme.GOLD, 3) if marked else (theme.LINE, 1)
        row = Row(_rank(rank, score.won), words, points).padded(PAD, 0)
        return row.over(lambda panel, box: panel.plate(box, theme.RAISED, edge, thick=thick))


def _pitch(panel: Panel) -> float:
    """Of rows with two lines."""
    return 2 * Spans(()).height(panel, 0).wanted + 4 + GAP


def _vacancy(inside: Widget) -> Widget:
    return inside.over(lambda panel, box: panel.plate(box.cut_bottom(2)[0], theme.BRONZE, None, 0))


def _rank(rank: int, won: bool) -> Widget:
    medal, metal = won and rank <= len(_MEDALS), _MEDALS[min(rank, len(_MEDALS)) - 1]
    digits = Spans([Word(str(rank), theme.SPACE if medal else theme.MUTED)], align=CENTRE)
    number = Column(Drawing(width=_RANK), digits, gap=0, align=CENTRE)
    return number.over(lambda panel, box: panel.add(Stud(box.centre, 23, metal, metal))) if medal else number


def _line(words: Words) -> Widget:
    def draw(panel: Panel, box: Box) -> None:
        panel.lines(((box.x, box.centre[1]), (box.right, box.centre[1])), theme.OLD_GOLD, 2)

    stroke = Drawing(draw, PAD).growing()
    return Row(
        stroke, Spans([Icon("computer", theme.OLD_GOLD), 6, Word(words, theme.GOLD)], theme.BODY), stroke, gap=PAD
    )


def has_tried_today(app: App, game: str) -> bool:
    return app.person.daily(game).tried_on(app.today())


def daily_stakes(app: App, game: str) -> Words:
    """To be said before a daily challenge is started."""
    tried = has_tried_today(app, game)
    return _("Practice only: you have had today’s try.") if tried else _("Only your first try today counts.")


def streak_words(app: App, game: str, person: str) -> Words:
    streak = app.store.people.get(person).daily(game)
    days = streak.current(app.today())
    return ngettext("Streak: {count} day · Best: {best}", "Streak: {count} days · Best: {best}", days, best=streak.best)


def streak_line(app: App, game: str, person: str) -> Widget:
    return Spans([Icon("calendar"), 4, Word(streak_words(app, game, person), theme.GOLD)], align=CENTRE)

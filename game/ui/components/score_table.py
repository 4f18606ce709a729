"""The best results of a solo game, with names; and how a person stands with its daily challenge."""

from typing import Final, NamedTuple

from game.career.people import People
from game.match.new_games import daily_day
from game.records.book.scores import ROWS, HighScore, ScoreTable
from game.records.names import shortened
from game.records.plain import excerpt, plain
from game.text.message import Words, _, ngettext
from game.ui.app.app import App
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.maker import PanelMaker
from game.ui.toolkit.panel import CENTRE, RIGHT, Icon, Item, Panel, Word, english_row_width
from sprites import theme
from sprites.text import BOLD, PLAIN
from sprites.theme import GAP, PAD

_ROW: Final = 68
_RANK: Final = 56
_MEDALS: Final = (theme.GOLD, (200, 210, 228), (214, 150, 104))


def table_of(maker: PanelMaker, app: App, game: str, board: str | None = None, marked: str = "") -> ScoreTable:
    """The book is asked again only once something has been entered."""
    store = app.store
    return maker.cached(("scores", game, board), store.people.revision, lambda: store.scores(game, board, marked))


class Threshold(NamedTuple):
    """A line across the table, above the scores that do not exceed it."""

    points: float
    words: Words


def draw_scores(
    panel: Panel, box: Box, table: ScoreTable, people: People, unit: str, threshold: Threshold | None = None
) -> None:
    """`unit` is the icon of the points."""
    rows = box.rows(min(ROWS, int((box.h + GAP) / (_ROW + GAP))))
    shown = [*enumerate(table.top[: len(rows) - bool(threshold)], 1)]
    if table.marked and table.marked not in shown:
        shown[-1] = table.marked
    if threshold:
        _draw_threshold(panel, rows.pop(sum(score.points > threshold.points for _rank, score in shown)), threshold)
    # Where all are of one daily challenge, none needs its sign.
    mixed = len({score.board for _rank, score in shown}) > 1
    for row, entry in zip(rows, shown, strict=False):
        rank, score = entry
        score = score if mixed else score._replace(board="")
        who = people.get(score.person).short_name or shortened(plain(score.name))
        _draw_entry(panel, row, rank, score, who, unit, entry == table.marked)
    for index, row in enumerate(rows[len(shown) :]):
        panel.plate(row, None, theme.RAISED)
        if not shown and not index:
            panel.text(_("No game is finished yet."), row, colour=theme.MUTED, align=CENTRE)


def _draw_threshold(panel: Panel, row: Box, threshold: Threshold) -> None:
    items: list[Item] = [Icon("computer"), 6, Word(threshold.words, theme.GOLD)]
    width = min(row.w - 2 * PAD, english_row_width(items, round(theme.BODY * panel.magnify)) + 2 * PAD)
    middle, y = Box.around(row.centre, width, row.h), row.centre[1]
    panel.row(items, middle, theme.BODY, CENTRE)
    for start, end in ((row.x, middle.x), (middle.right, row.right)):
        panel.lines(((start, y), (end, y)), theme.OLD_GOLD, 2)


def _draw_entry(panel: Panel, row: Box, rank: int, score: HighScore, who: str, unit: str, marked: bool) -> None:
    panel.plate(row, theme.RAISED, theme.GOLD if marked else theme.LINE, thick=3 if marked else 1)
    number = Word(str(rank), theme.MUTED)
    place, rest = row.inset(PAD, 3).cut_left(max(_RANK, english_row_width([number])), GAP)
    medal = score.won and rank <= len(_MEDALS)
    if medal:
        panel.disc(place.centre, 21, _MEDALS[rank - 1])
    panel.word(number.text, place.centre, colour=theme.SPACE if medal else theme.MUTED)
    points, rest = rest.cut_right(100, GAP)
    panel.row([Word(str(score.points), theme.TEXT if score.won else theme.MUTED), 4, Icon(unit)], points, 34, RIGHT)
    when = _("This game") if marked else excerpt(score.date, 24)
    notes: list[Item] = [Word(when, theme.GOLD if marked else theme.MUTED, PLAIN), GAP] if who else []
    if daily_day(score.board):
        notes += [Icon("calendar", share=0.8), GAP]
    if not score.won:
        notes += [Word(_("Lost"), theme.DANGER), GAP]
    if score.helped:
        notes += [Icon("hint", share=0.8), Word(_("Helped"), theme.WARNING, PLAIN)]
    upper, lower = rest.rows(2, 0) if notes else (rest, rest)
    panel.row([Word(who or when, theme.GOLD if marked else theme.TEXT, BOLD if who else PLAIN)], upper)
    panel.row(notes, lower)


def has_tried_today(app: App, game: str) -> bool:
    return app.person.daily(game).tried_on(app.today())


def daily_stakes(app: App, game: str) -> Words:
    """To be said before a daily challenge is started."""
    return (
        _("Practice only: you have had today’s try.")
        if has_tried_today(app, game)
        else _("Only your first try today counts.")
    )


def streak_words(app: App, game: str, person: str) -> Words:
    streak = app.store.people.get(person).daily(game)
    days = streak.current(app.today())
    return ngettext("Streak: {count} day · Best: {best}", "Streak: {count} days · Best: {best}", days, best=streak.best)


def draw_streak(panel: Panel, box: Box, app: App, game: str, person: str) -> None:
    panel.row([Icon("calendar"), 4, Word(streak_words(app, game, person), theme.GOLD)], box, align=CENTRE)

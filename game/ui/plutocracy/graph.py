"""The review's graph: everyone's winning chances, turn by turn."""

from game.opponents.review import Review
from game.ui.i18n import _
from game.ui.kit.geometry import Box
from game.ui.kit.sheet import RIGHT, Sheet
from sprites import theme


def plot_in(area: Box) -> Box:
    return area.inset(24, 20).cut_left(212)[1]


def draw_graph(sheet: Sheet, players: tuple[str, ...], study: Review | None, position: int) -> None:
    sheet.plate(sheet.area)
    sheet.text(_("Winning chances"), sheet.area.inset(16, 6).cut_left(130)[0], colour=theme.GOLD)
    plot = plot_in(sheet.area)
    for share in (0, 0.5, 1):
        y = round(plot.bottom - plot.h * share)
        sheet.lines(((plot.x, y), (plot.right, y)), theme.LINE)
        if share != 0.5 or plot.h > 80:
            sheet.text(f"{share:.0%}", Box(plot.x - 88, y - 16, 68, 32), colour=theme.MUTED, align=RIGHT)
    if study is None:
        return
    counts = [count for count, _shares in study.chances]
    xs = [plot.x + plot.w * turn / max(1, len(counts) - 1) for turn in range(len(counts))]
    for point in study.turning_points:
        turn = counts.index(point.index)
        span = Box(xs[turn], plot.y, xs[min(turn + 1, len(xs) - 1)] - xs[turn], plot.h)
        sheet.plate(span, theme.mix(theme.PANEL, theme.DANGER, 0.25), None, cut=0)
    sheet.plate(Box(xs[position] - 1.5, 3, 3, sheet.area.h - 6), theme.GOLD, None, cut=0)
    lines = [
        [(x, plot.bottom - plot.h * shares[player]) for x, (_count, shares) in zip(xs, study.chances, strict=True)]
        for player in range(len(players))
    ]
    for player, line in enumerate(lines):
        sheet.lines(line, theme.CORPORATIONS[players[player]], 3)
    # Each line has its emblem where it stands furthest from the others, so that colour is not its only mark.
    for key, line in zip(players, lines, strict=True):
        others = [other for other in lines if other is not line]
        gaps = [min(abs(y - other[turn][1]) for other in others) for turn, (_x, y) in enumerate(line)]
        at = line[gaps.index(max(gaps))]
        sheet.disc(at, 18, theme.PANEL)
        sheet.icon(key, at, 28)

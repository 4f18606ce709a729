"""The overview's table: what an election would bring, and each player's way into the Societies."""

from game.match.story import forecast_totals
from game.rules.board import BODIES
from game.rules.plutocracy import Plutocracy, politics
from game.rules.plutocracy import tables as t
from game.seat.plutocracy import facts
from game.text import _, name
from game.ui.toolkit import CENTRE, RIGHT, Icon, Item, Word
from game.ui.toolkit.widgets import Column, Row, Spans, Text, Widget
from sprites import theme
from sprites.text import PLAIN


def progress_items(progress: facts.SocietyProgress) -> list[Item]:
    key, need = t.SOCIETIES[progress.society], t.SOCIETY_NEEDS[progress.society]
    if progress.member:
        return [Icon(key), Icon("check", theme.GOLD)]
    if not progress.open:
        return [Icon(key, alpha=90), Word("–", theme.MUTED)]
    return [Icon(key), Word(f"{progress.has}/{need}", theme.GOOD if progress.has >= need else theme.MUTED, PLAIN)]


def standing_table(state: Plutocracy, magnify: float) -> Widget:
    title = _("If the election were now") if state.elections < len(t.ELECTION_AWARDS) else _("The Council")
    totals = forecast_totals(state)
    ranked = sorted(politics.ranking(state), key=totals.__getitem__, reverse=True)
    rows = (_row(state, who, totals[who], 250 * magnify) for who in ranked)
    return Column(Text(title, colour=theme.GOLD).padded(0, 4), *rows, gap=4)


def _row(state: Plutocracy, who: int, total: int, name_width: float) -> Widget:
    key = state.players[who]
    gains: list[Item] = []
    for planet, winner, award in politics.election_result(state):
        if winner == who:
            gains += [Icon(f"@{BODIES[planet]}"), Word(f"+{award}", theme.GOOD), 14]
    now, then = Word(str(state.councilors[who]), theme.MUTED), Word(str(total), theme.GOLD)
    row = Row(
        Spans([Icon(key), Word(name(key), theme.CORPORATIONS[key])], theme.BODY).sized(name_width),
        Spans(gains, theme.BODY, CENTRE).growing(),
        Spans([Icon("councilor"), now, Icon("arrow", theme.MUTED), then], theme.BODY, RIGHT),
    )
    societies = [item for progress in facts.player(state, who).progress for item in (*progress_items(progress), 20)]
    return (
        Column(row, Spans(societies, align=RIGHT), gap=0)
        .padded(12, 6)
        .over(lambda panel, box: panel.plate(box, theme.RAISED, None))
    )

"""The overview's table: who would have how many Councilors, and from where, if the election were now."""

from game.match.story import forecast_totals
from game.rules.board import BODIES
from game.rules.plutocracy import Plutocracy, politics
from game.rules.plutocracy import tables as t
from game.text.message import _
from game.text.names import name
from game.ui.board.voyage.liveries import colour_of
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.panel import CENTRE, RIGHT, Icon, Item, Panel, Word
from sprites import theme


def draw_standing(panel: Panel, box: Box, state: Plutocracy) -> Box:
    heading, box = box.cut_top(48)
    title = _("If the election were now") if state.elections < len(t.ELECTION_AWARDS) else _("The Council")
    panel.text(title, heading, theme.BODY, theme.GOLD)
    totals = forecast_totals(state)
    for who in sorted(politics.ranking(state), key=totals.__getitem__, reverse=True):
        row, box = box.cut_top(60, 4)
        _draw_row(panel, row, state, who, totals[who])
    return box.cut_top(theme.GAP)[1]


def _draw_row(panel: Panel, row: Box, state: Plutocracy, who: int, total: int) -> None:
    panel.plate(row, theme.RAISED, None)
    left, rest = row.inset(12, 0).cut_left(250)
    right, middle = rest.cut_right(190)
    corporation = state.players[who]
    panel.row([Icon(corporation), Word(name(corporation), colour_of(state, who))], left, theme.BODY)
    gains: list[Item] = []
    for planet, winner, award in politics.election_result(state):
        if winner == who:
            gains += [Icon(f"@{BODIES[planet]}"), Word(f"+{award}", theme.GOOD), 14]
    panel.row(gains, middle, theme.BODY, CENTRE)
    now, then = Word(str(state.councilors[who]), theme.MUTED), Word(str(total), theme.GOLD)
    panel.row([Icon("councilor"), now, Icon("arrow", theme.MUTED), then], right, theme.BODY, RIGHT)

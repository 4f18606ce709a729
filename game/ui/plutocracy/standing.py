"""The overview's table: who would have how many Councilors, and from where, if the election were now."""

from game.match.story import forecast_totals
from game.rules.board import BODIES
from game.rules.plutocracy import Plutocracy, politics
from game.rules.plutocracy import tables as t
from game.ui.i18n import _
from game.ui.kit.geometry import Box
from game.ui.kit.sheet import CENTRE, RIGHT, Icon, Item, Sheet, Word
from game.ui.names import name
from game.ui.voyage.liveries import colour_of
from sprites import theme


def draw_standing(sheet: Sheet, box: Box, state: Plutocracy) -> Box:
    heading, box = box.cut_top(48)
    title = _("If the election were now") if state.elections < len(t.ELECTION_AWARDS) else _("The Council")
    sheet.text(title, heading, theme.BODY, theme.GOLD)
    totals = forecast_totals(state)
    for who in sorted(politics.ranking(state), key=totals.__getitem__, reverse=True):
        row, box = box.cut_top(60, 4)
        _draw_row(sheet, row, state, who, totals[who])
    return box.cut_top(theme.GAP)[1]


def _draw_row(sheet: Sheet, row: Box, state: Plutocracy, who: int, total: int) -> None:
    sheet.plate(row, theme.RAISED, None)
    left, rest = row.inset(12, 0).cut_left(250)
    right, middle = rest.cut_right(190)
    corporation = state.players[who]
    sheet.row([Icon(corporation), Word(name(corporation), colour_of(state, who))], left, theme.BODY)
    gains: list[Item] = []
    for planet, winner, award in politics.election_result(state):
        if winner == who:
            gains += [Icon(f"@{BODIES[planet]}"), Word(f"+{award}", theme.GOOD), 14]
    sheet.row(gains, middle, theme.BODY, CENTRE)
    now, then = Word(str(state.councilors[who]), theme.MUTED), Word(str(total), theme.GOLD)
    sheet.row([Icon("councilor"), now, Icon("arrow", theme.MUTED), then], right, theme.BODY, RIGHT)

"""The end of a game: the Council, the podium and the ranking."""

from collections import Counter
from math import cos, pi, sin
from typing import Final

from game.match.match import Match
from game.rules.plutocracy import Plutocracy, events, politics
from game.rules.plutocracy import tables as t
from game.ui.app import App
from game.ui.i18n import _
from game.ui.kit import widgets
from game.ui.kit.dialogs import Option
from game.ui.kit.geometry import Box, ease
from game.ui.kit.sheet import CENTRE, RIGHT, Icon, Sheet, Word
from game.ui.names import name
from game.ui.play.finale import Finale
from game.ui.plutocracy.review import ReviewScreen
from game.ui.voyage.liveries import colour_of
from sprites import theme
from sprites.space import Ship
from sprites.text import BOLD, DISPLAY

_FILLING: Final = 1.6
"""Seconds until every Councilor has sat down."""
_CALLING: Final = 0.25


class Results(Finale[Plutocracy]):
    def __init__(self, app: App, match: Match[Plutocracy]) -> None:
        state = match.state
        self.ranking = politics.ranking(state)
        people_lost = any(seat.human for seat in match.seats) and not (
            self.ranking and match.seats[self.ranking[0]].human
        )
        super().__init__(app, match, not people_lost, colour_of(state, self.ranking[0]) if self.ranking else theme.GOLD)

    def compose(self) -> list[Sheet]:
        state = self.match.state
        stage, table = self.pair(1040, 780)
        title = (
            _("{who} rules the Solar System", who=name(state.players[self.ranking[0]]))
            if self.ranking
            else _("Nobody is left")
        )
        council, podium = widgets.card(stage, title, self.colour).cut_top(410)
        self._council(stage, council)
        self._podium(stage, podium)
        room = self.buttons(
            table,
            widgets.card(table, _("The Plutocratic Council")),
            _("Rematch"),
            [Option("review", _("Review the game"), self._review, "log")],
        )
        order = [*self.ranking, *(player for player, status in enumerate(state.status) if status == t.REMOVED)]
        for place, (player, row) in enumerate(
            zip(order, room.stack(len(order), min(122, room.h / 4 - theme.GAP)), strict=True)
        ):
            if self._called(place):
                self._row(table, row, place, player)
        return [stage, table, self.confetti()]

    def _called(self, place: int) -> bool:
        """The places are given out from the last to the first."""
        return self.shown_age >= _CALLING * (len(self.match.state.players) - place)

    def _council(self, sheet: Sheet, box: Box) -> None:
        """A half circle of seats, each corporation in a wedge."""
        state = self.match.state
        members = [player for player in self.ranking for _seat in range(state.councilors[player])]
        radii = [372, 310, 248, 186][: max(1, min(4, (len(members) + 11) // 12))]
        counts = [round(len(members) * radius / sum(radii)) for radius in radii[1:]]
        counts.insert(0, len(members) - sum(counts))
        seats = sorted(
            ((index + 0.5) / count * pi, radius)
            for radius, count in zip(radii, counts, strict=True)
            for index in range(count)
        )
        x, y = box.centre[0], box.bottom - 6
        for radius in radii:
            sheet.lines(
                [(x - radius * cos(step * pi / 48), y - radius * sin(step * pi / 48)) for step in range(49)], theme.LINE
            )
        for player, (angle, radius) in list(zip(members, seats, strict=True))[
            : round(len(members) * min(1.0, self.shown_age / _FILLING))
        ]:
            at, colour = (x - radius * cos(angle), y - radius * sin(angle)), colour_of(state, player)
            sheet.disc(at, 25, theme.mix(theme.PANEL, colour, 0.3))
            sheet.disc(at, 25, colour, 2)
            sheet.icon(state.players[player], at, 32)
        sheet.icon("councilor", (x, y - 64), 110)

    def _podium(self, sheet: Sheet, box: Box) -> None:
        state, count = self.match.state, len(self.ranking)
        order = [place for place in (1, 0, 2, 3) if place < count]
        for place, column in zip(order, Box.around(box.centre, 220 * count, box.h).columns(count), strict=True):
            player = self.ranking[place]
            colour = colour_of(state, player)
            block = column.cut_bottom(round(70 + (150 - 45 * place) * ease(self.shown_age / _FILLING)))[0]
            sheet.plate(block, theme.mix(theme.PANEL, colour, 0.16), colour, thick=2)
            sheet.text(str(place + 1), block.cut_top(70)[0], 52, colour, CENTRE, DISPLAY)
            if self._called(place):
                sheet.add(Ship(state.players[player], (block.centre[0], block.y - 62), 104, -pi / 2))

    def _row(self, sheet: Sheet, box: Box, place: int, player: int) -> None:
        state, colour = self.match.state, colour_of(self.match.state, player)
        sheet.plate(box, theme.RAISED, colour if place == 0 else None, thick=2)
        emblem, rest = box.inset(theme.PAD, 6).cut_left(60, theme.PAD)
        sheet.icon(state.players[player], emblem.centre, 56)
        score, rest = rest.cut_right(130)
        upper, lower = rest.cut_top(46)
        sheet.text(name(state.players[player]), upper, theme.HEADING, colour, face=BOLD)
        minutes, seconds = divmod(round(self.match.seats[player].thought), 60)
        facts = [_("Thinking time {minutes}:{seconds:02d}", minutes=minutes, seconds=seconds)]
        if self.match.seats[player].conceded:
            facts[0] = _("Conceded")
        if state.status[player] == t.REMOVED:
            facts.append(_("Out of the game"))
        else:
            sheet.row([Icon("councilor"), Word(str(state.councilors[player]), theme.GOLD)], score, 46, RIGHT)
            facts.insert(0, self._sources(player))
            # Among equals it decides the ranking.
            if any(state.councilors[other] == state.councilors[player] for other in self.ranking if other != player):
                facts[1] += " · " + _("Time to spare: {count}", count=state.ends[player] - state.track.fields[player])
        sheet.text("\n".join(facts), lower, colour=theme.MUTED)

    def _sources(self, player: int) -> str:
        gained: Counter[str] = Counter()
        for event in self.match.history:
            if isinstance(event, events.Joined) and event.who == player:
                gained["societies"] += event.councilors
            elif isinstance(event, events.CouncilorsGained) and event.who == player:
                gained["favors" if event.source in t.FAVORS else "elections"] += event.councilors
        words = _("Elections {elected} · Societies {joined}", elected=gained["elections"], joined=gained["societies"])
        return words + (" · " + _("Favors {count}", count=gained["favors"])) * bool(gained["favors"])

    def _review(self) -> None:
        self.app.screens.open(ReviewScreen(self.app, self.match))

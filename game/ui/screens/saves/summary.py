"""How one saved game is told from the others: its kind, its players and how far it has got."""

import time

from game.career.admission import introduce
from game.career.people import People
from game.match.extras import Extras
from game.records.saves import SaveInfo
from game.seat.players import names_of
from game.text import Translator, _, join, name
from game.text.menus import board_name
from game.text.variants import variant_text
from game.ui.play.games import GAMES, task_title
from game.ui.toolkit import Icon, Item, Word
from game.ui.toolkit.widgets import Column, Row, Spans, Text, Widget, seal
from sprites import theme
from sprites.text import PLAIN
from sprites.theme import GAP


class SaveSummary:
    def __init__(self, info: SaveInfo, people: People) -> None:
        self.id, self.info = info.id, info
        self.date = time.strftime("%Y-%m-%d  %H:%M", time.localtime(max(0.0, info.modified)))
        self._extras = Extras.from_json(info.record.extra)
        self._kind = task_title(info.record) or board_name(self._extras.board)
        self._seats = self._extras.seats_for(info.state.players)
        introduce(self._seats, people)

    def standing(self, say: Translator) -> str:
        """In the language of `say`, but with the names of this game's own players."""
        state, outcome = self.info.state, self.info.state.outcome()
        if outcome and outcome.winner is not None and self._seats[outcome.winner].left:
            return say(_("The computer won, for somebody who had left."))
        words = join(" · ", (_("Conceded") if self._extras.conceded else "", GAMES[self.info.game].standing(state)))
        return Translator(say.language, names_of(state.players, self._seats))(words)

    def face(self, say: Translator, colour: theme.Colour) -> Widget:
        variants = (Icon(variant_text(key).icon) for key in self.info.record.setup.get("variants", ()))
        title: list[Item] = [Word(name(self.info.game), colour), GAP, *variants, Word(self._kind, theme.MUTED)]
        lines = Column(
            Row(Spans(title, theme.BODY).growing(), Spans([Word(self.date, theme.MUTED, PLAIN)])),
            Spans(self._line_up()),
            Text(self.standing(say), theme.SMALL, theme.MUTED, lines=1).padded(3, 0),
            gap=2,
        )
        return Row(seal(GAMES[self.info.game].icon, 76), lines.padded(0, 4).growing(), gap=theme.PAD)

    def _line_up(self) -> list[Item]:
        players = self.info.state.players
        items: list[Item] = []
        for player, seat in zip(players, self._seats, strict=True):
            who = seat.short_name or (name(seat.level) if seat.level else _("Guest"))
            colour = theme.CORPORATIONS.get(player, theme.TEXT)
            items += [Icon(player if len(players) > 1 else "member"), Word(who, colour), GAP]
        return items

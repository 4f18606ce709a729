"""The cards before the first turn: a briefing for first-timers, and in a quick game where everybody stands."""

from collections.abc import Callable, Mapping
from functools import partial

from controllers.intents import Device
from game.match.faces import faces
from game.match.match import Match
from game.match.seats import Seat
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy.tables import BIDDING
from game.seat.plutocracy.briefing import briefing
from game.seat.plutocracy.situation import where_you_stand
from game.text import Words, _, join, who
from game.ui.app.app import App
from game.ui.play.component import Component
from game.ui.play.gate import Gate
from game.ui.play.tips import Tip, TipCard, note_seen, people_among
from game.ui.toolkit import Viewer
from game.ui.toolkit.widgets import Child, Column, Row, Text, Widget, picture
from sprites import theme
from sprites.text import DISPLAY


class Welcome(Component):
    def __init__(self, gate: Gate[Plutocracy]) -> None:
        self._gate, self._app, self._match = gate, gate.app, gate.flow.match
        self._cards: list[Callable[[], TipCard]] = []
        self._begun = False

    def update(self) -> None:
        app, match = self._app, self._match
        if app.screens.top.overlay or self._gate.director.busy or match.state.phase == BIDDING or match.over:
            return
        if not self._begun:
            self._begun, people = True, people_among(match.seats)
            if new := {player: seat for player, seat in people.items() if self._is_a_first_timer(seat)}:
                note_seen(app, [Plutocracy.NAME, *map(_key_of, new.values())])
                self.brief(new)
            if people and match.quick and len(match.record.moves) == match.given:
                self._cards.append(partial(SituationCard, app, match))
        if self._cards:
            app.screens.open(self._cards.pop(0)())

    def _is_a_first_timer(self, seat: Seat) -> bool:
        """Of guests, only the first on this machine can be told from the others."""
        settings, person = self._app.settings, self._app.store.people.get(seat.person)
        has_played = person.id and (person.tally(Plutocracy.NAME).games or person.stars)
        return settings.tips and not has_played and _key_of(seat) not in settings.seen_tips

    def brief(self, readers: Mapping[int, Seat]) -> None:
        state, pages = self._match.state, briefing(self._match.state)
        only_some = len(readers) < len(people_among(self._match.seats))
        greeting = _("For {who}:", who=join(", ", (who(state, player) for player in readers))) if only_some else ""
        for number, page in enumerate(pages, 1):
            words = join(" ", (greeting if number == 1 else "", page.words))
            tip = Tip(page.key, page.title + f" · {number}/{len(pages)}", words)
            self._cards.append(partial(TipCard, self._app, tip, readers))


def _key_of(seat: Seat) -> str:
    """Among the tips that have been seen."""
    return f"briefing/{seat.person}" if seat.person else Plutocracy.NAME


class SituationCard(TipCard):
    """A line for each person. At an edge, and on a phone, only their own."""

    crest = "councilor"
    card_width = 1040

    def __init__(self, app: App, match: Match[Plutocracy]) -> None:
        state = match.state
        words = _("It is time {now}, and the game ends at {end}.", now=state.now, end=state.the_end)
        super().__init__(app, Tip("", _("You take over"), words), people_among(match.seats))
        self._state, self._faces = state, faces(match.seats)
        self._lines = {player: where_you_stand(state, player) for player in self.readers}

    def words_on(self, phone: Device | None) -> Words:
        own = (self._lines[player] for player, seat in self.readers.items() if phone and seat.phone == phone)
        return join(" ", (super().words_on(phone), *own))

    def illustration(self, viewer: Viewer) -> Child:
        players = [player for player in self._lines if not self.at_edges or player == viewer.player]
        return Column(*map(self._line, players), gap=theme.GAP + 4)

    def _line(self, player: int) -> Widget:
        colour = theme.CORPORATIONS[self._state.players[player]]
        called = Text(who(self._state, player), 34, colour, face=DISPLAY, lines=1)
        words = Column(None if self.at_edges else called, Text(self._lines[player]), gap=0, align=0.5)
        return Row(picture(self._faces[player], 104), words.growing(), gap=theme.PAD)

"""The end of a game of Plutocracy: the Councilors are counted up on a podium, and only then is the winner named."""

from collections.abc import Mapping
from functools import partial
from typing import Final

from game.match import new_games, placings
from game.match.faces import faces, rival_icon
from game.match.match import Match
from game.match.seats import SEAT_LEVELS
from game.match.story import story_of
from game.rules.plutocracy import Plutocracy, events
from game.rules.plutocracy import tables as t
from game.text import Words, _, name
from game.ui.app.app import App
from game.ui.app.dialog import Option
from game.ui.components.layers import Layers
from game.ui.components.lobby_choices import LobbyChoices
from game.ui.play.ending import story_view
from game.ui.play.ending.caveats import code_words
from game.ui.play.ending.podium import Finisher, Podium, inscription
from game.ui.play.ending.summary import CardNote, Summary
from game.ui.play.ending.tally import tally_plate
from game.ui.play.ending.winners_circle import draw_winners_circle
from game.ui.play.rivals.bubble import speech_bubble
from game.ui.toolkit import CENTRE, Box, Icon, Item, Place, Word, ease, lerp
from game.ui.toolkit.widgets import (
    Child,
    Column,
    Drawing,
    Row,
    Spans,
    Text,
    Widget,
    centred,
    framed,
    heading,
    note,
    picture,
)
from sprites import theme
from sprites.marks import Picture
from sprites.space import Glow
from sprites.text import DISPLAY, PLAIN
from sprites.theme import GAP

_OPENING: Final = 0.5
_COUNTING: Final = 3.6
_SUSPENSE: Final = 0.9
_FLYING: Final = 0.45


class PlutocracySummary(Summary[Plutocracy]):
    count_seconds = _OPENING + _COUNTING + _SUSPENSE
    widths = (1100, 760)

    def __init__(self, app: App, match: Match[Plutocracy]) -> None:
        super().__init__(app, match)
        self.ranking = placings.ranking(match)
        self.story = story_of(match)
        self._keys = match.state.players
        self._faces = faces(match.seats)
        self._facts = [story_view.facts_about(match, self.story, player) for player in range(len(self._keys))]
        self._deciding = story_view.deciding_words(self.story, match.state)
        self._speech = story_view.last_speech(match) if app.settings.banter else None
        self._code = code_words(match)
        self._next_level = new_games.next_level(match)
        people_won = any(match.seats[winner].human and not match.seats[winner].left for winner in self.ranking[:1])
        self.won = people_won or not any(seat.human or seat.left for seat in match.seats)
        self.colour = theme.CORPORATIONS[self._keys[self.ranking[0]]] if self.ranking else theme.GOLD

    @property
    def counted(self) -> int:
        return round(len(self.story.steps) * min(1.0, max(0.0, self.elapsed - _OPENING) / _COUNTING))

    @property
    def headline(self) -> Words:
        if self.counting:
            return _("The Councilors are counted")
        if not self.ranking:
            return _("Nobody is left")
        if self.match.seats[self.ranking[0]].left:
            return _("The computer rules the Solar System")
        return _("{who} rules the Solar System", who=name(self._keys[self.ranking[0]]))

    def _held(self, player: int) -> int:
        """A player's Councilors, as far as the count has got."""
        return self.story.steps[self.counted - 1].councilors[player] if self.counted else 0

    def rank(self, player: int) -> int:
        """0 until it has been told, and for a player who is out."""
        return 0 if self.counting or player not in self.ranking else self.ranking.index(player) + 1

    # For one viewer.

    def cards(self, layers: Layers, foot: Widget) -> list[Widget]:
        state = self.match.state
        graph = Drawing(partial(story_view.draw_graph, self.story, state, self.counted, not self.counting), height=170)
        order = [*self.ranking, *(player for player, status in enumerate(state.status) if status == t.REMOVED)]
        speech = self._speech and speech_bubble(self._speech)
        told = (
            story_view.deciding_row(self._deciding, self._play_moment),
            story_view.figures(self.match, self.story, order),
            speech,
            foot,
        )
        title = Column(heading(_("Councilors over time"), size=theme.HEADING), note(self._code, theme.TEXT), gap=0)
        story = Column(title, layers.apart("graph", graph.growing()), *(() if self.counting else told), gap=12)
        return [self._podium(layers), story.padded(28, 20).over(lambda panel, box: panel.plate(box, cut=16))]

    def _podium(self, layers: Layers) -> Widget:
        title = Text(self.headline, 64, theme.GOLD if self.counting else theme.IVORY, CENTRE, DISPLAY, lines=1)
        podium = Podium(layers, [*map(self._finisher, range(len(self._keys)))], self.since_verdict)
        plate = tally_plate(self.tally)
        tally = plate and layers.apart("tally", plate, not self.counting)
        return Column(layers.apart("title", title.padded(theme.PAD, GAP)), podium.growing(), tally)

    def _finisher(self, player: int) -> Finisher:
        held, most = self._held(player), max([1, *(max(step.councilors) for step in self.story.steps)])
        award = story_view.award_lines(self.story.awards[player])
        return Finisher(
            self._keys[player],
            name(self._keys[player]),
            self._faces[player],
            held,
            held / most,
            self.rank(player),
            award,
        )

    # For several round a table.

    def standing(self, player: int) -> list[Widget]:
        key, rank = self._keys[player], self.rank(player)
        everybody: list[Item] = []
        for other in range(len(self._keys)) if self.counting else self.ranking:
            place: list[Item] = [] if self.counting else [Word(f"{self.rank(other)}.", theme.MUTED, PLAIN)]
            everybody += [GAP, *place, Icon(self._keys[other]), Word(str(self._held(other))), GAP]
        own: list[Item] = [Word(f"{rank}.", theme.GOLD, DISPLAY), 6] if rank else []
        own += [Icon(key), Word(name(key), theme.CORPORATIONS[key]), 12]
        own += [Icon("councilor"), Word(str(self._held(player)), theme.GOLD)]
        own += [] if self.counting else [12, *story_view.level_or_rating(self.match, player)]
        sources = None if self.counting else note(self._facts[player][0])
        lines = Column(Spans(everybody, theme.BODY, CENTRE), Spans(own, theme.BODY, CENTRE), sources, gap=0)
        return [centred(picture(self._faces[player], 96), lines)]

    def notes(self, player: int) -> list[CardNote]:
        notes = [*super().notes(player), CardNote(*story_view.award_words(self.story.awards[player]))]
        if said := self._speech:
            notes.append(CardNote(rival_icon(said.rival), said.name, said.words, theme.CORPORATIONS[said.corporation]))
        if self._deciding:
            notes.append(CardNote("play", "", self._deciding, press=self._play_moment))
        return [
            *notes,
            CardNote("time", "", self._facts[player][1]),
            *[CardNote("keyboard", "", self._code)] * bool(self._code),
        ]

    def rival_plate(self, player: int) -> Child:
        seat = self.match.seats[player]
        if seat.human or seat.conceded:
            return None
        inside = Row(picture(self._faces[player], 112), inscription(self._finisher(player)).growing())
        return framed(inside, accent=theme.CORPORATIONS[self._keys[player]])

    def draw_middle(self, layers: Layers, room: Box, lanes: Mapping[int, Place]) -> None:
        """Each gain flies from the middle to its owner's edge, and is counted as it arrives."""
        keys, steps = self._keys, self.story.steps
        ships = [key for player, key in enumerate(keys) if self.counting or player in self.ranking]
        winner = keys[self.ranking[0]] if self.ranking and not self.counting else ""
        draw_winners_circle(layers, room, ships, winner, self.since_verdict)
        flyers = layers.live("effects/councilors")
        for index, step in enumerate(steps):
            share = 1 + (self.elapsed - _OPENING - _COUNTING * (index + 0.5) / len(steps)) / _FLYING
            if 0 <= share < 1 and isinstance(step.event, events.Joined | events.CouncilorsGained):
                home = lanes[step.event.who]
                goal = home.to_stage((home.inside.centre[0], home.inside.bottom - theme.TARGET))
                at = lerp(room.centre, goal, ease(share))
                flyers.add(Glow(at, 150, theme.CORPORATIONS[keys[step.event.who]]))
                flyers.add(Picture("councilor", at, 64, turns=home.turns))

    # The buttons.

    def options(self) -> list[Option]:
        if (level := self._next_level) is None:
            return self._usual_options(_("Rematch"))
        step_up = Option("next-level", _("Next level: {level}", level=name(level)), partial(self._step_up, level), "up")
        return self._usual_options(_("Rematch"), step_up)

    def _play_moment(self) -> None:
        self.app.routes.moment(self.match)

    def _step_up(self, level: str) -> None:
        """The lobby follows, or the next new game would be a step back."""
        choices = LobbyChoices.from_json(self.app.settings.lobby)
        for seat in choices.seats.values():
            seat.level = seat.level and max(seat.level, level, key=SEAT_LEVELS.index)
        self.app.preferences.change(lobby=choices.to_json())
        self.app.launch(new_games.step_up(self.app.rng, self.match, level))

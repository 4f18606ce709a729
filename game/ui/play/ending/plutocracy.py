"""The end of a game: the Councilors are counted up on a podium, and only then is the winner named."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from math import pi, sin
from typing import Final

from game.match import new_games, placings
from game.match.match import Match
from game.match.story import story_of
from game.opponents import LEVELS
from game.rules.plutocracy import Plutocracy, events
from game.rules.plutocracy import tables as t
from game.text.message import Words, _, join
from game.text.names import name
from game.text.rivals import last_word
from game.ui.app.app import App
from game.ui.app.dialog import Option
from game.ui.board.voyage.liveries import colour_of
from game.ui.play.ending.caveats import called
from game.ui.play.ending.edge_cards import Card, EdgeCards, Note, is_person
from game.ui.play.ending.finale import Finale
from game.ui.play.ending.story_view import award_words, deciding_words, draw_graph
from game.ui.play.rivals import bubble
from game.ui.play.rivals.bubble import Speech
from game.ui.screens.lobby.choices import Choices
from game.ui.screens.review.screen import ReviewScreen
from game.ui.toolkit import frames, legacy_widgets
from game.ui.toolkit.geometry import Box, Place, ease, lerp
from game.ui.toolkit.legacy_speech import current_language
from game.ui.toolkit.panel import CENTRE, Icon, Item, Panel, Word
from game.ui.toolkit.viewer import Viewer
from sprites import theme
from sprites.canvas import DrawCommand
from sprites.marks import Picture
from sprites.space import Glow, Rays, Ship
from sprites.text import BOLD, DISPLAY, PLAIN

_OPENING: Final = 0.5
_COUNTING: Final = 3.6
_SUSPENSE: Final = 0.9
_FLYING: Final = 0.45
_COLUMN: Final = 252
_AWARD: Final = 190
_LOWEST_BLOCK: Final = 128
_HEADROOM: Final = 240
"""Over the winner's block."""
_SPEECH: Final = 116
_SHIP: Final = 150
_GRAPH: Final = 232
_ONE_LINE: Final = 40
_SPARE_ROW: Final = 80
"""The graph takes the rows of the players who are not there."""


class Results(Finale[Plutocracy]):
    def __init__(self, app: App, match: Match[Plutocracy]) -> None:
        state = match.state
        self.ranking = placings.ranking(match)
        self.story = story_of(match)
        winner = match.seats[self.ranking[0]] if self.ranking else None
        self._stand_in_won = winner is not None and winner.left
        people_won = winner is not None and winner.human and not winner.left
        people_lost = any(seat.human or seat.left for seat in match.seats) and not people_won
        colour = colour_of(state, self.ranking[0]) if self.ranking else theme.GOLD
        super().__init__(
            app, match, not people_lost, colour, count_seconds=_OPENING + _COUNTING + _SUSPENSE, card_of=self._card
        )

    @property
    def counted(self) -> int:
        """How many of the story's steps are in."""
        return round(len(self.story.steps) * min(1.0, max(0.0, self.shown_age - _OPENING) / _COUNTING))

    @property
    def _last_word(self) -> Speech | None:
        if not self.app.settings.banter:
            return None
        return self.maker.cached(("last word", current_language()), None, partial(_last_word, self.match, self.ranking))

    @property
    def _headline(self) -> Words:
        if self.counting:
            return _("The Councilors are counted")
        if self._stand_in_won:
            return _("The computer rules the Solar System")
        ruler = name(self.match.state.players[self.ranking[0]]) if self.ranking else ""
        return _("{who} rules the Solar System", who=ruler) if ruler else _("Nobody is left")

    def _held(self, player: int) -> int:
        """As far as the count has got."""
        return self.story.steps[self.counted - 1].councilors[player] if self.counted else 0

    def _place(self, player: int) -> int:
        """0 until it has been told, and for a player who is out."""
        return 0 if self.counting or player not in self.ranking else self.ranking.index(player) + 1

    def compose(self, viewer: Viewer) -> list[Panel]:
        if self.cards:
            return self._round_the_table(self.cards)
        state, title = self.match.state, self._headline
        podium, table = self.pair(1040, 780)
        heading, room = podium.area.cut_top(100)
        banner = self.maker.kept(
            "title", podium.place.part(heading), _draw_title, title, theme.GOLD if self.counting else self.colour
        )
        art = self.maker.live("podium")
        speech = []
        if self._last_word:
            strip, room = room.cut_bottom(_SPEECH, theme.GAP)
            speech = self._speech(podium.place, strip, self._last_word)
        count = len(state.players)
        columns = Box.around(room.centre, (_COLUMN + theme.GAP) * count, room.h).columns(count)
        blocks = [
            panel for player, column in enumerate(columns) for panel in self._column(podium.place, column, player, art)
        ]
        return [art, self.confetti(), banner, *blocks, *speech, table, self._table(table)]

    def _round_the_table(self, cards: EdgeCards) -> list[Panel]:
        keys, places = self.match.state.players, cards.places
        ships = [key for player, key in enumerate(keys) if self.counting or player in self.ranking]
        winner = keys[self.ranking[0]] if self.ranking and not self.counting else ""
        plates = [
            self.maker.kept(
                f"block{player}", places[player], _draw_block, keys[player], self._held(player), self._place(player)
            )
            for player, seat in enumerate(self.match.seats)
            if not is_person(seat)
        ]
        return [*self.in_the_round(cards, ships, winner), *plates, self._flyers(places)]

    def _flyers(self, places: Sequence[Place]) -> Panel:
        """Each gain flies from the middle to its owner's edge, and is counted as it arrives."""
        panel, steps = self.maker.live("effects/councilors"), self.story.steps
        for index, step in enumerate(steps):
            share = 1 + (self.shown_age - _OPENING - _COUNTING * (index + 0.5) / len(steps)) / _FLYING
            if 0 <= share < 1 and isinstance(step.event, events.Joined | events.CouncilorsGained):
                home = places[step.event.who]
                goal = home.to_stage((home.inside.centre[0], home.inside.bottom - theme.TARGET))
                at = lerp(self.app.stage.box.centre, goal, ease(share))
                panel.add(Glow(at, 150, colour_of(self.match.state, step.event.who)))
                panel.add(Picture("councilor", at, 64, turns=home.turns))
        return panel

    def _card(self, player: int) -> Card:
        keys, place = self.match.state.players, self._place(player)
        own: list[Item] = [Word(f"{place}.", theme.GOLD, DISPLAY), 6] if place else []
        own += [Icon(keys[player]), Word(name(keys[player]), theme.CORPORATIONS[keys[player]]), 12]
        own += [Icon("councilor"), Word(str(self._held(player)), theme.GOLD)]
        everybody: list[Item] = []
        for other in range(len(keys)) if self.counting else self.ranking:
            rank: list[Item] = [] if self.counting else [Word(f"{self._place(other)}.", theme.MUTED, PLAIN)]
            everybody += [12, *rank, Icon(keys[other]), Word(str(self._held(other))), 12]
        if self.counting:
            return Card(self._headline, theme.GOLD, [everybody, own])
        sources, more = self._facts(player)
        lines: list[list[Item]] = [everybody, [*own, 12, *self._standing(player)], [Word(sources, theme.MUTED, PLAIN)]]
        ways = self.ways(_("Rematch"), [self._review_option()], self._next_level())
        return Card(self._headline, self.colour, lines, self._notes(player, more), ways)

    def _notes(self, player: int, more: Words) -> list[Note]:
        notes = [*self.notes_for(player), Note(*award_words(self.story.awards[player]))]
        if speech := self._last_word:
            colour = theme.CORPORATIONS[speech.corporation]
            notes.append(Note(f"rival-{speech.rival}", speech.name, speech.words, colour))
        if words := deciding_words(self.story, self.match.state):
            notes.append(Note("star", "", words))
        return [*notes, Note("time", "", more)]

    def _speech(self, frame: Place, box: Box, speech: Speech) -> list[Panel]:
        if self.counting:
            return []
        size = min(bubble.sizes_of(speech), key=lambda size: size[1])
        panel = self.maker.kept("speech", frame.part(Box.around(box.centre, *size)), bubble.draw_bubble, speech, False)
        return [panel.faded(ease((self.shown_age - self.count_seconds - 1) * 3))]

    def _column(self, frame: Place, box: Box, player: int, art: Panel) -> list[Panel]:
        """The players stand in the order of their seats, which gives nothing away."""
        key, councilors = self.match.state.players[player], self._held(player)
        award, room = box.cut_bottom(_AWARD, theme.GAP)
        most = max([1, *(max(step.councilors) for step in self.story.steps)])
        tallest = room.h - _HEADROOM
        block = room.cut_bottom(round(_LOWEST_BLOCK + (tallest - _LOWEST_BLOCK) * councilors / most))[0]
        place = self._place(player)
        panels = [self.maker.kept(f"block{player}", frame.part(block), _draw_block, key, councilors, place)]
        seconds = 0.0 if self.app.settings.reduced_motion else self.age
        lift = 46 * ease(self.shown_age - self.count_seconds) * (place == 1) + 5 * sin(seconds * 1.6 + player)
        at = frame.to_stage((block.centre[0], block.y - _SHIP / 2 - 16 - lift))
        if place == 1:
            art.marks[:0] = [Rays(at), Glow(at, 420, theme.mix(self.colour, theme.SPACE, 0.55))]
        if self.counting or place:
            art.add(Ship(key, at, _SHIP, (frame.turns - 1) * pi / 2, burn=float(place == 1)))
        if not self.counting:
            shown = ease((self.shown_age - self.count_seconds) * 3 - player * 0.6)
            words = award_words(self.story.awards[player])
            panels.append(self.maker.kept(f"award{player}", frame.part(award), _draw_award, *words).faded(shown))
        return panels

    def _table(self, panel: Panel) -> Panel:
        """Returns the graph, which is a panel of its own because it changes."""
        state = self.match.state
        heading, room = legacy_widgets.card(panel).cut_top(44)
        panel.text(_("Councilors over time"), heading, theme.HEADING, theme.GOLD, CENTRE, DISPLAY)
        height = (
            _GRAPH + _SPARE_ROW * (4 - len(state.players)) - max(0.0, self.caveat_height(panel, room.w) - _ONE_LINE)
        )
        graph, room = (room, room) if self.counting else room.cut_top(height)
        facts = state.players, self.story, state.the_end, self.counted, not self.counting
        if not self.counting:
            moment, room = room.cut_top(72, 4)
            if words := deciding_words(self.story, state):
                spot, rest = moment.cut_left(40, theme.GAP)
                panel.icon("star", spot.centre, 32, theme.GOLD)
                panel.text(words, rest)
            room = self.buttons(panel, room, _("Rematch"), [self._review_option()], self._next_level())
            order = [*self.ranking, *(player for player, status in enumerate(state.status) if status == t.REMOVED)]
            for player, row in zip(order, room.stack(len(order), min(100, room.h / len(order) - 4), 4), strict=True):
                self._row(panel, row, player)
        return self.maker.kept("graph", panel.place.part(graph), draw_graph, *facts)

    def _row(self, panel: Panel, box: Box, player: int) -> None:
        state, colour = self.match.state, colour_of(self.match.state, player)
        panel.plate(box, theme.RAISED, colour if self.ranking[:1] == [player] else None, thick=2)
        who, rest = box.inset(12, 4).cut_left(210, theme.GAP)
        if standing := self._standing(player):
            who, lower = who.rows(2, 0)
            panel.row(standing, lower)
        panel.row([Icon(state.players[player]), Word(name(state.players[player]), colour)], who)
        panel.text(join("\n", self._facts(player)), rest)

    def _facts(self, player: int) -> list[Words]:
        """Two lines."""
        state = self.match.state
        minutes, seconds = divmod(round(self.match.seats[player].thought), 60)
        facts = [_("Thinking time {minutes}:{seconds:02d}", minutes=minutes, seconds=seconds)]
        if self.match.seats[player].left:
            facts[0] = _("{who} left, and the computer played on", who=called(self.match, player))
        if state.status[player] == t.REMOVED:
            facts.append(_("Out of the game"))
        else:
            facts.insert(0, self._sources(player))
            # Among equals it decides the ranking.
            if any(state.councilors[other] == state.councilors[player] for other in self.ranking if other != player):
                facts[1] += " · " + _("Time to spare: {count}", count=state.ends[player] - state.track.fields[player])
        return facts

    def _standing(self, player: int) -> list[Item]:
        """The computer's level, or how a person's rating has moved."""
        seat, gain = self.match.seats[player], self.match.gains.get(player)
        if seat.level and not seat.left:
            return [Icon("computer", theme.MUTED), Word(name(seat.level), theme.MUTED, PLAIN)]
        if gain is None or gain.rating_after == gain.rating_before:
            return []
        change = round(gain.rating_after) - round(gain.rating_before)
        moved = Word(f"{change:+}".replace("-", "−"), theme.GOOD if change >= 0 else theme.DANGER)
        return [Icon("trophy"), Word(str(round(gain.rating_after)), theme.GOLD), moved]

    def _sources(self, player: int) -> str:
        gained: Counter[str] = Counter()
        for step in self.story.steps:
            if isinstance(step.event, events.Joined) and step.event.who == player:
                gained["societies"] += step.event.councilors
            elif isinstance(step.event, events.CouncilorsGained) and step.event.who == player:
                gained["favors" if step.event.source in t.FAVORS else "elections"] += step.event.councilors
        words = _("Elections {elected} · Societies {joined}", elected=gained["elections"], joined=gained["societies"])
        return words + (" · " + _("Favors {count}", count=gained["favors"])) * bool(gained["favors"])

    def _next_level(self) -> list[Option]:
        level = new_games.next_level(self.match)
        if level is None:
            return []
        return [Option("next-level", _("Next level: {level}", level=name(level)), partial(self._step_up, level), "up")]

    def _step_up(self, level: str) -> None:
        """The lobby follows, or the next new game would be a step back."""
        choices = Choices.from_json(self.app.settings.lobby)
        for seat in choices.seats.values():
            seat.level = seat.level and max(seat.level, level, key=LEVELS.index)
        self.app.preferences.change(lobby=choices.to_json())
        self.app.launch(new_games.step_up(self.app.rng, self.match, level))

    def _review_option(self) -> Option:
        return Option("review", _("Review the game"), self._review, "log")

    def _review(self) -> None:
        self.app.screens.open(ReviewScreen(self.app, self.match))


def _last_word(match: Match[Plutocracy], ranking: list[int]) -> Speech | None:
    """It goes to the rival who did best."""
    for player in (*ranking, *range(len(match.seats))):
        if words := last_word(match, player):
            seat = match.seats[player]
            return Speech(seat.rival, match.state.players[player], seat.name, words)
    return None


def podium_art() -> list[DrawCommand]:
    """What takes time to draw at first."""
    return [Rays((0, 0)), *(Ship(key, (0, 0), _SHIP, -pi / 2, burn=burn) for key in t.CORPORATIONS for burn in (0, 1))]


def _draw_title(panel: Panel, title: str, colour: theme.Colour) -> None:
    words, line = panel.area.cut_top(84)
    panel.text(title, words, 68, colour, CENTRE, DISPLAY)
    frames.rule(panel, line.inset(100, 0), colour)


def _draw_block(panel: Panel, corporation: str, councilors: int, place: int) -> None:
    panel.magnify = 1.0
    colour = theme.CORPORATIONS[corporation]
    frames.deco(panel, panel.area, theme.GOLD if place == 1 else colour, 3, theme.mix(theme.PANEL, colour, 0.14))
    score, rest = panel.area.inset(12, 8).cut_top(68)
    who, flutes = rest.cut_top(42)
    rank: list[Item] = [Word(f"{place}.", theme.TEXT, DISPLAY), 18] if place else []
    panel.row([*rank, Icon("councilor", share=0.8), Word(str(councilors), theme.GOLD)], score, 54, CENTRE)
    panel.row([Icon(corporation), Word(name(corporation), colour, DISPLAY)], who, 32, CENTRE)
    for index, column in enumerate(flutes.inset(40, 0).columns(5) if flutes.h > 50 else ()):
        top = flutes.y + 12 + 12 * abs(index - 2)
        panel.plate(
            Box(column.centre[0] - 2, top, 4, flutes.bottom - top), theme.mix(theme.PANEL, colour, 0.4), None, 0
        )


def _draw_award(panel: Panel, icon: str, title: str, reason: str) -> None:
    panel.magnify = 1.0
    frames.deco(panel, panel.area, theme.OLD_GOLD)
    picture, rest = panel.area.inset(12, 10).cut_top(54)
    heading, words = rest.cut_top(46)
    panel.icon(icon, picture.centre, 48)
    panel.text(title, heading, theme.BODY, theme.GOLD, CENTRE, BOLD)
    panel.text(reason, words, align=CENTRE)

"""Choosing a game of Passengers Solo."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from game.match import new_games
from game.match.new_games import RANDOM_SCENARIO
from game.records.record import Record
from game.rules.board import BODIES, SPOTS_OF, WORLDS
from game.rules.scenarios import LENGTHS, SCENARIOS, USUAL_LENGTH
from game.rules.solo import Solo
from game.text import Words, _, join, name, ngettext
from game.text.menus import DAILY, SCENARIO_NAMES
from game.ui.app.app import App
from game.ui.board.voyage import chart
from game.ui.components.card_pair import card_pair
from game.ui.components.one_player_menu import OnePlayerMenu
from game.ui.components.people.picker import who_tile
from game.ui.components.score_table import daily_stakes, streak_words
from game.ui.components.trophies import SOLO
from game.ui.toolkit import CENTRE, Box, Icon, Item, Panel, Place, Viewer, Word, frames
from game.ui.toolkit.camera import projection_of
from game.ui.toolkit.widgets import (
    Column,
    Drawing,
    EvenRow,
    Row,
    Spans,
    Text,
    Tile,
    Widget,
    brass_button,
    card,
    cards,
    choice,
    note,
)
from sprites import theme
from sprites.marks import Stud
from sprites.space import Glow
from sprites.text import BOLD, DISPLAY, PLAIN

_ICONS: Final = {RANDOM_SCENARIO: "die", DAILY: "calendar"}


class Scenarios(OnePlayerMenu):
    game, unit = Solo.NAME, "passenger"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.length = USUAL_LENGTH
        unbeaten = (key for key in SCENARIOS if not self.scores(self._board(key)).wins)
        self.chosen = next(unbeaten, DAILY)
        self.focus = f"scenario/{self.chosen}"

    def _board(self, key: str) -> str:
        return self.daily_board if key == DAILY else new_games.solo_board(key, self.length)

    def _daily(self) -> Record:
        return new_games.daily_solo(self.app.today(), self.app.own_seat())

    def compose(self, viewer: Viewer) -> list[Panel]:
        keys, half = [*SCENARIOS], len(SCENARIOS) // 2
        columns = [*keys[:half], RANDOM_SCENARIO], [*keys[half:], DAILY]
        tiles = EvenRow(*(Column(*map(self._tile, column), gap=4) for column in columns), gap=4)
        order = note(_("The scenarios run from easy to hard."))
        menu = card(name(self.game), order, tiles.padded(0, 4).growing(), who_tile(self.app), gap=4, finish=SOLO.finish)
        in_view = viewer.focus.removeprefix("scenario/")
        details = self._details(in_view if in_view in SCENARIO_NAMES else self.chosen)
        return card_pair(self, viewer, (menu, details), (960, 820))

    def _tile(self, key: str) -> Widget:
        scores = self.scores(self._board(key))
        figures: list[Item] = [Word(_("Not played yet"), theme.MUTED, PLAIN)]
        if scores.best:
            trophy = Icon("trophy", None if scores.wins else theme.MUTED)
            figures = [trophy, Word(f"{scores.wins} / {scores.attempts}", face=PLAIN), theme.PAD]
            figures += [Icon(self.unit), Word(str(scores.best.points), face=PLAIN)]

        def face(colour: theme.Colour) -> Widget:
            title = Spans([Word(SCENARIO_NAMES[key], colour, BOLD)], theme.BODY)
            badge = Drawing(partial(_draw_badge, key, key == self.chosen), 64, 64)
            return Row(badge, Column(title, Spans(figures), gap=4, align=CENTRE).growing(), gap=theme.PAD)

        return Tile(f"scenario/{key}", face, partial(self._choose, key)).growing()

    def _details(self, key: str) -> Widget:
        places = tuple(self._daily().setup["orbits"].values()) if key == DAILY else SCENARIOS.get(key, ())
        planets = Drawing(partial(_draw_planets, places), 440, 320)
        play = _("Practise this deal, unscored") if key == DAILY and self.tried_today else _("Play")
        return card(
            SCENARIO_NAMES[key],
            Row(planets, Text(self._record(key), align=CENTRE).growing(), gap=theme.PAD),
            self.score_rows(self._board(key)),
            Column(self._length(key), brass_button("play", play, self._play), gap=4),
            finish=cards.LEDGER,
        )

    def _length(self, key: str) -> Widget:
        if key == DAILY:
            # Still a control, or the focus would find nothing here when it comes over from another scenario.
            fixed = _("Everybody gets the same deal and length today.")
            return Tile("length", lambda colour: Text(fixed, theme.SMALL, colour, CENTRE), why_not=fixed)
        options = [(units, str(units)) for units in LENGTHS]
        return choice("length", _("Ends at time"), options, self.length, partial(setattr, self, "length"))

    def _record(self, key: str) -> Words:
        app, scores = self.app, self.scores(self._board(key))
        if key == DAILY:
            return join("\n\n", (daily_stakes(app, self.game), streak_words(app, self.game, app.person.id)))
        if scores.best is None:
            return _("Keep every queue short until THE END, and you win.")
        tally = _("Wins: {wins} · Attempts: {attempts}", wins=scores.wins, attempts=scores.attempts)
        best = ngettext(
            "Best result: {count} passenger delivered", "Best result: {count} passengers delivered", scores.best.points
        )
        return join("\n\n", (tally, best))

    def _choose(self, key: str) -> None:
        self.chosen, self.focus = key, "play"

    def _play(self) -> None:
        app, key = self.app, self.chosen
        app.launch(self._daily() if key == DAILY else new_games.solo(app.rng, key, self.length, app.own_seat()))


def _draw_badge(key: str, chosen: bool, panel: Panel, box: Box) -> None:
    """A scenario's number or icon."""
    panel.add(Stud(box.centre, 31, theme.GOLD if chosen else theme.RAISED, theme.BRASS, 4))
    ink = theme.SPACE if chosen else theme.TEXT
    if key in _ICONS:
        panel.icon(_ICONS[key], box.centre, 38, ink)
    else:
        panel.word(str([*SCENARIOS].index(key) + 1), box.centre, theme.HEADING, ink, DISPLAY)


def _draw_planets(places: Sequence[int], panel: Panel, box: Box) -> None:
    """The orbits, with each world at its place if those are known."""
    frames.deco(panel, box, theme.BRASS, 2)
    view = projection_of(chart.WORLD, Place(box.inset(theme.PAD)))
    spots = view.points(chart.AT_SPOT)
    panel.add(Glow(box.centre, 90, theme.SUN))
    panel.add(Stud(box.centre, 16, theme.SUN, theme.GOLD))
    for world in WORLDS:
        colour = theme.BODIES[BODIES[world]]
        panel.lines(view.points(chart.orbit(world)), theme.BRONZE, 2)
        for spot in SPOTS_OF[world]:
            panel.disc(spots[spot], 3.5, theme.mix(colour, theme.SPACE, 0.3))
    for world, place in enumerate(places):
        panel.icon(f"@{BODIES[world]}", spots[SPOTS_OF[world][place]], 52 if BODIES[world] == "saturn" else 34)

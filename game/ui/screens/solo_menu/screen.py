"""Choosing a game of Passengers Solo."""

from collections.abc import Sequence
from typing import Final

from game.match import new_games
from game.match.new_games import RANDOM_SCENARIO
from game.records.book.scores import ScoreTable
from game.records.record import Record
from game.rules.board import BODIES, SPOTS_OF, WORLDS
from game.rules.scenarios import LENGTHS, SCENARIOS, USUAL_LENGTH
from game.rules.solo import Solo
from game.rules.words import N_
from game.text.message import Words, _, ngettext
from game.text.names import name
from game.ui.app.app import App
from game.ui.app.screen import Screen
from game.ui.board.voyage import chart
from game.ui.components.people.picker import who_button
from game.ui.components.score_table import daily_stakes, draw_scores, has_tried_today, streak_words, table_of
from game.ui.toolkit import frames, legacy_widgets
from game.ui.toolkit.camera import projection_of
from game.ui.toolkit.geometry import Box, Place
from game.ui.toolkit.panel import CENTRE, Control, Icon, Item, Panel, Word
from game.ui.toolkit.viewer import Viewer
from sprites import theme
from sprites.space import Glow
from sprites.text import BOLD, DISPLAY, PLAIN

DAILY: Final = "daily"
_NAMES: Final = {
    "orion": N_("Orion"),
    "vela": N_("Vela"),
    "canis-major": N_("Canis Major"),
    "pegasus": N_("Pegasus"),
    "late-snake": N_("Late Snake"),
    "gamma": N_("Gamma"),
    "snake": N_("Snake"),
    "carina": N_("Carina"),
    "takeover": N_("Takeover"),
    "mission-impossible": N_("Mission Impossible"),
    RANDOM_SCENARIO: N_("Random planets"),
    DAILY: N_("Daily challenge"),
}
_ICONS: Final = {RANDOM_SCENARIO: "die", DAILY: "calendar"}
_PICTURE: Final = (440, 320)


def board_name(board: str) -> Words:
    """The scenario that a score table belongs to, or "" for none."""
    return next((_(words) for key, words in _NAMES.items() if board.startswith(f"{key}-")), "")


class Scenarios(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.length = USUAL_LENGTH
        unbeaten = (key for key in SCENARIOS if not self._ranking(key).wins)
        self.chosen = next(unbeaten, DAILY)
        self.focus = f"scenario/{self.chosen}"

    def _ranking(self, key: str) -> ScoreTable:
        board = new_games.daily_board(self.app.today()) if key == DAILY else new_games.solo_board(key, self.length)
        return table_of(self.maker, self.app, Solo.NAME, board)

    def _daily(self) -> Record:
        return new_games.daily_solo(self.app.today(), self.app.own_seat())

    def compose(self, viewer: Viewer) -> list[Panel]:
        menu, detail = self.pair(960, 820)
        note, grid = legacy_widgets.card(menu, name(Solo.NAME)).cut_top(44, theme.GAP)
        who, grid = grid.cut_bottom(legacy_widgets.ROW, theme.GAP)
        menu.text(_("The scenarios run from easy to hard."), note, colour=theme.MUTED, align=CENTRE)
        keys = list(SCENARIOS)
        half = len(keys) // 2
        for column, box in zip(([*keys[:half], RANDOM_SCENARIO], [*keys[half:], DAILY]), grid.columns(2), strict=True):
            for key, cell in zip(column, box.rows(len(column)), strict=True):
                self._tile(menu, cell, key)
        who_button(menu, who, self.app)
        in_view = self.focus.removeprefix("scenario/")
        self._detail(detail, in_view if in_view in _NAMES else self.chosen)
        return [menu, detail]

    def _tile(self, panel: Panel, box: Box, key: str) -> None:
        focused = panel.control(Control(f"scenario/{key}", box, legacy_widgets.bind(self._choose, key)))
        frames.tile(panel, box, focused)
        spot, words = box.inset(theme.PAD, 8).cut_left(64, theme.PAD)
        chosen = key == self.chosen
        panel.disc(spot.centre, 32, theme.GOLD if chosen else theme.SPACE)
        panel.disc(spot.centre, 32, theme.GOLD if chosen else theme.LINE, 2)
        ink = theme.SPACE if chosen else theme.TEXT
        if key in _ICONS:
            panel.icon(_ICONS[key], spot.centre, 38, ink)
        else:
            panel.word(str(list(SCENARIOS).index(key) + 1), spot.centre, theme.HEADING, ink, DISPLAY)
        title, figures = words.rows(2, 0)
        panel.text(_(_NAMES[key]), title, theme.BODY, theme.GOLD if focused else theme.TEXT, face=BOLD)
        ranking = self._ranking(key)
        if ranking.best is None:
            panel.text(_("Not played yet"), figures, colour=theme.MUTED)
            return
        wins = ranking.wins
        tally: list[Item] = [
            Icon("trophy", None if wins else theme.MUTED),
            Word(f"{wins} / {ranking.attempts}", face=PLAIN),
        ]
        panel.row([*tally, theme.PAD, Icon("passenger"), Word(str(ranking.best.points), face=PLAIN)], figures)

    def _detail(self, panel: Panel, key: str) -> None:
        upper, rest = legacy_widgets.card(panel, _(_NAMES[key])).cut_top(_PICTURE[1], theme.GAP)
        picture, record = upper.cut_left(_PICTURE[0], theme.PAD)
        places = tuple(self._daily().setup["orbits"].values()) if key == DAILY else SCENARIOS.get(key, ())
        _planets(panel, picture, places)
        panel.text(self._record(key), record, theme.BODY, align=CENTRE)
        foot, table = rest.cut_bottom(2 * legacy_widgets.ROW + theme.GAP, theme.GAP)
        draw_scores(panel, table, self._ranking(key), self.app.store.people, "passenger")
        length, play = foot.rows(2)
        if key == DAILY:
            # Still a control, or the focus would find nothing here when it comes over from another scenario.
            fixed = _("Everybody gets the same deal and length today.")
            frames.tile(panel, length, panel.control(Control("length", length, why_not=fixed)), usable=False)
            panel.text(fixed, length.inset(theme.PAD, 2), colour=theme.MUTED, align=CENTRE)
        else:
            options = [(units, str(units)) for units in LENGTHS]
            legacy_widgets.choice(panel, "length", length, _("Ends at time"), options, self.length, self._set_length)
        practice = key == DAILY and has_tried_today(self.app, Solo.NAME)
        legacy_widgets.button(
            panel, "play", play, _("Practise this deal, unscored") if practice else _("Play"), self._play
        )

    def _record(self, key: str) -> Words:
        app, ranking = self.app, self._ranking(key)
        if key == DAILY:
            return f"{daily_stakes(app, Solo.NAME)}\n\n{streak_words(app, Solo.NAME, app.person.id)}"
        if ranking.best is None:
            return _("Keep every queue short until THE END, and you win.")
        tally = _("Wins: {wins} · Attempts: {attempts}", wins=ranking.wins, attempts=ranking.attempts)
        best = ngettext(
            "Best result: {count} passenger delivered", "Best result: {count} passengers delivered", ranking.best.points
        )
        return f"{tally}\n\n{best}"

    def _choose(self, key: str) -> None:
        self.chosen, self.focus = key, "play"

    def _set_length(self, length: int) -> None:
        self.length = length

    def _play(self) -> None:
        app = self.app
        if self.chosen == DAILY:
            app.launch(self._daily())
        else:
            app.launch(new_games.solo(app.rng, self.chosen, self.length, app.own_seat()))


def _planets(panel: Panel, box: Box, places: Sequence[int]) -> None:
    """The orbits, with each world at its place if those are known."""
    panel.plate(box, theme.SPACE)
    view = projection_of(chart.WORLD, Place(box.inset(theme.PAD)))
    spots = view.points(chart.AT_SPOT)
    panel.add(Glow(box.centre, 90, theme.SUN))
    panel.disc(box.centre, 14, theme.SUN)
    for world in WORLDS:
        colour = theme.BODIES[BODIES[world]]
        panel.lines(view.points(chart.orbit(world)), theme.mix(colour, theme.SPACE, 0.6))
        for spot in SPOTS_OF[world]:
            panel.disc(spots[spot], 3.5, theme.mix(colour, theme.SPACE, 0.3))
    for world, place in enumerate(places):
        panel.icon(f"@{BODIES[world]}", spots[SPOTS_OF[world][place]], 52 if BODIES[world] == "saturn" else 34)

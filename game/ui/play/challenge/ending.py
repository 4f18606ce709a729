"""The last screen of a challenge: its stars, one by one, and the ways on."""

from collections.abc import Callable
from typing import Any, Final

from controllers.intents import Action
from game.career import catalog
from game.career.attempt import Attempt
from game.career.catalog import Stars
from game.career.challenge import STARS, Challenge
from game.career.goals import Status
from game.rules.plutocracy import Plutocracy, politics
from game.text.message import Words, _
from game.text.names import say, who
from game.text.rivals import last_word
from game.ui.app.app import App
from game.ui.app.dialog import Option
from game.ui.app.screen import Screen
from game.ui.components.challenge_cards import draw_standing, judged_star, star, tally
from game.ui.play.challenge.stars import stars_of, why_no_stars
from game.ui.play.ending.finale import Finale
from game.ui.screens.career.screen import to_the_map
from game.ui.toolkit import legacy_widgets
from game.ui.toolkit.geometry import Box, Point, ease
from game.ui.toolkit.panel import CENTRE, RIGHT, Panel, Word, english_row_width
from game.ui.toolkit.prompts import Prompt
from game.ui.toolkit.viewer import Viewer
from sprites import theme
from sprites.space import Rays
from sprites.text import DISPLAY

_SIZE: Final = (1000, 980)
_PODIUM: Final = 226
_STAR: Final = 168
_STARS_APART: Final = 240
_ARCH: Final = 16
_STEP: Final = 0.8
"""The seconds from one star to the next."""
_SWELL: Final = 0.25
_CUES: Final = ("deliver", "favor", "lead")
_VERDICT: Final = 70
_STANDING: Final = 64
_GOAL: Final = 70
_ROW_STAR: Final = 40


class Ending(Finale[Any]):
    before_honours = 0.0

    def __init__(self, app: App, attempt: Attempt, before: Stars, review: Callable[[], Screen] | None = None) -> None:
        """A review is offered if the game was played to its end."""
        self._attempt = attempt
        self._before = before
        self._review = review if attempt.match.state.over else None
        self._earned = attempt.earned
        self._stars = stars_of(app, attempt)
        passed = bool(self._earned)
        count_seconds = _STEP * (STARS + 0.6) * passed
        super().__init__(app, attempt.match, passed, theme.GOLD, len(self._earned) == STARS, count_seconds)
        self._marked = self._told
        if app.preferences.table:
            self.facing = attempt.own_seat.side

    @property
    def _told(self) -> int:
        """How many stars have been revealed."""
        return min(STARS, int(self.shown_age / _STEP)) if self.counting else STARS

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._told > self._marked and self.counting:
            self._mark(self._told - 1)
        self._marked = self._told

    def _mark(self, number: int) -> None:
        if number not in self._earned:
            self.app.audio.play("tick")
            return
        self.app.audio.play(_CUES[self._earned.index(number)])
        self.app.devices.rumble(self.app.source, 0.4, 0.15)
        panel = self.middle(*_SIZE)
        at = panel.place.to_stage(_star_at(legacy_widgets.card(panel, " ").cut_top(_PODIUM)[0], number))
        self.effects.particles.burst(at, theme.GOLD, 40, 320)
        self.effects.particles.ring(at, theme.GOLD, _STAR)

    def back(self) -> None:
        to_the_map(self.app)

    def again(self) -> None:
        self.app.launch(self._attempt.again())

    def prompts(self) -> list[Prompt]:
        return super().prompts() if self.counting else [*super().prompts()[:2], Prompt(Action.BACK, _("Career map"))]

    def compose(self, viewer: Viewer) -> list[Panel]:
        panel = self.middle(*_SIZE)
        room = legacy_widgets.card(panel, _(self._attempt.challenge.title))
        podium, room = room.cut_top(_PODIUM)
        ways, room = room.cut_bottom(2 * legacy_widgets.ROW + theme.GAP, theme.GAP)
        verdict, room = room.cut_top(_VERDICT)
        standing, room = room.cut_top(_STANDING, theme.GAP)
        goals, note = room.cut_top(STARS * _GOAL)
        state = self._attempt.judge.run.state
        if isinstance(state, Plutocracy) and any(state.councilors):
            draw_standing(panel, standing, state, self.match.seats, self._attempt.challenge.player)
        self._draw_podium(panel, podium)
        self._draw_goals(panel, goals)
        if not self.counting:
            colour = theme.GOLD if self._earned else theme.TEXT
            panel.text(self._verdict(), verdict, theme.HEADING + 6, colour, CENTRE, DISPLAY)
            words, colour = self._note()
            panel.text(words, note, colour=colour, align=CENTRE)
            self._draw_ways(panel, ways)
        return [panel, self._swelling(panel, podium), self.confetti()]

    def _is_swelling(self, number: int) -> bool:
        return self.counting and number in self._earned and 0 <= self.shown_age - _STEP * (number + 1) < _SWELL

    def _draw_podium(self, panel: Panel, podium: Box) -> None:
        for number in range(STARS):
            at = _star_at(podium, number)
            lit = number in self._earned and number < self._told and not self._is_swelling(number)
            if lit:
                panel.add(Rays(at, 1.25 * podium.h))
            star(panel, at, _STAR, lit)

    def _swelling(self, card: Panel, podium: Box) -> Panel:
        """A star that is earned drops onto its place."""
        panel = self.maker.live("swelling")
        for number in filter(self._is_swelling, range(STARS)):
            share = round(4 * ease((self.shown_age - _STEP * (number + 1)) / _SWELL)) / 4
            at = card.place.to_stage(_star_at(podium, number))
            panel.icon("star", at, _STAR * (1.6 - 0.6 * share), turns=self.facing)
        return panel

    def _draw_goals(self, panel: Panel, box: Box) -> None:
        attempt = self._attempt
        before = self._before.get(attempt.challenge.key, ())
        rows = zip(attempt.challenge.stars, attempt.verdict.progress, box.rows(STARS, 0), strict=True)
        for number, (goal, progress, row) in enumerate(rows):
            told, earned = number < self._told, number in self._earned
            status = Status.OPEN if not told else Status.MET if earned else Status.FAILED
            spot, room = row.inset(theme.PAD, 2).cut_left(_ROW_STAR, theme.PAD)
            judged_star(panel, spot.centre, _ROW_STAR, status)
            marks = tally(progress._replace(status=status)) if told else []
            if told and earned and number not in before:
                marks += [theme.GAP, Word(_("New star"), theme.GOOD)]
            figures, words = room.cut_right(english_row_width(marks, round(theme.SMALL * panel.magnify)), theme.GAP)
            panel.row(marks, figures, align=RIGHT)
            panel.text(say(goal.words), words, theme.BODY, theme.TEXT if status is Status.MET else theme.MUTED)

    def _verdict(self) -> Words:
        if len(self._earned) == STARS:
            return _("Flawless")
        return _("Goal reached") if self._earned else _("Not this time")

    def _note(self) -> tuple[Words, theme.Colour]:
        attempt, before = self._attempt, self._before
        if words := why_no_stars(attempt):
            return words, theme.WARNING
        if len(self._earned) < len(attempt.verdict.stars):
            return _("A hint or a take-back leaves only the first star."), theme.WARNING
        for chapter in catalog.CHAPTERS:
            if catalog.passes_missing(chapter, before) and not catalog.passes_missing(chapter, self._stars):
                return _("A new chapter is open: {chapter}", chapter=_(chapter.title)), theme.GOOD
        if not self._earned and any(progress.status is Status.MET for progress in attempt.verdict.progress):
            return _("The other stars count only along with the first."), theme.MUTED
        if quip := self._last_word():
            return quip, theme.TEXT
        count, most = catalog.star_count(self._stars), len(catalog.CHALLENGES) * STARS
        return _("Stars in your career: {count} of {most}", count=count, most=most), theme.MUTED

    def _last_word(self) -> Words:
        """That of the best-placed rival."""
        match = self.match
        if not (self.app.settings.banter and isinstance(match.state, Plutocracy) and match.state.over):
            return ""
        said = ((player, last_word(match, player)) for player in politics.ranking(match.state))
        return next((_("{who}: “{words}”", who=who(match.state, by), words=words) for by, words in said if words), "")

    def _draw_ways(self, panel: Panel, box: Box) -> None:
        """The likeliest way has the upper row to itself."""
        ways = [
            Option("again", _("Try again"), self.again, "rotate"),
            Option("map", _("Career map"), self.back, "star"),
        ]
        if following := catalog.next_after(self._attempt.challenge, self._stars):
            words = _("Next: {title}", title=_(following.title)) if self._earned else _("Next challenge")
            ways.insert(
                0 if self._earned else 1, Option("next", words, legacy_widgets.bind(self._begin, following), "play")
            )
        elif self._earned:
            ways.reverse()
        if review := self._review:
            ways.append(Option("review", _("Review the game"), lambda: self.app.screens.open(review()), "log"))
        upper, lower = box.rows(2)
        for way, cell in zip(ways, [upper, *lower.columns(len(ways) - 1)], strict=True):
            legacy_widgets.button(panel, way.key, cell, way.label, way.act, way.icon, align=0)

    def _begin(self, challenge: Challenge) -> None:
        self.app.launch(challenge.record(self._attempt.own_seat))


def _star_at(podium: Box, number: int) -> Point:
    aside = number - STARS // 2
    return podium.centre[0] + aside * _STARS_APART, podium.centre[1] + _ARCH * (abs(aside) - 0.5)

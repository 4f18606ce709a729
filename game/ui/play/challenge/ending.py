"""The end of a challenge or a lesson: its stars are told one by one."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, Final, NamedTuple

from game.career import catalog
from game.career.attempt import Attempt
from game.career.catalog import Stars
from game.career.challenge import STARS, Challenge
from game.career.goals import Status
from game.match.placings import COMPUTER_PLAYED
from game.records.book.rows import ALTERED
from game.records.saves import CONCEDED
from game.rules.plutocracy import Plutocracy
from game.text import Words, _, join, name, say
from game.ui.app.app import App
from game.ui.app.dialog import Option
from game.ui.components.challenge_cards import councilors_row, goal_row, star, tally
from game.ui.components.layers import Layers
from game.ui.play.challenge.onward import carry_on, in_company, to_the_map
from game.ui.play.ending.caveats import uncounted_words
from game.ui.play.ending.story_view import last_speech
from game.ui.play.ending.summary import CardNote, Summary
from game.ui.toolkit import CENTRE, Box, Panel, Place, Word, ease
from game.ui.toolkit.effects import Effects
from game.ui.toolkit.widgets import Column, Drawing, Text, Widget, card, heading
from sprites import theme
from sprites.space import Rays

_STAR: Final = 168
_STEP: Final = 0.8
"""The seconds from one star to the next."""
_SWELL: Final = 0.25
_CUES: Final = ("deliver", "favor", "lead")
_ALTERED: Final = _("No stars: a seat was handed over, or a rival was changed.")
_NO_STARS: Final = {ALTERED: _ALTERED, COMPUTER_PLAYED: _ALTERED, CONCEDED: _("No stars: you conceded.")}


class Debrief(NamedTuple):
    """What a lesson's coach adds."""

    words: Words = ""
    """On the learner's choice."""
    unaided: bool = True


class ChallengeSummary(Summary[Any]):
    before_honours = 0.0
    has_caveats = False
    exit_label = _("Career map")

    def __init__(self, app: App, attempt: Attempt, before: Stars, debrief: Debrief) -> None:
        """`before` has the stars that the person had until now."""
        super().__init__(app, attempt.match)
        self._attempt = attempt
        self._challenge = attempt.challenge
        self._before = before
        self._stars = app.store.people.get(attempt.own_seat.person).stars
        self._earned = attempt.earned
        self.won = bool(self._earned)
        self.confetti = len(self._earned) == STARS
        self.count_seconds = _STEP * (STARS + 0.6) * self.won
        self._verdict = _("Goal reached") if self.won else _("Not this time")
        self._debrief = debrief.words
        if self.confetti and debrief.unaided:
            self._verdict = _("Flawless")
        elif self.confetti:
            self._verdict = _("All three stars")
            self._debrief = join(" ", (debrief.words, _("Flawless takes one sitting, with no hint and no slip.")))
        self._remark = self._choose_remark()

    @property
    def counted(self) -> int:
        return min(STARS, int(self.elapsed / _STEP)) if self.counting else STARS

    def mark_step(self, effects: Effects, describe: Callable[[], list[Panel]]) -> None:
        if (number := self.counted - 1) not in self._earned:
            super().mark_step(effects, describe)
            return
        self.app.audio.play(_CUES[self._earned.index(number)])
        self.app.devices.rumble(self.app.source, 0.4, 0.15)
        for panel in describe():
            if panel.name.endswith("swelling") and (at := panel.where_is("star")):
                effects.particles.burst(at, theme.GOLD, 40, 320)
                effects.particles.ring(at, theme.GOLD, _STAR)

    def cards(self, layers: Layers, foot: Widget) -> list[Widget]:
        state, told, (remark, colour) = self._attempt.judge.run.state, not self.counting, self._remark
        elected = isinstance(state, Plutocracy) and any(state.councilors)
        parts = (
            Drawing(partial(self._draw_stars, layers), height=1.2 * _STAR).padded(theme.GAP),
            layers.apart("verdict", heading(self._verdict, theme.GOLD if self.won else theme.TEXT), told),
            layers.apart("debrief", Text(self._debrief, align=CENTRE), told) if self._debrief else None,
            councilors_row(state, self.match.seats, self._challenge.player) if elected else None,
            Column(*self._goals(theme.BODY), gap=theme.PAD).padded(theme.PAD),
            layers.apart("remark", Text(remark, theme.SMALL, colour, CENTRE).padded(0, theme.GAP), told),
        )
        return [card(_(self._challenge.title), *parts, foot)]

    def _draw_stars(self, layers: Layers, panel: Panel, box: Box) -> None:
        """In an arch. A star that is earned drops onto its place."""
        size = round(box.h / 1.2)
        for number in range(STARS):
            aside, age = number - STARS // 2, self.elapsed - _STEP * (number + 1)
            at = box.centre[0] + aside * 1.43 * size, box.centre[1] + (abs(aside) - 0.5) * size / 10
            lit = number in self._earned and (age >= _SWELL or not self.counting)
            if lit:
                panel.add(Rays(at, 1.68 * size))
            star(panel, at, size, lit)
            if number in self._earned and age >= 0 and not lit:
                swollen = size * (1.6 - 0.6 * round(4 * ease(age / _SWELL)) / 4)
                layers.live("swelling").icon("star", panel.place.to_stage(at), swollen, turns=panel.place.turns)

    def _goals(self, size: int) -> list[Widget]:
        """What is new to one of a company need not be to the others, so they are not told."""
        rows, before = [], self._before.get(self._challenge.key, ())
        for number, progress in enumerate(self._attempt.verdict.progress):
            status = Status.OPEN if number >= self.counted else Status.MET if number in self._earned else Status.FAILED
            figures = [] if status is Status.OPEN else tally(progress._replace(status=status))
            if status is Status.MET and number not in before and not in_company(self.app, self._attempt):
                figures += [theme.GAP, Word(_("New star"), theme.GOOD)]
            colour = theme.TEXT if status is Status.MET else theme.MUTED
            rows.append(goal_row(say(self._challenge.stars[number].words), status, *figures, colour=colour, size=size))
        return rows

    def _choose_remark(self) -> tuple[Words, theme.Colour]:
        attempt, before = self._attempt, self._before
        if reason := attempt.why_no_stars():
            return _NO_STARS.get(reason, uncounted_words(reason)), theme.WARNING
        if in_company(self.app, attempt):
            shared = _("Everybody at the table keeps these stars.")
            return shared if self.won else _("Only the first star passes a lesson."), theme.TEXT
        if len(self._earned) < len(attempt.verdict.stars):
            return _("A hint or a take-back leaves only the first star."), theme.WARNING
        for chapter in catalog.CHAPTERS:
            if catalog.passes_missing(chapter, before) and not catalog.passes_missing(chapter, self._stars):
                return _("A new chapter is open: {chapter}", chapter=_(chapter.title)), theme.GOOD
        if not self.won and any(progress.status is Status.MET for progress in attempt.verdict.progress):
            return _("The other stars count only along with the first."), theme.MUTED
        talks = self.app.settings.banter and isinstance(self.match.state, Plutocracy) and self.match.state.over
        if talks and (said := last_speech(self.match)):
            return _("{who}: “{words}”", who=name(said.corporation), words=said.words), theme.TEXT
        count, most = catalog.star_count(self._stars), len(catalog.CHALLENGES) * STARS
        return _("Stars in your career: {count} of {most}", count=count, most=most), theme.MUTED

    # For a company round a table.

    @property
    def headline(self) -> Words:
        return join(" · ", (_(self._challenge.title), "" if self.counting else self._verdict))

    def standing(self, player: int) -> list[Widget]:
        return [Column(*self._goals(theme.SMALL), gap=2).padded(theme.GAP, 2)]

    def notes(self, player: int) -> list[CardNote]:
        debrief = [CardNote("hint", "", self._debrief)] if self._debrief else []
        return [*super().notes(player), *debrief, CardNote("member" if self.won else "warning", "", self._remark[0])]

    def draw_middle(self, layers: Layers, room: Box, lanes: Mapping[int, Place]) -> None:
        if (height := min(1.2 * _STAR, room.h, room.w / 3.4)) > theme.TARGET:
            self._draw_stars(layers, layers.live("middle", beneath=True), Box.around(room.centre, room.w, height))

    # For all.

    def options(self) -> list[Option]:
        again = Option("again", _("Try again"), partial(carry_on, self.app, self._attempt, self._challenge), "rotate")
        options = [again, Option("map", _("Career map"), self.leave, "star")]
        if following := self._following():
            challenge, words = following
            onward = Option("next", words, partial(carry_on, self.app, self._attempt, challenge), "play")
            options.insert(0 if self.won else 1, onward)
        elif self.won:
            options.reverse()
        return options if self._challenge.key in catalog.SCHOOL else options + self._review()

    def _following(self) -> tuple[Challenge, Words] | None:
        """A company goes through the school in its order, whatever each of them has passed."""
        if in_company(self.app, self._attempt):
            later = catalog.SCHOOL[catalog.SCHOOL.index(self._challenge.key) + 1 :]
            return (catalog.CHALLENGES[later[0]], _("Next lesson")) if later else None
        if following := catalog.next_after(self._challenge, self._stars):
            return following, _("Next: {title}", title=_(following.title)) if self.won else _("Next challenge")
        return None

    def leave(self) -> None:
        to_the_map(self.app, self._attempt)

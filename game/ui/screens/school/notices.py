"""The briefing, an offer or the ending, for a group: the same card at every edge, and anybody may answer."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Final

from controllers.intents import Action, Intent
from game.career import catalog
from game.career.attempt import Attempt
from game.career.catalog import Stars
from game.career.goals import Status
from game.match.seats import Seat
from game.text.message import _
from game.text.names import say
from game.ui.app.app import App
from game.ui.app.dialog import Option
from game.ui.app.screen import Screen
from game.ui.components.challenge_cards import judged_star, star
from game.ui.play.challenge.stars import why_no_stars
from game.ui.play.ending.finale import Finale
from game.ui.screens.career.screen import to_the_map
from game.ui.screens.school.coach import Notice
from game.ui.screens.school.start import carry_on
from game.ui.toolkit import frames, legacy_widgets
from game.ui.toolkit.focus import POINTING
from game.ui.toolkit.geometry import Box, Place
from game.ui.toolkit.legacy_speech import speaking
from game.ui.toolkit.panel import CENTRE, Control, Panel
from game.ui.toolkit.prompts import Prompt
from game.ui.toolkit.viewer import Viewer
from sprites import theme
from sprites.space import Rays
from sprites.text import BOLD, DISPLAY
from sprites.theme import GAP, PAD

_WIDEST: Final = 1040
_WIDE: Final = 900
"""From here on, the stars stand beside the words."""
_DEPTHS: Final = (490, 340)
"""Of a narrow card, and of a wide one."""
_PODIUM: Final = (540, 170)
_TITLE: Final = 50
_STARS: Final = 390
_STAR_ROW: Final = 42
_STAR: Final = 34
_SIDEWAYS: Final = {Action.LEFT: -1, Action.UP: -1, Action.RIGHT: 1, Action.DOWN: 1}


def places_for(whole: Box, seats: Sequence[Seat]) -> list[Place]:
    """The short sides have their whole length, and the long ones what that leaves."""
    places, sides = [], {seat.side for seat in seats}
    for seat in seats:
        frame = Place(whole.inset(GAP), seat.side)
        room = frame.inside
        if seat.side % 2 == 0:
            left, right = ((_DEPTHS[1] + GAP) * ((seat.side + turn) % 4 in sides) for turn in (1, 3))
            room = room.cut_left(left)[1].cut_right(right)[1]
        sharing = sorted((other for other in seats if other.side == seat.side), key=lambda other: -other.half)
        lane = room.columns(len(sharing))[next(index for index, other in enumerate(sharing) if other is seat)]
        width = min(_WIDEST, lane.w)
        strip = lane.cut_bottom(_DEPTHS[width >= _WIDE])[0]
        places.append(frame.part(Box.around(strip.centre, width, strip.h)))
    return places


class _Copies:
    """One notice at each edge, in its reader's language. Keys and pads move one choice, which all copies show."""

    def __init__(self, screen: Screen, attempt: Attempt, notice: Callable[[], Notice], accent: theme.Colour) -> None:
        self._screen = screen
        self._seats = [attempt.own_seat, *attempt.match.extras.company]
        self._notice = notice
        self._accent = accent
        self.chosen = 0

    @property
    def places(self) -> list[Place]:
        return places_for(self._screen.app.stage.box, self._seats)

    def handle(self, intent: Intent) -> None:
        options, screen = self._notice().options, self._screen
        if intent.action in POINTING:
            screen.point(intent)
        elif intent.action in _SIDEWAYS:
            self.chosen = (self.chosen + _SIDEWAYS[intent.action]) % len(options)
            screen.app.audio.play("focus")
        elif intent.action is Action.CONFIRM:
            screen.app.audio.play("confirm")
            self._answer(options[self.chosen])
        elif intent.action in (Action.BACK, Action.PAUSE):
            screen.app.audio.play("back")
            screen.back()

    def _answer(self, option: Option) -> None:
        if self._screen.overlay:
            self._screen.app.screens.close(self._screen)
        option.act()

    def panels(self) -> list[Panel]:
        panels = []
        for number, (seat, place) in enumerate(zip(self._seats, self.places, strict=True)):
            with speaking(seat.language):
                panels.append(self._screen.panel(f"notice{number}", place))
                self._draw(panels[-1], number, self._notice())
        return panels

    def _draw(self, panel: Panel, number: int, notice: Notice) -> None:
        panel.magnify = 1.0
        frames.deco(panel, panel.area, self._accent, 2)
        heading, room = panel.area.inset(PAD, GAP + 4).cut_top(_TITLE)
        wide = panel.area.w >= _WIDE
        buttons, words = room.cut_bottom(legacy_widgets.ROW, GAP)
        panel.text(notice.title, heading, theme.HEADING, self._accent, CENTRE, DISPLAY)
        if notice.stars:
            stars, words = words.cut_right(_STARS, PAD) if wide else words.cut_bottom(len(notice.stars) * _STAR_ROW)
            for (goal, status), row in zip(notice.stars, stars.rows(len(notice.stars), 0), strict=True):
                spot, rest = row.cut_left(_STAR, GAP)
                judged_star(panel, spot.centre, _STAR, status)
                panel.text(goal, rest, colour=theme.GOLD if status is Status.MET else theme.TEXT)
        panel.text(notice.words, words, theme.BODY, align=CENTRE)
        for index, (option, cell) in enumerate(zip(notice.options, buttons.columns(len(notice.options)), strict=True)):
            panel.control(Control(f"{option.key}{number}", cell, partial(self._answer, option), focusable=False))
            frames.tile(panel, cell, index == self.chosen)
            colour = theme.GOLD if index == self.chosen else theme.TEXT
            panel.text(option.label, cell.inset(GAP, 2), theme.BODY, colour, CENTRE, BOLD)


class GroupNotice(Screen):
    overlay = True

    def __init__(
        self, app: App, attempt: Attempt, notice: Callable[[], Notice], accent: theme.Colour = theme.WARNING
    ) -> None:
        super().__init__(app)
        self.copies = _Copies(self, attempt, notice, accent)

    def handle(self, intent: Intent) -> None:
        self.copies.handle(intent)

    def prompts(self) -> list[Prompt]:
        return []

    def compose(self, viewer: Viewer) -> list[Panel]:
        return self.copies.panels()


def group_briefing(app: App, attempt: Attempt) -> GroupNotice:
    challenge = attempt.challenge

    def notice() -> Notice:
        options = [Option("begin", _("Begin")), Option("map", _("Career map"), partial(to_the_map, app))]
        stars = [(say(goal.words), Status.OPEN) for goal in challenge.stars]
        return Notice(f"{_(challenge.title)} · {say(challenge.limit.words)}", _(challenge.briefing), options, stars)

    return GroupNotice(app, attempt, notice, theme.GOLD)


class GroupEnding(Finale[Any]):
    before_honours = 0.0

    def __init__(self, app: App, attempt: Attempt, _before: Stars) -> None:
        self._attempt = attempt
        self._earned = attempt.earned
        flawless = len(self._earned) == len(attempt.challenge.stars)
        super().__init__(app, attempt.match, bool(self._earned), theme.GOLD, flawless)
        self.copies = _Copies(self, attempt, self._notice, theme.GOLD)

    def _notice(self) -> Notice:
        attempt, challenge, earned = self._attempt, self._attempt.challenge, self._earned
        stars = [
            (say(goal.words), Status.MET if number in earned else Status.FAILED)
            for number, goal in enumerate(challenge.stars)
        ]
        options = [
            Option("again", _("Try again"), partial(carry_on, self.app, attempt, challenge)),
            Option("map", _("Career map"), self.back),
        ]
        following = catalog.SCHOOL[catalog.SCHOOL.index(challenge.key) + 1 :]
        if following:
            onwards = partial(carry_on, self.app, attempt, catalog.CHALLENGES[following[0]])
            options.insert(0 if earned else 1, Option("next", _("Next lesson"), onwards))
        elif earned:
            options.reverse()
        verdict = _("Flawless") if len(earned) == len(stars) else _("Goal reached") if earned else _("Not this time")
        words = _("Everybody at the table keeps these stars.") if earned else _("Only the first star passes a lesson.")
        return Notice(f"{_(challenge.title)} · {verdict}", why_no_stars(attempt) or words, options, stars)

    def handle(self, intent: Intent) -> None:
        self.copies.handle(intent)

    def back(self) -> None:
        to_the_map(self.app)

    def prompts(self) -> list[Prompt]:
        return []

    def compose(self, viewer: Viewer) -> list[Panel]:
        return [self._podium(), *self.copies.panels(), self.confetti()]

    def _podium(self) -> Panel:
        """In the middle, if the cards leave it free."""
        panel, middle = self.maker.live("podium"), Box.around(self.app.stage.box.centre, *_PODIUM)
        if not any(place.box.meets(middle) for place in self.copies.places):
            panel.add(*[Rays(middle.centre, middle.w)] * bool(self._earned))
            for number, cell in enumerate(middle.columns(len(self._attempt.challenge.stars))):
                star(panel, cell.centre, middle.h, number in self._earned)
        return panel

"""What a game's last screen says. Each mode has a subclass, and `EndingScreen` shows any of them."""

from collections.abc import Callable, Mapping
from typing import Generic, NamedTuple

from game.career.achievements import ACHIEVEMENTS
from game.career.results import can_be_signed
from game.match.match import G, Match
from game.match.modes import MODES
from game.records.person import Person
from game.text import Words, _
from game.ui.app.app import App
from game.ui.app.dialog import Option
from game.ui.components.announce import announce
from game.ui.components.layers import Layers
from game.ui.components.people.picker import NamePicker
from game.ui.play.ending.caveats import caveats
from game.ui.play.ending.tally import tally_of
from game.ui.toolkit import Box, Panel, Place
from game.ui.toolkit.effects import Effects
from game.ui.toolkit.widgets import Child, Widget
from sprites import theme


class CardNote(NamedTuple):
    icon: str
    title: Words
    words: Words
    colour: theme.Colour = theme.GOLD
    earned: bool = False
    """Its icon is a medal."""
    press: Callable[[], object] | None = None
    """It plays something. Pads and keys have a button for that among the others."""


class Summary(Generic[G]):
    won = False
    confetti = True
    """If it is won."""
    colour = theme.GOLD
    count_seconds = 0.0
    """How long the count takes, until the verdict is told."""
    before_honours = 2.5
    """The verdict then has the screen for so many seconds, unless somebody presses on."""
    widths: tuple[float, ...] = (1000,)
    """Of the full cards."""
    has_caveats = True
    """False where the card's own words say what counts."""
    exit_label = _("Title screen")

    def __init__(self, app: App, match: Match[G]) -> None:
        self.app = app
        self.match = match
        self.elapsed = 0.0
        """Seconds since the count began, at the speed of the animations."""

    def refresh(self) -> None:
        """Read what depends on the results book. Called at first, and whenever the book has changed."""
        self._unsigned = can_be_signed(self.match, self.app.store)
        unsigned = [_("Until it is signed, a guest’s score is in nobody’s record.")] * self._unsigned
        self.tally = tally_of(self.app, self.match)
        readers = (None, *range(len(self.match.seats)))
        self._caveats = {reader: caveats(self.match, reader) + unsigned for reader in readers}

    # The count.

    @property
    def counting(self) -> bool:
        return self.elapsed < self.count_seconds

    @property
    def since_verdict(self) -> float:
        return self.elapsed - self.count_seconds

    @property
    def counted(self) -> int:
        """How many steps of the count are in."""
        return 0

    def mark_step(self, effects: Effects, describe: Callable[[], list[Panel]]) -> None:
        """Called whenever `counted` rises. `describe` tells where things are on the screen."""
        self.app.audio.play("tick")

    # For one viewer.

    def cards(self, layers: Layers, foot: Widget) -> list[Widget]:
        """One card or two. `foot` has the buttons and the caveats."""
        raise NotImplementedError

    # For several round a table, in a mode that can have them.

    @property
    def headline(self) -> Words:
        return ""

    def standing(self, player: int) -> list[Widget]:
        """A few lines under the headline of a person's card."""
        return []

    def notes(self, player: int) -> list[CardNote]:
        """Under those lines. Those that do not fit side by side take turns."""
        gain = self.match.gains.get(player)
        earned = (ACHIEVEMENTS[key] for key in (gain.achievements if gain else ()))
        notes = [CardNote(each.icon, _(each.title), _(each.about), earned=True) for each in earned]
        notes += (CardNote(line.icon, line.title, line.words) for line in reversed(self.tally))
        return notes + [CardNote("warning", "", words) for words in self.caveats(player)]

    def rival_plate(self, player: int) -> Child:
        """What lies at the edge of a seat that is the computer's."""
        return None

    def draw_middle(self, layers: Layers, room: Box, lanes: Mapping[int, Place]) -> None:
        """`room` is what the cards leave free, and `lanes` has each player's edge."""

    # For all.

    def caveats(self, reader: int | None = None) -> list[Words]:
        """Why the result counts for less, or for nothing: for one player, or for all."""
        return self._caveats.get(reader, []) if self.has_caveats else []

    def options(self) -> list[Option]:
        """The likeliest first."""
        return self._usual_options(_("Play again"))

    def _usual_options(self, again: Words, *onward: Option) -> list[Option]:
        app, once_more = self.app, Option("again", again, self.again, "rotate" if onward else "play")
        sign = Option("sign", _("Sign this score"), lambda: app.screens.open(NamePicker(app, self._sign)), "member")
        title = Option("title", _("Back to the title"), self.leave, "home")
        share = Option("share", _("Share"), lambda: app.routes.share(self.match), "star")
        season = Option("season", _("Season"), lambda: app.routes.seasons(self.match.extras.season), "trophy")
        looks = [*[season] * bool(self.tally[1:]), *[share] * self.match.kept, *self._review()]
        return [*onward, once_more, *[sign] * self._unsigned, *looks, title]

    def _sign(self, person: Person) -> None:
        """Put a name to a guest's score."""
        if not person.id:
            return
        signed, earned = self.app.store.people.sign(self.match.extras.id, person.id)
        if not signed:
            self.app.refuse(_("{name} has had a try at this daily challenge already.", name=person.short_name))
            return
        next(seat for seat in self.match.seats if seat.human).give_to(person)
        self.app.preferences.change(person=self.app.person.id or person.id)
        announce(self.app, earned, person.short_name)

    def _review(self) -> list[Option]:
        review = Option("review", _("Review the game"), lambda: self.app.routes.review(self.match), "log")
        return [review] * self.match.state.over

    def again(self) -> None:
        self.app.launch(MODES[self.match.record.game].again(self.app.rng, self.match, self.app.today()))

    def leave(self) -> None:
        self.app.screens.home()

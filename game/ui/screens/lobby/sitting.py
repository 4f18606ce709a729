"""An invitation at every free place and a panel at every taken one. Nothing that one person opens blocks another."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from math import sin
from typing import Final, NamedTuple

from controllers.intents import DIRECTIONS, KEYBOARD, Action, Intent
from game.match.seats import Seat
from game.text.message import Words, _
from game.text.names import device_name, printed_name
from game.ui.app.app import App
from game.ui.app.box_owners import people_in
from game.ui.app.screen import Screen
from game.ui.components.box_badge import BADGE, badge
from game.ui.screens.lobby import own_pages, plates
from game.ui.screens.lobby.choices import more_time
from game.ui.screens.lobby.desk import Desk, Page
from game.ui.screens.lobby.game_pages import GAME, why_not_leave
from game.ui.screens.lobby.orrery import orrery
from game.ui.screens.lobby.place_pages import PLACE, PLACES, PlacePages
from game.ui.screens.lobby.spots import SPOTS, Spot
from game.ui.screens.lobby.state import HOME, LobbyPlayer, LobbyState
from game.ui.toolkit.focus import POINTING, STEPS
from game.ui.toolkit.geometry import HEADINGS, Box, Place, ease, nearest_toward
from game.ui.toolkit.legacy_form import Form
from game.ui.toolkit.legacy_speech import speaking
from game.ui.toolkit.panel import Control, Panel
from game.ui.toolkit.presses import FRESH_SECONDS
from game.ui.toolkit.prompts import Prompt
from game.ui.toolkit.viewer import Viewer
from sprites import theme
from sprites.space import Glow

_ENTRANCE: Final = 0.15
_HOME_DEPTH: Final = 304


class Occasion(NamedTuple):
    """What people sit down for."""

    about: Callable[[], str]
    """Asked in each person's language."""
    start: Callable[[dict[str, Seat]], object]
    """Is given the seats by corporation."""
    fewest: int = 1
    """Corporations."""
    level: str | None = None
    """With one, places can be given to rivals."""
    timed: Callable[[], bool] = lambda: False
    pages: Mapping[str, Page] = {}
    """That of the name `GAME` gets a button on each panel."""
    closed: Callable[[dict[str, Seat]], object] = lambda seats: None


class SittingDown(Screen):
    also_hears = frozenset({Action.ERASE})

    def __init__(self, app: App, occasion: Occasion) -> None:
        super().__init__(app)
        self.party = LobbyState(app.store.people, app.options.turn_seconds)
        self._occasion = occasion
        places = PlacePages(occasion.level)
        self._pages: dict[str, Page] = {
            HOME: self._draw_home,
            own_pages.NAMES: own_pages.draw_names,
            own_pages.KEYS: own_pages.draw_keyboard,
            PLACES: places.draw_plan,
            PLACE: places.draw_place,
            **occasion.pages,
        }
        self._left: dict[Spot, float] = {}
        """When somebody last got up from each place."""

    def closed(self) -> None:
        self.app.devices.typist.stop()
        self.app.boxes.darken()
        self._occasion.closed(self.party.seats)

    def update(self, dt: float) -> None:
        super().update(dt)
        self.app.owners.show(people_in(self.party.seats))
        typist, typing = self.app.devices.typist, self.party.steered_by(KEYBOARD)
        if bool(typing and typing.draft) != typist.active:
            switch = typist.stop if typist.active else typist.start
            switch()

    def settle(self) -> None:
        super().settle()
        self._left.clear()
        for sitter in self.party.sitters:
            sitter.since = -60.0

    def _desk(self, sitter: LobbyPlayer) -> Desk:
        return Desk(self.app, self.party, sitter)

    # Coming and going.

    def _sit(self, spot: Spot) -> None:
        app = self.app
        self._desk(self.party.sit(spot, app.source)).open(HOME, "name")
        app.audio.play("join")
        app.devices.rumble(app.source, 0.5, 0.2)

    def _join(self) -> None:
        """A pad takes over from one that has dropped out, and else a free place."""
        party = self.party
        if away := next((sitter for sitter in party.sitters if sitter.away), None):
            away.device, away.away = self.app.source, False
            self.app.audio.play("join")
        elif party.full:
            self.app.audio.play("refuse")
        else:
            self._sit(party.free_spot(None if party.sitters else self.facing))

    def _get_up(self, sitter: LobbyPlayer) -> None:
        self._left[sitter.spot] = self.app.now
        self.party.remove(sitter.seat)
        self.app.audio.play("leave")

    def device_changed(self, intent: Intent) -> None:
        for sitter in self.party.sitters:
            if sitter.device == intent.source:
                sitter.away = intent.action is Action.LOST
                self._desk(sitter).go_home()

    def _why_not_start(self) -> Words | None:
        return _("It takes at least two corporations.") if len(self.party.seats) < self._occasion.fewest else None

    def _ready(self, sitter: LobbyPlayer) -> None:
        """The last to be ready starts the game."""
        if self.party.awaited_by(sitter):
            sitter.ready, sitter.since = not sitter.ready, self.app.now - _ENTRANCE
        else:
            self._occasion.start(self.party.seats_to_play())

    # Acting.

    def meaning(self) -> Hashable:
        """It never changes, or one person's tap would hold back another's. `may_press` guards each place by itself."""
        return id(self)

    def may_press(self, control: Control, intent: Intent) -> bool:
        spot = _spot_of(control)
        sitter = self.party.sitter_at(spot)
        changed = sitter.since if sitter else self._left.get(spot)
        return changed is None or self.app.now - changed >= FRESH_SECONDS

    def activate(self, control: Control) -> None:
        spot = _spot_of(control)
        sitter = self.party.sitter_at(spot)
        if sitter:
            sitter.focus = control.id.partition("/")[2].removesuffix("/left").removesuffix("/right")
        if True:
            super().activate(control)

    def handle(self, intent: Intent) -> None:
        if intent.action in POINTING:
            self.point(intent)
        elif intent.source.is_pad or intent.source == KEYBOARD:
            self._hear(intent)
        elif intent.source.is_box:
            self.app.owners.pass_on(intent.source, people_in(self.party.seats))

    def _hear(self, intent: Intent) -> None:
        if sitter := self.party.steered_by(intent.source):
            if True:
                if not self._types(sitter, intent):
                    self._steer_panel(sitter, intent)
        elif intent.action is Action.CONFIRM:
            self._join()
        elif intent.action in (Action.BACK, Action.PAUSE):
            # Only somebody who has sat down can take the screen away from those who have.
            if self.party.sitters:
                self.app.audio.play("refuse")
            else:
                super().handle(intent)

    def _types(self, sitter: LobbyPlayer, intent: Intent) -> bool:
        if sitter.draft is None:
            return False
        if intent.action is Action.TYPE:
            sitter.focus = "done"
        if intent.action is Action.PAUSE and intent.source.is_pad:
            own_pages.finish_name(self._desk(sitter))
            return True
        return sitter.draft.takes(intent)

    def _steer_panel(self, sitter: LobbyPlayer, intent: Intent) -> None:
        """A panel faces its owner, so their up is its up."""
        prefix, action = f"{sitter.spot.key}/", intent.action
        controls = {each.id.removeprefix(prefix): each for each in self._panel(sitter).controls}
        control = controls[sitter.focus]
        if action in DIRECTIONS:
            cells = [(key, each.box) for key, each in controls.items() if not key.endswith(("/left", "/right"))]
            if target := nearest_toward(control.box, HEADINGS[DIRECTIONS.index(action)], cells):
                sitter.focus = target
                self.app.audio.play("focus")
        elif action in STEPS and (adjust := control.adjust or controls.get("corporation", control).adjust):
            self.app.audio.play("adjust")
            adjust(STEPS[action])
        elif action is Action.CONFIRM and self.may_press(control, intent):
            self.activate(control)
        elif action in (Action.BACK, Action.PAUSE):
            way_back = "back" if "back" in controls else "ready" if sitter.ready else "leave"
            if action is Action.PAUSE and intent.source.is_pad and sitter.page == HOME:
                self.activate(controls["ready"])
            elif way_back == "ready":
                sitter.ready = False
            else:
                self.activate(controls[way_back])

    # Showing.

    def prompts(self) -> list[Prompt]:
        return []

    def compose(self, viewer: Viewer) -> list[Panel]:
        app, party = self.app, self.party
        art, seconds = self.maker.live("orrery"), 0.0 if app.settings.reduced_motion else self.age
        art.add(*orrery(app.stage.box.centre, seconds, list(party.seats)))
        panels = [art]
        for spot in SPOTS:
            if sitter := party.sitter_at(spot):
                panels += self._at_a_place(sitter)
            elif not party.full:
                panels += self._vacant(spot, art, seconds)
        return panels

    def _strip(self, spot: Spot, size: tuple[float, float], above: float = theme.PAD) -> Place:
        lane = spot.lane(self.app.stage.box)
        strip = lane.inside.cut_bottom(above)[1].cut_bottom(size[1])[0]
        return lane.part(Box.around(strip.centre, min(strip.w, size[0]), strip.h))

    def _vacant(self, spot: Spot, art: Panel, seconds: float) -> list[Panel]:
        seat, sit = self.party.seat_at(spot), partial(self._sit, spot)
        panel = self.panel(spot.key, self._strip(spot, plates.RIVAL if seat else plates.INVITATION))
        if seat:
            plates.draw_rival(panel, seat, self.party.corporation(seat), sit)
            return [_owned(panel, spot)]
        pointing = self.app.source.is_pointer
        plates.draw_invitation(panel, _("Tap to join") if pointing else _("Tap, or confirm on a pad or keys"), sit)
        light = round(3 + 2 * sin(seconds * 2 - SPOTS.index(spot))) / 12
        art.marks.insert(0, Glow(panel.place.box.centre, 520, theme.mix(theme.SPACE, theme.GOLD, light)))
        if self.party.sitters:
            return [_owned(panel, spot)]
        way_out = Form(self.panel(f"{spot.key}-out", self._strip(spot, (300, 64), panel.area.h + 28)), theme.LINE)
        way_out.button("title", way_out.panel.area, _("Back to the title"), self.back, "home")
        above = self._strip(spot, BADGE, panel.area.h + 100)
        boxes = badge(self.maker, f"{spot.key}-box", above, len(self.app.boxes.connected))
        return [_owned(panel, spot), _owned(way_out.panel, spot), *boxes]

    def _at_a_place(self, sitter: LobbyPlayer) -> list[Panel]:
        panel, spot = self._panel(sitter), sitter.spot
        if not self.app.settings.reduced_motion:
            panel.alpha = ease(0.5 + (self.app.now - sitter.since) / _ENTRANCE / 2)
        if sitter.page != HOME:
            return [panel]
        place = self._strip(spot, (panel.area.w - 2 * theme.PAD, plates.NOTICE), panel.area.h + 2)
        with speaking(sitter.seat.language):
            facts = " · ".join([self._occasion.about(), *self._box_at(sitter)]), *self._status(sitter)
            return [self.maker.kept(f"{spot.key}-notice", place, plates.draw_notice, *facts), panel]

    def _box_at(self, sitter: LobbyPlayer) -> list[Words]:
        own = self.app.owners.box_of(self.party.corporation(sitter.seat), people_in(self.party.seats))
        return [device_name(own) if own else _("Timer box")] * bool(self.app.boxes.connected)

    def _status(self, sitter: LobbyPlayer) -> tuple[Words, theme.Colour]:
        awaited = self.party.awaited_by(sitter)
        if sitter.away:
            return _("{device} has dropped out.", device=device_name(sitter.device)), theme.WARNING
        if len(self.party.seats) < self._occasion.fewest:
            return _("Wait for a friend, or seat a rival."), theme.TEXT
        if typing := [other for other in awaited if other.draft]:
            return _("{who} is entering a name.", who=self._name(typing[0])), theme.WARNING
        if len(awaited) > 1:
            return _("Waiting for {count} others", count=len(awaited)), theme.MUTED
        if awaited:
            return _("Waiting for {who}", who=self._name(awaited[0])), theme.MUTED
        return _("Start when you like."), theme.GOOD

    def _name(self, sitter: LobbyPlayer) -> Words:
        return sitter.seat.short_name or printed_name(self.party.corporation(sitter.seat))

    def _panel(self, sitter: LobbyPlayer) -> Panel:
        """With the focus on something that is there."""
        panel = self._describe(sitter)
        if all(control.id != sitter.focus for control in panel.controls):
            sitter.focus = panel.controls[0].id
            panel = self._describe(sitter)
        return _owned(panel, sitter.spot)

    def _describe(self, sitter: LobbyPlayer) -> Panel:
        spot, colour = sitter.spot, theme.CORPORATIONS[self.party.corporation(sitter.seat)]
        steered = self.party.steered_by(sitter.device) is sitter and not sitter.device.is_pointer
        keyed = self.app.source == KEYBOARD and self.party.steered_by(KEYBOARD) is sitter
        focus = sitter.focus if steered or keyed else ""
        form = Form(
            self.maker.of(Viewer(language=sitter.seat.language, focus=focus)).panel(
                spot.key, spot.lane(self.app.stage.box)
            ),
            colour,
        )
        with speaking(sitter.seat.language):
            self._pages[sitter.page](form, self._desk(sitter))
        return form.close()

    def _draw_home(self, form: Form, desk: Desk) -> None:
        sitter, occasion = desk.sitter, self._occasion
        own_pages.draw_identity(form, desk)
        game, places, leave = form.row().columns(3, 0)
        if GAME in self._pages:
            form.button("game", game, _("Options"), partial(desk.open, GAME, "setup"), "settings")
        else:
            form.button("title", game, _("Back"), self.back, "home", why_not_leave(desk))
        plan = partial(desk.open, PLACES, f"spot/{self.party.free_spot().key}")
        form.button("places", places, _("Rivals, places") if occasion.level else _("Places"), plan, "seat")
        form.button("leave", leave, _("Get up"), partial(self._get_up, sitter), "close")
        ready = form.row()
        if occasion.timed():
            clock, ready = ready.columns(2, 0)
            seconds = _("{count} seconds", count=sitter.seat.seconds)
            form.stepper("seconds", clock, seconds, partial(more_time, sitter.seat))
        press = partial(self._ready, sitter)
        if not self.party.awaited_by(sitter):
            form.button("ready", ready, _("Start the game"), press, "", self._why_not_start(), theme.GOLD)
        elif sitter.ready:
            form.button("ready", ready, _("You are ready"), press, "check", lit=theme.GOOD)
        else:
            form.button("ready", ready, _("I am ready"), press, lit=theme.GOLD)


def _owned(panel: Panel, spot: Spot) -> Panel:
    """Its controls are named after their place, and are kept out of the one focus that a screen has."""
    for control in panel.controls:
        control.key, control.focusable = f"{spot.key}/{control.id}", False
    return panel


def _spot_of(control: Control) -> Spot:
    return next(spot for spot in SPOTS if control.id.startswith(spot.key))

"""The lobby. A couch is one viewer, who sees every seat. At a table each person is one, and none blocks another."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from math import inf, sin
from typing import Final

from controllers.intents import KEYBOARD, Action, Device, Intent
from game.match.seats import Seat, SeatSpot
from game.text import Words, _
from game.ui.app.app import App
from game.ui.app.box_owners import people_in
from game.ui.components.door_art import orrery
from game.ui.components.lobby_choices import LobbyChoices
from game.ui.components.pages import PageScreen, PageStack
from game.ui.components.people.portraits import Gallery
from game.ui.screens.lobby import options, seats
from game.ui.screens.lobby.context import LobbyContext
from game.ui.screens.lobby.state import SPOTS, LobbyPlayer, LobbyState, spot_key, spot_of
from game.ui.screens.lobby.venue import LobbyVenue
from game.ui.toolkit import Control, Panel, Viewer, ease, edges
from game.ui.toolkit.focus import POINTING, STEPS
from game.ui.toolkit.presses import FRESH_SECONDS
from game.ui.toolkit.prompts import Prompt
from sprites import theme
from sprites.space import Glow

Start = Callable[[Sequence[Seat]], object]

_COUCH_WIDTH: Final = 1872
_VACANT_WIDTH: Final = 500
_FADE: Final = 0.3


class LobbyScreen(PageScreen):
    lane_depths = (532.0, 404.0)
    """Each holds a keyboard."""

    def __init__(self, app: App, occasion: Words = "", start: Start | None = None) -> None:
        """For a new game; or for an `occasion` that people sit down for at a table, and `start` then gets them."""
        super().__init__(app)
        still_here = app.seated_devices & {KEYBOARD, *(pad.source for pad in app.devices.pads())}
        recalled = LobbyChoices.recall(app.settings.lobby, app.options.turn_seconds, still_here)
        recalled = LobbyChoices() if start else recalled
        self.state = state = LobbyState(recalled, app.store.people, app.rng, app.options.turn_seconds)
        self.choices = state.choices
        self.choices.season = app.store.seasons.running_as(self.choices.season)
        self._phones = LobbyVenue(app, state)
        self.venue = None if start else self._phones
        self._occasion, self._start_occasion = occasion, start
        self._places = {spot: PageStack(app, Viewer(*spot, key=f"{spot_key(spot)}/"), True) for spot in SPOTS}
        self._spots: dict[LobbyPlayer, SeatSpot] = {}
        """Where everybody sat when the viewers were last arranged."""
        self.focus = "start"
        # Nobody knows who has come to a table, so only a couch has the last game's seats.
        if not (start or app.preferences.table):
            state.use_couch(recalled.seats, app.source)
            self._phones.recall()
            if len(state.players) == 1 and not (state.players[0].seat.person or state.players[0].seat.phone):
                state.name(state.players[0].seat, app.person)
        self.arrange()

    def pages_of(self, viewer: Viewer) -> PageStack:
        return self._places[viewer.spot] if viewer.key else self.pages

    def _context(self, pages: PageStack) -> LobbyContext:
        return LobbyContext(self.app, self.state, pages, self._occasion, self._start, self.back, self._set_layout)

    def _viewer_of(self, player: LobbyPlayer) -> Viewer:
        return self._places[spot_of(player.seat)].viewer

    def viewer_for(self, source: Device) -> Viewer:
        player = self.state.steered_by(source) if self.at_edges else None
        return self._viewer_of(player) if player else self.pages.viewer

    def steers(self, viewer: Viewer) -> bool:
        """Of those who share a pad, only the one whose turn it is."""
        return super().steers(viewer) and (viewer.device is None or self.viewer_for(viewer.device) is viewer)

    def arrange(self) -> None:
        """Make the viewers follow the state. Every place keeps its lane, so no card moves when somebody comes."""
        state = self.state
        self.at_edges = state.host is None
        self.sideways_adjusts, self.linear = not self.at_edges, not (self.at_edges or self.pages.opened)
        lanes = edges.lanes(self.app.stage.box, SPOTS, [self.lane_depths[spot.side % 2] for spot in SPOTS])
        for (spot, pages), lane in zip(self._places.items(), lanes, strict=True):
            pages.viewer.side, pages.viewer.area, pages.viewer.depth = spot.side, lane, lane.inside.h
            self._follow(pages, state.player_at(spot) if self.at_edges else None)
        self._spots = {player: spot_of(player.seat) for player in state.players}
        self.viewers = [self._viewer_of(player) for player in state.players if self.at_edges] or [self.pages.viewer]
        super().arrange()

    def _follow(self, pages: PageStack, player: LobbyPlayer | None) -> None:
        """A place starts afresh whenever somebody comes or goes, and when their pad drops out."""
        viewer, seat = pages.viewer, player.seat if player else Seat()
        if viewer.device != seat.device or (player and self._spots.get(player) != viewer.spot):
            pages.close_all()
            viewer.focus = "ready" if player in self._spots else "name"
        viewer.language, viewer.device = seat.language, seat.device
        if player:
            pages.accent = theme.CORPORATIONS[self.state.corporation(seat)]
            player.busy, player.typing = bool(pages.opened), pages.typing
            player.ready &= not player.busy

    def revealed(self) -> None:
        """A season may have ended meanwhile."""
        super().revealed()
        self.choices.season = self.app.store.seasons.running_as(self.choices.season)

    def update(self, dt: float) -> None:
        super().update(dt)
        self.app.owners.show(people_in(self.state.seats))

    def settle(self) -> None:
        super().settle()
        for pages in (self.pages, *self._places.values()):
            pages.since = -inf

    def closed(self) -> None:
        super().closed()
        app = self.app
        app.boxes.darken()
        if not self._start_occasion:
            self._phones.close(starting=False)
            chosen = self.choices if self.state.players or not self.at_edges else replace(self.choices, seats={})
            first = next((seat.person for seat in chosen.in_order() if seat.human and not seat.phone), "")
            devices = {seat.device for seat in chosen.seats.values() if seat.human and seat.device}
            app.seated_devices = devices if len(devices) > 1 else set()
            stored = chosen.to_store(app.settings.lobby, app.options.turn_seconds)
            # Whoever has given their name here need not give it again for the career and the solo games.
            app.preferences.change(lobby=stored, person=app.person.id or first)

    def _start(self) -> None:
        self._phones.close(starting=True)
        app, chosen, seated = self.app, self.choices, self.state.seats_to_play()
        if self._start_occasion:
            self._start_occasion([*seated.values()])
        else:
            app.launch(chosen.record(app.rng, seated))

    def show_phones(self) -> None:
        options.show_phones(self._context(self.pages))

    def _set_layout(self, layout: str) -> None:
        self.app.preferences.change(layout=layout)
        if layout == "table":
            self.state.use_table(self.app.source)
        else:
            self.state.use_couch(self.state.seats_to_play(), self.app.source)
            self.pages.viewer.side, self.pages.viewer.focus = 0, "layout"
            self.app.face(0)

    # Showing.

    def compose(self, viewer: Viewer) -> list[Panel]:
        pages = self.pages_of(viewer)
        if pages.opened:
            width = Gallery.width if isinstance(pages.opened[-1], Gallery) else None
            panel = self.card(viewer, self.content(viewer), width)
        elif not self.at_edges:
            panel = self.card(viewer, seats.couch_seats(self._context(pages)), _COUCH_WIDTH)
        elif viewer.key and (player := self.state.player_at(viewer.spot)):
            panel = self.card(viewer, seats.own_card(self._context(pages), player))
        else:
            return []
        fade = 1.0 if self.app.settings.reduced_motion else ease(0.5 + (self.app.now - pages.since) / _FADE)
        return [panel.faded(fade)]

    def backdrop(self) -> list[Panel]:
        """At a table: the Solar System, and the places where no person sits."""
        if not self.at_edges:
            return []
        app, state, art = self.app, self.state, self.maker.of(self.pages.viewer).live("orrery")
        seconds, cards = 0.0 if app.settings.reduced_motion else self.age, []
        for index, (spot, pages) in enumerate(self._places.items()):
            if not (state.full or state.player_at(spot)):
                node = seats.vacant_card(self._context(pages), partial(self._sit, spot))
                cards.append(self.card(pages.viewer, node.padded(0, 12), _VACANT_WIDTH))
                light = 0 if state.seat_at(spot) else round(3 + 2 * sin(seconds * 2 - index)) / 12
                foot = edges.at_foot(cards[-1].place, _VACANT_WIDTH, 160).box.centre
                art.add(Glow(foot, 520, theme.mix(theme.SPACE, theme.GOLD, light)))
        art.add(*orrery(app.stage.box.centre, seconds, [*state.seats]))
        return [art, *cards]

    def prompts(self) -> list[Prompt]:
        if self.pages.opened:
            return super().prompts()
        move, _select, back = super().prompts()
        own = [Prompt(Action.OTHER, _("Name")), Prompt(Action.EXPLAIN, _("Portrait"))]
        naming = [] if self.prompt_source().is_pointer else own
        joining = Prompt(Action.CONFIRM, _("Select; on a new pad, join"))
        return [move, joining, *naming, Prompt(Action.LESS, _("Corporation")), back]

    # Acting.

    def may_press(self, control: Control, intent: Intent) -> bool:
        """Each place is guarded by itself against a double tap, so that one person's never holds back another's."""
        changed = (pages.since for pages in self._places.values() if pages.viewer.key == control.viewer)
        return self.app.now - next(changed, -inf) >= FRESH_SECONDS

    def device_changed(self, intent: Intent) -> None:
        if intent.action is Action.LOST:
            self.state.lose(intent.source)
        else:
            self.state.replace_lost(intent.source, intent.source)

    def handle(self, intent: Intent) -> None:
        state, source = self.state, intent.source
        at_home = not (intent.action in POINTING or self.pages_of(self.viewer_for(source)).opened)
        if source.is_box:
            self.app.owners.pass_on(source, people_in(state.seats))
        elif at_home and intent.action is Action.CONFIRM and state.is_new(source) and state.join(source, self.facing):
            self._greet()
        elif not (at_home and (self._table_button if self.at_edges else self._couch_button)(intent)):
            super().handle(intent)
        self.arrange()

    def _sit(self, spot: SeatSpot) -> None:
        if self.state.sit(spot, self.app.source):
            self._greet()

    def _greet(self) -> None:
        self.app.audio.play("join")
        self.app.devices.rumble(self.app.source, 0.5, 0.2)

    def _couch_button(self, intent: Intent) -> bool:
        """The buttons that act on a device's own seat, wherever the focus is. Returns whether it was one of those."""
        state, source, action = self.state, intent.source, intent.action
        playable = state.played_by(source)
        own = next((seat for seat in playable if seat.device == source), None)
        if action is Action.BACK and own and source != state.host:
            self.app.audio.play("leave")
            state.hand_over(state.corporation(own), None)
        elif action is Action.OTHER and playable:
            self.app.audio.play("confirm")
            seats.choose_who(self._context(self.pages), min(playable, key=lambda seat: bool(seat.name)))
        elif action is Action.EXPLAIN and playable:
            self.app.audio.play("confirm")
            in_focus = (seat for seat in playable if self.focus.endswith(f"/{state.corporation(seat)}"))
            seats.choose_portrait(self._context(self.pages), next(in_focus, own or playable[0]))
        elif action in STEPS and (own or (source == KEYBOARD and playable)):
            self.app.audio.play("adjust")
            state.change_corporation(own or playable[0], STEPS[action])
        else:
            return False
        return True

    def _table_button(self, intent: Intent) -> bool:
        """The same for a person's own card. Only they can take the screen away from those who have sat down."""
        action, player = intent.action, self.state.steered_by(intent.source)
        leaving = action in (Action.BACK, Action.PAUSE)
        if player is None or intent.source.is_pointer:
            if (leaving or action is Action.CONFIRM) and self.state.players:
                self.app.audio.play("refuse")
            return bool(self.state.players)
        viewer = self._viewer_of(player)
        controls = {control.key: control for panel in self.compose(viewer) for control in panel.controls}
        adjust = controls.get(viewer.focus, controls["name"]).adjust or controls["corporation"].adjust
        if action in STEPS and adjust:
            self.app.audio.play("adjust")
            adjust(STEPS[action])
        elif action is Action.EXPLAIN:
            self.activate(controls["portrait"])
        elif action is Action.PAUSE and intent.source.is_pad:
            self.activate(controls["ready"])
        elif leaving and player.ready:
            player.ready = False
        elif leaving:
            self.activate(controls["leave"])
        return leaving or action in (*STEPS, Action.EXPLAIN)

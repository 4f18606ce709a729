"""The lobby in front of a couch: who plays which corporation with what, and which game it is to be."""

from collections.abc import Callable
from functools import partial

from controllers.intents import KEYBOARD, MOUSE, Action, Device, Intent
from game.career.admission import introduce
from game.match.rivals import RIVALS
from game.match.seats import TURN_SECONDS, Holder, Seat, settle_sides
from game.rules.plutocracy import tables as t
from game.text.message import _
from game.text.names import name
from game.ui.app.app import App
from game.ui.app.box_owners import people_in
from game.ui.app.screen import Screen
from game.ui.components.box_badge import about_boxes
from game.ui.screens.lobby.choices import ABOUT, VARIANT_ICONS, recall, remember, start_game
from game.ui.screens.lobby.daily import DailyMenu
from game.ui.screens.lobby.favors import FavorPicker
from game.ui.screens.lobby.seats import choose_who, draw_seat
from game.ui.toolkit import legacy_widgets
from game.ui.toolkit.focus import STEPS
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.panel import CENTRE, Panel
from game.ui.toolkit.prompts import Prompt
from game.ui.toolkit.viewer import Viewer
from sprites import theme


class Lobby(Screen):
    linear = True

    def __init__(self, app: App, switched: Callable[[], object] = lambda: None) -> None:
        """`switched` is called once another layout has been chosen."""
        super().__init__(app)
        self.choices = choices = recall(app)
        self._switched = switched
        self.focus = "start"
        self.host = app.source
        self._away: dict[Device, list[Seat]] = {}
        self.seconds = app.options.turn_seconds
        people = [seat for seat in choices.in_order() if seat.human]
        for seat in choices.seats.values():
            seat.language = ""
        if people and self.host.is_pad:
            for seat in people:
                seat.device = self.host
        settle_sides(choices.in_order())
        introduce(choices.in_order(), app.store.people)
        if len(people) == 1 and not people[0].person:
            people[0].give_to(app.person)
        choices.cast(app.rng)

    def closed(self) -> None:
        remember(self.app, self.choices)
        self.app.boxes.darken()

    def update(self, dt: float) -> None:
        super().update(dt)
        self.app.owners.show(people_in(self.choices.seats))

    # Joining and leaving.

    def _new_seat(self) -> Seat:
        return Seat(seconds=self.seconds or TURN_SECONDS)

    def _free_corporation(self) -> str | None:
        """For a newcomer: a seat that shares its device with an earlier one, else the computer's or an empty one."""
        seats, seen = self.choices.seats, set()
        for key in t.CORPORATIONS:
            if key in seats and seats[key].human:
                if seats[key].device in seen:
                    return key
                seen.add(seats[key].device)
        return next((key for key in t.CORPORATIONS if key not in seats or not seats[key].human), None)

    def _join(self, source: Device, key: str) -> None:
        seats = self.choices.seats
        for seat in seats.values():
            if seat.human and seat.device is None:
                seat.device = KEYBOARD if self.host == MOUSE else self.host
        self._hand_over(key, Holder(device=source))
        self.app.audio.play("join")
        self.app.devices.rumble(source, 0.5, 0.2)

    def _hand_over(self, key: str, holder: Holder | None) -> None:
        seats = self.choices.seats
        count = len(seats)
        if holder is None:
            seats.pop(key, None)
        else:
            seats.setdefault(key, self._new_seat()).hand_to(holder)
        if len(seats) != count:
            self.choices.reseat()
        self.choices.cast(self.app.rng)

    def _change_corporation(self, key: str, step: int) -> None:
        seats = self.choices.seats
        target = t.CORPORATIONS[(t.CORPORATIONS.index(key) + step) % len(t.CORPORATIONS)]
        mine, theirs = seats.pop(key), seats.pop(target, None)
        seats.update({target: mine, **({key: theirs} if theirs else {})})
        self.app.audio.play("adjust")

    def handle(self, intent: Intent) -> None:
        source, choices = intent.source, self.choices
        pad, own = source.is_pad, choices.corporation_of(source)
        seated = (
            own is not None
            or source == self.host
            or (not pad and any(seat.accepts(source) for seat in choices.seats.values()))
        )
        if source.is_box:
            self.app.owners.pass_on(source, people_in(choices.seats))
        elif (
            intent.action is Action.CONFIRM
            and not seated
            and (pad or source == KEYBOARD)
            and (key := self._free_corporation())
        ):
            self._join(source, key)
        elif intent.action is Action.BACK and own and source != self.host:
            self._hand_over(own, None)
            self.app.audio.play("leave")
        elif intent.action is Action.OTHER and (key := self._seat_to_name(source)):
            self.app.audio.play("confirm")
            choose_who(self.app, choices, key)
        elif intent.action in STEPS and (key := own or self._hosts_corporation(source)):
            self._change_corporation(key, STEPS[intent.action])
        else:
            super().handle(intent)

    def _seat_to_name(self, source: Device) -> str | None:
        """Of the seats that a device plays, the first without a name."""
        seats = self.choices.seats
        own = [key for key in t.CORPORATIONS if key in seats and seats[key].accepts(source)]
        return min(own, key=lambda key: bool(seats[key].name), default=None)

    def _hosts_corporation(self, source: Device) -> str | None:
        seats = self.choices.seats
        return (
            next((key for key in t.CORPORATIONS if key in seats and seats[key].accepts(source)), None)
            if source == KEYBOARD
            else None
        )

    def device_changed(self, intent: Intent) -> None:
        """The seat of a pad that drops out is open to any device until it is back."""
        if intent.action is Action.LOST:
            self._away[intent.source] = [seat for seat in self.choices.seats.values() if seat.device == intent.source]
        for seat in self._away.get(intent.source, ()):
            if intent.action is Action.LOST:
                seat.device = None
            elif seat.human and seat.device is None:
                seat.device = intent.source

    def _set_layout(self, layout: str) -> None:
        self.app.preferences.change(layout=layout)
        self._switched()

    def _open_daily(self) -> None:
        self.app.screens.open(DailyMenu(self.app))

    # Showing.

    def prompts(self) -> list[Prompt]:
        move, select, back = super().prompts()
        joining = Prompt(Action.CONFIRM, _("Select; on a new pad, join"))
        return [
            *([move, joining] if self.room.w > self.room.h else [select]),
            *[Prompt(Action.OTHER, _("Your name"))] * (not self.prompt_source().is_pointer),
            Prompt(Action.LESS, _("Your corporation")),
            back,
        ]

    def compose(self, viewer: Viewer) -> list[Panel]:
        seats, options = self.pair(1000, 800, 924)
        for key, row in zip(t.CORPORATIONS, seats.area.rows(4), strict=True):
            draw_seat(seats, row, self.app, self.choices, key, partial(self._hand_over, key))
        self._options(options, legacy_widgets.card(options, _("New game")))
        return [seats, options]

    def _options(self, panel: Panel, box: Box) -> None:
        choices = self.choices
        start, box = box.cut_bottom(88, theme.GAP)
        about, box = box.cut_bottom(124)
        rows = iter(box.stack(7, legacy_widgets.ROW + 4))
        setups = [(True, _("Basic")), (False, _("Random"))]
        legacy_widgets.choice(
            panel, "setup", next(rows), _("Set-up"), setups, choices.basic, partial(setattr, choices, "basic")
        )
        for variant, icon in VARIANT_ICONS.items():
            on = variant in choices.variants
            legacy_widgets.toggle(
                panel, variant, next(rows), name(variant), on, partial(choices.set_variant, variant), icon
            )
            if on and variant == t.TIME_PRESSURE:
                legacy_widgets.toggle(
                    panel,
                    "hints",
                    next(rows).cut_left(56)[1],
                    _("Allow hints"),
                    choices.hints,
                    partial(setattr, choices, "hints"),
                )
            if on and variant == t.PASSENGERS:
                row = next(rows).cut_left(56)[1]
                label = _("Favors") if choices.favors else _("Favors: drawn at random")
                legacy_widgets.button(
                    panel, "favors", row, label, lambda: self.app.screens.open(FavorPicker(self.app, choices)), align=0
                )
                for index, favor in enumerate(choices.favors):
                    panel.icon(favor, (row.right - 42 - 54 * index, row.centre[1]), 44)
        if self.app.access.may_set_up:
            layouts = [("couch", _("Couch")), ("table", _("Table"))]
            layout = self.app.preferences.layout
            legacy_widgets.choice(panel, "layout", next(rows), _("Layout"), layouts, layout, self._set_layout)
        too_few = _("It takes at least two corporations.") if len(choices.seats) < 2 else None
        words = _("To pass one device around, give it several corporations.")
        if boxes := self.app.boxes.connected:
            panel.icon("box", (panel.area.right - 76, 54), 52, theme.GOOD)
            words = about_boxes(len(boxes), bool(self.app.owners.dealt(people_in(choices.seats))))
        words = _(ABOUT[self.focus]) if self.focus in ABOUT else words
        seat = choices.seats.get(self.focus.removeprefix("name/"))
        if seat and seat.rival:
            words = _(RIVALS[seat.rival].about)
        panel.text(
            too_few or words, about.inset(theme.GAP), theme.BODY, theme.WARNING if too_few else theme.MUTED, CENTRE
        )
        daily, start = start.cut_left(start.w * 0.44, theme.GAP)
        legacy_widgets.button(panel, "daily", daily, _("Daily challenge"), self._open_daily, "calendar")
        legacy_widgets.button(
            panel, "start", start, _("Start the game"), partial(start_game, self.app, choices), why_not=too_few
        )

"""Telling the players what has changed around the game: pads, the timer box and the disk."""

from controllers.box.status import BoxState
from controllers.intents import Action, Intent
from game.rules.words import N_
from game.text import Words, _, device_name, say
from game.text.box import describe
from game.ui.app.app import App
from game.ui.screens.settings.controls import GuideCard
from game.ui.toolkit import holders_of
from sprites import theme


class Notices:
    def __init__(self, app: App) -> None:
        self._app = app
        self._revision = app.devices.revision
        self._box_status = app.boxes.status

    def device_changed(self, intent: Intent) -> None:
        app, source = self._app, intent.source
        to = holders_of(source, app.viewers)

        def about(message: str) -> Words:
            return _(message, device=device_name(source))

        if source.is_box:
            others = app.boxes.connected.keys() - {source}
            if others and intent.action is Action.LOST:
                app.notify(about(N_("{device} is disconnected.")), theme.WARNING, "box", "disconnect")
            elif others and source.box_number > 1:
                app.notify(about(N_("{device} is connected.")), theme.GOOD, "box", "connect")
            elif intent.action is Action.LOST:
                gone = _("The timer box is gone. The clock on screen goes on.")
                app.notify(gone, theme.WARNING, "box", "disconnect")
        elif intent.action is Action.LOST:
            app.notify(about(N_("{device} is disconnected.")), theme.WARNING, "pad", "disconnect", to)
        elif any(pad.source == source and not pad.mapped for pad in app.devices.pads()):
            if app.access.may_set_up:
                unknown = N_("An unknown joystick is connected. Press one of its buttons to set it up.")
                app.notify(about(unknown), icon="pad")
        else:
            app.source = source
            app.notify(about(N_("{device} is connected.")), theme.GOOD, "pad", "connect", to)
            if app.devices.lacking(source):
                chords = N_("{device} lacks some buttons. The prompts show what to hold instead.")
                app.notify(about(chords), icon="pad", to=to)

    def look_around(self) -> None:
        """For whatever changes without an event."""
        app = self._app
        app.warnings += (*app.store.take_notices(), *(app.window.take_notices() if app.window else ()))
        # They name files, so in a kiosk they wait for the operator.
        while app.warnings and app.access.sees_files and not app.toasts.full:
            app.notify(say(app.warnings.pop(0)), theme.WARNING, "warning")
        if (status := app.boxes.status) != self._box_status:
            same_state, self._box_status = status.state is self._box_status.state, status
            if status.state is not BoxState.SEARCHING and not same_state and app.access.sees_files:
                colour = theme.GOOD if status.state is BoxState.CONNECTED else theme.WARNING
                app.notify(say(describe(status)), colour, "box")
        if not app.access.may_set_up:
            app.devices.cancel_guide()
        if app.devices.guide and not any(isinstance(screen, GuideCard) for screen in app.screens):
            app.screens.open(GuideCard(app))
        if app.devices.revision != self._revision:
            self._revision = app.devices.revision
            app.preferences.change(bindings=app.devices.bindings.to_json())

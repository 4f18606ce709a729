"""Telling the players what has changed around the game: pads, the timer box and the disk."""

from controllers.box.status import BoxState
from controllers.intents import Action, Intent
from game.text import _, device_name, say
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
        to, device, lost = holders_of(source, app.viewers), device_name(source), intent.action is Action.LOST
        news = _("{device} is disconnected.", device=device) if lost else _("{device} is connected.", device=device)
        colour, cue = (theme.WARNING, "disconnect") if lost else (theme.GOOD, "connect")
        if source.is_box:
            others = app.boxes.connected.keys() - {source}
            if others and (lost or source.box_number > 1):
                app.notify(news, colour, "box", cue)
            elif lost:
                app.notify(_("The timer box is gone. The clock on screen goes on."), colour, "box", cue)
        elif lost:
            app.notify(news, colour, "pad", cue, to)
        elif any(pad.source == source and not pad.mapped for pad in app.devices.pads()):
            if app.access.may_set_up:
                app.notify(_("An unknown joystick is connected. Press one of its buttons to set it up."), icon="pad")
        else:
            app.source = app.source if app.expects_touch else source
            app.notify(news, colour, "pad", cue, to)
            if app.devices.lacking(source):
                chords = _("{device} lacks some buttons. The prompts show what to hold instead.", device=device)
                app.notify(chords, icon="pad", to=to)

    def report_changes(self) -> None:
        """Report what changes without an event: the disk, the timer box and the bindings."""
        app = self._app
        app.warnings += (*app.store.take_notices(), *(app.window.take_notices() if app.window else ()))
        while app.phones.notices:
            app.warnings.append(app.phones.notices.pop(0))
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

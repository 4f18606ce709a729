"""Timer boxes that a script plugs in and presses. No port and no drive is looked at."""

from controllers.box import protocol
from controllers.box.boxes import TimerBoxes
from controllers.box.link import Link
from controllers.box.protocol import About, ClockFace, Lamp, Setup
from controllers.box.status import BoxState, BoxStatus
from controllers.box.uf2 import Drive
from controllers.intents import Action, Device, Intent
from game.ui.app.app import App
from game.ui.app.box_owners import Owners

NEW = About(protocol.FIRMWARE, Setup(90, 8, 10, 24, 1), False)


class ScriptedBoxes(TimerBoxes):
    def __init__(self, app: App) -> None:
        """Takes the place of the app's own."""
        super().__init__()
        self.in_bootsel: list[Drive] = []
        app.boxes, app.owners = self, Owners(self)

    def drives(self) -> list[Drive]:
        return self.in_bootsel

    def _let_go(self) -> None:
        pass

    def plug(self, number: int = 1, about: About | None = NEW, state: BoxState = BoxState.CONNECTED) -> Link:
        port = f"scripted://{number}"
        link = self._links.setdefault(port, Link(port, self, self._clock))
        link.about = about
        self.report(link, BoxStatus(state, port))
        return link

    def unplug(self, number: int = 1) -> None:
        self.plug(number, state=BoxState.NOT_FOUND)

    def send(self, action: Action = Action.BOX_PRESS, number: int = 1) -> None:
        self._intents.append(Intent(action, Device.box(number)))

    def pictures(self) -> list[ClockFace | Lamp]:
        return [self.picture_for(link) for link in self.connected.values()]

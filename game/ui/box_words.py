"""How the timer box's status is worded, with the remedy, for the terminal and the screens alike."""

from controllers.box.protocol import VERSION
from controllers.box.status import BoxState, BoxStatus
from game.rules.words import N_, Problem

_WORDS = {
    BoxState.SEARCHING: N_("Looking for a timer box. Plug it in at any time."),
    BoxState.CONNECTED: N_("The timer box is connected on {port}."),
    BoxState.BUSY: N_(
        "Another program is using {port}. Close Thonny, a serial monitor or a second copy of the game. "
        "Just after plugging in, wait ten seconds."
    ),
    BoxState.NO_PERMISSION: N_("You have no permission to use {port}. Ask an administrator for read and write access."),
    BoxState.NOT_FOUND: N_("There is nothing at {port}. Check the name, and that the cable carries data."),
    BoxState.BAD_PORT: N_(
        "{port} is neither a serial port nor a pyserial URL. The command plutocracy devices lists the ports."
    ),
    BoxState.NO_ANSWER: N_(
        "The device on {port} does not answer as a timer box. Copy the firmware to it, "
        "then plug it in again without holding the button."
    ),
    BoxState.WRONG_VERSION: N_(
        "The timer box on {port} speaks protocol {version}, and the game speaks {wanted}. "
        "Copy this game’s firmware to it."
    ),
}
_JOIN_GROUP = N_(
    "You have no permission to use {port}. Join the group {group} (sudo usermod -aG {group} $USER), then log in again."
)


def describe(status: BoxStatus) -> Problem:
    template = _JOIN_GROUP if status.state is BoxState.NO_PERMISSION and status.group else _WORDS[status.state]
    return Problem(template, port=status.port, group=status.group, version=status.version, wanted=VERSION)

"""A timer box's status, the steps of installing, and the remedies, for the terminal and the screens alike."""

from controllers.box.flash import FlashStep
from controllers.box.protocol import VERSION
from controllers.box.status import BoxState, BoxStatus
from controllers.box.trouble import FlashError, Trouble
from controllers.box.uf2 import Drive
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
        "The device on {port} does not answer as a timer box. Install the firmware under Check devices, "
        "or with the command plutocracy box flash."
    ),
    BoxState.WRONG_VERSION: N_(
        "The timer box on {port} speaks protocol {version}, and the game speaks {wanted}. "
        "Install this game’s firmware under Check devices."
    ),
}
_JOIN_GROUP = N_(
    "You have no permission to use {port}. Join the group {group} (sudo usermod -aG {group} $USER), then log in again."
)
STEPS = {
    FlashStep.MICROPYTHON: N_("Copying MicroPython."),
    FlashStep.RESTARTING: N_("Waiting for the Pico to restart."),
    FlashStep.REACHING: N_("Stopping what runs on the board."),
    FlashStep.HOLD_THE_BUTTON: N_(
        "Unplug the box, then hold the button and plug it in again. Let go when the ring is blue."
    ),
    FlashStep.WRITING: N_("Writing the firmware."),
    FlashStep.CHECKING: N_("Checking what was written."),
    FlashStep.STARTING: N_("Starting the box. Let go of the button."),
}
_TROUBLES = {
    Trouble.UNREADABLE: N_("{file} cannot be read ({cause}). It has been left as it is."),
    Trouble.NOT_UF2: N_("{file} is not a .uf2 file. MicroPython for the {model} is at {page}"),
    Trouble.INCOMPLETE: N_("{file} is damaged or incomplete. Download it again from {page}"),
    Trouble.OTHER_BOARD: N_("{file} is for another board. MicroPython for the {model} is at {page}"),
    Trouble.NOT_MICROPYTHON: N_("{file} is another program. MicroPython for the {model} is at {page}"),
    Trouble.DRIVE: N_(
        "Copying to {drive} failed ({cause}). Hold BOOTSEL while you plug the Pico in again, and try once more."
    ),
    Trouble.NO_RESTART: N_(
        "MicroPython was copied, but the Pico has not come back. Plug it in again, and try once more."
    ),
    Trouble.NO_PROMPT: N_(
        "The device on {port} does not answer as MicroPython. If it is a Pico, hold its BOOTSEL button "
        "while you plug it in again, and try once more."
    ),
    Trouble.NO_RESET: N_(
        "The board on {port} has not restarted within {seconds} seconds. If it has a boot.py that takes so long, "
        "remove that file. Nothing has been changed."
    ),
    Trouble.STALLED: N_("The board on {port} has stopped answering. Plug it in again, and try once more."),
    Trouble.GARBLED: N_(
        "The board on {port} mixes other output into its answers. If its boot.py starts something that prints, "
        "remove that. Otherwise try another cable."
    ),
    Trouble.NOT_HELD: N_("The box was not plugged in with its button held. Nothing has been changed."),
    Trouble.OTHER_PROGRAM: N_("The board on {port} has another program in main.py."),
    Trouble.NO_COPY: N_("No copy of the board’s files can be kept in {folder} ({cause}). Nothing has been changed."),
    Trouble.INTERRUPTED: N_("Writing to the board on {port} was cut short ({cause}). It is safe to try once more."),
    Trouble.MISWRITTEN: N_("{file} arrived damaged, so the board keeps what it had. Try another cable."),
    Trouble.NO_START: N_("The firmware is on the board, but has not started ({cause}). Plug the box in again."),
}
NO_BOARD = N_(
    "No Pico was found. Plug it in with a cable that carries data. If it is new, hold its BOOTSEL button meanwhile."
)
INSTALLED = N_("The firmware is installed and checked, and the box answers on {port}.")
COPIED = N_("A copy of the other program is in {folder}.")
WILL_COPY = N_("If it is replaced, a copy is kept on this computer.")


def needs_micropython(drive: Drive) -> Problem:
    template = N_(
        "This {model} needs MicroPython. Download the newest .uf2 file from {page} "
        "(for a board with a W in its name, take {wireless} there)."
    )
    model = drive.model
    return Problem(template, model=model.name, page=model.page, wireless=f"{model.download}_W")


def explain(error: FlashError) -> Problem:
    return describe(error.status) if error.status else Problem(_TROUBLES[error.trouble], **error.values)


def describe(status: BoxStatus) -> Problem:
    template = _JOIN_GROUP if status.state is BoxState.NO_PERMISSION and status.group else _WORDS[status.state]
    return Problem(template, port=status.port, group=status.group, version=status.version, wanted=VERSION)

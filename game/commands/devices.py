"""`plutocracy devices`: what is plugged in, and with --watch what it sends."""

import contextlib
import os
import time
from collections.abc import Sequence

import pygame

from controllers.bindings import Bindings
from controllers.box.boxes import TimerBoxes
from controllers.box.link import SILENCE_SECONDS
from controllers.box.ports import list_ports
from controllers.box.status import BoxState, BoxStatus
from controllers.devices import Devices, PadInfo, prepare_environment
from controllers.intents import BOX, Action, Intent
from controllers.text import printable
from game.text.box import describe

TICK_SECONDS = 0.01
NO_WINDOW = (1, 1)


def run(watch: bool, named: Sequence[str]) -> int:
    """List pads and serial ports. The status is 1 if a port was named and no box answers there."""
    prepare_environment()
    # SDL's event queue needs a video driver. This one needs no display.
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    devices = Devices(Bindings())
    _gather(devices)
    _list_pads(devices.pads())
    found = _list_ports(named)
    if watch:
        with contextlib.closing(TimerBoxes(named)) as boxes, contextlib.suppress(KeyboardInterrupt):
            boxes.start()
            _watch(devices, boxes)
        return 0
    return 0 if found.issuperset(named) else 1


def _gather(devices: Devices) -> list[str]:
    """A line for each thing that a pad has done since the last call."""
    now = time.perf_counter()
    lines = []
    for event in pygame.event.get():
        if event.type == pygame.QUIT:  # What SDL makes of a request to terminate.
            raise KeyboardInterrupt
        intents = devices.translate(event, now, NO_WINDOW, NO_WINDOW)
        lines += [_pad_line(devices, intent) for intent in intents if intent.action is not Action.UNBOUND]
        # The guide is for the game's own screen. Here an unknown joystick just shows that it works.
        devices.cancel_guide()
        lines += [f"{source}: {control}" for source, control in devices.take_unmapped()]
    return lines + [_pad_line(devices, intent) for intent in devices.update(now) if not intent.repeat]


def _pad_line(devices: Devices, intent: Intent) -> str:
    if intent.action is Action.CONNECTED:
        detail = next((_pad_words(pad) for pad in devices.pads() if pad.source == intent.source), "")
    else:
        detail = devices.glyph(intent.source, intent.action)
    return f"{intent.source}: {intent.action}" + (f" ({detail})" if detail else "")


def _pad_words(pad: PadInfo) -> str:
    kind = f"{pad.family} buttons" if pad.mapped else "unknown to SDL; the game asks for its buttons once"
    return f"{pad.name}, {kind}"


def _list_pads(pads: list[PadInfo]) -> None:
    print("Pads:" if pads else "Pads: none")
    for pad in pads:
        print(f"  {pad.source}: {_pad_words(pad)}")


def _list_ports(named: Sequence[str]) -> set[str]:
    """Print every port, asking only the named ones or else the known boards. Returns those with a box."""
    ports = list_ports()
    descriptions = {port.device: port.description for port in ports}
    descriptions |= {port: "" for port in named if port not in descriptions}
    to_ask = named or [port.device for port in ports if port.known_board]
    print("Serial ports:" if descriptions else "Serial ports: none")
    found = set()
    for device, description in descriptions.items():
        print(f"  {printable(device)}" + (f": {description}" if description else ""), flush=True)
        if device in to_ask:
            status = _ask(device)
            found |= {device} if status.state is BoxState.CONNECTED else set()
            print(f"    {describe(status)}")
    if not to_ask:
        print("No timer box found. For a board other than a Pico, name its port with --timer-box PORT.")
    return found


def _ask(port: str) -> BoxStatus:
    deadline = time.perf_counter() + 2 * SILENCE_SECONDS
    with contextlib.closing(TimerBoxes([port])) as box:
        box.start()
        while (status := box.status).state is BoxState.SEARCHING and time.perf_counter() < deadline:
            time.sleep(TICK_SECONDS)
    return BoxStatus(BoxState.NO_ANSWER, status.port) if status.state is BoxState.SEARCHING else status


def _watch(devices: Devices, boxes: TimerBoxes) -> None:
    print("Watching. Press buttons, or plug things in and out; Ctrl+C ends it.", flush=True)
    told: dict[str, BoxStatus] = {}
    while True:
        lines = _gather(devices)
        statuses, names = boxes.statuses, {link.port: device for device, link in boxes.connected.items()}
        for port in {**told, **statuses}:
            silent = BoxStatus(BoxState.SEARCHING, printable(port))
            if (status := statuses.get(port, silent)) != told.get(port, silent):
                told[port] = status
                lines.append(f"{names.get(port, BOX)}: {describe(status)}")
        for intent in boxes.poll():
            if intent.action in (Action.BOX_PRESS, Action.BOX_HOLD):
                lines.append(f"{intent.source}: {intent.action.removeprefix('box_')}")
                boxes.beep("turn", intent.source)
        for line in lines:
            print(line, flush=True)
        time.sleep(TICK_SECONDS)

"""Real windows on an X server that has no window manager, measured by the server and not by SDL."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tools.display import can_fake_a_screen, fake_screen

pytestmark = pytest.mark.skipif(not can_fake_a_screen(), reason="needs Xvfb")
ROOT = Path(__file__).parents[2]

ASKING_THE_SERVER = """
import ctypes as c, json, pygame
from game.records.settings import Settings
from game.ui.display.window import Window

x = c.CDLL("libX11.so.6")
x.XOpenDisplay.restype, x.XDefaultRootWindow.restype = c.c_void_p, c.c_ulong
display = c.c_void_p(x.XOpenDisplay(None))

def only_window():
    root, other = c.c_ulong(x.XDefaultRootWindow(display)), c.c_ulong()
    children, count = c.POINTER(c.c_ulong)(), c.c_uint()
    x.XQueryTree(display, root, c.byref(other), c.byref(other), c.byref(children), c.byref(count))
    boxes = [[c.c_int() for _ in range(6)] for _ in range(count.value)]
    for child, box in zip(children[: count.value], boxes):
        x.XGetGeometry(display, c.c_ulong(child), c.byref(other), *map(c.byref, box))
    return max(([side.value for side in box[:4]] for box in boxes), key=lambda box: box[2])
"""
TOGGLING = """
settings, seen = Settings(window_width=800, window_height=600, graphics="software"), []
window = Window(settings, fullscreen=True)
for presses in (0, 1, 1, 1):
    for event in [pygame.Event(pygame.KEYDOWN, key=pygame.K_F11)] * presses:
        window.takes(event)
    for event in pygame.event.get():
        window.takes(event)
    window.show(lambda target: None)
    seen.append([only_window(), window.pixels, settings.window_width])
print(json.dumps(seen))
"""


@pytest.mark.parametrize("size", [(1280, 800), (1920, 1080), (3840, 2160)])
def test_fullscreen_fills_the_screen_and_gives_it_back(size):
    with fake_screen(size) as screen:
        output = subprocess.check_output(
            [sys.executable, "-c", ASKING_THE_SERVER + TOGGLING], env=os.environ | screen, cwd=ROOT
        )
    full = [[0, 0, *size], [*size], 800]
    small = [[size[0] // 2 - 400, size[1] // 2 - 300, 800, 600], [800, 600], 800]
    assert json.loads(output) == [full, small, full, small]


PRESENTING = """
x.XGetImage.restype, x.XGetPixel.restype = c.c_void_p, c.c_ulong
window = Window(Settings(graphics="software"), fullscreen=True)
pygame.event.get()

def shown(colour, areas):
    window.show(lambda target: target.surface.fill(colour) and areas)
    root = c.c_ulong(x.XDefaultRootWindow(display))
    image = c.c_void_p(x.XGetImage(display, root, 0, 0, 800, 600, c.c_ulong(0xFFFFFF), 2))
    return [x.XGetPixel(image, *at) for at in ((10, 20), (39, 59), (40, 60), (700, 500))]

parts = [pygame.Rect(10, 20, 30, 40), pygame.Rect(700, 500, 1, 1)]
print(json.dumps([shown("red", None), shown("blue", parts), shown("green", [])]))
"""


def test_only_the_areas_that_have_changed_are_presented():
    with fake_screen((800, 600)) as screen:
        output = subprocess.check_output(
            [sys.executable, "-c", ASKING_THE_SERVER + PRESENTING], env=os.environ | screen, cwd=ROOT
        )
    red, blue = 0xFF0000, 0x0000FF
    assert json.loads(output) == [[red] * 4, [blue, blue, red, blue], [blue, blue, red, blue]]


CHANGING_RESOLUTION = """
import os, subprocess, sys
from pathlib import Path
from game.ui.app.options import PlayOptions
from tools.driver import Driver

def xrandr(*words):
    subprocess.run(["xrandr", *map(str, words)], check=True)

seen, options = [], PlayOptions(kiosk=True, layout="table")
with Driver(Path(os.environ["PLUTOCRACY_HOME"]), options=options, fullscreen=True, graphics=sys.argv[1]) as driver:
    for width, height in ((1024, 768), (1920, 1080)):
        name = f"mode{width}"
        xrandr("--newmode", name, 60, *[width] * 4, *[height] * 4)
        xrandr("--addmode", "screen", name)
        xrandr("--output", "screen", "--mode", name)
        for _frame in range(12):
            driver.step(0.1)
            driver.loop.show()
        seen.append([only_window(), driver.app.size])
print(json.dumps(seen))
"""


@pytest.mark.parametrize("graphics", ["software", "card"])
def test_fullscreen_follows_a_change_of_resolution(graphics):
    script = [sys.executable, "-c", ASKING_THE_SERVER + CHANGING_RESOLUTION, graphics]
    with fake_screen((1920, 1080)) as screen:
        output = subprocess.check_output(script, env=os.environ | screen, cwd=ROOT)
    assert json.loads(output) == [[[0, 0, 1024, 768], [1024, 768]], [[0, 0, 1920, 1080], [1920, 1080]]]


def test_from_a_checkout_the_window_has_the_class_of_its_menu_entry():
    with fake_screen((640, 360)) as screen:
        environment = {key: value for key, value in (os.environ | screen).items() if "WMCLASS" not in key}
        with subprocess.Popen([sys.executable, "-m", "game"], env=environment, cwd=ROOT) as game:
            try:
                wait = ["xdotool", "search", "--sync", "--onlyvisible", "--class", "."]
                windows = subprocess.check_output(wait, env=environment, timeout=60)
                ours = subprocess.run([*wait[:2], "--class", "^plutocracy$"], env=environment, capture_output=True)
            finally:
                game.kill()
    assert windows.strip() in ours.stdout.split()


ENTERING_A_NAME = """
import os, pathlib
from game.ui.components.people.name_entry import NameEntry
from tools.driver import Driver

with Driver(pathlib.Path(os.environ["PLUTOCRACY_HOME"]), (640, 360)) as driver:
    driver.app.screens.open(NameEntry(driver.app, print))
    driver.step()
"""


@pytest.mark.parametrize(("hint", "opened"), [({}, False), ({"SDL_ENABLE_SCREEN_KEYBOARD": "1"}, True)])
def test_steams_keyboard_stays_shut_on_a_deck_unless_the_user_asks_for_it(tmp_path, hint, opened):
    """SDL asks for it by opening an address. Here a script stands in for the opener, and prints that."""
    opener = tmp_path / "xdg-open"
    opener.write_text('#!/bin/sh\necho "$1"\n')
    opener.chmod(0o755)
    deck = {"SteamDeck": "1", "PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}", **hint}
    with fake_screen((640, 360)) as screen:
        environment = {key: value for key, value in os.environ.items() if "SCREEN_KEYBOARD" not in key} | screen | deck
        output = subprocess.check_output([sys.executable, "-c", ENTERING_A_NAME], env=environment, cwd=ROOT, text=True)
    assert ("steam://open/keyboard" in output) == opened


@pytest.mark.parametrize(("sent", "status"), [("SIGTERM", 0), ("SIGINT", 130)])
def test_the_system_can_end_a_kiosk(sent, status):
    command = [sys.executable, "-m", "game", "clock", "--kiosk", "--idle-seconds", "5"]
    # A shell's background job ignores SIGINT, and would pass that on.
    options = {
        "stderr": subprocess.PIPE,
        "text": True,
        "preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    }
    with (
        fake_screen((640, 360)) as screen,
        subprocess.Popen(command, env=os.environ | screen, cwd=ROOT, **options) as game,
    ):
        try:
            assert any("kiosk-code" in line for line in game.stderr)
            game.send_signal(getattr(signal, sent))
            assert game.wait(60) == status
            assert "Traceback" not in game.stderr.read()
        finally:
            game.kill()

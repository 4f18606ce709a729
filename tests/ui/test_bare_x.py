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

TOGGLING = """
import ctypes as c, json, pygame
from game.records.settings import Settings
from game.ui.window import Window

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
        output = subprocess.check_output([sys.executable, "-c", TOGGLING], env=os.environ | screen, cwd=ROOT)
    full = [[0, 0, *size], [*size], 800]
    small = [[size[0] // 2 - 400, size[1] // 2 - 300, 800, 600], [800, 600], 800]
    assert json.loads(output) == [full, small, full, small]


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

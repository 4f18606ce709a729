"""A real window where there is no screen: an X server in memory."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import pygame


def can_fake_a_screen() -> bool:
    return shutil.which("Xvfb") is not None


@contextmanager
def fake_screen(size: tuple[int, int]) -> Iterator[dict[str, str]]:
    """Yields the variables that send a program's windows there."""
    reading, writing = os.pipe()
    command = ["Xvfb", "-displayfd", str(writing), "-screen", "0", f"{size[0]}x{size[1]}x24", "-nolisten", "tcp"]
    command.append(
        "-noreset"
    )  # Otherwise it starts afresh, and refuses connections, whenever its last client has gone.
    with subprocess.Popen(command, pass_fds=[writing], stderr=subprocess.DEVNULL) as server:
        os.close(writing)
        try:
            with os.fdopen(reading) as pipe:
                number = pipe.readline().strip()
            if not number:
                sys.exit("Xvfb did not start.")
            yield {"DISPLAY": f":{number}", "SDL_VIDEODRIVER": "x11"}
        finally:
            server.terminate()


@contextmanager
def real_screen(size: tuple[int, int]) -> Iterator[None]:
    """Let this process open windows on the desktop, or on a faked screen of this size if there is none."""
    if sys.platform != "linux" or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        # Unless SDL's own choice is named, `Driver` takes the dummy.
        os.environ.pop("SDL_VIDEODRIVER", None)
        pygame.display.init()
        os.environ["SDL_VIDEODRIVER"] = pygame.display.get_driver()
        yield
    elif can_fake_a_screen():
        with fake_screen(size) as variables:
            os.environ.update(variables)
            try:
                yield
            finally:
                pygame.quit()
    else:
        sys.exit("This needs a display, or the program Xvfb.")

"""The recipe in docs/kiosk.md, held against what pygame-ce loads and what systemd needs."""

import re
import sys
from pathlib import Path

import pygame
import pytest

DOCS = Path(__file__).resolve().parents[1] / "docs"
RECIPE = (DOCS / "kiosk.md").read_text("utf-8").partition("## Starting at boot")[2].split("```")[1].replace("\\\n", "")
PACKAGES = set(re.search(r"apt install (.*)", RECIPE)[1].split())


def unit(name):
    return dict(re.findall(r"^(\w+)=(.*)", (DOCS / name).read_text("utf-8"), re.MULTILINE))


@pytest.mark.skipif(sys.platform != "linux", reason="it reads the SDL for Linux")
def test_it_installs_every_library_that_sdl_loads_for_x11_and_alsa():
    (sdl,) = Path(pygame.__file__).parents[1].glob("pygame_ce.libs/libSDL2-2*")
    loaded = re.findall(r"\0(libX\w+|libasound)\.so\.(\d+)(?=\0)", sdl.read_bytes().decode("latin-1"))
    debian = {f"{name.lower()}{'-' * name[-1].isdigit()}{version}" for name, version in loaded}
    assert {"libasound2", "libxi6", "libxrandr2"} <= debian <= PACKAGES


def test_it_gives_xorg_a_session_touch_and_the_display_of_a_pi_5():
    assert {"libpam-systemd", "dbus", "xserver-xorg-input-libinput"} <= PACKAGES
    file = re.search(r"docs/(\S+) /etc/X11/xorg.conf.d/", RECIPE)[1]
    assert re.search(r'MatchDriver "vc4".*"PrimaryGPU" "true"', (DOCS / file).read_text("utf-8"), re.DOTALL)


def test_systemd_hears_the_game_and_restarts_it_with_its_x_server():
    game = unit("plutocracy.service")
    screen = unit(game["Wants"])
    assert f"docs/{game['Wants']}" in RECIPE
    assert (game["Type"], game["Restart"], "PAMName" in game) == ("notify", "always", False)
    assert int(game["WatchdogSec"]) >= 10
    assert game["ExecStart"].startswith("/opt/plutocracy/bin/plutocracy --kiosk")
    assert screen["ExecStart"].startswith("/usr/lib/xorg/Xorg ")
    assert (screen["PartOf"], game["Wants"] in game["After"]) == ("plutocracy.service", True)

"""A real kiosk process, and a socket that stands in for systemd."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest

from game.ui.main.watchdog import Watchdog

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has systemd")

ROOT = Path(__file__).resolve().parents[2]
SIGN_OF_LIFE = b"READY=1\nWATCHDOG=1"
KIOSK = """
import sys
from pathlib import Path

from game.cli import main
from game.ui.screens.settings.box.installer import Installer
from game.ui.main.loop import Loop

folder, frame = Path(sys.argv[1]), Loop.frame

def faulty(loop):
    if (folder / "flash").exists():
        (folder / "flash").unlink()
        Installer(loop.app.boxes, "loop://", folder).start()
    if (folder / "fail").exists():
        raise RuntimeError("planted")
    if (folder / "hang").exists():
        print("hanging", flush=True)
        while True:
            pass
    frame(loop)

Loop.frame = faulty
main(["--kiosk", "--windowed", "--size", "960x540", "--timer-box", str(folder / "no-box")])
"""


@pytest.fixture
def systemd(request, monkeypatch):
    """A socket's name must be short, which pytest's folders are not. "@" makes it abstract."""
    with tempfile.TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        address = f"{getattr(request, 'param', '')}{folder}/notify"
        listener.bind(address.replace("@", "\0"))
        monkeypatch.setenv("NOTIFY_SOCKET", address)
        monkeypatch.setenv("WATCHDOG_USEC", "500000")
        yield listener


def waiting(systemd):
    systemd.setblocking(False)
    messages = []
    while True:
        try:
            messages.append(systemd.recv(99))
        except BlockingIOError:
            return messages


def test_frames_feed_it_through_flashing_and_errors_until_one_never_ends(systemd, tmp_path):
    def is_fed(times):
        waiting(systemd)
        systemd.settimeout(20)
        return [systemd.recv(99) for _ in range(times)] == [SIGN_OF_LIFE] * times

    command = [sys.executable, "-c", KIOSK, tmp_path]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as game:
        try:
            assert is_fed(3)
            (tmp_path / "flash").touch()
            assert is_fed(10)
            (tmp_path / "fail").touch()
            assert is_fed(4)
            (tmp_path / "fail").rename(tmp_path / "hang")
            assert game.stdout.readline() == "hanging\n"
            waiting(systemd)
            time.sleep(1)
            assert (waiting(systemd), game.poll()) == ([], None)
        finally:
            game.kill()


@pytest.mark.parametrize("systemd", ["", "@"], indirect=True)
@pytest.mark.parametrize(("limit", "messages"), [("30000000", 10), ("", 1), ("soon", 1)])
def test_it_is_fed_ten_times_within_the_limit_and_without_one_only_told_of_the_start(
    systemd, monkeypatch, limit, messages
):
    monkeypatch.setenv("WATCHDOG_USEC", limit)
    watchdog, heard = Watchdog(), []
    for second in range(30):
        with monkeypatch.context() as patch:
            patch.setattr(time, "perf_counter", lambda second=second: second)
            watchdog.feed()
        heard += waiting(systemd)
    assert heard == [SIGN_OF_LIFE] * messages


def test_a_socket_that_is_full_or_gone_does_not_stop_the_game(systemd, monkeypatch):
    monkeypatch.setenv("WATCHDOG_USEC", "0")
    watchdog = Watchdog()
    for _ in range(5000):
        watchdog.feed()
    assert 0 < len(waiting(systemd)) < 5000
    Path(os.environ["NOTIFY_SOCKET"]).unlink()
    watchdog.feed()
    assert waiting(systemd) == []

import gc
import os
import sys
from types import ModuleType

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
os.environ["LANGUAGE"] = "en"

try:
    import serial.tools.list_ports
except AttributeError:  # Wine 8 lacks a function that it loads. Tests put their own ports into this list anyway.
    import serial.tools

    serial.tools.list_ports = sys.modules["serial.tools.list_ports"] = ModuleType("serial.tools.list_ports")
    vars(serial.tools.list_ports).update(comports=list, grep=lambda pattern: [])


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real data folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("PLUTOCRACY_HOME", str(folder))
    return folder


@pytest.hookimpl(optionalhook=True, wrapper=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, because many tests wait for a disk, a port or another process."""
    return (yield) + 1


def pytest_collection_finish():
    """Searching the collected tests for garbage, again and again, is a good part of the suite's time."""
    gc.freeze()
    gc.set_threshold(10_000)


def pytest_collection_modifyitems(items):
    """The browser's tests are the longest. At the end, one worker would run them while the others stand idle."""
    items.sort(key=lambda item: item.path.name != "test_browser.py")

import errno
import threading

import pytest
import serial

from controllers.box import ports
from controllers.box.boxes import TimerBoxes
from controllers.box.ports import PortInfo, list_ports
from controllers.box.protocol import ClockFace
from controllers.box.status import BoxState, BoxStatus
from controllers.intents import Action
from tests.support.fake_box import FakeBox
from tests.support.waiting import wait_until

CONNECTED, LOST, PRESS, HOLD = Action.CONNECTED, Action.LOST, Action.BOX_PRESS, Action.BOX_HOLD
PINK = (255, 95, 162)
PRINTER = (0x1A86, 0x7523)


@pytest.fixture
def fake():
    with FakeBox() as box:
        yield box


def settle(fake, link):
    """Return when the box has heard all that the link had to say so far."""
    for _ in range(2):
        beeps = fake.heard.count("BEEP warn")
        link.box.beep("warn")
        wait_until(lambda beeps=beeps: fake.heard.count("BEEP warn") > beeps)
    return [line for line in fake.heard if line.startswith("SHOW")]


def test_presses_get_through_noise_half_lines_and_endless_lines(fake, host):
    link = host(fake.url)
    assert link.next() == [CONNECTED]
    for data in (b"\xff\xfe\x03AT\r\n", b"x" * 5000, b"PRESS\n", b"PR", b"ESS\r\n", b"PRESSED\nHOLD\n"):
        fake.send(data)
    assert link.next(2) == [PRESS, HOLD]


def test_hello_is_repeated_and_presses_count_only_after_the_answer(fake, host):
    """https://github.com/pyserial/pyserial/issues/735"""
    fake.greeting = b"PRESS\n"
    link = host(fake.url)
    link.box.show(ClockFace("run", 10, 90, PINK))
    link.box.beep("turn")
    wait_until(lambda: fake.heard)
    assert fake.heard == ["HELLO"]
    fake.greeting = b"PLUTOCRACY-BOX 1\nHOLD\n"
    link.now += 1
    assert link.next(2) == [CONNECTED, HOLD]
    settle(fake, link)
    assert "BEEP turn" not in fake.heard


def test_the_clock_is_sent_on_change_and_once_a_second_not_every_frame(fake, host):
    link = host(fake.url)
    link.next()
    settle(fake, link)
    fake.heard.clear()
    for now, state, left in ((0, "run", 90), (0.2, "run", 89.8), (0.4, "pause", 89.6), (0.6, "pause", 30)):
        link.box.show(ClockFace(state, left, 90, PINK))
        link.now = now
        shown = settle(fake, link)
    assert shown == [f"SHOW {face} 90000 ff5fa2" for face in ("run 90000", "pause 89600", "pause 30000")]
    link.now += 1
    assert settle(fake, link) == [*shown, shown[-1]]


def test_a_rebooted_box_is_told_the_clock_again_and_closing_darkens_it(fake, host):
    link = host(fake.url)
    link.box.show(ClockFace("pause", 5, 90, PINK))
    link.next()
    settle(fake, link)
    fake.heard.clear()
    fake.send(b"PLUTOCRACY-BOX 1\nPRESS\n")
    assert link.next() == [PRESS]
    assert settle(fake, link) == ["SHOW pause 5000 90000 ff5fa2"]
    link.box.close()
    wait_until(lambda: fake.heard[-1] == "SHOW idle 0 0 000000")


def test_a_frozen_box_is_lost_and_found_again(fake, host):
    link = host(fake.url)
    link.next()
    settle(fake, link)
    greeting, fake.greeting = fake.greeting, b"noise is no heartbeat\n"
    link.wait(8)
    assert link.next() == [LOST]
    assert link.box.status.state is BoxState.NO_ANSWER
    fake.greeting = greeting
    link.now += 1
    assert link.next() == [CONNECTED]


def test_a_broken_connection_is_made_again(fake, host):
    link = host(fake.url)
    link.next()
    fake.hang_up()
    assert link.next(2) == [LOST, CONNECTED]


def test_a_box_of_another_version_is_named_and_not_obeyed(fake, host):
    fake.greeting = b"PLUTOCRACY-BOX 2\nPRESS\n"
    link = host(fake.url)
    assert link.reaches(BoxState.WRONG_VERSION) == BoxStatus(BoxState.WRONG_VERSION, fake.url, version=2)
    fake.send(b"PLUTOCRACY-BOX 1\nHOLD\n")
    assert link.next(2) == [CONNECTED, HOLD]


def test_a_known_board_is_found_under_a_new_name_and_no_other_port_is_touched(fake, host, usb):
    """https://github.com/pyserial/pyserial/issues/36"""
    with FakeBox() as printer, FakeBox() as replugged:
        usb.add(printer.url, PRINTER)
        link = host(None)
        usb.add(fake.url)
        assert link.next() == [CONNECTED]
        usb.pop()
        fake.hang_up()
        assert (link.next(), link.box.status.state) == ([LOST], BoxState.SEARCHING)
        usb.add(replugged.url)
        assert (link.next(), link.box.status.port) == ([CONNECTED], replugged.url)
        assert printer.heard == []


def test_a_pico_that_is_no_box_does_not_hide_one_that_is(host, usb):
    with FakeBox() as one, FakeBox() as two:
        other, box = sorted((one, two), key=lambda each: each.url)
        other.greeting = b"NameError: name 'HELLO' isn't defined\r\n"
        usb.add(other.url)
        usb.add(box.url)
        link = host(None)
        wait_until(lambda: other.heard)
        link.wait(8)
        assert (link.next(), link.box.status.port) == ([CONNECTED], box.url)


def test_no_call_waits_for_a_port_that_hangs(host, monkeypatch):
    entered, freed = threading.Event(), threading.Event()

    def hang(*_, **__):
        entered.set()
        freed.wait(20)
        raise serial.SerialException

    monkeypatch.setattr(serial, "serial_for_url", hang)
    box = host("slow").box
    assert entered.wait(20)
    box.show(ClockFace("run", 1, 2, PINK))
    box.beep("turn")
    assert (box.poll(), box.status.state) == ([], BoxState.SEARCHING)
    freed.set()


@pytest.mark.parametrize("name", ["nonsense://x", "loop://?bad=1", "nul\0name"])
def test_a_malformed_name_is_a_bad_port(name):
    assert ports.open_port(name).state is BoxState.BAD_PORT


def test_a_missing_port_is_not_found_and_a_file_is_left_alone(tmp_path):
    assert ports.open_port(str(tmp_path / "ttyACM9")).state is BoxState.NOT_FOUND
    (notes := tmp_path / "notes.txt").write_text("mine")
    assert ports.open_port(str(notes)).state is BoxState.BAD_PORT
    assert notes.read_text() == "mine"


@pytest.mark.parametrize(
    ("error", "state"),
    [
        (serial.SerialException(errno.EACCES, "could not open port"), BoxState.NO_PERMISSION),
        (serial.SerialException(errno.EBUSY, "could not open port"), BoxState.BUSY),
        (serial.SerialException("could not open port 'COM3': PermissionError(13, 'denied', None, 5)"), BoxState.BUSY),
        (serial.SerialException("could not open port 'COM3': FileNotFoundError(2, 'gone')"), BoxState.NOT_FOUND),
    ],
)
def test_each_systems_refusal_is_understood(error, state, monkeypatch):
    def refuse(*_, **__):
        raise error

    monkeypatch.setattr(serial, "serial_for_url", refuse)
    assert ports.open_port("port") == BoxStatus(state, "port")


def test_ports_are_listed_in_plain_text(usb):
    usb.add("b", description="Pico\x1b\n\x00board")
    usb.add("a", (None, None), "n/a")
    assert list_ports() == [PortInfo("a", "", False), PortInfo("b", "Pico board", True)]


def test_a_wrong_word_is_refused_before_it_reaches_the_box():
    with pytest.raises(ValueError, match="running"):
        TimerBoxes().show(ClockFace("running", 1, 1, PINK))
    with pytest.raises(ValueError, match="alarm"):
        TimerBoxes().beep("alarm")

"""The shipped firmware under the real MicroPython interpreter."""

import random
import subprocess
import time
from pathlib import Path

import pytest
import serial

from controllers.box import protocol
from controllers.box.protocol import About, ClockFace, Lamp, Setup, about_in, cheer_line
from controllers.box.status import BoxState
from controllers.intents import BOX, Action
from tests.support import box_rig
from tests.support.box_rig import DOWN, FIRMWARE, FIRST_FIRMWARE, BoxRig
from tests.support.waiting import wait_until

CONNECTED, LOST, PRESS, HOLD = Action.CONNECTED, Action.LOST, Action.BOX_PRESS, Action.BOX_HOLD
GREETING = b"PLUTOCRACY-BOX 1\n"
RED, DARK = (74, 0, 0), (0, 0, 0)
WARN_TONE, OVERRUN_TONE = 2093, 440


@pytest.fixture
def rig(tmp_path):
    with BoxRig(tmp_path) as rig:
        yield rig


@pytest.fixture
def wound(tmp_path):
    """A box whose tick counter wraps 30 seconds after power-up."""
    with BoxRig(tmp_path, first_tick=2**30 - 30_000) as rig:
        yield rig


@pytest.fixture
def on_mains(wound):
    """It has no power bank to keep awake, so its ring shows nothing but the clock."""
    (wound.flash / "timer-box.txt").write_text("90 8 10 24 0")
    wound.replug()
    return wound


def terminal(rig):
    rig.glitch()  # By its end the greeting of power-up is out, and opening the port discards it.
    return serial.Serial(rig.port, timeout=20)


def test_press_bounce_glitch_and_hold(rig, host):
    link = host(rig.port, time.monotonic)
    assert link.next() == [CONNECTED]
    rig.press()
    rig.glitch()
    rig.bounce()
    rig.hold()
    rig.press()
    assert link.next(4) == [PRESS, PRESS, HOLD, PRESS]


def test_the_ring_shows_the_hosts_clock_and_the_buzzer_its_overrun(rig, host):
    link = host(rig.port, time.monotonic)
    link.next()
    link.box.show(ClockFace("run", 3000, 6000, (0, 255, 0)))
    wait_until(lambda: rig.ring() == [(0, 74, 0)] * 12 + [DARK] * 12)
    link.box.show(ClockFace("pause", 1500, 6000, (0, 0, 255)))
    wait_until(lambda: rig.ring() == [(0, 0, 18)] * 6 + [DARK] * 18)
    link.box.beep("overrun")
    wait_until(lambda: OVERRUN_TONE in rig.tones() and rig.silent())
    link.box.close()
    wait_until(lambda: rig.lit() == 0)


def test_unplugging_and_replugging_cost_nothing(rig, host):
    """https://github.com/pyserial/pyserial/issues/401 and https://github.com/pyserial/pyserial/issues/417"""
    link = host(rig.port, time.monotonic)
    link.box.show(ClockFace("pause", 45, 90, (255, 255, 255)))
    assert link.next() == [CONNECTED]
    for _ in range(3):
        rig.unplug()
        assert link.next() == [LOST]
        link.reaches(BoxState.NOT_FOUND)
        rig.replug()
        assert link.next() == [CONNECTED]
        wait_until(lambda: rig.lit() == 12)
        rig.press()
        assert link.next() == [PRESS]


def test_a_busy_port_is_reported_and_taken_when_it_is_free(rig, host):
    with serial.Serial(rig.port, exclusive=True):
        link = host(rig.port, time.monotonic)
        link.reaches(BoxState.BUSY)
    assert link.next() == [CONNECTED]


def test_the_box_counts_down_between_lines_but_leaves_overruns_to_the_host(wound):
    with terminal(wound) as port:
        port.write(b"SHOW run 3000 240000 ffffff\r\n")
        wait_until(wound.lit)
        wound.wind(3)
        assert wound.lit() == 0
        assert OVERRUN_TONE not in wound.tones()


def test_the_box_skips_noise(rig):
    chance = random.Random(3)
    lines = [b"AT+GCAP", b"\x03\x04\xff\xfe", b"x" * 500 + b"HELLO", b"BEEP", b"BEEP loud", b"SHOW run 1 1"]
    lines += [b"SHOW run -1 9 ffffff", b"SHOW run 9 9 gggggg", b"SHOW fly 9 9 ffffff", b"SHOW run 9 0 ffffff"]
    lines += [chance.randbytes(chance.randrange(100)) for _ in range(100)]
    with terminal(rig) as port:
        port.write(b"\n".join(lines) + b"\nHELLO\r")
        assert port.readline() == GREETING
        rig.press()
        assert (port.readline(), rig.lit()) == (b"PRESS\n", 0)


def test_with_the_host_silent_the_box_sends_nothing_and_keeps_its_own_clock(wound):
    """https://github.com/micropython/micropython/issues/9634"""
    with terminal(wound) as port:
        port.write(b"SHOW pause 5 10 ffffff\n")
        wait_until(wound.lit)
        wound.wind(5)
        assert wound.lit() == 0
        port.write(b"AT\n")
        wound.press()
        assert wound.lit() == 24
        port.write(b"HELLO\n")
        assert port.readline() == GREETING
        wait_until(lambda: wound.lit() == 0)


def test_alone_it_drains_warns_and_counts_overruns_across_the_tick_wrap(on_mains):
    on_mains.press()
    on_mains.wind(45)
    assert (on_mains.lit(), WARN_TONE in on_mains.tones()) == (12, False)
    on_mains.wind(36)
    assert (on_mains.lit() in (1, 2, 3), WARN_TONE in on_mains.tones()) == (True, True)
    on_mains.wind(10)
    assert (on_mains.ring()[:2], on_mains.ring().count(RED), on_mains.tones().count(OVERRUN_TONE)) == (
        [RED, DARK],
        1,
        1,
    )
    on_mains.wind(90)
    assert on_mains.ring()[:4] == [RED, DARK, RED, DARK]
    wait_until(lambda: on_mains.tones().count(OVERRUN_TONE) == 1 + 2)
    on_mains.press()
    assert (on_mains.lit(), on_mains.ring().count(RED)) == (24, 0)


def test_alone_a_hold_pauses_and_resumes(on_mains):
    on_mains.press()
    on_mains.hold()
    on_mains.wind(200)
    assert on_mains.lit() == 24
    on_mains.hold()
    on_mains.wind(45)
    assert on_mains.lit() == 12


def test_a_forgotten_box_stops_sounding(on_mains):
    on_mains.press()
    for _ in range(12):
        on_mains.wind(90)
    on_mains.wind(85)
    assert (on_mains.ring(), WARN_TONE in on_mains.tones()) == ([RED, DARK] * 12, False)


def test_the_button_held_at_power_up_leaves_the_firmware(rig):
    rig.replug(button="held")
    wait_until(lambda: not rig.running)
    assert set(rig.ring()) == {(0, 0, 18)}


def test_a_button_that_is_wired_to_stay_closed_is_reported(wound):
    wound.replug(button="stuck")
    wound.wind(6, DOWN)
    with serial.Serial(wound.port, timeout=20) as port:
        assert ask(port, b"ABOUT\n").closed


@pytest.mark.parametrize(("firmware", "survives"), [(FIRMWARE, True), (FIRST_FIRMWARE, False)])
def test_ctrl_c_at_power_up(tmp_path, firmware, survives):
    with BoxRig(tmp_path, firmware=firmware) as rig:
        rig.replug(slow_start=True)
        assert rig.running == survives


def presses_seen(firmware):
    command = [box_rig.find_micropython(), Path(box_rig.__file__).with_name("box_slow_passes.py"), firmware]
    return int(subprocess.run(command, capture_output=True, check=True).stdout)


def test_no_press_of_25_ms_is_missed_between_slow_passes():
    assert presses_seen(FIRMWARE) == 1000 > presses_seen(FIRST_FIRMWARE)


def ask(port, line):
    port.write(line)
    return wait_until(lambda: about_in(port.readline().decode().strip()))


@pytest.mark.parametrize("leds", [8, 24, 37, 60])
def test_nothing_makes_the_ring_draw_more_than_200_ma(wound, leds):
    with terminal(wound) as port:
        ask(port, Setup(90, 10, 10, leds, 1).line())
        for colour in ((255, 255, 255), (255, 0, 0), (200, 200, 0)):
            for line in (ClockFace.full(colour).line(), Lamp(0, 60, colour).line(), cheer_line("winner", colour)):
                ask(port, line + b"ABOUT\n")
                wound.wind(0)
            wound.wind(7)
    assert 150 < max(map(milliamps, wound.pictures())) <= 200
    wound.replug()
    wound.wind(9)
    assert 150 < max(map(milliamps, wound.pictures())) <= 200


def milliamps(ring):
    return len(ring) + sum(map(sum, ring)) * 20 / 255


def test_a_power_bank_is_loaded_until_the_box_is_forgotten_and_a_computer_never(wound):
    def heaviest():
        """Within ten seconds."""
        return max(wound.wind(0.5) or milliamps(wound.ring()) for _ in range(20))

    assert heaviest() > 150
    wound.wind(20 * 60)
    assert heaviest() < 30
    wound.press()
    wound.hold()
    assert heaviest() > 150
    with terminal(wound) as port:
        ask(port, b"ABOUT\n")
    assert heaviest() < 30


def test_settings_are_kept_and_followed(wound):
    wanted = Setup(30, 2, 5, 16, 0)
    with terminal(wound) as port:
        assert ask(port, b"ABOUT\n") == About(protocol.FIRMWARE, Setup(90, 8, 10, 24, 1), False)
        assert ask(port, wanted.line()).setup == wanted
        bad = b"SET 9 2 5 16 0\nSET 30 11 5 16 0\nSET 30 2 5 0 0\nSET 30 2\nSET a b c d e\n"
        assert ask(port, bad + b"ABOUT\n").setup == wanted
    wound.replug()
    wound.press()
    wound.wind(15)
    assert (len(wound.ring()), wound.lit(), set(wound.duties())) == (16, 8, {4096})
    assert sum(wound.ring()[0]) in range(25, 30)


@pytest.mark.parametrize("stored", [b"", b"\xff\xfe", b"90 8 10 9999 1", b"90 8"])
def test_damaged_settings_give_way_to_the_defaults(rig, stored):
    (rig.flash / "timer-box.txt").write_bytes(stored)
    rig.replug()
    with terminal(rig) as port:
        assert ask(port, b"ABOUT\n").setup == Setup(90, 8, 10, 24, 1)


def test_the_game_and_the_firmware_agree_on_the_limits(rig):
    with terminal(rig) as port:
        for limits, step in ((protocol.LEAST, -1), (protocol.MOST, 1)):
            beyond = b"".join(limits._replace(**{key: value + step}).line() for key, value in limits._asdict().items())
            ask(port, limits.line())
            port.write(beyond + b"HELLO\n")
            assert port.readline() == GREETING


@pytest.mark.parametrize("firmware", [FIRMWARE, FIRST_FIRMWARE])
def test_old_and_new_boxes_press_show_and_celebrate(tmp_path, host, firmware):
    with BoxRig(tmp_path, firmware=firmware) as rig:
        link = host(rig.port, time.monotonic)
        assert link.next() == [CONNECTED]
        link.box.show(ClockFace("pause", 45, 90, (255, 0, 0)))
        wait_until(lambda: rig.lit() == 12)
        rig.press()
        assert link.next() == [PRESS]
        assert bool(link.box.connected[BOX].about) == (firmware is FIRMWARE)
        link.box.cheer("election", (0, 255, 0))
        wait_until(lambda: len({tuple(ring) for ring in rig.pictures() if any(led[1] for led in ring)}) > 5)
        wait_until(lambda: rig.lit() == 12 and rig.ring()[0][0])


def test_a_host_of_1_0_0_hears_only_the_lines_that_it_knows(rig):
    with terminal(rig) as port:
        port.write(b"HELLO\nSHOW pause 45000 90000 ff5fa2\nBEEP overrun\n")
        wait_until(lambda: rig.lit() == 12 and OVERRUN_TONE in rig.tones())
        rig.press()
        rig.hold()
        port.write(b"HELLO\n")
        assert [port.readline() for _ in range(4)] == [GREETING, b"PRESS\n", b"HOLD\n", GREETING]


@pytest.mark.parametrize(("ci", "outcome"), [("", pytest.skip.Exception), ("true", pytest.fail.Exception)])
def test_a_missing_interpreter_fails_in_ci(ci, outcome, monkeypatch):
    monkeypatch.setattr(box_rig.shutil, "which", lambda _: None)
    monkeypatch.setenv("CI", ci)
    with pytest.raises((pytest.skip.Exception, pytest.fail.Exception), match="conda-forge") as raised:
        box_rig.find_micropython()
    assert raised.type is outcome

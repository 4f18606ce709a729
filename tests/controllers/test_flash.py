"""`plutocracy box flash`, through mpremote, onto MicroPython's unix port."""

import io
import os
import threading
import time

import pytest
import serial

from controllers.box import deadline, flash, prompt, uf2
from controllers.box.boxes import TimerBoxes
from controllers.box.flash import FlashStep, install_firmware
from controllers.box.protocol import ClockFace
from controllers.box.trouble import FlashError, Trouble
from controllers.intents import Action
from game.cli import main
from game.ui.screens.settings.box import installer
from tests.support.box_rig import FIRST_FIRMWARE, BoxRig
from tests.support.fake_box import FakeBox
from tests.support.uf2_files import ANY_CHIP, ESP32, MICROPYTHON, PICO_2, drive_in, uf2_of
from tests.support.waiting import wait_until

OTHER_PROGRAM = b"# Waters the plants.\nimport time\nwhile True:\n    time.sleep_ms(20)\n"
TIMER = b"import machine\nmachine.Timer(period=1, callback=lambda timer: print('tick'))\n"
CHANGE_FOLDER = b"import os\nos.chdir('app')\n"


@pytest.fixture(autouse=True)
def mounted(monkeypatch):
    """The drives that the system has: none but those a test adds."""
    folders = []
    monkeypatch.setattr(uf2, "mounted", lambda: folders)
    monkeypatch.setattr(uf2, "unmounted", str)
    return folders


@pytest.fixture
def blank(tmp_path):
    with BoxRig(tmp_path, firmware=None) as rig:
        yield rig


@pytest.fixture
def run(capsys):
    def run(*arguments):
        status = main(["box", "flash", *map(str, arguments)])
        return status, " ".join("".join(capsys.readouterr()).split())

    return run


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(deadline, "ANSWER_SECONDS", 1.0)
    monkeypatch.setattr(deadline, "CLOSE_SECONDS", 0.5)
    monkeypatch.setattr(flash, "REACH_SECONDS", 0.1)


@pytest.fixture
def hang():
    """A call that does not return before the test has ended."""
    ended = threading.Event()
    yield lambda *_, **__: ended.wait()
    ended.set()


def unheard(*_):
    pass


def start_with(rig, files):
    (rig.flash / "app").mkdir()
    for name, data in files.items():
        (rig.flash / name).write_bytes(data)
    rig.replug()


def trouble_of(rig, report=unheard):
    with pytest.raises(FlashError) as raised:
        install_firmware(rig.port, rig.flash.parent / "copies", True, report)
    return raised.value.trouble


def pipe_at(path):
    """Opening it waits for ever, like a file on a drive that has hung."""
    if not hasattr(os, "mkfifo"):
        pytest.skip("Windows has no named pipes among its files")
    os.mkfifo(path)


def in_place(rig):
    return {name: data for name, data in rig.files().items() if not name.endswith(".new")}


def test_a_blank_pico_gets_micropython_and_the_firmware_and_then_works(blank, tmp_path, mounted, usb, run, host):
    mounted += [tmp_path, drive := drive_in(tmp_path / "RPI RP2")]
    (file := tmp_path / "MicroPython é (1).UF2").write_bytes(uf2_of())

    def restart():
        wait_until(lambda: [each for each in drive.glob("*.UF2") if each.read_bytes() == file.read_bytes()])
        usb.add(blank.port)

    (pico := threading.Thread(target=restart)).start()
    status, said = run(file)
    pico.join()
    assert (status, "installed and checked" in said, blank.files()) == (0, True, flash.firmware())
    link = host(None, time.monotonic)
    link.box.show(ClockFace("pause", 45, 90, (255, 0, 0)))
    assert link.next() == [Action.CONNECTED]
    blank.press()
    assert link.next() == [Action.BOX_PRESS]
    wait_until(lambda: blank.lit() == 12)


def test_a_running_box_is_updated_untouched_and_keeps_its_pins_and_settings(tmp_path, run):
    with BoxRig(tmp_path) as rig:
        own = {"config.py": rig.files()["config.py"] + b"# Mine.\n", "timer-box.txt": b"45 3 0 16 0"}
        for name, data in {**own, "ring.py": rig.files()["ring.py"] + b"# Older.\n"}.items():
            (rig.flash / name).write_bytes(data)
        status, said = run("--timer-box", rig.port)
        assert (status, "hold the button" in said) == (0, False)
        assert (rig.files(), len(rig.ring())) == (flash.firmware() | own, 16)


def test_a_box_of_1_0_0_is_updated_once_it_is_plugged_in_with_the_button_held(tmp_path):
    steps = []

    def hand(step, _share):
        if step is FlashStep.HOLD_THE_BUTTON and steps.count(step) == 1:
            rig.unplug()
        elif step is FlashStep.HOLD_THE_BUTTON and steps.count(step) == 3:
            rig.replug(button="stuck")
        steps.append(step)

    with BoxRig(tmp_path, firmware=FIRST_FIRMWARE) as rig:
        config = rig.files()["config.py"]
        assert install_firmware(rig.port, tmp_path / "copies", False, hand) == (rig.port, False)
        assert (rig.files(), rig.running) == (flash.firmware() | {"config.py": config}, True)


def test_a_box_of_1_0_0_is_left_running_if_nobody_holds_its_button(tmp_path, run, monkeypatch):
    monkeypatch.setattr(flash, "HOLD_SECONDS", 0.1)
    with BoxRig(tmp_path, firmware=FIRST_FIRMWARE) as rig:
        before = rig.files()
        status, said = run("--timer-box", rig.port)
        assert "hold the button and plug it in again" in said
        assert (status, rig.files(), rig.running) == (1, before, True)


@pytest.mark.parametrize("answer", ["", "no\n", " Y\r\n"])
def test_another_program_gives_way_only_if_asked_and_is_kept(blank, home, run, monkeypatch, answer):
    theirs = {"main.py": OTHER_PROGRAM, "config.py": b"PLANTS = 3\n\xff", "notes.txt": b"mine"}
    for name, data in theirs.items():
        (blank.flash / name).write_bytes(data)
    blank.replug()
    monkeypatch.setattr("sys.stdin", io.StringIO(answer))
    status, said = run("--timer-box", blank.port)
    copies = {file.name: file.read_bytes() for file in home.glob("board-copies/*/*")}
    assert "another program" in said
    if "Y" in answer:
        assert (status, blank.files()) == (0, theirs | flash.firmware())
        assert copies | {"notes.txt": b"mine"} == theirs
    else:
        assert (status, blank.files(), copies) == (1, theirs, {})
        wait_until(lambda: blank.running)


def test_without_a_copy_nothing_is_replaced(blank, tmp_path):
    (blank.flash / "main.py").write_bytes(OTHER_PROGRAM)
    (tmp_path / "copies").write_text("a file")
    with pytest.raises(FlashError) as raised:
        install_firmware(blank.port, tmp_path / "copies", True, unheard)
    assert (raised.value.trouble, blank.files()) == (Trouble.NO_COPY, {"main.py": OTHER_PROGRAM})


@pytest.mark.parametrize(
    ("step", "share"), [(FlashStep.WRITING, 0.05), (FlashStep.WRITING, 0.9), (FlashStep.CHECKING, 0.5)]
)
def test_a_flash_that_lost_its_cable_is_simply_repeated(tmp_path, step, share):
    def pull(now, done):
        if now is step and done >= share:
            rig.unplug()

    with BoxRig(tmp_path) as rig:
        with pytest.raises(FlashError) as raised:
            install_firmware(rig.port, tmp_path / "copies", False, pull)
        rig.replug()
        assert (raised.value.trouble, rig.running) == (Trouble.INTERRUPTED, True)
        install_firmware(rig.port, tmp_path / "copies", False, unheard)
        assert rig.files() == flash.firmware()


def test_a_file_that_arrives_damaged_is_not_put_in_place(blank, tmp_path):
    def spoil(step, share):
        if step is FlashStep.CHECKING and not share:
            (blank.flash / "ring.py.new").write_text("x")

    with pytest.raises(FlashError) as raised:
        install_firmware(blank.port, tmp_path / "copies", False, spoil)
    assert (raised.value.trouble, raised.value.values) == (Trouble.MISWRITTEN, {"file": "ring.py"})
    assert not [name for name in blank.files() if name.endswith(".py")]


@pytest.mark.parametrize("main", [TIMER, TIMER + OTHER_PROGRAM, CHANGE_FOLDER], ids=["timer", "timer, loop", "folder"])
def test_what_the_old_program_left_behind_is_reset(blank, tmp_path, main):
    start_with(blank, {"main.py": main})
    assert install_firmware(blank.port, tmp_path / "copies", True, unheard) == (blank.port, True)
    assert (blank.files(), (tmp_path / "copies" / "main.py").read_bytes()) == (flash.firmware(), main)


def test_the_firmware_goes_where_boot_py_has_the_board_look_for_it(blank, tmp_path):
    boot = b"print('Booting >>> \\x04')\n" + CHANGE_FOLDER
    start_with(blank, {"boot.py": boot, "app/main.py": b"import os\nos.chdir('..')\n"})
    install_firmware(blank.port, tmp_path / "copies", True, unheard)
    assert blank.files() == {"boot.py": boot} | {f"app/{name}": data for name, data in flash.firmware().items()}


@pytest.mark.parametrize(("platform", "resets"), [("rp2", 1), ("linux", 0)])
def test_only_the_unix_port_goes_without_a_soft_reset(tmp_path, platform, resets):
    with BoxRig(tmp_path, firmware=None, platform=platform) as rig:
        install_firmware(rig.port, tmp_path / "copies", False, unheard)
        assert (rig.raw_resets, rig.files()) == (resets, flash.firmware())


@pytest.mark.parametrize(
    ("boot", "words"),
    [
        (TIMER, "boot.py starts something that prints"),
        (OTHER_PROGRAM, "has not restarted within 2 seconds"),
        (TIMER + OTHER_PROGRAM, "has not restarted within 2 seconds"),
    ],
    ids=["timer", "loop", "timer, loop"],
)
def test_a_boot_py_that_is_in_the_way_is_named(blank, run, impatient, monkeypatch, boot, words):
    monkeypatch.setattr(prompt, "RESET_SECONDS", 2)
    start_with(blank, theirs := {"boot.py": boot, "main.py": OTHER_PROGRAM})
    status, said = run("--timer-box", blank.port, "--replace")
    assert (status, words in said, in_place(blank)) == (1, True, theirs)


@pytest.mark.parametrize(
    ("step", "fault", "trouble"),
    [
        (FlashStep.REACHING, "deaf", Trouble.NO_PROMPT),
        (FlashStep.REACHING, "babbling", Trouble.NO_PROMPT),
        (FlashStep.WRITING, "silent", Trouble.STALLED),
        (FlashStep.WRITING, "deaf", Trouble.STALLED),
        (FlashStep.WRITING, "babbling", Trouble.GARBLED),
        (FlashStep.CHECKING, "babbling", Trouble.GARBLED),
    ],
)
def test_a_board_that_fails_is_given_up_and_keeps_its_program(blank, impatient, step, fault, trouble):
    def fail(now, _share):
        if now is step:
            blank.fault = fault

    start_with(blank, theirs := {"main.py": OTHER_PROGRAM})
    assert (trouble_of(blank, fail), in_place(blank)) == (trouble, theirs)


def test_a_board_that_takes_no_more_bytes_is_given_up(blank, run):
    blank.fault = "deaf"
    with serial.Serial(blank.port, write_timeout=0.3) as port, pytest.raises(serial.SerialTimeoutException):
        for _ in range(1_000_000):
            port.write(b"x")
    status, said = run("--timer-box", blank.port)
    assert (status, "has stopped answering" in said) == (1, True)


def test_a_file_without_an_end_is_given_up(blank, monkeypatch):
    monkeypatch.setattr(prompt, "WORK_SECONDS", 1.5)
    (blank.flash / "ring.py").symlink_to("/dev/zero")
    assert trouble_of(blank) is Trouble.STALLED


def test_a_program_that_is_read_wrongly_is_not_replaced(blank, monkeypatch):
    start_with(blank, theirs := {"main.py": OTHER_PROGRAM})
    read = prompt._TimedPort.read
    monkeypatch.setattr(prompt._TimedPort, "read", lambda port, size: read(port, size).replace(b"W", b"?"))
    assert (trouble_of(blank), blank.files()) == (Trouble.GARBLED, theirs)


def test_a_port_that_never_opens_is_given_up(run, impatient, hang, monkeypatch):
    monkeypatch.setattr(serial, "serial_for_url", hang)
    status, said = run("--timer-box", "some-port")
    assert (status, "some-port has stopped answering" in said) == (1, True)


def test_ports_that_are_never_listed_or_closed_do_not_hang_it(run, impatient, hang, monkeypatch):
    def never_closing(*arguments, **options):
        port = opened(*arguments, **options)
        close = port.close
        port.close = lambda: (close(), delattr(port, "close"), hang())
        return port

    opened = serial.serial_for_url
    monkeypatch.setattr(serial, "serial_for_url", never_closing)
    monkeypatch.setattr(flash, "list_ports", hang)
    status, said = run("--timer-box", "loop://")
    assert (status, "does not answer as MicroPython" in said) == (1, True)


@pytest.mark.parametrize("call", ["open", "write", "fsync", "slow"])
def test_a_drive_that_stalls_is_given_up(tmp_path, run, impatient, hang, monkeypatch, request, call):
    drive = drive_in(tmp_path / "drive")
    (file := tmp_path / "some.uf2").write_bytes(uf2_of(MICROPYTHON * 10))
    if call == "slow":
        monkeypatch.setattr(uf2, "COPY_SECONDS", 0.1)
    if call in ("open", "write"):
        pipe_at(drive / "MICROPY.UF2")
    if call == "write":
        reader = os.open(drive / "MICROPY.UF2", os.O_RDONLY | os.O_NONBLOCK)
        request.addfinalizer(lambda: os.close(reader))
    monkeypatch.setattr(os, "fsync", hang if call == "fsync" else lambda file: time.sleep(0.05))
    status, said = run(file, "--drive", drive)
    cause = "not done in 0.1 s" if call == "slow" else "no answer in 1 s"
    assert (status, f"failed ({cause}). Hold BOOTSEL" in said) == (1, True)


def test_a_file_or_a_drive_that_cannot_be_read_in_time_is_given_up(tmp_path, mounted, run, impatient):
    mounted += [stuck := tmp_path / "stuck", drive_in(tmp_path / "drive")]
    stuck.mkdir()
    pipe_at(stuck / "INFO_UF2.TXT")
    assert "failed (no answer in 1 s)" in run("--drive", stuck)[1]
    assert "cannot be read (no answer in 1 s)" in run(stuck / "INFO_UF2.TXT")[1]


def test_in_the_game_a_try_ends_whatever_goes_wrong(blank, tmp_path, impatient, monkeypatch):
    def trouble():
        (attempt := installer.Installer(TimerBoxes(), blank.port, tmp_path / "copies")).start()
        wait_until(lambda: attempt.done)
        return attempt.error.trouble

    start_with(blank, {"boot.py": TIMER})
    assert trouble() is Trouble.GARBLED
    monkeypatch.setattr(installer, "install_firmware", lambda *_: 1 / 0)
    assert trouble() is Trouble.INTERRUPTED


def test_a_silent_device_does_not_hang_it(run, monkeypatch):
    monkeypatch.setattr(flash, "REACH_SECONDS", 0.1)
    with FakeBox() as silent:
        status, said = run("--timer-box", silent.url)
    assert (status, "does not answer as MicroPython" in said) == (1, True)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (None, "cannot be read"),
        (b"", "is not a .uf2 file"),
        (b"<!DOCTYPE html>", "is not a .uf2 file"),
        (uf2_of()[:-100], "incomplete"),
        (uf2_of()[:-512], "incomplete"),
        (uf2_of(family=PICO_2), "another board"),
        (uf2_of(family=ESP32), "another board"),
        (uf2_of(MICROPYTHON.replace(b"Raspberry Pi Pico", b"Feather RP2040")), "another board"),
        (uf2_of(b"blink" * 500), "another program"),
        (uf2_of(MICROPYTHON + b"Adafruit CircuitPython"), "another program"),
    ],
    ids=range(10),
)
def test_a_file_that_is_not_for_the_board_is_refused(tmp_path, run, data, words):
    drive, file = drive_in(tmp_path / "drive"), tmp_path / "some.uf2"
    if data is not None:
        file.write_bytes(data)
    status, said = run(file, "--drive", drive)
    assert (status, words in said, [each.name for each in drive.iterdir()]) == (1, True, ["INFO_UF2.TXT"])


def test_a_pico_2_takes_its_own_file_with_the_block_that_leads_it(tmp_path):
    (file := tmp_path / "two.uf2").write_bytes(uf2_of(b"\xef", ANY_CHIP) + uf2_of(family=PICO_2))
    assert uf2.read(file, uf2.drive_at(drive_in(tmp_path / "drive", "RP2350")).model) == file.read_bytes()


def test_it_says_what_is_missing(tmp_path, mounted, usb, run):
    assert "No Pico was found" in run()[1]
    assert "No Pico is in BOOTSEL mode" in run("some.uf2")[1]
    assert "is not a Pico's drive" in run("--drive", tmp_path)[1]
    assert "There is nothing at" in run("--timer-box", tmp_path / "ttyACM9")[1]
    usb.add("one"), usb.add("two")
    assert "Name one with --timer-box: one, two" in run()[1]
    mounted.append(drive_in(tmp_path / "drive", "RP2350"))
    assert "https://micropython.org/download/RPI_PICO2/" in run()[1]

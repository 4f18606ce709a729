from controllers.bindings import BINDABLE, ESSENTIAL, OPTIONAL, Bindings
from controllers.devices import Devices
from controllers.intents import Action

SIDES = ("up", "down", "left", "right")


def begin(desk):
    stick = desk.plug("unknown")
    stick.tap(0)
    assert desk.actions() == [Action.UNBOUND]
    return stick


def push_hat(stick, *sides):
    stick.hat(*sides)
    stick.hat("centre")


def test_an_unknown_joystick_does_nothing_until_a_button_starts_the_guide(desk):
    stick = desk.attach("unknown")
    assert desk.actions() == [Action.CONNECTED]
    assert not desk.devices.pads()[0].mapped
    stick.lean(1, 0)
    assert (desk.frame(), desk.devices.guide) == ([], None)
    stick.tap(3)
    desk.frame()
    guide = desk.devices.guide
    assert (guide.source, guide.name, guide.asking, guide.step, guide.steps) == ("pad-1", stick.name, Action.UP, 1, 12)


def test_a_stick_with_a_hat_and_two_buttons_is_mapped_and_remembered(desk):
    stick = begin(desk)
    revision = desk.devices.revision
    for side in SIDES:
        push_hat(stick, side)
    for button in (0, 1, *[1] * len(OPTIONAL)):
        stick.tap(button)
    assert (desk.frame(), desk.devices.guide) == ([], None)
    assert desk.devices.revision > revision
    desk.devices = Devices(Bindings.from_json(desk.devices.bindings.to_json()))
    stick.replug()
    desk.frame()
    assert desk.devices.pads()[0].mapped
    for side in SIDES:
        push_hat(stick, side)
    stick.tap(0)
    stick.tap(1)
    assert desk.actions() == list(ESSENTIAL)
    assert [desk.devices.glyph("pad-1", action) for action in (Action.UP, Action.BACK, Action.MORE)] == [
        "dpad",
        "2",
        "2 & right",
    ]


def test_axes_are_mapped_and_a_trigger_springing_back_is_no_answer(desk):
    stick = desk.plug("unknown")
    stick.axis(5, -1)
    stick.tap(0)
    desk.frame()
    for lean in ((0, -1), (0, 1), (-1, 0), (1, 0)):
        stick.lean(*lean)
        stick.lean(0, 0)
    stick.axis(5, 1)
    stick.axis(5, -1)
    desk.frame()
    assert desk.devices.guide.asking is Action.BACK
    for button in range(7):
        stick.tap(button)
    stick.axis(5, 1)
    stick.axis(5, -1)
    stick.tap(6)
    stick.lean(-1, 0)
    assert desk.actions() + desk.actions(1) == [Action.CONFIRM, Action.OVERVIEW, Action.LEFT, Action.LEFT]


def test_a_diagonal_or_a_used_control_answers_nothing_more(desk):
    stick = begin(desk)
    stick.hat("up")
    push_hat(stick, "up", "left")
    push_hat(stick, "up")
    desk.frame()
    assert (desk.devices.guide.asking, desk.devices.guide.optional) == (Action.DOWN, False)


def test_cancelling_or_unplugging_ends_the_guide_and_changes_nothing(desk):
    stick = begin(desk)
    push_hat(stick, "up")
    desk.frame()
    desk.devices.cancel_guide()
    assert desk.devices.guide is None
    desk.devices.start_guide("pad-1")
    assert desk.devices.guide.step == 1
    stick.unplug()
    desk.frame()
    assert (desk.devices.guide, desk.devices.bindings) == (None, Bindings())


def test_a_known_pad_can_be_mapped_anew_while_others_play_on(desk):
    pad, other = desk.plug("generic"), desk.plug("xbox")
    pad.press("south")
    desk.frame()
    desk.frame(1)
    desk.devices.start_guide("pad-1")
    pad.release("south")
    other.tap("south")
    for button in reversed(range(len(BINDABLE))):
        pad.tap(button)
    assert desk.heard() == [(Action.CONFIRM, "pad-2")]
    pad.tap("south")
    assert desk.actions(1) == [BINDABLE[-1]]

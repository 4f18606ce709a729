import pygame

from controllers.intents import MOUSE, TOUCH, Action, Intent

PRESS, DRAG, RELEASE, CANCEL = Action.PRESS, Action.DRAG, Action.RELEASE, Action.CANCEL
DOWN, MOVE, UP = pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP


def finger(desk, kind, number, x=0.5, y=0.5, panel=1):
    desk.post(kind, touch_id=panel, finger_id=number, x=x, y=y)


def tap(desk, number, x=0.5, y=0.5):
    finger(desk, DOWN, number, x, y)
    finger(desk, UP, number, x, y)


def click(desk, position, button=1, touch=False):
    desk.post(pygame.MOUSEBUTTONDOWN, pos=position, button=button, touch=touch)
    desk.post(pygame.MOUSEBUTTONUP, pos=position, button=button, touch=touch)


def test_a_window_that_comes_up_under_a_resting_pointer_is_no_hover(desk):
    desk.post(pygame.MOUSEMOTION, pos=(500, 500), rel=(0, 0))
    desk.post(pygame.MOUSEMOTION, pos=(501, 500), rel=(1, 0))
    assert desk.frame() == [Intent(Action.HOVER, MOUSE, (501, 500))]


def test_the_mouse_alone_hovers_and_drags_in_surface_pixels(desk):
    """https://github.com/libsdl-org/SDL/issues/8382"""
    desk.surface = (2000, 2000)
    desk.post(pygame.MOUSEMOTION, pos=(1, 2))
    desk.post(pygame.MOUSEBUTTONDOWN, pos=(1, 2), button=1)
    desk.post(pygame.MOUSEMOTION, pos=(30, 40))
    desk.post(pygame.MOUSEBUTTONUP, pos=(30, 40), button=1)
    desk.post(pygame.MOUSEWHEEL, x=0, y=1)
    assert desk.frame() == [
        Intent(Action.HOVER, MOUSE, (2, 4)),
        Intent(PRESS, MOUSE, (2, 4)),
        *(Intent(action, MOUSE, (60, 80)) for action in (DRAG, RELEASE, Action.MORE)),
    ]


def test_other_buttons_and_the_wheel_count_once(desk):
    click(desk, (5, 5), pygame.BUTTON_RIGHT)
    click(desk, (5, 5), pygame.BUTTON_MIDDLE)
    desk.post(pygame.MOUSEWHEEL, x=0, y=-1)
    click(desk, (5, 5), pygame.BUTTON_WHEELDOWN)  # pygame reports a wheel both ways.
    desk.post(pygame.MOUSEWHEEL, x=1, y=0)
    assert desk.actions() == [Action.BACK, Action.EXPLAIN, Action.LESS]


def test_dragging_out_of_the_window_cancels(desk):
    desk.post(pygame.MOUSEBUTTONDOWN, pos=(1, 2), button=1)
    desk.post(pygame.WINDOWLEAVE)
    desk.post(pygame.MOUSEBUTTONUP, pos=(1, 2), button=1)
    assert desk.actions() == [PRESS, CANCEL]


def test_each_finger_is_its_own_pointer(desk):
    desk.surface = (2000, 1000)
    finger(desk, DOWN, 0, 0.25, 0.25)
    finger(desk, DOWN, 0, 0.75, 0.75, panel=2)
    finger(desk, MOVE, 0, 0.5, 0.25)
    finger(desk, UP, 0, 0.75, 0.75, panel=2)
    assert desk.frame() == [
        Intent(PRESS, TOUCH, (500, 250), 1),
        Intent(PRESS, TOUCH, (1500, 750), 2),
        Intent(DRAG, TOUCH, (1000, 250), 1),
        Intent(RELEASE, TOUCH, (1500, 750), 2),
    ]


def test_a_tap_is_not_also_a_click(desk):
    """https://github.com/pibooth/pibooth/pull/690"""
    click(desk, (500, 500), touch=True)
    tap(desk, 1)
    assert desk.heard() == [(PRESS, TOUCH), (RELEASE, TOUCH)]


def test_an_unmarked_click_just_after_a_tap_is_dropped_but_a_real_one_is_not(desk):
    """https://github.com/pygame/pygame/issues/2992"""
    tap(desk, 1)
    desk.frame()
    click(desk, (503, 498))
    assert desk.frame(0.1) == []
    click(desk, (100, 100))
    assert desk.actions() == [PRESS, RELEASE]
    click(desk, (503, 498))
    assert desk.actions(1) == [PRESS, RELEASE]


def test_losing_focus_cancels_every_pointer(desk):
    """https://github.com/libsdl-org/SDL/issues/9709"""
    finger(desk, DOWN, 1)
    desk.post(pygame.MOUSEBUTTONDOWN, pos=(1, 2), button=1)
    desk.frame()
    desk.post(pygame.WINDOWFOCUSLOST)
    finger(desk, UP, 1)
    assert desk.heard() == [(CANCEL, MOUSE), (CANCEL, TOUCH)]


def test_a_repeated_down_and_an_unmatched_up_change_nothing(desk):
    """https://github.com/libsdl-org/SDL/issues/9591"""
    finger(desk, UP, 7)
    finger(desk, MOVE, 8)
    finger(desk, DOWN, 1)
    tap(desk, 1)
    finger(desk, UP, 1)
    assert desk.actions() == [PRESS, RELEASE]


def test_a_stuck_finger_expires_and_blocks_nobody(desk):
    """https://github.com/libsdl-org/SDL/issues/9833"""
    finger(desk, DOWN, 1)
    desk.frame()
    finger(desk, MOVE, 1, 0.503)
    assert desk.actions(1.4) == [DRAG]
    assert desk.actions(0.2) == [CANCEL]
    tap(desk, 2)
    finger(desk, MOVE, 1, 0.7)
    finger(desk, UP, 1, 0.7)
    assert [(intent.action, intent.pointer) for intent in desk.frame(1)] == [(PRESS, 2), (RELEASE, 2)]


def test_a_lost_lift_does_not_swallow_the_next_tap_with_that_id(desk):
    finger(desk, DOWN, 1, 0.1)
    tap(desk, 1, 0.9)
    assert [(i.action, i.pointer) for i in desk.frame()] == [(PRESS, 1), (CANCEL, 1), (PRESS, 2), (RELEASE, 2)]


def test_a_drag_may_linger_but_not_for_ever(desk):
    finger(desk, DOWN, 1, 0.1)
    finger(desk, MOVE, 1, 0.5)
    desk.frame()
    assert [desk.actions(5), desk.actions(5)] == [[], [CANCEL]]


def test_a_palm_makes_no_move_while_another_player_taps(desk):
    palm = {1: (0.2, 0.2), 2: (0.24, 0.21), 3: (0.22, 0.27), 4: (0.28, 0.25)}
    finger(desk, DOWN, 9, 0.8, 0.8)
    intents = []
    for number, spot in palm.items():
        finger(desk, DOWN, number, *spot)
        intents += desk.frame(0.03)
    for number, spot in {**palm, 9: (0.8, 0.8)}.items():
        finger(desk, UP, number, *spot)
    intents += desk.frame(0.1)
    assert [intent.position for intent in intents if intent.action is RELEASE] == [(800, 800)]
    assert [intent.pointer for intent in intents if intent.action is CANCEL] == [2, 3, 4, 5]


def test_quick_taps_on_one_spot_are_no_palm(desk):
    for number in range(4):
        tap(desk, number)
    assert desk.actions() == [PRESS, RELEASE] * 4

"""Reaching any control of a menu by the shortest way that a pad or the keys have."""

from collections import deque

from controllers.intents import DIRECTIONS, Action, Intent
from game.ui.toolkit.focus import SIDEWAYS


def _ways(driver):
    """The presses that lead to each control. They are tried on the screen itself, whose focus is then put back."""
    top, source = driver.top, driver.app.source
    top.refocus()
    start, turning = top.focus, {control.key for control, _box in top.controls() if control.adjust}
    ways, frontier = {start: []}, deque([start])
    panels = top.compose(top.viewer)
    top.compose = lambda _viewer: panels
    while frontier:
        here = frontier.popleft()
        for action in DIRECTIONS:
            if not (action in SIDEWAYS and here in turning):
                top.focus = here
                top.steer(top.viewer, Intent(action, source))
                if top.focus not in ways:
                    ways[top.focus] = [*ways[here], action]
                    frontier.append(top.focus)
    del top.compose
    top.focus = start
    return ways


def walk(hand, key):
    hand.do(*_ways(hand.driver)[key])
    assert hand.driver.top.focus == key


def press(hand, *keys):
    for key in keys:
        hand.driver.wait(0.5)
        walk(hand, key)
        hand.do(Action.CONFIRM)


def spell(hand, text):
    """On the keyboard on screen, which starts each word with a capital."""
    for letter in text:
        press(hand, f"key/{'abcdefghijklmnopqrstuvwxyz'.index(letter.lower())}")
    press(hand, "done")

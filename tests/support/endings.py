"""Telling which ending is on the screen."""

from game.ui.play.ending.finale import Finale


def ended_on(driver, summary):
    """Whether the top screen is the last screen, with a summary of this class."""
    return isinstance(driver.top, Finale) and isinstance(driver.top.summary, summary)

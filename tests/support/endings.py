"""Looking at a last screen."""

from game.ui.play.ending.finale import EndingScreen
from tests.support.proofreading import written_on


def ended_on(driver, summary):
    """Whether the top screen is the last screen, with a summary of this class."""
    return isinstance(driver.top, EndingScreen) and isinstance(driver.top.summary, summary)


def lines_at(driver, side):
    """The lines on the top screen that are the right way up for a side."""
    panels = (panel for panel in driver.top.panels() if panel.place.turns == side and not panel.projection)
    return [line for panel in panels for line in written_on(panel)]


def read_at(driver, side):
    return " ".join(line.text for line in lines_at(driver, side))

from contextlib import ExitStack

import pytest

from game.web.address import LOOPBACK, Listen
from tests.support.hands import sitting
from tools.remote_page import RemotePage


@pytest.fixture
def driver(home):
    with sitting(home) as driver:
        yield driver


@pytest.fixture
def served(driver):
    """In the lobby, with the real server on loopback."""
    driver.app.routes.lobby()
    driver.app.phones.start(Listen(LOOPBACK, 0))
    return driver


@pytest.fixture
def remote():
    with ExitStack() as stack:

        def open_page(link, **options):
            page = RemotePage(link, **options)
            stack.callback(page.close)
            return page

        yield open_page

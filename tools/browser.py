"""The phones' page in a real Chromium, beside a game that a `Driver` turns."""

import contextlib
import shutil
import time
from collections.abc import Callable, Iterator
from typing import TypeVar

from playwright.sync_api import Browser, Page, sync_playwright

from tools import needs
from tools.driver import Driver

T = TypeVar("T")

PHONE = (360, 640)
WALL = (1920, 1080)
_OFFLINE = (
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"),
    *("--disable-component-update", "--disable-sync", "--no-proxy-server"),
    "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)
"""It reaches loopback and nothing else. Names that end in .test stand for a tunnel's."""


@contextlib.contextmanager
def chromium() -> Iterator[Browser]:
    needs.require("Playing the phones' page", "chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=_OFFLINE)
        with contextlib.closing(browser):
            yield browser


def until(driver: Driver, condition: Callable[[], T], seconds: float = 30, dt: float = 0.0) -> T:
    """Turn the game until something is true. Its own time stands still, unless `dt` passes in each frame."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"still on {type(driver.top).__name__} after {seconds} s")
        driver.step(dt)
        time.sleep(0.002)
    return value


class Visitor:
    """One browser, with storage of its own."""

    def __init__(
        self,
        browser: Browser,
        driver: Driver,
        link: str,
        language: str = "en",
        size: tuple[int, int] = PHONE,
        scale: float = 1,
    ) -> None:
        touch = min(size) < 500
        self.driver = driver
        self.size = size
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            locale=language,
            is_mobile=touch,
            has_touch=touch,
            device_scale_factor=scale,
            reduced_motion="reduce",
        )
        self.errors: list[str] = []
        """The script's, and whatever the content security policy has refused."""
        self.page = self.open(link)

    def open(self, link: str) -> Page:
        self.page = page = self.context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda said: "Content Security" in said.text and self.errors.append(said.text))
        page.goto(link)
        return page

    def has(self, selector: str) -> bool:
        return self.page.locator(selector).count() > 0

    def wait_for(self, selector: str, dt: float = 0.0) -> None:
        until(self.driver, lambda: self.has(f".online {selector}"), dt=dt)

    def catch_up(self) -> None:
        """Until a seat's page shows the choices that the game has now."""
        app = self.driver.app

        def is_present(view: str) -> bool:
            return any(view == app.phones.publisher.view(app.venue, phone) for phone in app.phones.phones.values())

        until(self.driver, lambda: self.has(".online") and is_present(self._view))

    @property
    def _view(self) -> str:
        return str(self.page.evaluate("state.view"))

    def tap(self, selector: str) -> None:
        """With a finger, and after a look. For a command, this returns when the page shows what it has done."""
        target = self.page.locator(selector).first
        view, verb = self.page.evaluate("changed = -Infinity, state.view"), target.get_attribute("data-verb")
        target.tap(timeout=5000)
        if verb not in (None, "language", "sit"):
            until(self.driver, lambda: self._view != view)

    def sit_down(self, name: str, key: str = "") -> None:
        self.wait_for("#form")
        self.page.locator("[name=name]").fill(name)
        if key:
            self.tap(f"input[value='{key}']")
        self.tap("[type=submit]")

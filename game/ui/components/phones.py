"""The card from which the host lets phones in: the codes, who has come, and the network."""

from collections.abc import Callable
from functools import partial
from typing import Final

import pygame

from game.rules.words import Problem
from game.text import Words, _, join, ngettext, printed_name, say
from game.ui.app.app import App
from game.ui.app.dialog import question
from game.ui.app.screen import Screen
from game.ui.toolkit import CENTRE, Box, Panel, Viewer
from game.ui.toolkit.widgets import (
    Child,
    Column,
    Drawing,
    EvenRow,
    Row,
    Text,
    Widget,
    brass_button,
    button,
    card,
    choice,
    grid,
    note,
    spacer,
    tabs,
    toggle,
)
from game.web.address import EVERY_NETWORK, LOOPBACK, Listen, Site, parse_outside
from game.web.messages import Role
from game.web.venue import Phone
from sprites import theme
from sprites.qr import QrCode

PATIENCE: Final = 20.0
"""After so many seconds with no page open, the card says what to try."""
_LISTING_SECONDS: Final = 2.0
"""The host may connect to a network while the card is open."""
_CODE: Final = 420
_PAGE: Final = 640


def start_phones(app: App) -> None:
    """Start the server, if it is not running, or say why it cannot be."""
    try:
        if not app.phones.on:
            app.phones.start(app.options.phones, app.options.outside_address)
    except Problem as problem:
        app.refuse(say(problem))


def open_phones(app: App, way_on: Callable[[], Child] = lambda: None) -> None:
    start_phones(app)
    if app.phones.on:
        app.screens.open(PhonesCard(app, way_on))


def may_open_phones(app: App) -> bool:
    """In a kiosk it is for the operator to start the server."""
    return app.phones.on or app.access.may_set_up


def qr_code(link: str, size: float) -> Widget:
    def draw(panel: Panel, box: Box) -> None:
        side = min(box.w, box.h)
        panel.plate(Box.around(box.centre, side, side), theme.IVORY, theme.BRASS, 6, 2)
        panel.add(QrCode(link, box.centre, side - 12))

    return Drawing(draw, size, size)


class PhonesCard(Screen):
    overlay = True
    card_width = 1040

    def __init__(self, app: App, way_on: Callable[[], Child]) -> None:
        super().__init__(app)
        self._host = app.phones
        self._way_on = way_on
        self._adapters, self._listed_at = app.phones.adapters(), 0.0
        self.tab = 0
        self._outside = bool(app.phones.site and app.phones.site.is_local)
        self.focus = "done"

    def update(self, dt: float) -> None:
        super().update(dt)
        if not self._host.on:
            self.back()
        elif self.age - self._listed_at > _LISTING_SECONDS:
            self._adapters, self._listed_at = self._host.adapters(), self.age

    def content(self, viewer: Viewer) -> Widget:
        may_set_up = self.app.access.may_set_up
        pages: list[tuple[Words, Callable[[Site], Widget]]] = [
            (_("To play"), partial(self._code, "join")),
            *[(_("To watch"), partial(self._code, "watch"))] * may_set_up,
            (_("Who is here"), self._guests),
            *[(_("Network"), self._network)] * may_set_up,
        ]
        site, tab = self._host.site, min(self.tab, len(pages) - 1)
        page = pages[tab][1](site) if site else Widget()
        strip = tabs([label for label, _page in pages], tab, partial(setattr, self, "tab"))
        way_on = self._way_on()
        done = (button if way_on else brass_button)("done", _("Done"), self.back)
        return card(_("Phones"), strip, page.sized(height=_PAGE), EvenRow(done, way_on))

    # The codes.

    def _code(self, role: Role, site: Site) -> Widget:
        outside = self._outside and bool(site.outside)
        link = self._host.link(role, outside)
        how = _("Scan this with a phone that is on the same Wi-Fi. It needs no app.")
        how = _("Send this link to a friend who is elsewhere.") if outside else how
        how = _("This link only watches. Open it on a wall screen, or give it to anybody.") if role == "watch" else how
        start, slash, secret = link.rpartition("/")
        switch = toggle("outside", _("From outside"), outside, partial(setattr, self, "_outside"))
        beside = Column(
            Text(how).growing(),
            Text(f"{start}{slash}\n{secret}", theme.SMALL, theme.GOLD, lines=4),
            switch if site.outside else None,
            button("copy", _("Copy the link"), partial(self._copy, link)) if self.app.access.sees_files else None,
        )
        plain = _("The link is not encrypted: whoever can listen in on the network can use it.")
        return Column(
            Row(qr_code(link, _CODE), beside.growing(), gap=theme.PAD),
            Text(*self._state(role, site, outside), align=CENTRE).growing(),
            note(plain if link.startswith("http:") else ""),
        )

    def _state(self, role: Role, site: Site, outside: bool) -> tuple[Words, int, theme.Colour]:
        host = self._host
        if site.is_local and not (outside or host.reached):
            words = _("Only this computer can open this link. Connect it to a network, and choose that under Network.")
            return words, theme.SMALL, theme.WARNING
        if not host.reached and self.age > PATIENCE:
            words = _(
                "Nobody has arrived. Put the phone on this Wi-Fi, not on mobile data or a guest network. "
                "Let the game through this computer’s firewall (port {port}). Or try another address under Network.",
                port=site.port,
            )
            return words, theme.SMALL, theme.WARNING
        if role == "watch":
            return self._watchers(), theme.BODY, theme.MUTED
        here = join(" · ", (phone.called for phone in host.phones.values() if phone.here))
        waiting = _("Somebody is entering a name.") if host.open_pages["join"] else _("Waiting for phones…")
        return (_("Here: {who}", who=here), theme.BODY, theme.GOOD) if here else (waiting, theme.BODY, theme.MUTED)

    def _watchers(self) -> Words:
        return ngettext("{count} page is watching.", "{count} pages are watching.", self._host.open_pages["watch"])

    def _copy(self, link: str) -> None:
        pygame.scrap.put_text(link)
        self.app.notify(_("The link is on the clipboard."), theme.GOOD, "check")

    # Who has come.

    def _guests(self, site: Site) -> Widget:
        phones = [*map(self._guest, self._host.phones.values())]
        about = _("Choose a phone to remove it.") if phones else _("No phone has joined yet.")
        renew = (
            button("renew", _("Make new links"), self._offer_new_links, "lock") if self.app.access.may_set_up else None
        )
        return Column(
            note(join(" ", (about, self._watchers()))),
            grid(phones, 3, 4) if phones else None,
            spacer(),
            renew,
        )

    def _guest(self, phone: Phone) -> Widget:
        corporation = self.app.venue.corporation_of(phone)
        words = join(
            " · ", (printed_name(corporation) if corporation else _("has no seat"), "" if phone.here else _("is away"))
        )
        press = partial(self._offer_removal, phone)
        return button(
            phone.device, phone.called, press, "phone", lit=theme.GOOD if phone.here else None, small_print=words
        )

    def _offer_removal(self, phone: Phone) -> None:
        words = _("It loses its seat, and its link stops working. The code for joining changes too.")
        title, remove = _("Remove the phone of {who}?", who=phone.called), partial(self._host.remove, phone.device)
        self.app.screens.open(question(self.app, title, words, _("Remove"), remove))

    def _offer_new_links(self) -> None:
        words = _("The links for joining and for watching stop working. Phones that have joined stay.")
        self.app.screens.open(
            question(self.app, _("Make new links"), words, _("Make new links"), self._host.renew_links)
        )

    # The network.

    def _network(self, site: Site) -> Widget:
        addresses: dict[str, Words] = {each.address: f"{each.address} · {each.name}" for each in self._adapters}
        addresses |= {EVERY_NETWORK: _("All of this computer’s networks")} if addresses else {}
        addresses |= {LOOPBACK: _("This computer only")}
        outside = _(
            "A friend who is elsewhere can play through a VPN or a tunnel that you already have. "
            "Lead it to {address}, copy its own address, and paste that here.",
            address=site.home,
        )
        forget = button("forget", _("Forget it"), partial(self._host.set_outside, "")) if site.outside else None
        return Column(
            choice("address", _("Address"), [*addresses.items()], site.host, partial(self._move, site), 0.7),
            note(_("Phones that have joined must scan the new code after a change.")),
            Text(outside, align=CENTRE).growing(),
            note(site.outside, theme.GOLD),
            EvenRow(button("paste", _("Paste an outside address"), self._paste), forget),
            button("off", _("Switch phones off"), self._host.switch_off, "close"),
        )

    def _move(self, site: Site, host: str) -> None:
        """If the new address cannot be had, the old one is taken again."""
        for wish in (host, site.host):
            try:
                self._host.start(Listen(wish, site.port), site.outside)
            except Problem as problem:
                self.app.refuse(say(problem))
            else:
                return

    def _paste(self) -> None:
        try:
            self._host.set_outside(parse_outside(pygame.scrap.get_text()))
        except Problem as problem:
            self.app.refuse(say(problem))
        else:
            self._outside = True

"""The card that shows a game's poster, says where it and the film are, and offers both to the phones."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, Final

import pygame

from game.match.match import Match
from game.text import Words, _
from game.ui.app.app import App
from game.ui.app.screen import Screen
from game.ui.components.card_pair import card_pair
from game.ui.components.layers import Layers
from game.ui.components.phones import may_open_phones, qr_code, start_phones
from game.ui.play.share.moment import MomentScreen
from game.ui.play.share.production import Production
from game.ui.toolkit import CENTRE, Box, Panel, Viewer, frames
from game.ui.toolkit.widgets import (
    Child,
    Column,
    Drawing,
    EvenRow,
    Row,
    Text,
    Tile,
    Widget,
    brass_button,
    button,
    card,
    note,
    seal,
)
from sprites import theme
from sprites.photo import Photo
from sprites.text import BOLD

_POSTER_SHAPE: Final = 3 / 5
_FILM_SHAPE: Final = 16 / 9
_CODE: Final = 250
_STEPS: Final = 40
"""Of the progress bar."""


class ShareCard(Screen):
    indoors = True

    def __init__(self, app: App, match: Match[Any], produce: Callable[[], Production]) -> None:
        """`produce` gives a production that has been started."""
        super().__init__(app)
        self._match = match
        self._produce = produce
        self.production = produce()
        self._made: tuple[Path, ...] = ()
        self.focus = "moment"
        app.phones.offer(None)

    def update(self, dt: float) -> None:
        super().update(dt)
        if (made := tuple(self.production.previews)) != self._made:
            self._made = made
            self.app.phones.offer(made)
            if self.production.done and self.production.share:
                self.app.audio.play("society")

    def closed(self) -> None:
        self.production.cancel()

    def compose(self, viewer: Viewer) -> list[Panel]:
        layers, files, previews = Layers(self, viewer), self.production.files, self.production.previews
        poster, film = (previews.get(file) for file in files) if files else (None, None)
        cards = (
            Drawing(partial(_draw_preview, _POSTER_SHAPE, "trophy", poster)),
            self._card(layers, poster is not None, film),
        )
        return layers.around(*card_pair(self, viewer, cards, (600, 900)))

    def _card(self, layers: Layers, has_poster: bool, film: pygame.Surface | None) -> Widget:
        production = self.production
        ways: tuple[Widget, Child]
        if production.failure:
            ways = brass_button("again", _("Try again"), self._again), button("done", _("Back"), self.back)
        elif production.done:
            copy = button("copy", _("Copy the path"), self._copy, "log") if self._folder else None
            ways = brass_button("done", _("Done"), self.back), copy
        else:
            ways = button("done", _("Cancel"), self.back), None

        def face(colour: theme.Colour) -> Widget:
            words = Column(
                seal("play", 72), Text(_("Watch the moment"), colour=colour, align=CENTRE, face=BOLD), align=CENTRE
            )
            return Row(
                Drawing(partial(_draw_preview, _FILM_SHAPE, "star", film), height=110).growing(), words.sized(220)
            ).padded(0, theme.GAP)

        moment = Tile("moment", face, self._watch).growing()
        state = self._state(layers, has_poster).sized(height=130)
        return card(_("Share"), moment, state, self._phones().sized(height=_CODE), EvenRow(*ways))

    @property
    def _folder(self) -> Path | None:
        """If it may be told."""
        files = self.production.files
        return (files.folder if files else self.app.store.posters.folder) if self.app.access.sees_files else None

    def _state(self, layers: Layers, has_poster: bool) -> Widget:
        production, folder = self.production, self._folder
        where = Text(str(folder), theme.SMALL, theme.GOLD, CENTRE, lines=4) if folder else None
        if production.failure:
            return Column(Text(production.failure, theme.BODY, theme.WARNING, CENTRE), where, align=CENTRE)
        if production.done:
            ready = (
                _("The poster and the film are in this folder:") if folder else _("The poster and the film are ready.")
            )
            return Column(Text(ready, align=CENTRE), where, align=CENTRE)
        doing = _("Making the film…") if has_poster else _("Making the poster…")
        bar = Drawing(partial(_draw_progress, int(production.share * _STEPS)), height=32)
        return Column(Text(doing, align=CENTRE), layers.apart("progress", bar), align=CENTRE, gap=theme.PAD)

    def _phones(self) -> Widget:
        phones = self.app.phones
        if phones.on:
            here = _("Phones that are here show both, and so does the page for watching.")
            scan = _("Any other phone on this Wi-Fi gets them by this code.")
            if phones.site and phones.site.is_local and not phones.site.outside:
                scan = _(
                    "Only this computer can open this link. Connect it to a network, and choose that under Phones."
                )
            words = Column(Text(here), Text(scan, theme.SMALL, theme.MUTED), align=CENTRE)
            return Row(qr_code(phones.invitation, _CODE), words.growing(), gap=theme.PAD)
        switch: Child = button("phones", _("Offer to phones"), partial(start_phones, self.app), "phone", align=CENTRE)
        about: Words = _("A phone on this Wi-Fi can then save both. It needs no app.")
        if not may_open_phones(self.app):
            switch, about = None, _("To take them home on a phone, ask the operator to switch phones on.")
        return Column(switch, note(about), align=CENTRE)

    def _watch(self) -> None:
        self.app.screens.open(MomentScreen(self.app, self._match))

    def _again(self) -> None:
        self.production = self._produce()

    def _copy(self) -> None:
        pygame.scrap.put_text(str(self._folder))
        self.app.notify(_("The path is on the clipboard."), theme.GOOD, "check")


def _draw_preview(shape: float, stand_in: str, preview: pygame.Surface | None, panel: Panel, box: Box) -> None:
    height = min(box.h, box.w / shape)
    sheet = Box.around(box.centre, height * shape, height)
    if preview:
        panel.add(Photo(preview, sheet))
    else:
        frames.deco(panel, sheet)
        panel.icon(stand_in, sheet.centre, min(sheet.w, sheet.h) / 2, theme.GOLD, 70)


def _draw_progress(steps: int, panel: Panel, box: Box) -> None:
    frames.well(panel, box)
    if steps:
        inside = box.inset(6)
        panel.plate(inside._replace(w=inside.w * steps / _STEPS), theme.GOLD, None, 4)

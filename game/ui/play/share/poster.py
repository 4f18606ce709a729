"""A game's result as a poster: the winner over the board as it ended, the standings and the story."""

import io
from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import Any, Final

import pygame

from game.match.faces import faces
from game.match.highlight import best_highlight
from game.match.match import Match
from game.match.placings import ranking
from game.match.replay import Replay
from game.match.story import story_of
from game.rules.empire import Empire
from game.rules.plutocracy import Plutocracy
from game.rules.solo import Solo
from game.rules.voyage_events import Departed
from game.text import Words, _, livery, name, say
from game.text import solo as solo_words
from game.ui.board.empire import starmap
from game.ui.board.empire.board import EmpireBoard
from game.ui.board.empire.scoreboard import score_breakdown
from game.ui.board.voyage.board import VoyageBoard
from game.ui.board.voyage.in_hand import Highlights
from game.ui.play.ending import caveats, story_view
from game.ui.play.share.offscreen import Offscreen
from game.ui.play.share.playback import board_of
from game.ui.play.share.words import caption_of, concession_of, headline_of, marks_of, occasion_of
from game.ui.toolkit import CENTRE, RIGHT, Box, Icon, Panel, Place, Viewer, Word, frames
from game.ui.toolkit.maker import PanelMaker
from game.ui.toolkit.stage import Stage
from game.ui.toolkit.widgets import Column, Drawing, EvenRow, Row, Spans, Text, Widget, fill, heading, picture
from sprites import skin, theme
from sprites.baked import Baked
from sprites.marks import Gilded, Plate, Stud
from sprites.space import Glow, Rays, SkyBackground
from sprites.text import BOLD, DISPLAY
from sprites.theme import GAP, PAD

SIZE: Final = (1200, 2000)
_PAGE: Final = Box(0, 0, *SIZE)
_LOGO: Final = Box.around((600, 160), 812, 240)
_OCCASION: Final = Box.around((600, 300), 1060, 44)
_PORTRAIT: Final = Box.around((600, 506), 340, 340)
_HEADLINE: Final = Box.around((600, 730), 1080, 90)
_BOARD: Final = Box(62, 784, 1076, 552)
_ACCOUNT: Final = Box(56, 1356, 1088, 568)
_CODE: Final = Box.around((600, 1947), 800, 36)
_BOARDS_STAGE: Final = Box(0, 0, 1920, 1080)


def poster_of(match: Match[Any], language: str, day: date) -> bytes:
    """As a PNG."""
    surface = pygame.Surface(SIZE)
    names = _paint_board(surface, match, language).staging.viewers.shared.names
    offscreen = Offscreen(Stage((0, 0), 1.0, _PAGE), language)
    offscreen.paint(surface, poster_panels(PanelMaker(offscreen, "poster", Viewer(names=names)), match, day))
    picture = io.BytesIO()
    pygame.image.save(surface, picture, "poster.png")
    return picture.getvalue()


def _paint_board(surface: pygame.Surface, match: Match[Any], language: str) -> VoyageBoard[Any] | EmpireBoard:
    """The board is laid out as on a screen. That screen is then moved and scaled to put the map in its place."""
    offscreen = Offscreen(Stage((0, 0), 1.0, _BOARDS_STAGE), language)
    board = board_of(offscreen, match, Replay(match), Viewer())
    world = board.scene.layout.table if isinstance(board, EmpireBoard) else board.layout.sky
    scale = min(_BOARD.w / world.w, _BOARD.h / world.h)
    x, y = (round(goal - at * scale) for goal, at in zip(_BOARD.centre, world.centre, strict=True))
    offscreen.stage = Stage((x, y), scale, _BOARDS_STAGE)
    sky = board.staging.maker.live("stars")
    sky.add(SkyBackground(0.0))
    board.update(0)
    if isinstance(board, EmpireBoard):
        frame = board.staging.maker.live("frame")
        frame.add(Plate(world.inset(-GAP), None, theme.GOLD, 16, 3, skin.DECO))
        panels = [*starmap.panels(board.scene, None), frame]
    else:
        board.arrange(Highlights())
        board.staging.glides.arrive()
        panels = board.map_view.panels(Highlights(), False, 0.0, (), "none")
    offscreen.paint(surface, [sky, *panels])
    return board


def poster_panels(maker: PanelMaker, match: Match[Any], day: date) -> list[Panel]:
    """All that lies over the board."""
    order = ranking(match)
    hero = order[0] if order else 0 if len(match.seats) == 1 else None
    art, page = maker.live("art"), maker.panel("page", Place(_PAGE))
    colour = theme.GOLD if hero is None else theme.CORPORATIONS[livery(match.state, hero)]
    if order:
        art.add(Rays(_PORTRAIT.centre), Glow(_PORTRAIT.centre, 640, theme.mix(colour, theme.SPACE, 0.55)))
    art.add(Baked("salon/logo.webp", _LOGO), Plate(_PAGE.inset(12), None, frames.SAPPHIRE, 26, 2, skin.GRAND))
    if hero is None:
        _draw_company(page, faces(match.seats))
    else:
        _draw_hero(page, faces(match.seats)[hero], bool(order))
    page.text(occasion_of(match, day), _OCCASION, 32, theme.GOLD, CENTRE, DISPLAY)
    page.text(caveats.code_words(match), _CODE, theme.SMALL, theme.MUTED, CENTRE)
    page.text(headline_of(match), _HEADLINE, 72, theme.IVORY, CENTRE, DISPLAY)
    return [art, page, fill(maker.panel("account", Place(_ACCOUNT)), _account(match))]


def _draw_hero(panel: Panel, face: str, won: bool) -> None:
    box = _PORTRAIT
    panel.icon(face, (box.centre[0], box.y + box.w * 0.45), box.w * 0.9)
    if won:
        at = (box.centre[0], box.bottom - 28)
        panel.icon("laurel", box.centre, box.w)
        panel.add(Stud(at, 27, theme.PANEL, thick=4), Gilded("trophy", at, 34))


def _draw_company(panel: Panel, company: Sequence[str]) -> None:
    row = Box.around(_PORTRAIT.centre, 260 * len(company), 240)
    for face, box in zip(company, row.columns(len(company)), strict=True):
        panel.icon(face, box.centre, box.h)


def _account(match: Match[Any]) -> Widget:
    state = match.state
    if isinstance(state, Plutocracy):
        body, story = _standings_and_graph(match)
    else:
        body = _score(match) if isinstance(state, Empire) else _deliveries(match)
        caption = caption_of(match, highlight := best_highlight(match))
        story = caption.title + " · " + caption.words if highlight.event else ""
    story, marks = concession_of(match) or story, marks_of(match)
    told = Row(picture("star", 40, theme.GOLD), Text(story).growing(), gap=PAD) if story else None
    small_print = Text(marks, theme.SMALL, theme.WARNING, CENTRE) if marks else None
    inside = Column(body.growing(), told, small_print, gap=GAP + 4).padded(1.5 * PAD, PAD + 4)
    return inside.over(lambda panel, box: frames.deco(panel, box, theme.GOLD, 2))


def _standings_and_graph(match: Match[Plutocracy]) -> tuple[Widget, Words]:
    """And the deciding moment in words."""
    state, story, order = match.state, story_of(match), ranking(match)
    others = sorted(set(range(len(state.players))) - set(order), key=lambda player: -state.councilors[player])
    size = min(128, 336 // len(state.players))

    def row(player: int) -> Widget:
        key, place = state.players[player], f"{order.index(player) + 1}." if player in order else "–"
        _icon, award, reason = story_view.award_words(story.awards[player])
        who = Spans([Icon(key), Word(name(key), theme.CORPORATIONS[key], DISPLAY)], 34)
        words = Column(who, Text(award + " · " + reason, theme.SMALL, theme.MUTED, lines=2), gap=0, align=CENTRE)
        score = Spans([Icon("councilor", share=0.8), Word(str(state.councilors[player]), theme.GOLD)], 44, RIGHT)
        rank = Text(place, 44, theme.TEXT, CENTRE, DISPLAY).sized(44) if order else None
        return Row(rank, picture(faces(match.seats)[player], size), words.growing(), score.sized(104)).growing()

    graph = Drawing(partial(story_view.draw_graph, story, state, len(story.steps), state.over), height=200)
    chart = Column(heading(_("Councilors over time"), size=32), graph.growing(), gap=0)
    body = Row(Column(*map(row, (*order, *others)), gap=4).growing(), chart.sized(400), gap=1.5 * PAD)
    return body, story_view.deciding_words(story, state) if state.over else ""


def _player(match: Match[Any], icon: str, points: int) -> Widget:
    who = Text(match.seats[0].short_name or _("Guest"), 56, theme.TEXT, face=DISPLAY, lines=1)
    return Row(who.growing(), Spans([Icon(icon), GAP, Word(str(points), theme.GOLD)], 64, RIGHT))


def _score(match: Match[Empire]) -> Widget:
    state, lines = match.state, match.state.breakdown()
    total = _player(match, "points", lines.total * (state.result != "lost"))
    return Column(total, score_breakdown(state, len(lines)).growing())


def _deliveries(match: Match[Solo]) -> Widget:
    state = match.state
    survived = _("No queue overflowed in {time} time units.", time=state.the_end)
    why = say(state.loss.words) if state.loss else survived if state.over else solo_words.standing(state)
    flights = sum(isinstance(event, Departed) for event in match.history)
    row = EvenRow(
        _figure("passenger", state.delivered, _("Delivered")),
        _figure("fly", flights, _("Flights")),
        _figure("time", state.now, _("Time")),
        gap=PAD,
    )
    return Column(_player(match, "passenger", state.delivered), row.growing(), Text(why, 34, align=CENTRE), gap=PAD)


def _figure(icon: str, number: int, label: Words) -> Widget:
    words = Text(str(number), 88, theme.GOLD, CENTRE, BOLD, 1), Text(label, theme.BODY, theme.MUTED, CENTRE, lines=1)
    return Column(picture(icon, 84), *words, gap=0, align=CENTRE).padded(GAP, PAD).over(frames.well)

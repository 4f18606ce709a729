"""The rivals' speech bubbles."""

from itertools import cycle

import pytest

from controllers.intents import Action
from game.match.faces import rival_icon
from game.match.rival_lines import LINES
from game.match.seats import Seat
from game.rules.board import BODIES
from game.rules.plutocracy import tables as t
from game.text import ENGLISH, LANGUAGES, Translator, _
from game.ui.board.voyage.port_plan import PICTURE, plan_of
from game.ui.play.ending import story_view
from game.ui.play.rivals import bubble, talk
from game.ui.play.rivals.words import in_words, last_word
from game.ui.screens.settings.screen import SettingsScreen
from game.ui.toolkit import Box, Panel, Place
from game.ui.toolkit.widgets import fill
from sprites.marks import Polygon
from tests.support import stagecraft
from tests.support.company import last_move_of
from tests.support.menu_scenes import opened
from tests.support.proofreading import text_faults, written_on
from tests.support.rival_games import bubble_of, let_speak, match_of, remarks_by_move, rival_game, show_move
from tests.support.stagecraft import at_rest, named, up_to
from tools.driver import Driver

GAME = (0, 2)
LOOKS = {
    "stage": {"keep_map": True},
    "large": {"large_text": True, "keep_map": True},
    "ports": {},
    "table": {"layout": "table"},
}


def said_on(panel):
    return " ".join(line.text for line in written_on(panel)[1:])


def heard(driver, number=1):
    """Play up to one of the game's remarks."""
    index, remark = list(remarks_by_move(*GAME).items())[number]
    show_move(driver, rival_game(*GAME), index)
    return remark


def test_a_remark_follows_what_it_is_about_and_goes_by_itself(home):
    index, remark = list(remarks_by_move(*GAME).items())[2]
    record = rival_game(*GAME)
    with Driver(home) as driver:
        driver.app.launch(up_to(record, index))
        driver.game.flow.play(record.moves[index])
        while driver.director.busy:
            assert bubble_of(driver) is None
            driver.step(0.1)
        assert said_on(let_speak(driver)) == ENGLISH(in_words(remark))
        driver.wait(talk.SECONDS)
        assert bubble_of(driver) is None


def test_a_bubble_takes_no_press_and_outlasts_an_undo(home):
    with Driver(home) as driver:
        heard(driver, 0)
        panel, moves = let_speak(driver), len(driver.game.match.record.moves)
        assert (panel.controls, panel.topics) == ([], [])
        driver.key(Action.CONFIRM)
        assert len(driver.game.match.record.moves) == moves + 1
        driver.game.gate.undo()
        assert said_on(let_speak(driver)) == said_on(panel)


def test_nothing_is_said_again_after_a_take_back_or_on_opening_the_game_again(home):
    record = rival_game(*GAME)
    index = list(remarks_by_move(*GAME))[1]
    flights = [at for at in range(index + 1) if match_of(up_to(record, at)).seat.human]
    with Driver(home) as driver:
        heard(driver)
        assert let_speak(driver)
        driver.game.flow.take_back()
        assert len(driver.game.match.record.moves) == flights[-1]
        assert bubble_of(driver) is None
        for move in record.moves[flights[-1] : index + 1]:
            driver.game.flow.play(move)
        driver.director.skip()
        assert let_speak(driver) is None
        driver.app.launch(up_to(record, index + 1))
        assert let_speak(driver) is None


def test_the_setting_silences_the_rivals_and_is_kept(home):
    with Driver(home) as driver:
        opened(driver, SettingsScreen)
        driver.tap("banter")
        driver.tap("done")
        heard(driver)
        assert let_speak(driver) is None
    with Driver(home) as driver:
        assert driver.app.settings.banter is False


def hidden_by(panel, panels):
    box = panel.place.box
    cards = [each for each in panels if each.name != panel.name and not each.projection and each.alpha > 0]
    # A console's box holds much sky, and all that lies on it is a card.
    yield from (each.name for each in cards if each.place.box.overlap(box) and "console" not in each.name)
    yield from (what for what, at, radius in stagecraft._round_things(panels) if stagecraft._reaches(box, at, radius))
    topics = (topic for each in named(panels, "track") for topic in each.topics)
    yield from ("something on the rim" for topic in topics if box.holds(topic.box.centre))
    if any(map(box.holds, stagecraft._route_points(panels))):
        yield "a route"


@pytest.mark.parametrize("look", LOOKS)
def test_a_bubble_hides_nothing_whichever_flight_is_planned(home, look):
    sides, faults, shown, made = cycle([(0, 2, 1, 3), (1, 0, 0, 3), (2, 2, 0, 0), (3, 0, 1, 2)]), [], 0, 0
    with Driver(home, (960, 540), **LOOKS[look]) as driver:
        for game in ((1, 3), (2, 4, (t.PASSENGERS, t.TIME_PRESSURE))):
            for index in remarks_by_move(*game):
                show_move(driver, rival_game(*game), index, next(sides))
                made += 1
                shown += let_speak(driver) is not None
                flights = [move for move in driver.state.legal_moves() if move.verb == "fly"]
                for flight in flights[:: len(flights) // 4 + 1]:
                    driver.mover.plan_flight(flight)
                    at_rest(driver)
                    driver.step(0)
                    panels = driver.top.panels()
                    for panel in named(panels, "bubble"):
                        faults += (f"{what} after move {index} of {game}" for what in hidden_by(panel, panels))
                        assert driver.app.stage.box.contains(panel.place.box)
    assert faults == []
    assert shown >= 0.8 * made


@pytest.mark.parametrize("large", [False, True])
def test_in_a_port_a_bubble_hides_no_sign_and_neither_the_ship_nor_the_chamber(home, large):
    game, shown = (2, 4, (t.PASSENGERS, t.TIME_PRESSURE)), 0
    with Driver(home, (960, 540), large_text=large) as driver:
        for index in remarks_by_move(*game):
            show_move(driver, rival_game(*game), index)
            if (panel := let_speak(driver)) and (port := driver.game.board.scene.port):
                assert [*hidden_by(panel, driver.top.panels())] == []
                assert not any(map(panel.place.box.overlap, (port.ship, port.chamber)))
                shown += 1
    assert shown >= 2


@pytest.mark.parametrize("world", BODIES)
def test_every_port_has_a_chamber_or_a_wreck_for_a_bubble_to_avoid(world):
    assert PICTURE.contains(plan_of(world).chamber)


@pytest.mark.parametrize("look", ["stage", "large"])
def test_a_bubble_points_at_its_speakers_plate_or_else_has_their_portrait(home, look):
    game, pointing = (2, 4, (t.PASSENGERS, t.TIME_PRESSURE)), 0
    with Driver(home, (960, 540), **LOOKS[look]) as driver:
        for index, remark in remarks_by_move(*game).items():
            show_move(driver, rival_game(*game), index)
            if not (panel := let_speak(driver)):
                continue
            face = rival_icon(driver.game.match.seats[remark.speaker].rival)
            if not panel.where_is(face):
                (plate,) = (each for each in driver.top.panels() if each.where_is(face))
                corners = (corner for mark in panel.marks if isinstance(mark, Polygon) for corner in mark[0])
                x, y = panel.place.to_stage(min(corners))
                assert plate.place.box.holds((x - 4, y))
                pointing += 1
    assert pointing >= 2


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("magnify", [1, 1.25])
def test_every_line_fits_a_bubble_of_each_shape(language, magnify):
    def panel_of(size):
        return Panel("board/bubble", Place.around((900, 500), *size, 0), say=Translator(language), magnify=magnify)

    values = {"who": "W" * 12, "planet": "Neptune", "society": "Wissenschaftler", "money": 35, "count": 12}
    for rival, occasions in LINES.items():
        for line in (line for lines in occasions.values() for line in lines):
            speech = bubble.Speech(rival, "cosmos", "Ballyhoo", _(line, **values))
            forms = (bubble.speech_bubble(speech), bubble.WIDTHS), (bubble.plate_bubble(speech), bubble.WIDTHS_BESIDE)
            for widget, widths in forms:
                for size in bubble.shapes_of(panel_of((0, 0)), widget, widths):
                    panel = fill(panel_of(size), widget)
                    assert (panel.magnify, list(text_faults([panel], Box(0, 0, 1920, 1080)))) == (magnify, [])


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_longest_line_as_a_last_word_covers_nothing_on_the_podium(home, monkeypatch, language, players):
    values = {"who": "W" * 12, "planet": "Neptune", "society": "Wissenschaftler", "money": 35, "count": 12}
    lines = (_(line, **values) for occasions in LINES.values() for each in occasions.values() for line in each)
    longest = max(map(Translator(language), lines), key=len)
    monkeypatch.setattr(story_view, "last_word", lambda match, player: longest if match.seats[player].rival else "")
    with Driver(home, (960, 540), language=language, large_text=True) as driver:
        last_move_of(driver, Seat.of_rival("talon", "easy"), *(Seat() for _seat in range(players - 1)))
        driver.top.settle()
        panels = driver.top.panels()
        lines = [(line.text, panel.on_stage(line.box)) for panel in panels for line in written_on(panel)]
        speech = [(text, box) for text, box in lines if len(text) > 3 and text in longest]
        assert longest in " ".join(text for text, _box in lines)
        podium = named(panels, "owner", "block")
        assert podium and not any(each.place.box.overlap(box) for each in podium for _text, box in speech)
        assert list(text_faults(panels, driver.app.stage.box)) == []


def test_the_last_word_is_for_rivals_only(home):
    with Driver(home):
        match = match_of(rival_game(*GAME))
        person = match.state.players.index("imperial")
        assert last_word(match, person) == ""
        assert ENGLISH(last_word(match, 1 - person)).endswith(".")
        assert "{" not in ENGLISH(last_word(match, 1 - person))

"""The rivals' speech bubbles."""

from itertools import cycle

import pytest

from controllers.intents import Action
from game.match.rival_lines import LINES
from game.rules.plutocracy import tables as t
from game.text.rivals import in_words, last_word
from game.ui.play.rivals import bubble, talk
from game.ui.screens.settings.screen import SettingsScreen
from game.ui.toolkit import legacy_speech as i18n  # TRANSITION
from game.ui.toolkit.geometry import Place
from game.ui.toolkit.panel import Panel
from tests.support import stagecraft
from tests.support.menu_scenes import opened
from tests.support.proofreading import text_faults, written_on
from tests.support.rival_games import bubble_of, let_speak, match_of, remarks_by_move, rival_game, show_move
from tests.support.stagecraft import named, up_to
from tools.driver import Driver

GAME = (0, 2)
LOOKS = {
    "stage": {},
    "large": {"large_text": True},
    "ledger": {"ledger": True},
    "table": {"layout": "table"},
}


def said_on(sheet):
    return " ".join(line.text for line in written_on(sheet)[1:])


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
        assert said_on(let_speak(driver)) == in_words(remark)
        driver.wait(talk.SECONDS)
        assert bubble_of(driver) is None


def test_a_bubble_takes_no_press_and_outlasts_an_undo(home):
    with Driver(home) as driver:
        heard(driver, 0)
        sheet, moves = let_speak(driver), len(driver.game.match.record.moves)
        assert (sheet.controls, sheet.topics) == ([], [])
        driver.key(Action.CONFIRM)
        assert len(driver.game.match.record.moves) == moves + 1
        driver.game.gate.undo()
        assert said_on(let_speak(driver)) == said_on(sheet)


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


def hidden_by(sheet, panels):
    box = sheet.place.box
    panels = [each for each in panels if each is not sheet and not each.projection and each.alpha > 0]
    yield from (each.name for each in panels if each.place.box.overlap(box))
    yield from (what for what, at, radius in stagecraft._round_things(panels) if stagecraft._reaches(box, at, radius))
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
                    driver.top.panels()
                    driver.game.board.update(3)
                    panels = driver.top.panels()
                    for sheet in named(panels, "bubble"):
                        faults += (f"{what} after move {index} of {game}" for what in hidden_by(sheet, panels))
                        assert driver.app.stage.box.contains(sheet.place.box)
    assert faults == []
    assert shown >= 0.8 * made


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_every_line_fits_a_bubble_of_each_shape(home, language):
    values = {"who": "W" * 12, "planet": "Neptune", "society": "Wissenschaftler", "money": 35, "count": 12}
    with Driver(home, language=language) as driver:
        for rival, occasions in LINES.items():
            for line in (line for lines in occasions.values() for line in lines):
                speech = bubble.Speech(rival, "cosmos", "Ballyhoo", i18n._(line, **values))
                assert bubble.sizes_of(speech)
                for size in bubble.sizes_of(speech):
                    sheet = Panel("board/bubble", Place.around((900, 500), *size, 0))
                    bubble.draw_bubble(sheet, speech, False)
                    assert list(text_faults([sheet], driver.app.stage.box)) == []


def test_the_last_word_is_for_rivals_only(home):
    with Driver(home):
        match = match_of(rival_game(*GAME))
        person = match.state.players.index("imperial")
        assert last_word(match, person) == ""
        assert last_word(match, 1 - person).endswith(".")
        assert "{" not in last_word(match, 1 - person)

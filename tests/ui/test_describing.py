"""Describing a frame changes nothing, and a board's cards follow their viewers."""

from random import Random

import pygame
import pytest

from controllers.intents import KEYBOARD, Action
from game.match import new_games
from game.match.seats import Seat
from game.opponents.empire import advise
from game.rules.plutocracy.tables import CORPORATIONS
from game.rules.plutocracy.variants import VARIANTS
from game.text import LANGUAGES
from game.ui.main.frame import describe
from sprites import theme
from sprites.asset_queue import ASSET_QUEUE
from tests.support import show_scenes
from tests.support.all_scenes import SCENES
from tests.support.proofreading import text_faults, written_on
from tests.support.rival_games import remarks_by_move, rival_game, show_move
from tests.support.stagecraft import at_rest, named, seated, sensible_game, short, up_to
from tools.driver import Driver


def start(make):
    return lambda driver: driver.app.launch(make(Random(1)))


def before_the_first_election(driver):
    record = sensible_game(0, 4)
    index = next(index for index in range(len(record.moves)) if up_to(record, index).replay().elections)
    driver.app.launch(seated(up_to(record, index - 1), (0, 1, 2, 3), ("de", "fr")))
    driver.game.flow.play(record.moves[index - 1])


GAMES = {
    "auction": start(lambda rng: new_games.plutocracy(rng, {key: Seat() for key in CORPORATIONS}, False, [*VARIANTS])),
    "election": before_the_first_election,
    "remark": lambda driver: show_move(driver, rival_game(0, 2), next(iter(remarks_by_move(0, 2)))),
    "solo": start(lambda rng: new_games.solo(rng, "pegasus", 100, Seat())),
    "empire": start(lambda rng: new_games.empire(rng, Seat(side=1))),
}
PRESSES = [Action.CONFIRM] * 6 + [Action.RIGHT, Action.OTHER, Action.MORE]


def scripted_game(home, begin, layout, described):
    """The moves, the sounds and a picture now and then. The frames between are described so many times."""
    rng, pictures = Random(1), []
    with Driver(home, (480, 270), layout=layout, speed=2.0) as driver:
        begin(driver)
        for frame in range(1, 241):
            if frame % 4 == 0 and frame > 60:
                driver.post_key(rng.choice(PRESSES))
            driver.step(0.08)
            for _ in range(described):
                describe(driver.app)
            if frame % 20 == 0:
                driver.picture()
                ASSET_QUEUE.finish()
                pictures.append(pygame.image.tobytes(driver.picture(), "RGB"))
        return driver.game.match.record.moves, driver.app.audio.heard, pictures


@pytest.mark.parametrize("layout", ["couch", "table"])
@pytest.mark.parametrize("game", GAMES)
def test_a_game_looks_and_goes_the_same_however_often_its_frames_are_described(home, game, layout):
    (moves, sounds, pictures), *others = (
        scripted_game(home / str(times), GAMES[game], layout, times) for times in range(3)
    )
    assert len(moves) > 10
    for other_moves, other_sounds, other_pictures in others:
        assert (other_moves, other_sounds) == (moves, sounds)
        assert [index for index, picture in enumerate(pictures) if picture != other_pictures[index]] == []


def sizes_of_text(driver, *starts):
    driver.app.screens.arrange()
    panels = named(driver.top.panels(), *starts)
    assert not list(text_faults(panels, driver.app.stage.box))
    return {(short(panel), line.text): line.size * panel.place.scale for panel in panels for line in written_on(panel)}


@pytest.mark.parametrize(
    ("scene", "cards"),
    [
        *((f"{where}-{what}", "show") for where in ("round", "one-side") for what in ("election", "ceremony")),
        ("round-election-ends", "show"),
        ("election-verdict-couch", "show"),
        ("round-auction", "bids"),
        ("one-side-auction", "place"),
        ("sketch-short", "itinerary"),
        ("hint-short", "caption"),
    ],
)
def test_large_text_enlarges_every_word_of_a_card(home, scene, cards):
    with Driver(home, (640, 360)) as driver:
        SCENES[scene](driver)
        usual = sizes_of_text(driver, cards)
        driver.app.preferences.change(large_text=True)
        large = sizes_of_text(driver, cards)
        assert {panel for panel, _text in large} == {panel for panel, _text in usual} != set()
        assert min(large.values()) >= 1.2 * theme.SMALL
        assert {key: size for key, size in large.items() if size <= usual.get(key, 0)} == {}


def test_each_person_reads_an_election_in_their_language(home):
    with Driver(home, (640, 360)) as driver:
        show_scenes.last_election(show_scenes.ALL_ROUND, 16, driver)
        captions = named(driver.top.panels(), "show-edge")
        titles = ("Wahl 3 von 3", "Élection 3 sur 3", "Elezione 3 di 3", "Election 3 of 3")
        for side, (panel, title) in enumerate(zip(captions, titles, strict=True)):
            assert (panel.place.turns, title in [line.text for line in written_on(panel)]) == (side, True)


@pytest.mark.parametrize(("layout", "side", "heading"), [("table", 3, "Technologien"), ("couch", 0, "Technologies")])
def test_the_empires_board_follows_its_seat(home, layout, side, heading):
    with Driver(home, (640, 360), layout=layout) as driver:
        driver.app.launch(new_games.empire(Random(1), Seat(name="Ada")))
        seat = driver.game.match.seats[0]
        seat.side, seat.language, seat.device = 3, "de", KEYBOARD
        [tree], viewer = named(at_rest(driver), "tree"), driver.game.board.staging.viewers[0]
        assert (viewer.side, viewer.device, viewer.names) == (side, KEYBOARD, (("player", "Ada"),))
        assert (tree.place.turns, written_on(tree)[0].text) == (side, heading)


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize("language", LANGUAGES)
def test_with_large_text_the_empires_labels_and_odds_keep_clear_of_each_other(home, language, side):
    with Driver(home, (640, 360), layout="table", language=language, large_text=True) as driver:
        for seed in range(4):
            driver.app.launch(new_games.empire(Random(seed), Seat(side=side)))
            while not driver.state.over:
                labels = named(at_rest(driver), "label", "badge")
                assert not list(text_faults(labels, driver.app.stage.box))
                driver.game.flow.play(advise(driver.state)[0][0])
                driver.director.skip()
                driver.step()

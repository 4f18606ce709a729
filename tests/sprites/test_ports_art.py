"""The quay's physics, backdrops and the weather."""

from random import Random

import pygame
import pytest

from sprites import baked, quay
from sprites.backdrop import Backdrop
from sprites.canvas import Canvas
from sprites.pixels import blank
from sprites.prefetch import Prefetcher
from sprites.quay import CRATE_SIZE, DELIVERIES, Quay
from sprites.theme import BODIES
from sprites.weather import Weather

FLOOR, HATCH, PURSE = (1240, 630), (780, 540), (380, 100)


def run(dock, seconds, rate=60):
    return [load for _ in range(round(seconds * rate)) for load in dock.update(1 / rate)]


@pytest.mark.parametrize("rate", [10, 60, 144])
@pytest.mark.parametrize("seed", range(8))
def test_unloaded_crates_knock_and_come_to_rest_on_their_pallet(seed, rate):
    dock = Quay(Random(seed), FLOOR, "")
    dock.unload("water", HATCH, 5)
    assert run(dock, 3, rate)
    assert (len(dock.loads), dock.moving) == (5, False)
    for load in dock.loads:
        x, y = load.body.position
        assert abs(x - FLOOR[0] - DELIVERIES) < 82
        assert FLOOR[1] - 5 * CRATE_SIZE < y < FLOOR[1] - CRATE_SIZE * 0.4


def test_the_stock_stands_firm_while_its_top_is_thrown_into_the_hatch():
    dock = Quay(Random(1), FLOOR, "water")
    bottom, thrown = [load.body.position for load in dock.loads[:3]], dock.loads[3:]
    dock.load(HATCH, 3)
    run(dock, 3)
    assert [load.body.position for load in dock.loads] == [pytest.approx(at, abs=4) for at in bottom]
    assert [load.body.position for load in thrown] == [pytest.approx(HATCH, abs=30)] * 3


def test_coins_are_bounded_and_end_in_the_purse():
    dock = Quay(Random(1), FLOOR, "")
    dock.earn(PURSE, 100)
    coins = dock.loads[:]
    run(dock, 3)
    assert dock.loads == []
    assert [coin.body.position for coin in coins] == [pytest.approx(PURSE, abs=40)] * quay.MOST_COINS


@pytest.mark.parametrize("place", [(0, 0, 192, 108), (70, 20, 96, 54), (-30, -10, 384, 216), (150, 90, 32, 18)])
def test_a_backdrop_fills_its_target_wherever_its_picture_lies(tmp_path, monkeypatch, place):
    picture = pygame.Surface((192, 108))
    picture.fill("white")
    pygame.image.save(picture, tmp_path / "white.jpg")
    monkeypatch.setattr(baked, "FOLDER", tmp_path)
    target = pygame.Surface((200, 120))
    Backdrop("white.jpg", place).draw(Canvas.on(target))
    assert pygame.surfarray.array3d(target).min() > 240


def test_a_prefetcher_makes_a_picture_once():
    made = []
    pictures = Prefetcher(lambda width: made.append(width) or blank(width, 1), most=2)
    pictures.prepare(1)
    assert [pictures.get(width).width for width in (1, 2, 1, 3, 1, 2)] == [1, 2, 1, 3, 1, 2]
    assert made == [1, 2, 3]


def test_every_world_has_weather_of_its_own_that_moves():
    def picture(world, seconds):
        surface = blank(400, 300)
        Weather(world, (0, 0, 400, 300), seconds).draw(Canvas.on(surface))
        return pygame.image.tobytes(surface, "RGBA")

    assert len({picture(world, seconds) for world in BODIES for seconds in (0, 0.5)}) == 2 * len(BODIES)

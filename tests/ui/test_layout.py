"""Rows and columns measure themselves, in the reader's language and size of text."""

from random import Random

import pytest

from controllers.intents import Action
from game.match.seats import SeatSpot
from game.text import Translator, _, join, name
from game.ui.app.screen import Screen
from game.ui.components.lists import Paging
from game.ui.toolkit import Box, Panel, Place
from game.ui.toolkit.edges import lanes
from game.ui.toolkit.widgets import Column, Row, Text, button, card, hug, wrap
from game.ui.toolkit.widgets.layout import Extent, share
from tests.support.proofreading import control_faults, text_faults, written_on
from tools.driver import Driver

STAGE = Box(0, 0, 1920, 1080)
SENTENCE = _("Every turn ends with a flight. Its time moves your disk on, and whoever is furthest behind acts next.")


def laid_out(widget, height=1000, width=600, **reader):
    return hug(Panel("test", Place(Box(0, 0, 1000, height)), **reader), widget, width)


@pytest.mark.parametrize(
    ("room", "sizes"), [(100, [30, 70]), (60, [30, 30]), (45, [30, 15]), (30, [20, 10]), (5, [10, 10])]
)
def test_spare_room_goes_to_what_grows_and_a_shortage_comes_from_there_first(room, sizes):
    assert share(room, [Extent(10, 30)] * 2, [0, 1]) == sizes


def test_a_card_grows_with_its_words_their_language_and_their_size():
    widget = card(_("Rules"), *[Text(SENTENCE)] * 2, button("ok", _("OK"), print))
    usual, french, large = (
        laid_out(widget, width=480, **each) for each in ({}, {"say": Translator("fr")}, {"magnify": 1.25})
    )
    assert french.area.h < usual.area.h and usual.area.h < large.area.h
    for panel in (usual, french, large):
        assert [*text_faults([panel], STAGE), *control_faults([panel], STAGE)] == []


def test_large_text_steps_down_only_as_far_as_it_must():
    widget = Column(Text(SENTENCE))
    sizes = [written_on(laid_out(widget, height, magnify=1.25))[0].size for height in (400, 120, 100)]
    assert sizes[0] == 38 and sizes[0] > sizes[1] > sizes[2] >= 26


def test_wrapped_buttons_take_another_row_and_a_row_does_not():
    buttons = [button(str(number), _("Take back the last flight"), print) for number in range(3)]
    tops = [{control.box.y for control in laid_out(kind(*buttons), width=800).controls} for kind in (wrap, Row)]
    assert [len(each) for each in tops] == [2, 1]


def test_a_paged_list_shows_each_row_on_exactly_one_page():
    rows = [button(f"row{number}", str(number), print) for number in range(23)]
    cuts = [Paging(page=page).cut(rows, 6) for page in range(4)]
    pages = [laid_out(Column(*shown, pager), 500).controls for shown, pager in cuts]
    assert [control.key for page in pages for control in page if "row" in control.key] == [row.key for row in rows]


@pytest.mark.parametrize("pinwheel", [False, True])
@pytest.mark.parametrize("seed", range(20))
def test_lanes_face_their_side_and_never_meet(seed, pinwheel):
    rng = Random(seed)
    spots = rng.sample([SeatSpot(side, half) for side in range(4) for half in range(2 - side % 2)], rng.randint(1, 6))
    places = lanes(STAGE, spots, [rng.randint(60, 400) for _spot in spots], pinwheel)
    assert [place.turns for place in places] == [spot.side for spot in spots]
    assert all(STAGE.contains(place.box) for place in places)
    assert not any(one.box.meets(other.box) for at, one in enumerate(places) for other in places[:at])


def test_a_message_has_no_language_until_it_is_read():
    words = join(", ", [name("cosmos"), "", name("earth")])
    assert [Translator()(words), Translator("fr", (("cosmos", "{Ada}"),))(words)] == ["Cosmos, Earth", "{Ada}, Terre"]
    with pytest.raises(TypeError, match="no language yet"):
        _text = f"{words}"


class Counter(Screen):
    count = composed = 0

    def content(self, viewer):
        self.composed += 1
        return card("", button("more", str(self.count), lambda: setattr(self, "count", self.count + 1)))


def test_a_card_that_stands_still_is_laid_out_rarely_but_shows_a_press_at_once(home):
    with Driver(home) as driver:
        screen, shown = Counter(driver.app), []
        driver.app.screens.open(screen)
        driver.wait(1)
        driver.loop._painter.paint = lambda target, stage, panels: shown.append(panels)
        screen.composed = 0
        for _frame in range(60):
            driver.step()
            driver.loop.show()
        assert 10 <= screen.composed <= 13
        driver.key(Action.CONFIRM)
        driver.loop.show()
        assert "1" in [line.text for panel in shown[-1] for line in written_on(panel)]

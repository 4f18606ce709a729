"""A rival speaks."""

from functools import partial

from game.rules.plutocracy import tables as t
from tests.support.game_scenes import TABLES
from tests.support.rival_games import let_speak, remarks_by_move, rival_game, show_move


def _remark(table, driver):
    game = (2, 4, (t.PASSENGERS,))
    driver.app.preferences.change(layout=table.layout)
    show_move(driver, rival_game(*game), list(remarks_by_move(*game))[1], table.sides)
    assert let_speak(driver)


SCENES = {f"remark-{name}": partial(_remark, TABLES[name]) for name in ("couch", "short")}

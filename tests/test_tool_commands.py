"""The tools show all that they promise, and refuse what they cannot measure."""

import pygame
import pytest

from sprites.icons import NAMES
from tools import art_sheet, empire_par, solo_rates, solo_review


def test_the_art_sheets_hold_every_icon(tmp_path, monkeypatch):
    drawn, cut_off = set(), []
    icon = art_sheet.icon

    def stamp(sheet, picture, x, y):
        if not sheet.get_rect().contains(picture.get_rect(center=(x, y))):
            cut_off.append((x, y))

    monkeypatch.setattr(art_sheet, "icon", lambda name, *look: drawn.add(name) or icon(name, *look))
    monkeypatch.setattr(art_sheet, "stamp", stamp)
    monkeypatch.setattr(pygame.image, "save", lambda sheet, file: None)
    for other in ("bodies", "ships", "effects"):
        monkeypatch.setattr(art_sheet, other, lambda sheet: None)
    monkeypatch.setattr("sys.argv", ["art_sheet", str(tmp_path)])
    art_sheet.main()
    assert (drawn, cut_off) == (set(NAMES), [])


@pytest.mark.parametrize(
    ("tool", "option", "value"),
    [
        (empire_par, "--games", "1"),
        (empire_par, "--levels", "hrad"),
        (solo_rates, "--games", "0"),
        (solo_review, "--games", "0"),
    ],
)
def test_a_tool_names_the_option_that_it_cannot_work_with(tool, option, value, monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["tool", option, value])
    with pytest.raises(SystemExit):
        tool.main()
    assert option in capsys.readouterr().err.splitlines()[-1]

"""The breakdown of a score."""

from game.rules.empire import Empire
from game.rules.empire.cards import SYSTEMS, TECHNOLOGIES
from game.text import Words, _
from game.ui.toolkit import RIGHT
from game.ui.toolkit.widgets import Column, EvenRow, Row, Text, Widget, picture
from sprites import theme
from sprites.text import BOLD
from sprites.theme import PAD


def score_breakdown(state: Empire, counted: int) -> Widget:
    """Where the points come from, with the numbers of the first so many lines."""
    held = _("{count} of {all} held", count=len(state.held), all=len(SYSTEMS))
    known = _("{count} of {all} researched", count=len(state.technologies), all=len(TECHNOLOGIES))
    lines = (
        ("star", _("Systems"), held),
        ("scientists", _("Technologies"), known),
        ("fly", _("Exploration bonus"), _("Explore every star: +1")),
        ("quantum-physics", _("Science bonus"), _("Research everything: +1")),
        ("military", _("Warlord bonus"), _("Hold every system: +3")),
    )
    rows = (
        _row(*line, points * (state.result != "lost") if index < counted else None)
        for index, (line, points) in enumerate(zip(lines, state.breakdown(), strict=True))
    )
    return Column(*rows, gap=6)


def _row(icon: str, title: Words, note: Words, points: int | None) -> Widget:
    """`points` is None until they are counted."""
    ground, edge = (theme.RAISED, theme.OLD_GOLD) if points else (theme.PANEL, theme.LINE)
    name = Text(title, theme.BODY, theme.TEXT if points else theme.MUTED, face=BOLD, lines=1)
    words = EvenRow(name, Text(note, theme.SMALL, theme.MUTED, lines=1)).growing()
    figure = "" if points is None else str(points or "–")
    number = Text(figure, theme.HEADING, theme.GOLD if points else theme.MUTED, RIGHT, BOLD).sized(56, 56)
    inside = Row(picture(icon, 46, alpha=255 if points else 110), words, number, gap=PAD).padded(PAD, 0)
    return inside.over(lambda panel, box: panel.plate(box, ground, edge)).growing()

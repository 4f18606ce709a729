"""The breakdown of a score."""

from game.rules.empire import Empire
from game.rules.empire.cards import SYSTEMS, TECHNOLOGIES
from game.text.message import _
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.panel import RIGHT, Panel
from sprites import theme
from sprites.text import BOLD
from sprites.theme import GAP, PAD


def draw_breakdown(panel: Panel, box: Box, state: Empire, counted: int) -> None:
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
    rows = zip(box.rows(len(lines)), lines, state.breakdown(), strict=True)
    for index, (row, (icon, title, note), points) in enumerate(rows):
        earned = bool(points) and state.result != "lost" and index < counted
        panel.plate(row, theme.RAISED if earned else theme.PANEL, theme.OLD_GOLD if earned else theme.LINE)
        spot, rest = row.inset(PAD, 4).cut_left(48, PAD)
        panel.icon(icon, spot.centre, 46, alpha=255 if earned else 110)
        number, rest = rest.cut_right(60, GAP)
        left, right = rest.columns(2)
        panel.text(title, left, theme.BODY, theme.TEXT if earned else theme.MUTED, face=BOLD)
        panel.text(note, right, colour=theme.MUTED)
        if index < counted:
            shown = str(points) if earned else "–"
            panel.text(shown, number, theme.HEADING, theme.GOLD if earned else theme.MUTED, RIGHT, BOLD)

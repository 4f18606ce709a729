"""The three pages about one person: their record, head to head, and achievements."""

from collections.abc import Sequence
from typing import Final

from game.career.achievements import ACHIEVEMENTS
from game.career.people import People
from game.match.rivals import RIVALS
from game.opponents import LEVELS
from game.records.person import Duel, Person
from game.rules.empire import Empire
from game.rules.plutocracy import Plutocracy
from game.rules.solo import Solo
from game.text.message import Words, _, ngettext
from game.text.names import name
from game.ui.components.medals import medal
from game.ui.toolkit import frames
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.panel import CENTRE, RIGHT, Control, Icon, Panel, Word
from sprites import theme
from sprites.text import BOLD, DISPLAY

DUELS_TO_A_PAGE: Final = 7
_POINTS: Final = {Plutocracy.NAME: "councilor", Solo.NAME: "passenger", Empire.NAME: "points"}
_MEDAL_COLUMNS: Final = 7


def draw_record(panel: Panel, box: Box, person: Person) -> None:
    top, room = box.cut_top(170, theme.PAD)
    note, room = room.cut_bottom(72, theme.GAP)
    figures = (
        (_("Rating"), "trophy", str(round(person.rating)) if person.rated_games else "–"),
        (_("Career stars"), "star", str(person.star_count)),
        (_("Achievements"), "high", f"{len(ACHIEVEMENTS.keys() & person.achievements)} / {len(ACHIEVEMENTS)}"),
    )
    for (label, icon, value), cell in zip(figures, top.columns(len(figures)), strict=True):
        frames.deco(panel, cell, theme.OLD_GOLD, fill=theme.SPACE)
        lower, upper = cell.inset(theme.PAD).cut_bottom(44)
        panel.row([Icon(icon, share=0.75), theme.GAP, Word(value, theme.GOLD, DISPLAY)], upper, 58, CENTRE)
        panel.text(label, lower, colour=theme.MUTED, align=CENTRE)
    _draw_tallies(panel, room, person)
    panel.text(_rating_note(person), note, colour=theme.MUTED, align=CENTRE)


def _rating_note(person: Person) -> Words:
    note = _("A rating takes a game of Plutocracy against the computer or somebody with a name.")
    if person.rated_games:
        note = ngettext(
            "Rated on {count} game, give or take {doubt}.",
            "Rated on {count} games, give or take {doubt}.",
            person.rated_games,
            doubt=round(person.doubt),
        )
    helped = sum(tally.helped for tally in person.tallies.values())
    marked = ngettext("{count} game was played with help.", "{count} games were played with help.", helped)
    return f"{note} {marked}" if helped else note


def _draw_tallies(panel: Panel, box: Box, person: Person) -> None:
    heading, room = box.cut_top(72)
    labels = _("Games"), _("Wins"), _("Wins in a row"), _("Longest run"), _("Best")
    for label, cell in zip(labels, _figure_cells(heading), strict=True):
        panel.text(label, cell, colour=theme.MUTED, align=CENTRE)
    for (game, icon), row in zip(_POINTS.items(), room.rows(len(_POINTS)), strict=True):
        tally = person.tally(game)
        panel.plate(row, theme.RAISED, None)
        panel.text(name(game), row.cut_left(row.w * 0.27)[0].inset(theme.PAD, 4), theme.BODY, face=BOLD)
        *counts, best = _figure_cells(row)
        colour = theme.TEXT if tally.games else theme.MUTED
        for count, cell in zip((tally.games, tally.wins, tally.streak, tally.best_streak), counts, strict=True):
            panel.row([Word(str(count) if tally.games else "–", colour)], cell, 34, CENTRE)
        panel.row([Icon(icon), Word(str(tally.best), theme.GOLD)] * bool(tally.best), best, 34, CENTRE)


def _figure_cells(row: Box) -> list[Box]:
    return row.cut_left(row.w * 0.27)[1].columns(5)


def duels_of(person: Person, people: People) -> list[tuple[str, str, Duel]]:
    """Each opponent's icon and name: people, then levels, then rivals."""
    others = sorted(people.everybody, key=lambda other: other.name.casefold())
    opponents = [
        *((other.id, "member", other.name) for other in others),
        *((level, "computer", _("Computer: {level}", level=name(level))) for level in LEVELS),
        *((key, f"rival-{key}", rival.name) for key, rival in RIVALS.items()),
    ]
    return [(icon, words, person.duels[key]) for key, icon, words in opponents if key in person.duels]


def draw_duels(panel: Panel, box: Box, duels: Sequence[tuple[str, str, Duel]]) -> None:
    if not duels:
        x, y = box.centre
        panel.icon("bid", (x, y - 60), 110, theme.LINE)
        words = _("After a game of Plutocracy, this page shows who finished ahead of whom.")
        panel.text(words, Box.around((x, y + 70), 720, 110), theme.BODY, theme.MUTED, CENTRE)
        return
    heading, room = box.cut_top(40)
    scale = heading.inset(theme.PAD, 0).cut_right(heading.w / 2)[0]
    panel.text(_("Ahead"), scale.columns(2)[0], colour=theme.GOOD)
    panel.text(_("Behind"), scale.columns(2)[1], colour=theme.DANGER, align=RIGHT)
    for (icon, words, duel), row in zip(duels, room.rows(DUELS_TO_A_PAGE), strict=False):
        panel.plate(row, theme.RAISED, None)
        tally, who = row.inset(theme.PAD, 2).cut_right(scale.w, theme.GAP)
        spot, who = who.cut_left(56, theme.GAP)
        panel.icon(icon, spot.centre, 56 if icon.startswith("rival") else 38)
        panel.row([Word(words)], who, theme.BODY)
        _draw_balance(panel, tally, duel)


def _draw_balance(panel: Panel, box: Box, duel: Duel) -> None:
    ahead, rest = box.cut_left(76)
    behind, rest = rest.cut_right(76)
    panel.row([Word(str(duel.ahead), theme.GOOD)], ahead, theme.BODY)
    panel.row([Word(str(duel.behind), theme.DANGER)], behind, theme.BODY, RIGHT)
    bar = Box.around(rest.centre, rest.w, 14)
    parts = bar.cut_left(bar.w * duel.ahead / max(1, duel.ahead + duel.behind))
    for part, colour in zip(parts, (theme.GOOD, theme.DANGER), strict=True):
        if part.w >= 1:
            panel.plate(part, colour, None, 0)


def draw_achievements(panel: Panel, box: Box, person: Person) -> None:
    about, room = box.cut_bottom(132, theme.GAP)
    rows = room.rows(-(-len(ACHIEVEMENTS) // _MEDAL_COLUMNS), 4)
    for key, cell in zip(ACHIEVEMENTS, (c for row in rows for c in row.columns(_MEDAL_COLUMNS, 4)), strict=False):
        if panel.control(Control(f"medal/{key}", cell)):
            frames.tile(panel, cell, True)
        medal(panel, ACHIEVEMENTS[key].icon, cell.centre, min(cell.w, cell.h) - 12, key in person.achievements)
    frames.deco(panel, about, theme.OLD_GOLD, fill=theme.SPACE)
    key = panel.viewer.focus.removeprefix("medal/")
    if key not in ACHIEVEMENTS:
        words = _("Pick a medal to see what it is for. Games played with help earn none.")
        panel.text(words, about.inset(theme.PAD), theme.BODY, theme.MUTED, CENTRE)
        return
    upper, lower = about.inset(2 * theme.PAD, theme.GAP).cut_top(48)
    status, title = upper.cut_right(240)
    panel.text(_(ACHIEVEMENTS[key].title), title, theme.HEADING, theme.GOLD, face=DISPLAY)
    panel.text(_status(person, key), status, colour=theme.GOOD if key in person.achievements else theme.MUTED, align=1)
    panel.text(_(ACHIEVEMENTS[key].about), lower, theme.BODY)


def _status(person: Person, key: str) -> Words:
    if key in person.achievements:
        return person.achievements[key]
    progress = ACHIEVEMENTS[key].progress
    done, needed = progress(person) if progress else (0, 1)
    return f"{done} / {needed}" if needed > 1 else _("Not earned yet")

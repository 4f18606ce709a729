"""The three pages about one person: their record, head to head, and achievements."""

from functools import partial
from typing import Final

from game.career.achievements import ACHIEVEMENTS
from game.career.people import People
from game.match.faces import face_of, is_face
from game.match.rivals import RIVALS
from game.match.seats import SEAT_LEVELS
from game.records.person import Duel, Person
from game.rules.empire import Empire
from game.rules.plutocracy import Plutocracy
from game.rules.solo import Solo
from game.text import Words, _, join, name, ngettext
from game.ui.components.challenge_cards import Emblem
from game.ui.components.holders import computer_at
from game.ui.components.lists import Paging, placeholder
from game.ui.components.medals import medal
from game.ui.toolkit import CENTRE, RIGHT, Box, Control, Icon, Panel, Word, frames
from game.ui.toolkit.widgets import (
    Column,
    Drawing,
    EvenRow,
    Row,
    Spans,
    Text,
    Widget,
    cards,
    centred,
    note,
    picture,
    seal,
    spacer,
)
from sprites import theme
from sprites.text import BOLD, DISPLAY
from sprites.theme import GAP, PAD

_DUELS_TO_A_PAGE: Final = 7
_POINTS: Final = {Plutocracy.NAME: "councilor", Solo.NAME: "passenger", Empire.NAME: "points"}
_MEDAL_COLUMNS: Final = 7
_GAME_WIDTH: Final = 250
_BALANCE_WIDTH: Final = 460
_RULING: Final = (176, 150, 110)


def _showcase(widget: Widget) -> Widget:
    return widget.over(lambda panel, box: frames.deco(panel, box, theme.OLD_GOLD, fill=cards.HONOURS.fill))


def _ruled(widget: Widget) -> Widget:
    """A line of the ledger."""
    return widget.over(lambda panel, box: panel.plate(box.cut_top(2)[0], _RULING, None, 0))


def record_page(person: Person) -> Widget:
    earned = len(ACHIEVEMENTS.keys() & person.achievements)
    figures = EvenRow(
        Emblem(face_of(person), 96, 170) if person.id else None,
        _figure(_("Rating"), "trophy", str(round(person.rating)) if person.rated_games else "–"),
        _figure(_("Career stars"), "star", str(person.star_count)),
        _figure(_("Achievements"), "high", f"{earned} / {len(ACHIEVEMENTS)}"),
    )
    labels = _("Games"), _("Wins"), _("Wins in a row"), _("Longest run"), _("Best")
    head = Row(Drawing(width=_GAME_WIDTH), EvenRow(*map(note, labels)).growing()).padded(0, 4)
    tallies = (_tally(person, game).growing() for game in _POINTS)
    basis = Text(_rating_note(person), theme.SMALL, theme.MUTED, CENTRE).padded(0, GAP)
    return Column(figures.growing(), head, *tallies, basis)


def _figure(label: Words, icon: str, value: str) -> Widget:
    number = Spans([Icon(icon, share=0.75), GAP, Word(value, theme.GOLD, DISPLAY)], 58, CENTRE)
    return _showcase(Column(number, note(label), gap=0, align=CENTRE).padded(PAD, GAP))


def _tally(person: Person, game: str) -> Widget:
    tally = person.tally(game)
    counts = (tally.games, tally.wins, tally.streak, tally.best_streak)
    cells = [Spans([Word(str(count)) if tally.games else Word("–", theme.MUTED)], 34, CENTRE) for count in counts]
    best = Spans(
        [Icon(_POINTS[game], cards.ink(theme.GOLD)), Word(str(tally.best), theme.GOLD)] * bool(tally.best), 34, CENTRE
    )
    title = Text(name(game), face=BOLD).padded(PAD, 2).sized(_GAME_WIDTH)
    return _ruled(Row(title, EvenRow(*cells, best).growing()).sized(height=76))


def _rating_note(person: Person) -> Words:
    basis = _("A rating takes a game of Plutocracy against the computer or somebody with a name.")
    if count := person.rated_games:
        doubt = round(person.doubt)
        basis = ngettext(
            "Rated on {count} game, give or take {doubt}.",
            "Rated on {count} games, give or take {doubt}.",
            count,
            doubt=doubt,
        )
    helped = sum(tally.helped for tally in person.tallies.values())
    marked = ngettext("{count} game was played with help.", "{count} games were played with help.", helped)
    return join(" ", (basis, marked if helped else ""))


def duels_page(person: Person, people: People, paging: Paging) -> Widget:
    """People come first, then levels, then rivals."""
    others = sorted(people.everybody, key=lambda other: other.name.casefold())
    opponents: list[tuple[str, str, Words]] = [
        *((other.id, face_of(other), other.name) for other in others),
        *((level, "computer", computer_at(level)) for level in SEAT_LEVELS),
        *((key, f"rival-{key}", rival.name) for key, rival in RIVALS.items()),
    ]
    duels = [(icon, words, person.duels[key]) for key, icon, words in opponents if key in person.duels]
    if not duels:
        return placeholder("bid", _("After a game of Plutocracy, this page shows who finished ahead of whom."))
    shown, pager = paging.cut(duels, _DUELS_TO_A_PAGE)
    scale = Row(note(_("Ahead"), theme.GOOD), spacer(), note(_("Behind"), theme.DANGER)).sized(_BALANCE_WIDTH)
    return Column(Row(scale, align=RIGHT).padded(PAD, 0), Column(*(_duel(*duel) for duel in shown)).growing(), pager)


def _duel(icon: str, opponent: Words, duel: Duel) -> Widget:
    def draw_bar(panel: Panel, box: Box) -> None:
        bar = Box.around(box.centre, box.w, 14)
        parts = bar.cut_left(bar.w * duel.ahead / max(1, duel.ahead + duel.behind))
        for part, colour in zip(parts, (theme.GOOD, theme.DANGER), strict=True):
            if part.w >= 1:
                panel.plate(part, theme.mix(colour, cards.ink(colour), 0.7), None, 0)

    ahead = Spans([Word(str(duel.ahead), theme.GOOD)], theme.BODY).sized(76)
    behind = Spans([Word(str(duel.behind), theme.DANGER)], theme.BODY, RIGHT).sized(76)
    balance = Row(ahead, Drawing(draw_bar).growing(), behind, gap=0).sized(_BALANCE_WIDTH)
    face = centred(picture(icon, 56) if is_face(icon) else seal(icon, 56)).sized(56, 66)
    return _ruled(Row(face, Spans([Word(opponent)], theme.BODY).growing(), balance).padded(PAD, 0))


def medals_page(person: Person, chosen: str) -> Widget:
    def draw_medal(key: str, panel: Panel, box: Box) -> None:
        if panel.control(Control(f"medal/{key}", box)):
            frames.tile(panel, box, True)
        medal(panel, ACHIEVEMENTS[key].icon, box.centre, min(box.w, box.h) - 12, key in person.achievements)

    cells: list[Widget] = [Drawing(partial(draw_medal, key), height=theme.TARGET) for key in ACHIEVEMENTS]
    cells += [Widget()] * (-len(cells) % _MEDAL_COLUMNS)
    rows = (EvenRow(*cells[at : at + _MEDAL_COLUMNS], gap=4).growing() for at in range(0, len(cells), _MEDAL_COLUMNS))
    about = _about(person, chosen).padded(2 * PAD, GAP).sized(height=168)
    return Column(Column(*rows, gap=4).growing(), _showcase(about))


def _about(person: Person, key: str) -> Widget:
    if key not in ACHIEVEMENTS:
        invitation = _("Pick a medal to see what it is for. Games played with help earn none.")
        return Text(invitation, colour=theme.MUTED, align=CENTRE)
    achievement = ACHIEVEMENTS[key]
    done, needed = achievement.progress(person) if achievement.progress else (0, 1)
    if key in person.achievements:
        status = note(person.achievements[key], theme.GOOD)
    else:
        status = note(f"{done} / {needed}" if needed > 1 else _("Not earned yet"))
    title = Text(_(achievement.title), theme.HEADING, theme.GOLD, face=DISPLAY, lines=1).growing()
    return Column(Row(title, status), Text(_(achievement.about)), gap=4, align=CENTRE)

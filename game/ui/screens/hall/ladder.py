"""The ladder of ratings: people, and between them the computer's levels."""

from game.career.people import People
from game.match.faces import face_of
from game.opponents import MARKS
from game.records.person import Person
from game.text import _, name
from game.ui.toolkit import CENTRE, RIGHT, Icon, Item, Word
from game.ui.toolkit.widgets import Row, Spans, Text, Widget, note, picture, rule
from sprites import theme
from sprites.text import DISPLAY, PLAIN

Rung = Person | str
"""A person, or one of the computer's levels."""


def ladder_of(everybody: People) -> list[Rung]:
    """The best first. People without a rating come last."""
    people = everybody.by_rating()
    rated: list[Rung] = [*(person for person in people if person.rated_games), *MARKS]
    rated.sort(key=lambda rung: -(MARKS[rung] if isinstance(rung, str) else rung.rating))
    return [*rated, *(person for person in people if not person.rated_games)]


def person_row(person: Person, rank: int, colour: theme.Colour = theme.TEXT) -> Widget:
    """Rank 0 is for somebody without a rating."""
    place = Icon("trophy", share=1.15) if rank == 1 else Word(str(rank or "–"), theme.MUTED)
    tally = _("{wins} won of {games}", wins=person.wins, games=person.games) if person.games else ""
    rating = Text(str(round(person.rating)) if rank else "", theme.HEADING, theme.GOLD, RIGHT, DISPLAY)
    who = Row(picture(face_of(person), 56), Spans([Word(person.short_name, colour)], 34).growing())
    return _row(place, who.growing(), note(tally, align=RIGHT), rating)


def level_row(level: str) -> Widget:
    rating = Text(str(MARKS[level]), theme.BODY, theme.MUTED, RIGHT, DISPLAY)
    words = Spans([Word(name(level), theme.MUTED, PLAIN)], theme.BODY).sized(180)
    return _row(Icon("computer", theme.MUTED), words, rule(theme.OLD_GOLD).growing(), rating)


def _row(sign: Item, who: Widget, detail: Widget | None, rating: Widget) -> Widget:
    row = Row(Spans([sign], theme.BODY, CENTRE).sized(56), who, detail, rating.sized(116))
    return row.padded(theme.PAD, 0).sized(height=68)

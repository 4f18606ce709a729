"""What the book's rows say."""

from typing import Final, NamedTuple

from game.records.person import GUEST

# The kinds of result.
GAME: Final = "game"
DAILY: Final = "daily"
CHALLENGE: Final = "challenge"
PUZZLE: Final = "puzzle"
OLD_SCORE: Final = "score"
"""From release 1.0.0 or 1.1.0. Whatever else it counted for is in an opening balance."""

# Why a result does not count.
PRACTICE: Final = "practice"
LATER_TRY: Final = "later-try"
ELSEWHERE: Final = "elsewhere"
ALTERED: Final = "altered"
SOLUTION_SEEN: Final = "solution-seen"
# These two are never stored, since such a game has no row.
COPY: Final = "copy"
"""Another ending of the same game has been entered."""
FAULT: Final = "fault"

# The kinds of note, and what their subject is.
TRIED: Final = "tried"
"""A first try at a daily challenge has begun: its id."""
SHOWN: Final = "shown"
"""A puzzle's solution has been shown, or hinted at: its key."""
CLAIM: Final = "claim"
"""A person has made a guest's result theirs: its id."""
TAKEOVER: Final = "takeover"
"""A person has taken over all that the guest had: a random word."""
NEW_GUEST: Final = "new-guest"
"""In a kiosk, the guest is somebody else from here on: a random word."""
UNDER_WAY: Final = "under-way"
"""Release 1.1.0 had begun a game here, and not counted it: its id."""
PORTRAIT: Final = "portrait"
"""A person has chosen a portrait: its key."""
FORMER_ORIGIN: Final = "former-origin"
"""There was another book here before this one: its origin."""
SEASON: Final = "season"
"""A season has begun: its name."""
SEASON_ENDED: Final = "season-ended"
"""Its champion has been crowned: its name."""

HEAD_START: Final = "head-start"
"""The kind of help with which a game moves nobody's rating. The computer can have it too."""
QUICK: Final = "quick"
"""The task of a quick game."""
SEASON_BOARD: Final = "season-"
"""Before its name, in the board of a season's games."""
DAILY_BOARD: Final = "daily-"
"""Before its date, in the name of a daily challenge's board."""


class Participant(NamedTuple):
    """Who sat in a seat, and how it ended for that seat."""

    corporation: str = ""
    person: str = GUEST
    """An id among the people."""
    name: str = ""
    """It is stored only for somebody who is not among the people."""
    level: str = ""
    """The computer's, if it had the seat at the end. Match me has its rating after a colon."""
    rival: str = ""
    place: int = 0
    """From 1, which is the win. 0 for a seat that has none: it was out of the game, or lost a solo game."""
    points: int = 0
    left: bool = False
    """The person gave the seat up. Its place and points are then the computer's."""
    helped: str = ""
    """How, if the result is not their own work."""
    feats: tuple[str, ...] = ()
    """The achievements that this one game is enough for."""

    @property
    def is_person(self) -> bool:
        """With a name or without, and whether or not they stayed."""
        return self.left or not (self.level or self.rival)

    @property
    def is_guest(self) -> bool:
        return self.is_person and not (self.person or self.name)

    @property
    def won(self) -> bool:
        return self.place == 1 and not self.left

    def is_ahead_of(self, other: "Participant") -> bool:
        """Whoever has left is behind all who stayed."""
        if self.left or other.left:
            return not self.left
        return self.place > 0 and not 0 < other.place <= self.place


class Result(NamedTuple):
    id: str
    """The game's own, which every copy of its save has."""
    kind: str
    game: str
    date: str
    """By the machine's clock, as `time` is. Nothing is ever put in order by them."""
    time: str = ""
    board: str = ""
    """A scenario and length such as "orion-100", a day such as "daily-2026-12-25", a season, or empty."""
    task: str = ""
    """The key of a challenge or a puzzle, or QUICK."""
    stars: tuple[int, ...] = ()
    """Counted from 0."""
    conceded: bool = False
    """It ended because people gave up, and not by its rules."""
    uncounted: str = ""
    """Why it counts for nothing, if so."""
    score: int | None = None
    """The points with which its one person stands in a score table."""
    save: str = ""
    checksum: str = ""
    """Of the moves. It tells this game from a copy of it that ended otherwise."""
    seats: tuple[Participant, ...] = ()
    """In the order of play. After them come those who shared a lesson."""

    @property
    def season(self) -> str:
        return self.board.removeprefix(SEASON_BOARD) if self.board.startswith(SEASON_BOARD) else ""

    @property
    def has_head_start(self) -> bool:
        return any(seat.helped == HEAD_START for seat in self.seats)

    @property
    def lone_guest(self) -> int | None:
        """The seat of a guest who was the only person there. Only such a result can be claimed."""
        people = [index for index, seat in enumerate(self.seats) if seat.is_person]
        return people[0] if len(people) == 1 and self.seats[people[0]].is_guest else None

    def claimed_by(self, person: str) -> "Result":
        if not person or (guest := self.lone_guest) is None:
            return self
        seats = (seat._replace(person=person) if index == guest else seat for index, seat in enumerate(self.seats))
        return self._replace(seats=tuple(seats))


class Note(NamedTuple):
    """Something that has happened, and is no result."""

    kind: str
    person: str = GUEST
    subject: str = ""
    game: str = ""
    date: str = ""


class ListedName(NamedTuple):
    """A person's row."""

    id: str
    name: str
    language: str

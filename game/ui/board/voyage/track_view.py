"""What rides on the rim: the hand at the present time, and every disk and coming event in acting order."""

from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache, partial
from math import atan2
from typing import Final, NamedTuple

from game.rules.planner import agenda
from game.rules.track import ELECT, ROTATE, THE_END
from game.rules.voyage import Voyage
from game.rules.words import N_
from game.text import Words, _, livery, name
from game.text.voyage import EVENT_ICONS, progress, token_name
from game.ui.board.staging import Staging
from game.ui.board.voyage.dial import TimeDial, engraved, numerals, turn_of
from game.ui.board.voyage.liveries import colour_of
from game.ui.toolkit import Box, Topic
from sprites import fittings, theme
from sprites.canvas import DrawCommand
from sprites.fittings import Fitting
from sprites.lights import Halo
from sprites.mural import Layer

_FINENESS: Final = 100
_SNAP: Final = 0.06
_DISK: Final = 52
_TOKEN: Final = 40
_SMALL_TOKEN: Final = 32
_HAND: Final = 52
_ENAMELS: Final = {
    "rotate": (20, 38, 96),
    "prices": (8, 66, 52),
    "elect": (128, 20, 36),
    "deal": (92, 40, 20),
    "end": (16, 14, 22),
}
_ABOUT: Final = {
    "rotate": N_("At {time}, every body moves one hex on along its path and takes the ships on it along."),
    "prices": N_("At {time}, every demand price rises by one and every supply price falls by one."),
    "elect": N_(
        "At {time}, whoever leads a parliament gains a Councilor. In the third election the leader gains two, "
        "and the runner-up one."
    ),
    "deal": N_("At {time}, each planet and Earth gets one more passenger. A fourth in any queue loses the game."),
    "end": N_("The game ends at {time}. No disk may pass this field."),
}


class TrackEntry(NamedTuple):
    field: int
    piece: int
    role: str
    """For a player: "planned" for where their disk would go, "end" for their own THE END, or "" for the disk."""

    @property
    def size(self) -> int:
        if self.piece < ROTATE:
            return _TOKEN if self.role == "end" else _DISK
        return _SMALL_TOKEN if self.piece < ELECT else _TOKEN

    @property
    def key(self) -> Hashable:
        """A token comes up more than once, so each of its fields glides by itself."""
        return self if self.piece >= ROTATE else self[1:]


class Rider(NamedTuple):
    entry: TrackEntry
    time: float
    """Where it is. It gives way to its neighbours."""


def entries_of(state: Voyage, planned: tuple[int, int] | None, own_ends: Sequence[tuple[int, int]]) -> list[TrackEntry]:
    entries = [
        TrackEntry(field, piece, "planned" if planned and piece == planned[0] else "")
        for field, piece in agenda(state, planned)
    ]
    if planned:
        entries.insert(0, TrackEntry(state.track.fields[planned[0]], planned[0], ""))
    entries += [TrackEntry(field, player, "end") for player, field in own_ends]
    return sorted((entry for entry in entries if entry.field >= state.now), key=lambda entry: entry.field)


def _spread(wanted: Sequence[float], sizes: Sequence[float], low: float, high: float) -> list[float]:
    """The middles nearest to those wanted at which things of these sizes lie in a row between two bounds."""
    middles, length = [], 0.0
    for size in sizes:
        middles.append(length + size / 2)
        length += size
    # Neighbours that would overlap are pooled, and share the mean of the shifts that they want.
    pools: list[tuple[float, int]] = []
    for want, middle in zip(wanted, middles, strict=True):
        shift, count = want - middle, 1
        while pools and pools[-1][0] > shift:
            other, more = pools.pop()
            shift, count = (shift * count + other * more) / (count + more), count + more
        pools.append((shift, count))
    shifts = (max(low, min(high - length, shift)) for shift, count in pools for _ in range(count))
    return [middle + shift for middle, shift in zip(middles, shifts, strict=True)]


@lru_cache(maxsize=2)
def riders_of(
    dial: TimeDial, state: Voyage, planned: tuple[int, int] | None, own_ends: tuple[tuple[int, int], ...]
) -> list[Rider]:
    entries = entries_of(state, planned, own_ends)
    # In the solo game a disk may pass THE END. One field stands for all that lie beyond.
    fields = [min(entry.field, dial.last + 1) for entry in entries]
    # The row may run on past THE END, where the dial begins again, as far as nothing rides there.
    beyond = max(1.5, min(fields, default=0) - 2)
    times = _spread(fields, [(entry.size + 1) / dial.pitch for entry in entries], -1.5, dial.last + beyond)
    return list(map(Rider, entries, times))


class TimeTrack:
    def __init__(self, staging: Staging) -> None:
        self._staging = staging
        self._now = 0.0
        self.riders: list[Rider] = []

    def arrange(
        self, dial: TimeDial, state: Voyage, planned: tuple[int, int] | None, own_ends: Sequence[tuple[int, int]]
    ) -> None:
        """`planned` is a player and where their disk would go."""
        aim, riders = self._glide, riders_of(dial, state, planned, tuple(own_ends))
        self.riders = [Rider(entry, aim(("rider", entry.key), time)) for entry, time in riders]
        self._now = aim("hand", riders[0].time if riders and riders[0].entry.field == state.now else state.now)

    def _glide(self, key: Hashable, time: float) -> float:
        """The last of a glide is skipped: nobody sees it, and each frame of it would paint the rim anew."""
        now = self._staging.glides.aim(key, time * _FINENESS, quickly=True, live=True) / _FINENESS
        return time if abs(now - time) < _SNAP else now

    def marks(self, dial: TimeDial, state: Voyage) -> Layer:
        """On the stage, in the wide view."""
        facts = dial, state, self._now, self.riders
        return self._staging.maker.cached("rim", facts, lambda: list(_marks(*facts)))

    def topics(self, dial: TimeDial, state: Voyage) -> list[Topic]:
        facts = dial, state, self._now, self.riders
        return self._staging.maker.cached("rim topics", facts, partial(_topics, *facts))


@lru_cache(maxsize=64)
def box_of(dial: TimeDial, rider: Rider) -> Box:
    """On the stage, in the wide view."""
    return Box.around(dial.on_stage(rider.time), rider.entry.size, rider.entry.size)


def _marks(dial: TimeDial, state: Voyage, now: float, riders: Sequence[Rider]) -> Iterator[DrawCommand]:
    yield from numerals(dial, state.now, [box_of(dial, rider) for rider in riders])
    (x, y), (dx, dy), reach = dial.on_stage(now), dial.outward(now), (_DISK + _HAND) / 2
    yield fittings.hand((x - dx * reach, y - dy * reach), _HAND, atan2(dy, dx))
    for rider in reversed(riders):
        yield from _rider_marks(dial, state, rider)


def _rider_marks(dial: TimeDial, state: Voyage, rider: Rider) -> Iterator[DrawCommand]:
    (field, piece, role), size, at = rider.entry, rider.entry.size, box_of(dial, rider).centre
    turns = round(-turn_of(dial, field) / 90) % 4
    if piece >= ROTATE:
        key = token_name(state, piece)
        yield fittings.token(
            at, size, EVENT_ICONS[key], _ENAMELS[key], None, theme.BRASS if piece >= ELECT else None, turns
        )
        return
    colour, emblem = colour_of(state, piece), livery(state, piece)
    if role == "end":
        yield fittings.token(at, size, "end", _ENAMELS["end"], colour, colour, turns)
        yield fittings.token((at[0] + 14, at[1] + 12), 28, emblem, colour, theme.PANEL, colour, turns)
    elif role == "planned":
        yield fittings.token(at, size, "", theme.PANEL, None, theme.PANEL, turns)
        yield Halo(at, size / 2 - 2, 4, colour, dashes=10)
        yield Fitting(engraved, at, theme.SMALL, (field, theme.TEXT, turn_of(dial, field)))
    else:
        if piece == state.turn:
            yield Halo(at, size / 2, 5, theme.GOLD)
        yield fittings.token(at, size, emblem, colour, theme.PANEL, theme.GOLD, turns)


def _topics(dial: TimeDial, state: Voyage, now: float, riders: Sequence[Rider]) -> list[Topic]:
    topics = [Topic(Box.around(dial.on_stage(now, -0.6), _HAND, _HAND), partial(_about_time, state))]
    for rider in riders:
        field, piece, role = rider.entry
        topics.append(Topic(box_of(dial, rider), partial(_about, state, THE_END if role == "end" else piece, field)))
    return topics


def _about_time(state: Voyage) -> tuple[Words, Words]:
    return progress(state), _("Flights take time. The hand goes round the rim, and whatever it reaches acts next.")


def _about(state: Voyage, piece: int, field: int) -> tuple[Words, Words]:
    if piece >= ROTATE:
        return name(token_name(state, piece)), _(_ABOUT[token_name(state, piece)], time=field)
    words = _("This disk acts at {time}. Disks and tokens act in their order round the rim, clockwise.", time=field)
    return name(state.players[piece]), words

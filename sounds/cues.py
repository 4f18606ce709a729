"""The score of every cue. They keep to F major and D minor, like the music, so that the two agree.

Good news rises and bad news falls; money is coins, politics is brass, time is wood and flight is air.
A port is its weather, with a few notes of its own that follow the call of "turn".
"""

from typing import Final, NamedTuple

import numpy as np

from sounds.instruments import (
    Instrument,
    MusicNote,
    bass,
    bell,
    brush,
    celesta,
    coin,
    drum,
    gears,
    harp,
    horn,
    marimba,
    patter,
    pawl,
    perform,
    piano,
    rush_down,
    rush_up,
    slide_down,
    slide_up,
    strings,
    vibes,
    wind,
    wood,
)
from sounds.meter import loudest
from sounds.synth import Rest, Wave, in_room, midi, shaped

# Loudness in LUFS: what is heard at every press, at most moves, and a few times in a game.
SOFT: Final = -26.0
USUAL: Final = -19.5
GRAND: Final = -17.0
PEAK: Final = 0.55

_ROOM = {SOFT: 0.14, USUAL: 0.3, GRAND: 0.42}
_INAUDIBLE = 0.002


class Cue(NamedTuple):
    level: float
    notes: list[MusicNote]


def _run(
    instrument: Instrument, names: str, step: float, seconds: float, gain: float = 1.0, at: float = 0.0
) -> list[MusicNote]:
    """Notes `step` seconds apart, fanned out a little from left to right. "." is a rest."""
    words = names.split()
    pans = np.linspace(-0.3, 0.3, len(words)) if len(words) > 1 else np.zeros(1)
    return [
        MusicNote(instrument, midi(word), at + index * step, seconds, gain, float(pans[index]))
        for index, word in enumerate(words)
        if word != "."
    ]


def _hit(instrument: Instrument, names: str, seconds: float, gain: float = 1.0, at: float = 0.0) -> list[MusicNote]:
    """A note, or a chord rolled as slightly as a hand rolls it."""
    return _run(instrument, names, 0.008, seconds, gain / len(names.split()) ** 0.5, at)


def _cue(level: float, *parts: list[MusicNote]) -> Cue:
    return Cue(level, [note for part in parts for note in part])


# Cues are synthesised in this order, so the menus' come first.
CUES: Final[dict[str, Cue]] = {
    "focus": _cue(SOFT, _hit(marimba, "C5", 0.16), _hit(wood, "C6", 0.05, 0.12)),
    "confirm": _cue(USUAL, _run(vibes, "C5 F5", 0.06, 0.45), _hit(marimba, "F4", 0.25, 0.4)),
    "back": _cue(SOFT, _run(marimba, "A4 F4", 0.065, 0.25)),
    "refuse": _cue(USUAL, _run(marimba, "D3 C#3", 0.11, 0.2), _run(piano, "D3 C#3", 0.11, 0.14, 0.6)),
    "adjust": _cue(SOFT, _hit(harp, "G5", 0.11), _hit(wood, "G4", 0.05, 0.3)),
    "join": _cue(USUAL, _run(piano, "F4 A4 C5 G5", 0.06, 0.7), _hit(bass, "F2", 0.5, 0.7)),
    "leave": _cue(USUAL, _run(piano, "C5 A4 D4", 0.09, 0.45)),
    "pause": _cue(USUAL, _hit(piano, "Bb3 D4 A4", 0.7, at=0.08), _hit(piano, "D5", 0.14, 0.6)),
    "resume": _cue(USUAL, _hit(piano, "C4", 0.14, 0.6), _hit(piano, "G4 C5 E5", 0.6, at=0.08)),
    "connect": _cue(USUAL, _run(marimba, "G4 D5 G5", 0.08, 0.35), _hit(celesta, "D6", 0.5, 0.3, 0.16)),
    "disconnect": _cue(USUAL, _run(marimba, "G5 D5 G4 . G3", 0.09, 0.4)),
    "notice": _cue(USUAL, _run(celesta, "A5 F5", 0.17, 0.8)),
    "hint": _cue(USUAL, _run(celesta, "G5 A5 D6", 0.07, 0.8), _hit(strings, "D5", 0.7, 0.3)),
    "undo": _cue(SOFT, _hit(rush_down, "A4", 0.2, 0.8), _run(harp, "D5 C5 G4", 0.04, 0.25, at=0.04)),
    "turn": _cue(USUAL, _hit(vibes, "A4 E5", 1.1), _hit(vibes, "C6", 0.9, 0.4, 0.13)),
    "tick": _cue(SOFT, _hit(wood, "A5", 0.08)),
    # Plutocracy
    "launch": _cue(USUAL, _hit(rush_up, "F3", 1.0, 1.6), _hit(drum, "F2", 0.6, 0.7), _hit(slide_up, "C4", 0.9, 0.25)),
    "arrive": _cue(
        USUAL, _hit(rush_down, "C3", 0.4), _hit(drum, "C3", 0.3, 0.6, 0.22), _hit(vibes, "G4 C5", 0.8, 0.7, 0.24)
    ),
    "sell": _cue(USUAL, _run(coin, "C6 F6 D6 G6 A6", 0.045, 0.3, 0.6), _hit(celesta, "F5 C6", 0.8, at=0.22)),
    "buy": _cue(USUAL, _run(coin, "G6 D6", 0.05, 0.2, 0.5), _hit(marimba, "F3 C4", 0.35, 1.3, 0.13)),
    "seat": _cue(USUAL, _hit(wood, "D4", 0.15, 1.2), _hit(horn, "A3 F4", 0.55, 0.8, 0.07)),
    "lead": _cue(
        GRAND,
        _run(horn, "F4 F4 C5", 0.1, 0.14, 0.8),
        _hit(horn, "F4 A4 F5", 0.9, at=0.3),
        _hit(drum, "F2", 0.7, 0.8, 0.3),
    ),
    "drumroll": _cue(USUAL, _run(drum, "C3 " * 16, 0.06, 0.14, 0.6), _hit(strings, "C3 G3 Bb3", 1.3, 0.7)),
    "last-turn": _cue(USUAL, _run(bell, "F4 C4", 0.3, 1.2), _hit(strings, "D3 A3", 1.3, 0.6)),
    "rescue": _cue(USUAL, _hit(slide_up, "A5", 0.8, 0.6), _run(celesta, "F5 G5 B5 E6", 0.11, 0.9, 0.5, 0.25)),
    "society": _cue(
        GRAND,
        _run(harp, "Bb3 D4 F4 A4 C5 D5 F5 A5", 0.05, 1.2, 0.6),
        _hit(horn, "Bb3 F4 D5", 1.3, 0.9, 0.4),
        _hit(bass, "Bb1", 1.4, 0.6, 0.4),
    ),
    "retire": _cue(USUAL, _run(vibes, "C5 A4 G4 F4", 0.19, 1.2), _hit(strings, "F3 C4", 1.8, 0.6)),
    "removed": _cue(
        GRAND, _hit(slide_down, "D3", 1.1, 0.6), _hit(bell, "D3", 1.8, at=0.6), _hit(brush, "D3", 1.4, at=0.6)
    ),
    "rotate": _cue(
        USUAL,
        _hit(drum, "C3", 0.2, 0.6),
        _run(pawl, "A5 . F5 . A5 F5 A5 F5 A5 F5 A5 F5 A5 . F5 . . A5", 0.042, 0.06, 0.9),
        _hit(gears, "F2", 0.9, 0.9),
    ),
    "settle": _cue(USUAL, _hit(pawl, "D4", 0.08, 1.6), _hit(drum, "F2", 0.25, 0.6), _hit(bell, "F5", 1.5, 0.7, 0.05)),
    "knock": _cue(SOFT, _hit(wood, "G3", 0.12), _hit(drum, "D3", 0.12, 0.5)),
    "clink": _cue(SOFT, _run(coin, "A6 F6", 0.035, 0.2)),
    "prices": _cue(USUAL, _run(wood, "D6 C6 D6 C6 D6 C6", 0.05, 0.06, 0.6), _hit(celesta, "G5", 0.6, at=0.32)),
    "elect": _cue(
        GRAND,
        _run(wood, "A3 A3 A3", 0.17, 0.16, 1.3),
        _hit(horn, "C4 G4 C5", 1.1, at=0.52),
        _hit(drum, "C2", 1, at=0.52),
    ),
    "councilor": _cue(
        USUAL, _run(horn, "C4 F4", 0.11, 0.16), _hit(horn, "A4", 0.7, at=0.22), _hit(bell, "A5", 1, 0.3, 0.22)
    ),
    "asteroid": _cue(
        GRAND,
        _hit(rush_down, "A2", 0.7, 1.2),
        _hit(drum, "A1", 1.6, 1.2, 0.5),
        _hit(brush, "A3", 1.8, 1.5, 0.5),
        _run(wood, "E4 . A3 C5 . G3 D4 . . A4", 0.06, 0.1, 0.25, 0.6),
    ),
    "end": _cue(GRAND, _run(bell, "A4 F4 G4 C4", 0.36, 2.0), _hit(strings, "F2 C3", 2.8, 0.7)),
    "victory": _cue(
        GRAND,
        _run(horn, "C4 F4 A4", 0.13, 0.17, 0.8),
        _hit(horn, "Bb3 F4 D5", 0.4, at=0.39),
        _hit(horn, "C4 G4 E5", 0.3, at=0.78),
        _hit(horn, "F3 C4 A4 F5", 1.9, 1.2, 1.04),
        _run(drum, "Bb1 . . C2 C2 F2", 0.13, 0.9, 0.5, 0.39),
        _run(celesta, "F5 A5 C6 D6 F6 A6", 0.07, 1.2, 0.25, 1.1),
        _hit(brush, "C8", 1.8, 0.25, 1.04),
    ),
    "defeat": _cue(
        GRAND,
        _run(horn, "A4 G4 E4", 0.36, 0.45, 0.7),
        _hit(piano, "G3 Bb3 D4", 1.0, 0.7),
        _hit(horn, "D3 F3 D4", 1.7, 0.9, 1.08),
        _hit(bass, "D2", 1.8, 0.7, 1.08),
    ),
    "bid": _cue(USUAL, _hit(wood, "F4", 0.12), _hit(vibes, "D5", 0.45, 0.8, 0.04), _hit(coin, "A6", 0.2, 0.25, 0.04)),
    "outbid": _cue(USUAL, _run(wood, "G4 G4", 0.09, 0.1, 0.8), _run(piano, "Eb5 Bb4", 0.12, 0.35, at=0.1)),
    # The ports
    "port-earth": _cue(SOFT, _hit(wind, "G3", 2.6, 0.5), _run(bell, "A4 F4 C5", 0.26, 1.5, 0.6, 0.35)),
    "port-mars": _cue(SOFT, _hit(wind, "D5", 2.8, 1.3), _run(harp, "D4 . A3 C4 D4", 0.13, 1.0, 0.8, 0.35)),
    "port-jupiter": _cue(
        SOFT, _hit(wind, "A2", 2.8, 1.2), _hit(patter, "D5", 2.6, 0.4), _run(coin, "F4 . C4 C4", 0.17, 0.4, 0.9, 0.35)
    ),
    "port-saturn": _cue(
        SOFT, _hit(gears, "C3", 2.4, 0.3), _hit(patter, "A6", 2.4, 0.3), _run(piano, "G4 D5 A5", 0.2, 1.0, 0.5, 0.35)
    ),
    "port-uranus": _cue(
        SOFT,
        _hit(wind, "F4", 2.6, 0.3),
        _run(slide_up, "D6 F6 . . . D6 G6", 0.12, 0.1, 0.3, 0.8),
        _run(marimba, "F4 G4 C5 A4", 0.12, 0.5, 0.9, 0.35),
    ),
    "port-neptune": _cue(
        SOFT, _hit(patter, "C6", 2.8, 0.6), _hit(wind, "C4", 2.8, 0.7), _hit(horn, "F3 C4", 1.1, 0.4, 0.35)
    ),
    "port-asteroid": _cue(
        SOFT, _hit(strings, "D3", 2.6, 0.6), _hit(slide_down, "E5", 1.3, 0.4, 0.3), _run(celesta, "A6 E6", 0.5, 1, 0.3)
    ),
    # The turn clock
    "warn": _cue(USUAL, _run(bell, "D5 D5", 0.24, 0.9)),
    "urgent": _cue(USUAL, _hit(wood, "E6", 0.07, 0.7), _hit(vibes, "E5 Bb5", 0.26)),
    "overrun": _cue(GRAND, _hit(bell, "G3 C#4", 1.8), _hit(drum, "G2", 0.8, 0.8)),
    # Passengers
    "board": _cue(USUAL, _run(marimba, "C4 D4", 0.09, 0.15, 0.7), _run(vibes, "D5 Bb4", 0.2, 0.7, at=0.18)),
    "deliver": _cue(USUAL, _run(vibes, "F4 A4 C5 F5", 0.11, 0.9), _run(coin, "F6 A6", 0.06, 0.3, 0.35, 0.42)),
    "draw": _cue(
        SOFT, _hit(rush_up, "C5", 0.15), _hit(brush, "G6", 0.07, 0.9, 0.11), _hit(wood, "E4", 0.05, 0.2, 0.11)
    ),
    "favor": _cue(USUAL, _run(harp, "G4 Bb4 D5 E5 A5", 0.045, 0.8), _hit(celesta, "E6", 0.9, 0.5, 0.26)),
    "give-back": _cue(USUAL, _run(celesta, "A5 E5 D5", 0.09, 0.6, 0.7), _hit(wood, "D4", 0.1, 0.8, 0.36)),
    "hyper-drive": _cue(
        USUAL, _hit(rush_up, "C4", 0.5, 1.4), _hit(slide_up, "C5", 0.5, 0.5), _hit(drum, "C2", 0.8, 0.9, 0.4)
    ),
    "roll": _cue(
        USUAL,
        _run(wood, "G5 D5 . A5 E5 . . F5 . . . D5", 0.035, 0.08),
        _run(wood, "C4 . . D4 . . . C4", 0.04, 0.09, 0.6),
        _run(wood, "E5 D5", 0.04, 0.06, 0.35, 0.47),
    ),
    "jump": _cue(
        USUAL, _hit(slide_up, "F5", 0.35, 0.6), _hit(rush_up, "F4", 0.35), _run(celesta, "F6 C6", 0.05, 0.7, 0.6, 0.3)
    ),
    # Micro Space Empire
    "explore": _cue(
        USUAL, _hit(rush_up, "D3", 0.9, 0.7), _hit(celesta, "E5", 1.0), _run(celesta, "E5 B5", 0.26, 0.8, 0.35, 0.26)
    ),
    "attack": _cue(USUAL, _run(drum, "D2 D2 A2", 0.11, 0.35), _hit(horn, "D3 A3", 0.45, 1.2, 0.22)),
    "conquer": _cue(
        GRAND,
        _run(horn, "D4 G4", 0.12, 0.16, 0.8),
        _hit(horn, "G3 D4 B4", 1.0, at=0.24),
        _hit(drum, "G2", 0.8, 0.8, 0.24),
    ),
    "repelled": _cue(
        USUAL, _hit(coin, "Bb3", 0.3), _run(horn, "Bb3 A3", 0.2, 0.4, 0.8, 0.08), _hit(drum, "E2", 0.4, 0.7)
    ),
    "collect": _cue(USUAL, _run(marimba, "D4 F4 G4 A4", 0.055, 0.25), _run(coin, "D6 F6", 0.11, 0.25, 0.35, 0.055)),
    "trade": _cue(USUAL, _run(coin, "A5 . D6", 0.08, 0.3, 0.7), _run(harp, "D5 G4 D5", 0.08, 0.35)),
    "build": _cue(USUAL, _run(coin, "D4 D4 A4", 0.14, 0.3), _run(drum, "G2 G2 D3", 0.14, 0.18, 0.7)),
    "research": _cue(USUAL, _run(celesta, "C5 G5 D5 A5 E5 C6", 0.06, 0.6), _hit(strings, "C4 G4", 1.1, 0.7)),
    "revolt": _cue(GRAND, _run(drum, "A2 G2 A2 G2 A2 G2", 0.075, 0.2, 0.7), _hit(horn, "A3 Bb3 E4", 0.9, at=0.35)),
    "invasion": _cue(GRAND, _run(horn, "D3 Eb3 D3 Ab3", 0.24, 0.4), _run(drum, "D2 . D2 D2", 0.24, 0.6, 0.9)),
    "held": _cue(
        USUAL, _hit(coin, "F4", 0.4), _hit(horn, "Bb3 F4", 0.25, 0.6, 0.08), _hit(horn, "C4 G4", 0.7, 0.8, 0.3)
    ),
    "lost-system": _cue(
        GRAND, _run(piano, "F4 E4 C#4 A3", 0.17, 0.7), _hit(drum, "A1", 1.3, at=0.51), _hit(rush_down, "A2", 1.2, 0.6)
    ),
    "strike": _cue(USUAL, _run(coin, "G4 F4 . C#4", 0.1, 0.2), _hit(slide_down, "G2", 0.7, 0.7, 0.2)),
    "windfall": _cue(
        USUAL, _run(coin, "A6 F6 G6 D6 F6 C6 D6 A5 C6", 0.05, 0.3, 0.5), _run(vibes, "Bb4 D5 F5 Bb5", 0.1, 0.9, 0.6)
    ),
    "peace": _cue(USUAL, _hit(strings, "F3 A3 E4 G4", 1.8), _run(harp, "C5 E5 G5", 0.25, 1.1, 0.5, 0.1)),
    "year": _cue(GRAND, _hit(bell, "F3", 2.2), _run(bell, "C5 F5", 0.3, 1.5, 0.5, 0.3)),
}


def render(name: str, rest: Rest = lambda: None) -> Wave:
    """A cue in stereo, at its level unless that would take it over PEAK."""
    cue = CUES[name]
    mix = in_room(perform(cue.notes, rest), _ROOM[cue.level], rest)
    mix *= min(10 ** ((cue.level - loudest(mix)) / 20), PEAK / float(np.abs(mix).max()))
    rest()
    end = np.flatnonzero(np.abs(mix).max(axis=0) > _INAUDIBLE)[-1]
    return shaped(mix[:, :end], 0, 0.03)

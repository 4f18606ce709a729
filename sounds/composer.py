"""Endless lounge music, written a bar at a time.

Every eight bars bring new chords, a new tune and a new line-up, and in some sections the tune rests, which is what
keeps an hour of it easy to sit through. Tension quickens the beat, turns the harmony minor and adds a pulse.
"""

from dataclasses import dataclass
from random import Random
from typing import Final, NamedTuple

from sounds.instruments import (
    Instrument,
    MusicNote,
    bass,
    brush,
    celesta,
    drum,
    harp,
    horn,
    marimba,
    piano,
    strings,
    vibes,
    wood,
)

BEATS: Final = 4
_SECTION = 8
_SCALE = (0, 2, 4, 5, 7, 9, 11)
# F, B flat and C: all three keys hold the five notes that most cues are made of.
_KEYS = (5, 5, 10, 0)
# Four-bar progressions, as steps of the major scale counted from 0.
_MAJOR = (
    (0, 5, 1, 4),
    (0, 3, 2, 5),
    (3, 2, 1, 0),
    (1, 4, 0, 0),
    (0, 0, 3, 3),
    (3, 4, 2, 5),
    (2, 5, 1, 4),
    (0, 2, 3, 4),
)
_MINOR = ((5, 5, 1, 2), (5, 3, 1, 2), (5, 4, 3, 2), (1, 2, 5, 5), (5, 1, 5, 3), (3, 1, 5, 5))
# The beats on which a two-bar phrase has notes, and on which one bar has chords.
_PHRASES = (
    (0, 1.5, 2, 4),
    (0.5, 1, 1.5, 2.5, 4),
    (1, 2, 3, 3.5, 5),
    (0, 3, 3.5, 4),
    (0, 0.5, 1.5, 3, 4, 5.5),
    (1.5, 2, 2.5, 3.5, 4.5),
    (0, 2, 4),
    (2, 2.5, 3, 4, 6),
)
_COMPING = ((0,), (0, 2.5), (0, 1.5), (0, 1.5, 3), (0.5, 2))
_ARPEGGIOS = ((0, 1, 2, 3, 2, 1), (0, 2, 1, 3), (0, 1, 3, 2, 3), (3, 2, 1, 0, 1, 2, 3))


class MusicStyle(NamedTuple):
    tempo: float
    swing: float
    """How late an off-beat falls, in beats."""
    minor: float
    """This and the next three are the chances that a section has that trait."""
    tune: float
    brushes: float
    arpeggios: float
    leads: tuple[Instrument, ...]


STYLES: Final = {
    "title": MusicStyle(88, 0.14, 0.1, 1.0, 0.9, 0.2, (vibes, horn, vibes)),
    "game": MusicStyle(74, 0.09, 0.2, 0.6, 0.55, 0.35, (vibes, harp, celesta, piano)),
    "empire": MusicStyle(64, 0.0, 0.85, 0.55, 0.1, 0.8, (celesta, horn, vibes)),
    "results": MusicStyle(100, 0.16, 0.0, 1.0, 1.0, 0.1, (horn, vibes)),
}


class Bar(NamedTuple):
    seconds: float
    notes: list[MusicNote]


@dataclass(frozen=True)
class _Section:
    key: int
    major: tuple[int, ...]
    minor: tuple[int, ...]
    darkness: float
    """The tension above which the minor chords take over."""
    lead: Instrument | None
    tune: list[tuple[float, int]]
    """Beats from the section's start, and steps of the scale."""
    comping: tuple[float, ...]
    arpeggio: tuple[int, ...]
    brushes: bool
    walking: bool


class Composer:
    def __init__(self, mood: str, seed: int) -> None:
        self._style = STYLES[mood]
        self._random = Random(seed)
        self._bar = 0
        self._section = self._new_section()
        self._beat = self._swing = 0.0

    def next_bar(self, tension: float) -> Bar:
        if self._bar == _SECTION:
            self._bar, self._section = 0, self._new_section()
        section = self._section
        self._beat = 60 / (self._style.tempo * (1 + 0.45 * tension))
        self._swing = self._style.swing * (1 - tension)
        chords = section.minor if tension > section.darkness else section.major
        root, following = chords[self._bar], chords[(self._bar + 1) % _SECTION]
        notes = [
            *self._harmony(root),
            *self._bass(root, following, section.walking or tension > 0.45),
            *self._melody(root),
            *(self._brushes() if section.brushes else ()),
            *self._pulse(root, tension),
        ]
        self._bar += 1
        return Bar(BEATS * self._beat, notes)

    def _new_section(self) -> _Section:
        style, choice, chance = self._style, self._random.choice, self._random.random
        return _Section(
            key=choice(_KEYS),
            major=choice(_MAJOR) + choice(_MAJOR),
            minor=choice(_MINOR) + choice(_MINOR),
            darkness=-1 if chance() < style.minor else self._random.uniform(0.3, 0.6),
            lead=choice(style.leads) if chance() < style.tune else None,
            tune=self._new_tune(),
            comping=choice(_COMPING),
            arpeggio=choice(_ARPEGGIOS) if chance() < style.arpeggios else (),
            brushes=chance() < style.brushes,
            walking=chance() < style.brushes / 2,
        )

    def _new_tune(self) -> list[tuple[float, int]]:
        """A phrase, the same a step away, an answer, and the phrase again: repetition is what makes it a tune."""
        theme, answer = self._new_phrase(), self._new_phrase()
        parts = ((theme, 0), (theme, self._random.choice((-1, 1))), (answer, 1), (theme, 0))
        return [
            (2 * BEATS * index + beat, step + shift)
            for index, (phrase, shift) in enumerate(parts)
            for beat, step in phrase
        ]

    def _new_phrase(self) -> list[tuple[float, int]]:
        step, phrase = self._random.randint(1, 5), []
        for beat in self._random.choice(_PHRASES):
            phrase.append((float(beat), step))
            move = self._random.choice((-2, -1, -1, 1, 1, 2, 3))
            step += move if 0 <= step + move <= 7 else -move
        return phrase

    def _pitch(self, step: int) -> int:
        return self._section.key + _SCALE[step % 7] + 12 * (step // 7)

    def _within(self, step: int, lowest: int) -> int:
        return lowest + (self._pitch(step) - lowest) % 12

    def _colours(self, root: int) -> tuple[int, ...]:
        """A chord's third, fifth, seventh and ninth. On the scale's third step the ninth would grate."""
        return root + 2, root + 4, root + 6, root + (7 if root == 2 else 8)

    def _note(
        self, instrument: Instrument, pitch: int, beat: float, beats: float, gain: float, pan: float
    ) -> MusicNote:
        """A note as a person plays it: swung, and never quite on time or struck the same twice."""
        start = (beat + (self._swing if beat % 1 else 0)) * self._beat + self._random.uniform(0, 0.014)
        return MusicNote(instrument, pitch, start, beats * self._beat, gain * self._random.uniform(0.85, 1.1), pan)

    def _harmony(self, root: int) -> list[MusicNote]:
        section = self._section
        chord = sorted(self._within(step, 55) for step in self._colours(root))
        notes = [
            self._note(strings, self._within(step, 48), 0, BEATS + 2, 0.15, pan)
            for step, pan in ((root, -0.6), (root + 4, 0.6))
        ]
        if section.arpeggio:
            return notes + [
                self._note(harp, chord[voice], index / 2, 2.5, 0.36, voice * 0.15 - 0.5)
                for index, voice in enumerate(section.arpeggio)
            ]
        for beat, until in zip(section.comping, (*section.comping[1:], BEATS), strict=True):
            notes += [
                self._note(piano, pitch, beat, until - beat + 0.2, 0.15, voice * 0.12 - 0.45)
                for voice, pitch in enumerate(chord)
            ]
        return notes

    def _bass(self, root: int, following: int, walking: bool) -> list[MusicNote]:
        line: list[tuple[float, int, float]] = [(0, root, 2), (2, root + 4, 1.9)]
        if walking:
            approach = following + self._random.choice((-1, 1))
            line = [(0, root, 1), (1, root + self._random.choice((0, 2)), 1), (2, root + 4, 1), (3, approach, 1)]
        elif self._random.random() < 0.4:
            line = [(0, root, 1.5), (1.5, root, 0.5), (2, root + 4, 1.5), (3.5, following, 0.5)]
        return [self._note(bass, self._within(step, 34), beat, beats, 0.38, 0) for beat, step, beats in line]

    def _melody(self, root: int) -> list[MusicNote]:
        section, first = self._section, self._bar * BEATS
        if section.lead is None:
            return []
        chord = {step % 7 for step in (root, *self._colours(root))}
        octave = (60 if section.key > 2 else 72) - (12 if section.lead is horn else 0)
        ends = [beat for beat, _ in section.tune[1:]] + [_SECTION * BEATS]
        notes = []
        for (beat, step), end in zip(section.tune, ends, strict=True):
            if first <= beat < first + BEATS:
                # Only a short note may pass outside the chord.
                fitted = step - 1 if end - beat > 0.5 and step % 7 not in chord else step
                beats = min(end - beat, 2.5) + (0.1 if section.lead is horn else 0.9)
                notes.append(self._note(section.lead, octave + self._pitch(fitted), beat - first, beats, 0.3, 0.3))
        return notes

    def _brushes(self) -> list[MusicNote]:
        ride = [self._note(brush, 116, beat, 0.3, 0.07 if beat % 1 else 0.11, 0.5) for beat in (0, 1, 1.5, 2, 3, 3.5)]
        return ride + [self._note(brush, 103, beat, 0.45, 0.13, -0.2) for beat in (1, 3)]

    def _pulse(self, root: int, tension: float) -> list[MusicNote]:
        """As tension grows: first a running figure, then a clock, then a heartbeat."""
        notes = []
        if tension > 0.2:
            figure = (self._within(root, 57), self._within(root + 4, 57))
            notes += [self._note(marimba, figure[n % 2], n / 2, 0.5, 0.32 * tension, 0.45) for n in range(2 * BEATS)]
        if tension > 0.55:
            notes += [self._note(wood, 88 - 5 * (n % 2), n, 0.15, 0.2 * tension, -0.55) for n in range(BEATS)]
        if tension > 0.8:
            notes += [self._note(drum, self._within(root, 36), beat, 0.7, 0.35, 0) for beat in (0, 0.5, 2, 2.5)]
        return notes

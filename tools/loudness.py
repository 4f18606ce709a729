"""Check the real mixed output for clipping and even loudness: `python -m tools.loudness`.

SDL's disk driver writes the mix to a file at about the speed of real time, so this takes some three minutes.
Every volume is at its maximum.
"""

import argparse
import os
import random
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

from sounds.audio import Audio
from sounds.composer import STYLES
from sounds.cues import CUES, GRAND, SOFT, USUAL
from sounds.meter import loudest, loudness
from sounds.synth import RATE, Wave

_FRAME = 1 / 60
_WIDEST_SPREAD = 4.0
NOT_ON_WINDOWS = "on Windows, SDL lets nobody read its recording while it writes"


class Recorder:
    """An Audio whose output goes to a file, driven as the game drives it."""

    def __init__(self, file: Path) -> None:
        os.environ.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(file))
        self._file = file
        started = time.perf_counter()
        self.audio = Audio(seed=1)
        self.start_up = time.perf_counter() - started
        self.updates: list[float] = []

    def record(self, seconds: float, each_frame: Callable[[], None] = lambda: None) -> Wave:
        """The next `seconds` of the output."""
        start, frames = self._file.stat().st_size // 4, round(seconds * RATE)
        while self._file.stat().st_size // 4 < start + frames:
            each_frame()
            started = time.perf_counter()
            self.audio.update()
            self.updates.append(time.perf_counter() - started)
            time.sleep(_FRAME)
        pcm = np.fromfile(self._file, dtype=np.int16, count=2 * frames, offset=4 * start)
        return pcm.reshape(-1, 2).T.astype(np.float32) / np.float32(32767)


def _report(name: str, levels: list[float], takes: list[Wave], even: bool = True) -> bool:
    peak = max(float(np.abs(take).max()) for take in takes)
    clipped = sum(int(np.count_nonzero(np.abs(take) >= 1)) for take in takes)
    good = not clipped and (not even or max(levels) - min(levels) <= _WIDEST_SPREAD)
    print(
        f"{name:<26}{min(levels):6.1f} to {max(levels):5.1f} LUFS, peak {20 * np.log10(peak):5.1f} dBFS,",
        f"{clipped} samples clipped{'' if good else '  FAILED'}",
        flush=True,
    )
    return good


def _cues(recorder: Recorder, name: str, level: float, most: int | None) -> bool:
    takes = []
    for cue in [cue for cue in CUES if CUES[cue].level == level][:most]:
        recorder.audio.play(cue)
        takes.append(recorder.record(max(note.start + note.seconds for note in CUES[cue].notes) + 0.3))
    return _report(f"{len(takes)} {name} cues", [loudest(take) for take in takes], takes)


def _music(recorder: Recorder, mood: str, tension: float, seconds: int) -> bool:
    recorder.audio.set_music(mood, tension)
    recorder.record(2)
    takes = [recorder.record(3) for _ in range(max(1, seconds // 3))]
    return _report(f"{mood} music, tension {tension:g}", [loudness(take) for take in takes], takes)


def _pile_up(recorder: Recorder) -> bool:
    chance = random.Random(1)
    take = recorder.record(8, lambda: recorder.audio.play(chance.choice(list(CUES)), chance.uniform(-1, 1)))
    return _report("music and a cue each frame", [loudness(take), loudest(take)], [take], even=False)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=15, help="how long to listen to each kind of music")
    parser.add_argument("--cues", type=int, help="listen to only so many of each loudness")
    options = parser.parse_args()
    if sys.platform == "win32":
        parser.error(NOT_ON_WINDOWS)
    seconds = options.seconds
    with tempfile.TemporaryDirectory() as folder:
        recorder = Recorder(Path(folder) / "mix.raw")
        if not recorder.audio.available:
            raise SystemExit("This build of SDL has no disk audio driver.")
        recorder.record(10)  # Until every cue has been synthesised.
        results = [
            _cues(recorder, *group, options.cues) for group in (("soft", SOFT), ("usual", USUAL), ("grand", GRAND))
        ]
        results += [_music(recorder, mood, 0, seconds) for mood in STYLES]
        results += [_music(recorder, "game", 1, seconds), _pile_up(recorder)]
        recorder.audio.close()
    median, high = np.percentile(recorder.updates, (50, 99)) * 1000
    print(f"Audio() took {recorder.start_up * 1000:.1f} ms; update() {median:.3f} ms median, {high:.3f} ms at 99%")
    return 0 if all(results) else 1


if __name__ == "__main__":
    raise SystemExit(main())

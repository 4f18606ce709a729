import io

import numpy as np
import pygame
from PIL import Image, ImageSequence

from sprites.gif import GifWriter

SIZE = (96, 64)


def written(frames, most_bytes):
    gif = GifWriter(SIZE, len(frames), 0.08, most_bytes)
    for frame in frames:
        gif.add(pygame.image.frombytes(frame.tobytes(), SIZE, "RGB"))
    data = gif.finish(1.0)
    with Image.open(io.BytesIO(data)) as film:
        assert film.info["loop"] == 0
        return data, [
            (np.asarray(each.convert("RGB"), int), each.info["duration"]) for each in ImageSequence.Iterator(film)
        ]


def test_frames_come_back_as_they_were_and_a_still_one_only_lasts_longer():
    frames = [np.full((64, 96, 3), (20, 40, 90), np.uint8) for _ in range(4)]
    for frame, left in zip(frames, (0, 30, 30, 60), strict=True):
        frame[10:30, left : left + 20] = (250, 200, 0)
    _data, shown = written(frames, 100_000)
    assert [duration for _pixels, duration in shown] == [80, 160, 1080]
    assert all(np.array_equal(pixels, frames[at]) for (pixels, _duration), at in zip(shown, (0, 1, 3), strict=True))


def test_noise_keeps_within_the_size_and_keeps_its_length_and_its_end():
    frames = [*np.random.default_rng(1).integers(0, 256, (59, 64, 96, 3), np.uint8), np.full((64, 96, 3), 99, np.uint8)]
    data, shown = written(frames, 100_000)
    assert 60_000 < len(data) < 100_000 and 5 < len(shown) < 20
    assert sum(duration for _pixels, duration in shown) == 60 * 80 + 1000
    assert abs(shown[-1][0] - 99).max() < 40

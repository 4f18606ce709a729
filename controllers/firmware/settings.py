"""What the game can set. It is kept in a file, as five numbers."""

import os

import config

FILE = "timer-box.txt"
LIMITS = ((10, 3600), (1, 10), (0, 10), (8, 60), (0, 1))


def numbers_in(words: list) -> tuple:
    """Empty, unless the words are settings."""
    if len(words) != len(LIMITS):
        return ()
    for index, (least, most) in enumerate(LIMITS):
        if not (words[index].isdigit() and least <= int(words[index]) <= most):
            return ()
    return tuple(int(word) for word in words)


class BoxSettings:
    def __init__(self) -> None:
        try:
            with open(FILE) as file:  # noqa: PTH123 - MicroPython has no pathlib.
                stored = numbers_in(file.read(64).split())
        except (OSError, ValueError):
            stored = ()
        self._take(stored or (config.TURN_SECONDS, 8, 10, config.RING_LEDS, 1))

    def _take(self, numbers: tuple) -> None:
        self._numbers = numbers
        self.seconds, self.brightness, self.volume, self.leds, self.power_bank = numbers

    def __str__(self) -> str:
        return _text(self._numbers)

    def change(self, numbers: tuple) -> None:
        """What cannot be stored is not taken, so the game sees that it was not."""
        if numbers == self._numbers:
            return
        try:
            with open(FILE + ".new", "w") as file:  # noqa: PTH123
                file.write(_text(numbers))
            os.rename(FILE + ".new", FILE)  # noqa: PTH104
        except OSError:
            return
        self._take(numbers)


def _text(numbers: tuple) -> str:
    return " ".join(str(number) for number in numbers)

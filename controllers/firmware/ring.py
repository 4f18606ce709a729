"""The LED ring."""

from machine import Pin
from neopixel import NeoPixel

RED = (255, 0, 0)
# The last lit LED fades out in this many steps. More would rewrite the ring on most passes of the loop.
SHADES = 8


class Ring:
    def __init__(self, pin: int, leds: int, brightness: int) -> None:
        self._pixels = NeoPixel(Pin(pin, Pin.OUT), leds)
        self._leds = leds
        self._brightness = brightness
        self._drawn = None

    def draw(self, share: float, colour: tuple, dim: bool = False, marks: int = 0) -> None:
        """Light `share` of the ring from its first LED on, and a red LED for each mark with a dark one after it."""
        shades = int(min(1, share) * self._leds * SHADES + 0.999)
        picture = (shades, colour, dim, marks)
        if picture == self._drawn:
            return
        self._drawn = picture
        for led in range(self._leds):
            if led < 2 * marks:
                tint, level = RED, 0 if led % 2 else self._brightness
            else:
                lit = max(0, min(SHADES, shades - led * SHADES))
                tint, level = colour, self._brightness * lit // SHADES // (4 if dim else 1)
            self._pixels[led] = tuple(part * level // 255 for part in tint)
        self._pixels.write()

"""The LED ring."""

from machine import Pin
from neopixel import NeoPixel
from settings import BoxSettings

RED, GOLD, BLUE, DARK = (255, 0, 0), (255, 170, 30), (0, 0, 255), (0, 0, 0)
# The last lit LED fades out in this many steps. More would rewrite the ring on most passes of the loop.
SHADES = 8
# MicroPython tells the computer that the board needs 250 mA. The rest is for the Pico and the buzzer.
MILLIAMPS = 200
MILLIAMPS_A_COLOUR, MILLIAMPS_WHEN_DARK = 20, 1
FULL = 10


class Ring:
    def __init__(self, pin: int, settings: BoxSettings) -> None:
        self._pin = Pin(pin, Pin.OUT)
        self._settings = settings
        self._leds = 0
        self._drawn = None

    def _is_new(self, *picture: object) -> bool:
        """If so, it is about to be drawn."""
        leds = self._settings.leds
        picture += (leds, self._settings.brightness)
        if picture == self._drawn:
            return False
        if leds != self._leds:
            if self._leds:
                self._paint(lambda led: DARK)
            self._leds, self._pixels = leds, NeoPixel(self._pin, leds)
        self._drawn = picture
        return True

    def _light(self, colour: tuple, shade: int = SHADES, brightness: int = 0) -> tuple:
        """Every colour passes through here. No LED gets more than its share of the current."""
        share = (MILLIAMPS - self._leds * MILLIAMPS_WHEN_DARK) * 255 // MILLIAMPS_A_COLOUR // self._leds
        level = min(255, share) * (brightness or self._settings.brightness) * shade // (FULL * SHADES)
        whole = max(255, sum(colour))
        return tuple(part * level // whole for part in colour)

    def _paint(self, light_of: object) -> None:
        for led in range(self._leds):
            self._pixels[led] = light_of(led)
        self._pixels.write()

    def draw(self, share: float, colour: tuple, dim: bool = False, marks: int = 0, load: bool = False) -> None:
        """Light `share` of the ring from its first LED on, and a red LED for each mark with a dark one after it.

        With `load` it draws all the current that it may, and what would be dark is blue.
        """
        shades = int(min(1, share) * self._settings.leds * SHADES + 0.999)
        if not self._is_new("clock", shades, colour, dim, marks, load):
            return
        whole, part = divmod(shades, SHADES)
        brightness, dimming = FULL if load else 0, 4 if dim and not load else 1
        rest = self._light(BLUE, SHADES, FULL) if load else DARK
        lit, red = self._light(colour, SHADES // dimming, brightness), self._light(RED, SHADES, brightness)
        last = self._light(colour, part // dimming) if part and not load else rest

        def light_of(led: int) -> tuple:
            if led < 2 * marks:
                return rest if led % 2 else red
            return lit if led < whole else last if led == whole else rest

        self._paint(light_of)

    def lamp(self, first: int, count: int, colour: tuple) -> None:
        if self._is_new("lamp", first, count, colour):
            lit = self._light(colour)
            self._paint(lambda led: lit if first <= led < first + count else DARK)

    def comets(self, frame: int, colour: tuple, golden: bool) -> None:
        """Four chase each other round the ring. With `golden`, every other one is gold."""
        if self._is_new("comets", frame, colour, golden):
            length = self._leds // 4
            tail = [SHADES * (step + 1) ** 2 // length**2 for step in range(length)]
            two = [self._light(tint, shade) for tint in (colour, GOLD if golden else colour) for shade in tail]
            self._paint(lambda led: two[(led - frame) % len(two)])

"""Everything that depends on how the box is built. Pins are GP numbers, not positions on the board."""

BUTTON_PIN = 15
RING_PIN = 28
BUZZER_PIN = 16

RING_LEDS = 24
# Out of 255. At 64, 24 white LEDs draw about 360 mA, and a USB 2 port gives 500.
BRIGHTNESS = 64

# For the clock that runs without a computer.
TURN_SECONDS = 90
WARN_SECONDS = 10
COLOUR = (255, 170, 30)

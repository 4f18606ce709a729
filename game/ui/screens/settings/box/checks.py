"""The guided test of a box: what it does, what it asks, and the likely fault behind each answer."""

from typing import Final, NamedTuple

from controllers.box.protocol import Colour
from game.text import Words, _


class Symptom(NamedTuple):
    key: str
    seen: Words
    fault: Words
    spoils_the_rest: bool = False
    """The part's remaining checks are skipped, since they would only find this fault again."""


class Check(NamedTuple):
    key: str
    part: Words
    question: Words
    symptoms: tuple[Symptom, ...]
    colour: Colour = (0, 0, 0)


RING: Final = _("Ring")
BUZZER: Final = _("Buzzer")
BUTTON: Final = _("Button")
PARTS: Final = (RING, BUZZER, BUTTON)
STUCK: Final = _("The contact is closed at rest. Move the wire from NC to NO, or look for a short circuit at pin 20.")

_DARK: Final = Symptom(
    "dark",
    _("It is dark"),
    _("No power or no data. The diode’s band must face the ring, and pin 34 must go to its input, not its output."),
    True,
)
_PART: Final = Symptom(
    "part",
    _("Only the first part is lit"),
    _("The ring has more LEDs than is set, or the first dark LED is broken and cuts off the rest."),
    True,
)
_COLOURS: Final = Symptom(
    "colours",
    _("It has other colours"),
    _("Mixed colours mean an RGBW ring, and one wrong colour another order of colours. It takes a WS2812B RGB ring."),
    True,
)
_FLICKER: Final = Symptom(
    "flicker",
    _("It flickers"),
    _("The signal is poor. Check the ground wire to pin 38, the capacitor, and that the 5 V pass through the diode."),
    True,
)
_ONE: Final = Symptom("one", _("One LED differs"), _("One LED has lost a colour. That does no harm to the rest."))
_OF_A_COLOUR: Final = (_DARK, _PART, _COLOURS, _FLICKER, _ONE)
_TOO_LARGE: Final = Symptom(
    "pause", _("It is gone for a while each time"), _("The ring has fewer LEDs than is set. Count them.")
)
_SKIPS: Final = Symptom("skips", _("It skips an LED"), _("That LED is dead, or badly soldered."))
_SILENT: Final = Symptom(
    "silent",
    _("I hear nothing"),
    _("Check the volume, then the wires from pin 21 through its resistor, and from pin 23."),
)
_ACTIVE: Final = Symptom(
    "same", _("It is always the same pitch"), _("This is an active buzzer. It takes a passive piezo one.")
)
_OPEN: Final = Symptom(
    "nothing",
    _("Nothing happens"),
    _("Pins 20 and 18 must go to the switch’s NO and COM. They may be on the terminals of its lamp."),
    True,
)
_LOOSE: Final = Symptom(
    "nothing", _("Nothing happens"), _("The contact opens while it is held. Look for a loose wire or a worn switch.")
)

CHECKS: Final = (
    Check("red", RING, _("Is every LED red?"), _OF_A_COLOUR, (255, 0, 0)),
    Check("green", RING, _("Is every LED green?"), (_ONE,), (0, 255, 0)),
    Check("blue", RING, _("Is every LED blue?"), (_ONE,), (0, 0, 255)),
    Check("walk", RING, _("Does one light go round, LED by LED?"), (_TOO_LARGE, _SKIPS), (255, 255, 255)),
    Check("tones", BUZZER, _("Do you hear high notes and a low one, in turn?"), (_SILENT, _ACTIVE)),
    Check("press", BUTTON, _("Press the box’s button briefly."), (_OPEN,)),
    Check("hold", BUTTON, _("Now hold it for two seconds."), (_LOOSE,)),
)

"""The guided test of a box: what it does, what it asks, and the likely fault behind each answer."""

from typing import Final, NamedTuple

from controllers.box.protocol import Colour
from game.text import Words, _


class Check(NamedTuple):
    key: str
    part: Words
    question: Words
    faults: dict[str, Words]
    """The likely fault behind each symptom."""
    colour: Colour = (0, 0, 0)


PARTS: Final = (_("Ring"), _("Buzzer"), _("Button"))
RING, BUZZER, BUTTON = PARTS
STUCK: Final = _("The contact is closed at rest. Move the wire from NC to NO, or look for a short circuit at pin 20.")
SYMPTOMS: Final = {
    "dark": _("It is dark"),
    "part": _("Only the first part is lit"),
    "colours": _("It has other colours"),
    "flicker": _("It flickers"),
    "one": _("One LED differs"),
    "pause": _("It is gone for a while each time"),
    "skips": _("It skips an LED"),
    "silent": _("I hear nothing"),
    "same": _("It is always the same pitch"),
    "nothing": _("Nothing happens"),
}
SPOILING: Final = ("dark", "part", "colours", "flicker", "nothing")
"""After these symptoms the part's remaining checks are skipped, since they would only find the same fault again."""

_ONE_LED: Final = {"one": _("One LED has lost a colour. That does no harm to the rest.")}
_WHOLE_RING: Final = {
    "dark": _(
        "No power or no data. The diode’s band must face the ring, and pin 34 must go to its input, not its output."
    ),
    "part": _("The ring has more LEDs than is set, or the first dark LED is broken and cuts off the rest."),
    "colours": _(
        "Mixed colours mean an RGBW ring, and one wrong colour another order of colours. It takes a WS2812B RGB ring."
    ),
    "flicker": _(
        "The signal is poor. Check the ground wire to pin 38, the capacitor, and that the 5 V pass through the diode."
    ),
}
_WALK: Final = {
    "pause": _("The ring has fewer LEDs than is set. Count them."),
    "skips": _("That LED is dead, or badly soldered."),
}
_TONES: Final = {
    "silent": _("Check the volume, then the wires from pin 21 through its resistor, and from pin 23."),
    "same": _("This is an active buzzer. It takes a passive piezo one."),
}
_OPEN: Final = _("Pins 20 and 18 must go to the switch’s NO and COM. They may be on the terminals of its lamp.")
_LOOSE: Final = _("The contact opens while it is held. Look for a loose wire or a worn switch.")

CHECKS: Final = (
    Check("red", RING, _("Is every LED red?"), _WHOLE_RING | _ONE_LED, (255, 0, 0)),
    Check("green", RING, _("Is every LED green?"), _ONE_LED, (0, 255, 0)),
    Check("blue", RING, _("Is every LED blue?"), _ONE_LED, (0, 0, 255)),
    Check("walk", RING, _("Does one light go round, LED by LED?"), _WALK, (255, 255, 255)),
    Check("tones", BUZZER, _("Do you hear high notes and a low one, in turn?"), _TONES),
    Check("press", BUTTON, _("Press the box’s button briefly."), {"nothing": _OPEN}),
    Check("hold", BUTTON, _("Now hold it for two seconds."), {"nothing": _LOOSE}),
)

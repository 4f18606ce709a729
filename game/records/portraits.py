"""The portraits from which people choose. They are fiction."""

from typing import Final

from game.rules.words import N_

PORTRAITS: Final = {
    "aviator": N_("The Aviator"),
    "detective": N_("The Detective"),
    "heiress": N_("The Heiress"),
    "astronomer": N_("The Astronomer"),
    "engineer": N_("The Engineer"),
    "bandleader": N_("The Bandleader"),
    "botanist": N_("The Botanist"),
    "admiral": N_("The Admiral"),
    "cadet": N_("The Cadet"),
    "singer": N_("The Singer"),
    "inventor": N_("The Inventor"),
    "prodigy": N_("The Prodigy"),
    "banker": N_("The Banker"),
    "chef": N_("The Chef"),
    "prospector": N_("The Prospector"),
    "alien": N_("The Envoy"),
    "robot": N_("The Android"),
    "cat": N_("The Ship’s Cat"),
}
"""Their titles, by the keys that saves and the book of results hold."""

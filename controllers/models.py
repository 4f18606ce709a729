"""What a pad's USB ids say about it. The facts are from SDL's drivers."""

from typing import Final

Model = tuple[int, int]
"""Vendor and product."""

_MICROSOFT: Final = 0x045E
_SONY: Final = 0x054C
_NINTENDO: Final = 0x057E
_BY_RADIO: Final = {
    (_MICROSOFT, 0x0B12): (0x0B13,),  # Series X and S
    (_MICROSOFT, 0x02EA): (0x02E0, 0x02FD, 0x0B20),  # One S
    (_MICROSOFT, 0x0B00): (0x0B05, 0x0B22),  # Elite 2
    (_MICROSOFT, 0x0B0A): (0x0B0C, 0x0B21),  # Adaptive
    (_SONY, 0x09CC): (0x0BA0,),  # DualShock 4 through its dongle
}
_OWN_LAYOUTS: Final = {
    (_NINTENDO, 0x2006): "joy-con-left",
    (_NINTENDO, 0x2007): "joy-con-right",
    (_NINTENDO, 0x0337): "gamecube",
    (_NINTENDO, 0x2019): "lettered",  # Nintendo 64
    (_NINTENDO, 0x201E): "lettered",  # Mega Drive
}
_NES_KINDS: Final = range(7, 11)
"""The last byte of the GUID of a Famicom or NES pad, which poses as a Joy-Con."""
_VENDORS: Final = {_MICROSOFT: "xbox", _SONY: "playstation", _NINTENDO: "nintendo"}
_NAMES: Final = {
    "playstation": ("playstation", "dualshock", "dualsense", "ps3", "ps4", "ps5"),
    "nintendo": ("nintendo", "switch", "joy-con"),
}
WITHOUT_VIEW: Final = ("joy-con-left", "joy-con-right")
"""Families on which a click of the stick stands in for the View button."""


def ids_in(guid: str) -> Model:
    data = bytes.fromhex(guid)
    return int.from_bytes(data[4:6], "little"), int.from_bytes(data[8:10], "little")


def by_cable(model: Model) -> Model:
    """Some pads have other ids by radio."""
    return next((wired for wired, others in _BY_RADIO.items() if wired[0] == model[0] and model[1] in others), model)


def family_of(guid: str, name: str, known_to_sdl: str) -> str:
    """Which buttons a pad has. Only "nintendo" has A on the east."""
    model = ids_in(guid)
    if model[0] == _NINTENDO and bytes.fromhex(guid)[15] in _NES_KINDS:
        return "lettered"
    by_name = next((family for family, words in _NAMES.items() if any(word in name.lower() for word in words)), "xbox")
    return _OWN_LAYOUTS.get(model) or known_to_sdl or _VENDORS.get(model[0]) or by_name

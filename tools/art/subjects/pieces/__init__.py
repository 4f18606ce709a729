"""The playing pieces: ships in port and on the map, crates, the coin, Members and passengers."""

from sprites import theme
from tools.art.studio import Studio
from tools.art.subjects.pieces import berths, flight, photographs
from tools.art.subjects.pieces.liners import LINERS


def bake(studio: Studio, parts: list[str]) -> None:
    """The parts are `cargo`, `members`, `walkers`, `delegates`, `berthed-NAME` and `ship-NAME`."""

    def wanted(part: str) -> bool:
        return not parts or part in parts or part.partition("-")[0] in parts

    for part in (photographs.cargo, photographs.members, photographs.walkers, photographs.delegates):
        if wanted(part.__name__):
            part(studio)
    for name in theme.CORPORATIONS:
        if wanted(f"berthed-{name}"):
            berths.berthed(studio, name)
    for name in LINERS:
        if wanted(f"ship-{name}"):
            flight.archive(studio, name)

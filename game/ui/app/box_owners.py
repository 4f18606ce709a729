"""Which seat each of several timer boxes belongs to. A single box is everybody's."""

from collections.abc import Mapping, Sequence

from controllers.box.boxes import TimerBoxes
from controllers.box.protocol import ClockFace
from controllers.intents import Device
from game.match.seats import Seat
from game.rules.plutocracy.tables import CORPORATIONS
from sprites import theme


def people_in(seats: Mapping[str, Seat]) -> list[str]:
    return [key for key in CORPORATIONS if key in seats and seats[key].human]


class Owners:
    """`people` are always the corporations that people play."""

    def __init__(self, boxes: TimerBoxes) -> None:
        self._boxes = boxes
        self._owners: dict[Device, str] = {}
        """Also of boxes that are unplugged."""

    def dealt(self, people: Sequence[str]) -> dict[Device, str]:
        """A box stays with its owner. New ones go to those who have none, in order."""
        boxes = [*self._boxes.connected]
        if len(boxes) < 2 or len(people) < 2:
            return {}
        kept = {key: box for box in boxes if (key := self._owners.get(box, "")) in people}
        dealt = {box: key for key, box in kept.items()}
        spare, without = [box for box in boxes if box not in dealt], [key for key in people if key not in kept]
        dealt |= zip(spare, without, strict=False)
        self._owners = {box: key for box, key in self._owners.items() if box not in boxes} | dealt
        return dealt

    def box_of(self, corporation: str, people: Sequence[str]) -> Device | None:
        return next((box for box, key in self.dealt(people).items() if key == corporation), None)

    def boxes_for(self, corporation: str, people: Sequence[str]) -> list[Device]:
        """Whoever has none may use any."""
        own = self.box_of(corporation, people)
        return [own] if own else [*self._boxes.connected]

    def pass_on(self, box: Device, people: Sequence[str]) -> None:
        """To the next person, in exchange for theirs."""
        self._boxes.beep("turn", box)
        if dealt := self.dealt(people):
            taker = people[(people.index(dealt[box]) + 1) % len(people) if box in dealt else 0]
            if theirs := self.box_of(taker, people):
                self._owners[theirs] = dealt.get(box, "")
            self._owners[box] = taker

    def show(self, people: Sequence[str]) -> None:
        """Each box in its owner's colour, and one without an owner in dim gold."""
        dealt, shared = self.dealt(people), ClockFace.full(theme.GOLD, "pause")
        faces = {box: ClockFace.full(theme.CORPORATIONS[key]) for box, key in dealt.items()}
        self._boxes.show_each({box: faces.get(box, shared) for box in self._boxes.connected})

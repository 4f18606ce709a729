"""All that a first-timer needs in order to join in, as a minute's reading about this very game."""

from typing import Final, NamedTuple

from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy import tables as t
from game.rules.track import ELECT, PRICES, ROTATE
from game.seat.plutocracy.about import FIRST_TIP
from game.text import Words, _, join

_AT_THIS_TABLE: Final = {
    2: _("With two players, each lead that you take is one that your rival loses."),
    3: _("With three players, one of you is left out of each Society."),
    4: _("With four players the game is short and seats soon get dear, so keep to one or two planets."),
}


class BriefingPage(NamedTuple):
    key: str
    title: Words
    words: Words


def briefing(state: Plutocracy) -> list[BriefingPage]:
    times = [number * state.periods[ELECT] for number in range(state.elections + 1, len(t.ELECTION_AWARDS) + 1)]
    when = _("The last election is at time {last}.", last=state.the_end)
    if earlier := times[:-1]:
        when = _(
            "There are elections at time {earlier} and {last}.", earlier=", ".join(map(str, earlier)), last=times[-1]
        )
    awards = _(
        "Whoever has the most seats on a planet gains a Councilor. In the last election they gain two, and the "
        "runner-up one. "
        "Each Society on Earth gives Councilors to the first two who join."
    )
    clock = _(
        "Flying costs time, and whoever is furthest behind moves next. The planets move on every {rotate} time units, "
        "prices recover every {prices}, and the game ends at {end}.",
        rotate=state.periods[ROTATE],
        prices=state.periods[PRICES],
        end=state.the_end,
    )
    return [
        BriefingPage(Plutocracy.NAME, _("Trade"), FIRST_TIP),
        BriefingPage("elections", _("Elections"), join(" ", (when, awards))),
        BriefingPage("time", _("Time"), join(" ", (clock, _AT_THIS_TABLE[len(state.players)]))),
    ]

"""A voyage's summary and listings as the profiles of a `SeatView`."""

from collections.abc import Mapping, Sequence

from game.rules.board import BODIES
from game.rules.core import Event
from game.rules.plutocracy.events import CouncilorsGained, ElectionBegan
from game.rules.voyage import Voyage
from game.seat.steps import Figure, figure
from game.seat.view import Fact, Profile, Span
from game.seat.voyage.destinations import Destinations
from game.seat.voyage.summary import Listing, Notice, PlayerSummary, VoyageSummary, passenger_figure
from game.text import Words, _, livery, money, name, who


def players(summary: VoyageSummary, faces: Sequence[str], own_ends: Mapping[int, int]) -> list[Profile[Words]]:
    return [_player(each, faces[each.player], own_ends.get(each.player)) for each in summary.players]


def _player(player: PlayerSummary, face: str, own_end: int | None) -> Profile[Words]:
    facts = [Fact((*figure("", player.rank, "gold", strong=True), *player.whereabouts))]
    facts += [Fact(figure("", words, "muted")) for words in player.deeds[:1]]
    purse = [] if player.money is None else [(Span(money(player.money), "coin", strong=True, short=str(player.money)),)]
    end: list[Figure] = []
    if own_end is not None:
        end.append((Span(_("must end by {time}", time=own_end), "end", "warning", short=str(own_end)),))
    holds = *purse, *player.cargo, *player.aboard, *end
    about = (player.about[1],)
    return Profile(player.livery, face, player.title, player.score, tuple(facts), holds, about, player.on_turn)


def worlds(listings: Sequence[Listing], ways: Destinations) -> list[Profile[Words]]:
    return [_world(listing, ways) for listing in listings if not listing.gone]


def _world(listing: Listing, ways: Destinations) -> Profile[Words]:
    body = BODIES.index(listing.key)
    facts = tuple(
        Fact((*figure("", each.label, "muted"), *each.subject), each.value, each.marked) for each in listing.quotes
    )
    arrival = ways.arrivals.get(body)
    when = () if arrival is None else figure("time", str(arrival), strong=True)
    members = [Span[Words]("", member) for member in listing.members if member and listing.goods]
    holds = *[tuple(members)] * bool(members), *map(passenger_figure, listing.waiting)
    societies = (each.about[0] + ": " + each.about[1] for each in listing.quotes if each.about and not each.label)
    about, chosen = (listing.about, *societies), body == ways.chosen
    return Profile(listing.key, f"@{listing.key}", name(listing.key), when, facts, holds, about, chosen, ways.open)


def notices(summary: VoyageSummary) -> list[Profile[Words]]:
    def profile(key: str, notice: Notice) -> Profile[Words]:
        return Profile(key, "", notice.about[0], notice.words, about=(notice.about[1],))

    return [
        Profile("time", "", summary.time, figure("time", summary.time)),
        profile("next", summary.next_event),
        *([profile("tie", summary.tie_break)] if summary.tie_break else ()),
        *(profile(f"shown{number}", notice) for number, notice in enumerate(summary.on_display)),
    ]


def elections(state: Voyage, seen: Sequence[Event], showing: bool) -> list[Profile[Words]]:
    """The newest first."""
    results: dict[int, list[Fact[Words]]] = {}
    counting = False
    for event in seen:
        if isinstance(event, ElectionBegan):
            results[event.election], counting = [], True
        elif counting and isinstance(event, CouncilorsGained) and event.source in BODIES:
            key = livery(state, event.who)
            gain = (
                *figure(key, who(state, event.who), key, True),
                *figure("councilor", f"+{event.councilors}", "gold", True),
            )
            results[max(results)].append(Fact(figure(f"@{event.source}", name(event.source)), gain))
        else:
            counting = False
    nobody = [Fact(figure("", _("Nobody has a seat yet."), "muted"))]
    return [
        Profile(
            f"election{number}",
            "elect",
            _("Election {number} of 3", number=number),
            facts=tuple(facts or nobody * (not lit)),
            lit=lit,
        )
        for number, facts in reversed(results.items())
        for lit in [counting and showing and number == max(results)]
    ]

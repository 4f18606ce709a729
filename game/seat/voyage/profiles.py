"""A voyage's summary and listings as the profiles of a `SeatView`."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import groupby, starmap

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
    facts = (Fact((*figure("", player.rank, "gold", strong=True), *player.whereabouts)),)
    purse = [] if player.money is None else [(Span(money(player.money), "coin", strong=True, short=str(player.money)),)]
    end: list[Figure] = []
    if own_end is not None:
        end.append((Span(_("must end by {time}", time=own_end), "end", "warning", short=str(own_end)),))
    holds = *purse, *player.cargo, *player.aboard, *end
    about, deed = (player.about[1],), next(iter(player.deeds), None)
    return Profile(player.livery, face, player.title, player.score, facts, holds, about, player.on_turn, note=deed)


def worlds(listings: Sequence[Listing], ways: Destinations, here: int) -> list[Profile[Words]]:
    """`here` is the body that the reader is on, in their turn."""
    return [_world(listing, ways, here) for listing in listings if not listing.gone]


def _world(listing: Listing, ways: Destinations, here: int) -> Profile[Words]:
    body = BODIES.index(listing.key)
    facts = tuple(
        Fact((*figure("", each.label, "muted"), *each.subject), each.value, each.marked) for each in listing.quotes
    )
    arrival = ways.arrivals.get(body)
    when = () if arrival is None else figure("time", str(arrival), strong=True)
    when = figure("", _("here"), "gold", strong=True) if body == here != ways.chosen else when
    members: list[Span[Words]] = [Span("", member) for member in listing.members if member and listing.goods]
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
    results: list[list[CouncilorsGained]] = []
    counting = False
    for event in seen:
        if isinstance(event, ElectionBegan):
            results.append([])
            counting = True
        elif counting and isinstance(event, CouncilorsGained) and event.source in BODIES:
            results[-1].append(event)
        else:
            counting = False
    live = len(results) if counting and showing else 0
    return [_election(state, number, gains, number == live) for number, gains in enumerate(results, 1)][::-1]


def _election(state: Voyage, number: int, gains: Sequence[CouncilorsGained], live: bool) -> Profile[Words]:
    def gain(player: int, count: int) -> Figure:
        key = livery(state, player)
        return figure(key, who(state, player) + f" +{count}", key, strong=True)

    facts = [
        Fact(figure(f"@{world}", name(world)), tuple(span for each in won for span in gain(each.who, each.councilors)))
        for world, won in groupby(gains, lambda each: each.source)
    ]
    if not (facts or live):
        facts.append(Fact(figure("", _("Nobody has a seat yet."), "muted")))
    totals = Counter(each.who for each in gains for _councilor in range(each.councilors))
    title, sums = _("Election {number} of 3", number=number), tuple(starmap(gain, totals.most_common()))
    return Profile(f"election{number}", "elect", title, facts=tuple(facts), holds=sums, lit=live)

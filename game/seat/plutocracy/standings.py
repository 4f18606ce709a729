"""The players of Plutocracy, its next election and its favors, as they are always in sight."""

from collections.abc import Sequence

from game.match.story import forecast_leaders, forecast_totals
from game.rules.core import Event
from game.rules.plutocracy import Plutocracy, politics
from game.rules.plutocracy import tables as t
from game.rules.track import ELECT
from game.seat.plutocracy import about, facts
from game.seat.steps import Figure, figure
from game.seat.view import Span
from game.seat.voyage import summary
from game.seat.voyage.summary import Notice, PlayerSummary, VoyageSummary
from game.text import Words, _, name, ngettext
from game.text.last_turn import last_to_act, last_turn_in_words
from game.text.names import money


def summarise(state: Plutocracy, history: Sequence[Event]) -> VoyageSummary:
    ahead = forecast_leaders(state)
    order = summary.acting_order(state).items()
    players = tuple(_player(state, who, rank, who in ahead, history) for who, rank in order)
    favors = tuple(_favor(favor) for favor in facts.favors(state) if not favor.holder)
    heading = _("Favors") if t.PASSENGERS in state.variants else ""
    time = _("Time {now} of {end}", now=state.now, end=state.the_end)
    return VoyageSummary(time, _election(state), players, heading, favors, _tie_break(state), last_to_act(history))


def _player(state: Plutocracy, who: int, rank: Words, ahead: bool, history: Sequence[Event]) -> PlayerSummary:
    player, key = facts.player(state, who), state.players[who]
    out, (whereabouts, landing) = player.status == t.REMOVED, summary.whereabouts(state, who)
    coming = figure("", f"+{player.coming}", "good") if player.coming else ()
    count = ngettext("{count} Councilor", "{count} Councilors", player.councilors)
    score = *figure("trophy") * ahead, Span(count, "councilor", "gold", True, str(player.councilors)), *coming
    held = ((resource, units) for resource, units in zip(t.RESOURCES, player.cargo, strict=True) if units)
    return PlayerSummary(
        player=who,
        livery=key,
        title=name(key),
        on_turn=player.on_turn,
        rank=rank if player.status == t.ACTIVE else _("Out of the game") if out else _("Retired"),
        whereabouts=whereabouts,
        landing=landing,
        score=() if out else score,
        money=None if out else state.money[who],
        cargo=tuple((Span(name(resource) + f" ×{units}", resource, short=str(units)),) for resource, units in held),
        aboard=() if out else _aboard(player, bool(state.aliens[who])),
        deeds=last_turn_in_words(history, who),
        about=about.about_player(key, ahead),
    )


def _aboard(player: facts.PlayerFacts, alien: bool) -> tuple[Figure, ...]:
    aboard: list[Figure] = []
    if player.passenger:
        goal = name(player.passenger)
        aboard.append((Span(_("Passenger to {body}", body=goal), "passenger", player.passenger, short=goal),))
    if player.favor:
        aboard.append(figure(player.favor, name(player.favor) + f" {player.cut}" * bool(player.cut)))
    return *aboard, *[(Span(_("Alien"), "alien", "good", short=""),)] * alien


def _favor(favor: facts.FavorFacts) -> Notice:
    lying = bool(favor.coins)
    coins = Span(f"+{money(favor.coins)}" * lying, tone="gold", strong=True, short=f"+{favor.coins}" * lying)
    return Notice((*figure(favor.favor, name(favor.favor)), coins), about.about_favor(favor.favor))


def _election(state: Plutocracy) -> Notice:
    due = [] if state.over else state.coming(ELECT)
    if not due:
        return Notice(figure("end", name("end"), "gold"), (name("end"), _("The most Councilors win.")))
    left = due[0] - state.now
    words = _("Election in {time}", time=left) if left else _("Election now")
    return Notice(figure("elect", words, "gold"), about.about_election(state.elections + 1, due[0]))


def _tie_break(state: Plutocracy) -> Notice | None:
    """It matters once only the last election is to come, and that would leave the leaders level."""
    totals = forecast_totals(state)
    staying = politics.ranking(state)
    ahead = [player for player in staying if totals[player] == max(map(totals.__getitem__, staying))]
    if len(ahead) < 2 or state.elections != len(t.ELECTION_AWARDS) - 1:
        return None
    best = state.players[max(ahead, key=lambda player: politics.rank_key(state, player)[1:])]
    words = *figure("trophy", _("Tie-break: {who}", who=name(best)), "gold"), *figure("", _("has most time left"))
    rule = _("If the leaders end level on Councilors, whoever stops furthest from their own THE END wins.")
    return Notice(words, (_("Ties"), rule), best)

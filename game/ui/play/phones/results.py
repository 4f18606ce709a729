"""A finished game, for a page. It tells no more than the big screen has."""

from typing import Any

from game.match.faces import faces
from game.seat.controller import SeatController
from game.seat.steps import figure, said_profiles
from game.seat.view import Fact, Profile
from game.text import Translator, Words, _, name
from game.ui.play.ending import story_view
from game.ui.play.ending.conceded import ConcededSummary
from game.ui.play.ending.plutocracy import PlutocracySummary
from game.ui.play.ending.summary import Summary
from game.web.pages import FinalStanding


def final_standing(summary: Summary[Any], seat: SeatController[Any], say: Translator, own: bool) -> FinalStanding:
    if summary.counting:
        return FinalStanding(summary.headline)
    caveats = summary.caveats(seat.player if own else None)
    tally = [line.title + ": " + line.words for line in summary.tally]
    if not isinstance(summary, PlutocracySummary):
        ended = summary.verdict if isinstance(summary, ConcededSummary) else seat.progress(seat.state)
        return FinalStanding(summary.headline or ended, notes=(*tally, *[ended] * bool(summary.headline), *caveats))
    order = dict.fromkeys((*summary.ranking, *range(len(summary.match.seats))))
    ranking = said_profiles(say, [_finisher(summary, player) for player in order])
    notes = *tally, story_view.deciding_words(summary.story, summary.match.state), *caveats
    return FinalStanding(summary.headline, ranking, tuple(filter(None, notes)))


def _finisher(summary: PlutocracySummary, player: int) -> Profile[Words]:
    match, story = summary.match, summary.story
    key, place = match.state.players[player], summary.rank(player)
    icon, award, reason = story_view.award_words(story.awards[player])
    facts = [
        Fact((*figure(icon, award, "gold", strong=True), *figure("", reason, "muted"))),
        *(Fact(figure("", words, "muted")) for words in story_view.facts_about(match, story, player)),
    ]
    if (gain := match.gains.get(player)) and gain.rating_after != gain.rating_before:
        before, after = round(gain.rating_before), round(gain.rating_after)
        facts.append(Fact((*figure("trophy", _("Rating") + f" {before}"), *figure("arrow", str(after), "gold", True))))
    score = figure("councilor", str(match.state.councilors[player]), "gold", strong=True) if place else ()
    title = f"{place}. " * bool(place) + name(key)
    return Profile(key, faces(match.seats)[player], title, score, tuple(facts), lit=place == 1)

"""What a film and a poster say."""

from datetime import date
from typing import Any, NamedTuple

from game.match.highlight import Highlight, turns_of
from game.match.match import Match
from game.match.placings import ranking
from game.rules.core import Event
from game.rules.empire import Empire
from game.rules.plutocracy import Plutocracy
from game.rules.solo import Solo
from game.text import Line, Words, _, join, name
from game.text import empire as empire_words
from game.text import plutocracy as plutocracy_words
from game.text import solo as solo_words
from game.ui.play.ending import caveats, story_view


class MomentCaption(NamedTuple):
    icon: str
    title: Words
    words: Words = ""


def caption_of(match: Match[Any], highlight: Highlight) -> MomentCaption:
    if highlight.story:
        return MomentCaption("star", headline_of(match), story_view.deciding_words(highlight.story, match.state))
    if highlight.event and (line := _line(match, highlight.event)):
        doer = name(match.state.players[highlight.event.who]) + ": " if len(match.seats) > 1 else ""
        return MomentCaption("star", _("The best moment"), doer + line.text)
    if not highlight.turn:
        return MomentCaption("play", name(match.record.game), _("No turn has been played yet."))
    return MomentCaption("play", _("Turn {number} of {count}", number=highlight.turn, count=len(turns_of(match)) - 1))


def _line(match: Match[Any], event: Event) -> Line | None:
    if isinstance(match.state, Empire):
        return empire_words.log_line(event)
    if isinstance(match.state, Solo):
        return solo_words.log_line(match.state, event)
    return plutocracy_words.log_line(match.state, event)


def headline_of(match: Match[Any]) -> Words:
    state, order = match.state, ranking(match)
    if not state.over:
        if order:
            return _("{who} wins.", who=name(state.players[order[0]]))
        return _("The game is conceded") if match.extras.conceded else _("A game is under way")
    if isinstance(state, Plutocracy):
        if not order:
            return _("Nobody is left")
        if match.seats[order[0]].left:
            return _("The computer rules the Solar System")
        return _("{who} rules the Solar System", who=name(state.players[order[0]]))
    if isinstance(state, Solo):
        return _("Everybody is on their way") if order else _("The line has collapsed")
    return _("Your empire endures") if state.score is not None else _("The Home World has fallen")


def concession_of(match: Match[Any]) -> Words:
    """If that is how one of several has won."""
    if not (match.extras.conceded and ranking(match)):
        return ""
    leavers = join(", ", (caveats.called(match, player) for player, seat in enumerate(match.seats) if seat.left))
    return _("The game is conceded") + " · " + _("Leaving counts as a loss: {who}.", who=leavers)


def occasion_of(match: Match[Any], day: date) -> Words:
    """The season, the game, its variants and the date."""
    state = match.state
    kinds = [*map(name, state.variants)] if isinstance(state, Plutocracy) else [name(match.record.game)]
    return join(" · ", (match.extras.season, _("Quick game") if match.quick else "", *kinds, day.isoformat()))


def marks_of(match: Match[Any]) -> Words:
    """What a reader must know to judge the result."""
    return join(" ", caveats.marks(match))

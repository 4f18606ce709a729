"""What counts and what does not, in words: before somebody leaves a game, and on its last screen."""

from typing import Any, Final

from game.career.results import bare_result
from game.career.totals import rated_against
from game.match import placings
from game.match.match import Match
from game.match.setup_codes import code_of
from game.records.book import rows as r
from game.records.book.entries import SOLUTION_DAYS
from game.rules.words import N_
from game.text import Words, _, join, money, printed_name

_UNCOUNTED: Final = {
    r.PRACTICE: _("Practice: this game is unscored."),
    r.LATER_TRY: _("Practice: only the first try at a daily challenge counts."),
    r.ELSEWHERE: _("Not counted: this game was begun elsewhere."),
    r.ALTERED: _("Not counted: the set-up, the luck or the rivals are not the real ones."),
    r.SOLUTION_SEEN: _(
        "Not counted: for {days} days after a hint or the solution, a puzzle is practice.", days=SOLUTION_DAYS
    ),
    r.COPY: _("Not counted: another copy of this game has been counted."),
    r.FAULT: _("Not counted yet: something went wrong. It will be tried again at the next start."),
}
_HELP: Final = {
    placings.TAKE_BACK: N_("Helped: a flight was taken back."),
    placings.HINT: N_("Helped: a hint was given."),
    placings.RIVAL_CHANGED: N_("Helped: a seat changed hands."),
}
_OWN_HELP: Final = {
    placings.TAKE_BACK: N_("Helped: {who} took a flight back."),
    placings.HINT: N_("Helped: {who} had a hint."),
    placings.COMPUTER_PLAYED: N_("Helped: the computer played for {who}, whose rating can now only fall."),
}
CHANGED_RIVAL: Final = _("With a rival changed, nobody is rated, and a challenge or a daily does not count.")
COMPUTER_MOVED: Final = _(
    "If the computer has moved for you, your result is marked as helped, and your rating can only fall."
)
CHANGED_DEVICE: Final = _("Changing a device makes no difference to the result.")


def uncounted_words(reason: str) -> Words:
    return _UNCOUNTED.get(reason, _UNCOUNTED[r.PRACTICE])


def called(match: Match[Any], player: int) -> Words:
    """The person who began in a seat, also if they have left it."""
    return match.seats[player].short_name or printed_name(match.state.players[player])


def _help_words(match: Match[Any], player: int, kind: str) -> Words:
    """Help for all is the same message for each, so that it is said once."""
    if kind == r.HEAD_START:
        return _(_HELP[for_all]) if (for_all := placings.help_for_all(match)) else ""
    return _(_HELP[kind]) if placings.help_for_all(match) else _(_OWN_HELP[kind], who=called(match, player))


def marks(match: Match[Any], reader: int | None = None) -> list[Words]:
    """Head starts, help and leaving: for one player, or for all."""
    seats = [*enumerate(placings.placings(match))]
    odds = [
        called(match, player) + f" +{money(seat.head_start)}"
        for player, seat in enumerate(match.seats)
        if seat.head_start
    ]
    lines: list[Words] = [_("House rule, a head start: {who}.", who=join(", ", odds))] if odds else []
    lines += (
        _help_words(match, player, each.helped) for player, each in seats if each.helped and reader in (None, player)
    )
    leavers = [called(match, player) for player, each in seats if each.left]
    if leavers and not match.extras.conceded:
        lines.append(_("Leaving counts as a loss: {who}.", who=join(", ", leavers)))
    return [*dict.fromkeys(filter(None, lines))]


def code_words(match: Match[Any]) -> Words:
    """Of a game that another table could play."""
    code = "" if match.extras.challenge or match.extras.puzzle or match.extras.board else code_of(match)
    return _("Set-up code: {code}", code=code) if code else ""


def caveats(match: Match[Any], reader: int | None = None) -> list[Words]:
    """Why a result counts for less, or for nothing: for one player, or for all."""
    if match.uncounted:
        return [uncounted_words(match.uncounted)]
    result = bare_result(match)
    people = {player: seat for player, seat in enumerate(result.seats) if seat.is_person and reader in (None, player)}
    lines = marks(match, reader)
    if any(seat.helped not in ("", placings.COMPUTER_PLAYED, r.HEAD_START) for seat in people.values()):
        lines.append(_("With help there is no rating, best or achievement."))
    if result.has_head_start:
        lines += [] if placings.help_for_all(match) else [_("Nobody’s rating moves.")]
    elif len(result.seats) > 1:
        named = (player for player, seat in people.items() if seat.person and not seat.helped)
        if any(not rated_against(result, player) for player in named):
            lines.append(_("A rating takes a rival or a named person who stays in the game."))
        elif any(not seat.person and not seat.helped for seat in people.values()):
            lines.append(_("Guests get no rating."))
    return lines


def stakes_of_leaving(match: Match[Any], game_goes_on: bool) -> Words:
    """To be said before somebody gives a seat up."""
    stand_in = _("The computer plays on in the seat, and what it wins is its own.")
    if match.uncounted:
        stakes = uncounted_words(match.uncounted)
    elif match.extras.challenge:
        stakes = _("It earns no stars.")
    elif len(match.seats) == 1:
        stakes = _("It counts as a loss, with no score.")
    elif any(seat.head_start for seat in match.seats):
        stakes = _("It counts as a loss.") + " " + _("Nobody’s rating moves.")
    elif placings.help_for_all(match):
        stakes = _("It counts as a loss. After help, nobody is rated.")
    else:
        others = _("Those who stay are rated among themselves.") if game_goes_on else ""
        stakes = join(" ", (_("Whoever leaves has lost to all who stay, also in the rating."), others))
    return join(" ", (stand_in if game_goes_on else _("The game ends."), stakes))

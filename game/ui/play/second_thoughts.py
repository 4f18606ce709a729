"""Taking a flight back, starting again, and giving up."""

from functools import partial
from typing import Any

from game.match.match import Match
from game.match.modes import MODES
from game.text import Words, _, name, say
from game.ui.app.app import App
from game.ui.app.dialog import Dialog, Option, question
from game.ui.play.ending.caveats import stakes_of_leaving
from game.ui.play.gate import Gate
from sprites import theme


def menu_options(gate: Gate[Any]) -> list[Option]:
    app, match = gate.app, gate.flow.match
    if not match.kept:
        return []
    problem = gate.flow.why_no_take_back()
    take_back = partial(gate.awaited.attempt, gate.context.offer_take_back)
    why_not = say(problem) if problem else None
    options = [Option("take-back", _("Take back the last flight"), take_back, "undo", why_not=why_not)]
    options = options if MODES[match.record.game].has_flights else []
    options.append(Option("restart", _("Restart"), partial(_offer_restart, app, match), "rotate", stays=True))
    if any(seat.human for seat in match.seats):
        options.append(Option("concede", _("Concede"), partial(_offer_concession, gate), "end", stays=True))
    return options


def _offer_restart(app: App, match: Match[Any]) -> None:
    def restart() -> None:
        app.launch(MODES[match.record.game].restart(app.rng, match, app.today()))

    words = _("The same players start again from the same set-up. This game stays under Saved games.")
    app.screens.open(question(app, _("Restart?"), words, _("Restart"), restart))


def _offer_concession(gate: Gate[Any]) -> None:
    """People concede only for a seat that their own device holds."""
    app, match = gate.app, gate.flow.match
    theirs = [player for player, seat in enumerate(match.seats) if seat.accepts(app.source)]
    # All fingers on a table are one device, so there it is the seat at whose edge the menu was opened.
    theirs = [player for player in theirs if app.viewer.player in (None, player)]
    if not theirs:
        app.refuse(_("This device does not hold a seat."))
        return

    def concede(player: int) -> None:
        app.screens.close(app.screens.top)
        gate.flow.concede(player)

    def label(player: int) -> Words:
        return _("{who} concedes", who=name(match.state.players[player])) if len(match.seats) > 1 else _("Concede")

    options = [Option(f"concede{player}", label(player), partial(concede, player)) for player in theirs]
    words = stakes_of_leaving(match, game_goes_on=not match.ends_if_conceded(theirs[0]))
    dialog = Dialog(app, _("Concede?"), words, [Option("no", _("Cancel")), *options])
    dialog.accent = theme.WARNING
    app.screens.open(dialog)

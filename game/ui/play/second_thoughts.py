"""Taking a flight back, starting again, and giving up."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from controllers.intents import Device, Intent
from game.match.match import Match
from game.match.modes import MODES
from game.text.message import Words, _
from game.text.names import device_name, name, say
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
    take_back = partial(offer_take_back, gate)
    why_not = say(problem) if problem else None
    options = [Option("take-back", _("Take back the last flight"), take_back, "undo", why_not=why_not)]
    options = options if MODES[match.record.game].has_flights else []
    options.append(Option("restart", _("Restart"), partial(_offer_restart, app, match), "rotate", stays=True))
    if any(seat.human for seat in match.seats):
        options.append(Option("concede", _("Concede"), partial(_offer_concession, gate), "end", stays=True))
    return options


def offer_take_back(gate: Gate[Any]) -> None:
    """Any other person in the game has to agree. With none, the flier is asked."""
    match = gate.flow.match
    if problem := gate.flow.why_no_take_back():
        gate.app.refuse(say(problem))
    elif others := match.others_than_the_flier():
        _ask_next(gate, others)
    elif gate.flow.help_is_free:
        gate.take_back()
    else:
        words = _("Everything since then is undone, and the result will be marked as helped.")
        gate.app.screens.open(
            question(gate.app, _("Take back your last flight?"), words, _("Take back"), gate.take_back)
        )


def _ask_next(gate: Gate[Any], players: Sequence[int]) -> None:
    if players:
        with gate.addressing(players[0]):
            gate.app.screens.open(Consent(gate, players))
    else:
        gate.take_back()


class Consent(Dialog):
    """Anybody can refuse, and only the one who is asked can agree."""

    accent = theme.WARNING

    def __init__(self, gate: Gate[Any], players: Sequence[int]) -> None:
        match = gate.flow.match
        flier = name(match.state.players[match.last_flier])
        options = [Option("no", _("No")), Option("yes", _("I agree"), partial(_ask_next, gate, players[1:]))]
        title = _("{who}, do you agree?", who=name(match.state.players[players[0]]))
        words = _("{who} would like to take back their last flight. Everything since then is undone.", who=flier)
        if match.take_back_is_help:
            words += " " + _("The result will be marked as helped.")
        super().__init__(gate.app, title, words, options)
        self._seat = match.seats[players[0]]
        self._source: Device = gate.app.source

    def handle(self, intent: Intent) -> None:
        self._source = intent.source
        super().handle(intent)

    def choose(self, option: Option) -> None:
        if option.key == "yes" and not self._seat.accepts(self._source):
            self.app.refuse(_("The answer has to come from {device}.", device=device_name(self._seat.device)))
        else:
            super().choose(option)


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

"""A player who has nothing but each seat's view as JSON, and answers with commands as JSON. It needs no pygame."""

import json
import sys
from collections import Counter
from dataclasses import asdict
from random import Random

from game.match.flow import GameFlow
from game.match.match import Match
from game.match.seats import Seat
from game.match.thinker import Thinker
from game.records.record import Record
from game.records.settings import Settings
from game.rules.catalog import new_game
from game.rules.voyage_events import TurnBegan
from game.seat.catalog import open_seats
from game.seat.commands import Command
from game.seat.context import SeatContext
from tools import soak


class Remote:
    def __init__(self, seat):
        self.seat = seat

    @property
    def view(self):
        return json.loads(json.dumps(asdict(self.seat.view(self.seat.seat.language or "en"))))

    @property
    def choices(self):
        return self.view["choices"]

    @property
    def chosen(self):
        return self.choices["chosen"]

    def send(self, verb, **fields):
        self.seat.send(Command.from_json(json.loads(json.dumps({"verb": verb, **fields}))))

    def take(self, key):
        self.send("select", key=key)
        self.send("confirm")

    def make(self, move):
        """A move as a record writes it."""
        verb, *words = move.split()
        if verb in ("fly", "astro-jump"):
            self.send("aim", key=words[0])
            assert self._adjust_to(move), move
        elif verb == "alchemy":
            self._exchange(*(Counter(names.split(",")) for names in words))
        elif verb == "deliver" and self.view["game"] == "plutocracy":
            self.take("deliver")
            self.send("select", key=words[0] if words else "none")
        elif verb == "retire":
            self.send("select", key="retire")
        else:
            keys = [step["key"] for step in self.choices["steps"]]
            assert any(self.send("select", key=key) or self._adjust_to(move) for key in keys), move
        self.send("confirm")
        if self.choices and self.choices["question"]:
            self.take("yes")

    def _adjust_to(self, move):
        for amount in (-1, 1):
            seen = []
            while (chosen := self.chosen)["move"] not in (move, *seen) and chosen["unit"] is not None:
                seen.append(chosen["move"])
                self.send("adjust", amount=amount)
            if chosen["move"] == move:
                return True
        return False

    def _exchange(self, given, taken):
        self.take("favor")
        for resources, amount in ((given - taken, -1), (taken - given, 1)):
            for resource in resources.elements():
                self.send("select", key=resource)
                self.send("adjust", amount=amount)


def remotes(match):
    return [Remote(seat) for seat in open_seats(SeatContext(GameFlow(match, Thinker()), Settings()))]


def seated(state, *seats):
    """At a constructed position of Plutocracy, in the middle of a game."""
    seats = [seat.to_json() for seat in seats or [Seat() for _player in state.players]]
    match = Match(Record(state.NAME, {"variants": state.variants}, [], {"seats": seats, "seed": 1}), state)
    match.history.append(TurnBegan(state.turn))
    return remotes(match)


def play_a_game(mode, seed):
    """Make random legal moves to the end. Each must lead to the position that the engine gives. Returns their verbs."""
    rng, languages = Random(seed), ["de", "fr", "it", "en"]
    name, setup = soak.random_start(mode, rng)
    start = new_game(name, setup)
    extra = {"seed": seed, "seats": [Seat(language=languages[at]).to_json() for at in range(len(start.players))]}
    match, engine = (Match(Record(name, dict(setup), [], dict(extra)), start.copy()) for _copy in range(2))
    players, verbs = remotes(match), set()
    while not players[0].view["over"]:
        player, context = players[match.state.turn], players[0].seat.context
        move = context.flow.forced_move or soak.random_move(match.state, rng)
        if move == context.flow.forced_move:
            context.advance(1)
        elif move == match.state.timeout:
            continue
        else:
            player.make(str(move))
        engine.play(move)
        verbs.add(move.verb)
        assert match.state.summary() == engine.state.summary(), move
    assert match.state.over
    return verbs


if __name__ == "__main__":
    made = set().union(*(play_a_game(sys.argv[1], seed) for seed in range(int(sys.argv[2]))))
    print(json.dumps({"verbs": sorted(made), "modules": sorted({name.partition(".")[0] for name in sys.modules})}))

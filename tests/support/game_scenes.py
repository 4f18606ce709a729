"""Each scene takes a fresh Driver to the title, or one distinct state of Plutocracy or Passengers Solo.

Positions come from seeded random games, so no scene depends on how well or how fast the computer plays.
"""

from collections.abc import Callable
from copy import deepcopy
from functools import cache, partial
from random import Random
from typing import NamedTuple

import pygame

from controllers.intents import Action, Device
from game.match.chance import random_favors, random_places, random_setup
from game.match.seats import Seat
from game.match.thinker import Job
from game.opponents import solo as solo_advisor
from game.opponents.plutocracy import advise
from game.opponents.review import lesson
from game.records.reader import read_record
from game.records.record import Record
from game.rules.board import ASTEROID, EARTH, NOWHERE, PLANETS
from game.rules.catalog import new_game
from game.rules.moves import Move
from game.rules.planner import forecast
from game.rules.plutocracy import Plutocracy, politics, travel
from game.rules.plutocracy import tables as t
from game.rules.scenarios import solo_setup
from game.rules.solo import Solo
from game.seat.commands import Command
from game.ui.board.plutocracy.election_night import Contest
from game.ui.play.inspector import Inspector
from game.ui.screens.demo.screen import Demo
from tests.support.company import launch_as_begun_here
from tests.support.menu_scenes import opened, save
from tests.support.records import ROOT
from tests.support.thinking import ticking
from tools.driver import Driver
from tools.soak import random_play

Scene = Callable[[Driver], None]


class Table(NamedTuple):
    layout: str
    sides: tuple[int, ...]
    """From the player to move onwards."""


COUCH = Table("couch", (0, 1, 2, 3))
SHORT = Table("table", (1, 0, 0, 3))
"""The least room that anybody can have: at a short side, beside two who share a long one."""
TABLES = {"couch": COUCH, "table": Table("table", (0, 2, 1, 3)), "shared": Table("table", (2, 2, 0, 0)), "short": SHORT}


class Choice(NamedTuple):
    index: int
    state: object
    move: Move
    kinds: set[str]
    """Of the events that the move brings."""


@cache
def played(seed, players, variants):
    """A random game's record and every choice in it. One player means Passengers Solo."""
    rng = Random(seed)
    if players == 1:
        record = Record(Solo.NAME, solo_setup(random_places(rng), 120))
    else:
        favors = random_favors(rng) if t.PASSENGERS in variants else ()
        record = Record(Plutocracy.NAME, random_setup(rng, t.CORPORATIONS[:players], variants, favors))
    state, choices = new_game(record.game, record.setup), []
    for move in random_play(state, rng):
        if state.turn >= 0:
            events = []
            state.copy().apply(move, events.append)
            choices.append(Choice(len(record.moves), state.copy(), move, {event.kind for event in events}))
        record.moves.append(move)
    return record, choices


@cache
def _find(wanted, players, variants):
    for seed in range(300):
        record, choices = played(seed, players, variants)
        for choice in choices:
            if wanted(choice):
                return record, choice
    raise LookupError("no game reaches that position")


def _sit(driver, table):
    driver.app.preferences.change(layout=table.layout)
    driver.app.face(table.sides[0])


def _launch(driver, table, record, stop, mover, count, **seat):
    _sit(driver, table)
    seats = [Seat(side=table.sides[(player - mover) % count], **seat).to_json() for player in range(count)]
    extra = {"seats": seats, "seed": 1, "hints": True}
    launch_as_begun_here(driver, Record(record.game, deepcopy(record.setup), record.moves[:stop], extra))
    driver.step()


def _at(wanted, *acts, players=4, variants=t.VARIANTS, **seat):
    """The first choice that is `wanted`, and then each of the acts: a key, or a function of the driver and move."""

    def scene(table, driver):
        record, choice = _find(wanted, players, variants)
        _launch(driver, table, record, choice.index, choice.state.turn, players, **seat)
        for act in acts:
            driver.key(act) if isinstance(act, Action) else act(driver, choice.move)
        if driver.top is not driver.game:
            driver.top.settle()

    return scene


# Positions.


def _first(choice):
    return True


def _verb(verb):
    return lambda choice: choice.move.verb == verb


def _late(choice):
    state = choice.state
    return (
        30 < state.now < 45 and state.here in PLANETS and choice.move.verb == "sell" and t.REMOVED not in state.status
    )


def _contested(choice):
    return choice.move.verb == "bid" and sum(map(bool, choice.state.bids)) == 3


def _on(body):
    return lambda choice: choice.state.now > 10 and choice.state.here == body and choice.move.verb != "start"


def _can_use(favor):
    def wanted(choice):
        state = choice.state
        usable = favor == "hyper-drive" or any(move.verb == favor for move in state.legal_moves())
        return state.favors[state.turn] == favor and usable

    return wanted


def _last_chance(choice):
    return choice.move.verb == "fly" and travel.overrun_removes(choice.state, choice.state.turn)


def _doomed(choice):
    return choice.move.verb == "fly" and forecast(choice.state, choice.move).doomed


def _tied_last_election(choice):
    races = [Contest(planet, choice.state.parliaments[planet], [(0, 2)]) for planet in PLANETS]
    ties = [race for race in races if race.seats[0] != t.FREE and not race.margin]
    return choice.state.elections == 2 and t.REMOVED not in choice.state.status and len(ties) == 1


def _takes_the_lead(choice):
    seats = choice.state.parliaments[choice.state.here]
    leaders = politics.leaders(seats)
    return bool(leaders) and leaders[0] != choice.state.turn and seats.count(leaders[0]) == 1


def _asteroid_on(place):
    return lambda choice: choice.state.orbits[ASTEROID] == place


def _queues(choice):
    state = choice.state
    return state.now > 20 and state.full_worlds() and state.here != NOWHERE and len(state.waiting[state.here]) > 1


# Acts.


def _step(key):
    def act(driver, _move):
        driver.mover.step = key
        assert driver.mover.offer().chosen.key == key

    return act


def _tap(control):
    return lambda driver, _move: driver.tap(control)


def _aim(body):
    def act(driver, _move):
        driver.mover.plan_flight()
        driver.mover.plan.pick_body(body)

    return act


def _line_up(driver, move):
    driver.mover.plan_flight()
    driver.mover.plan.adopt(move)


def _any_hex(driver, _move):
    driver.mover.plan_flight()
    driver.mover.plan.pick_spot(7)


def _everybody_plans(driver, _move):
    for turn in driver.turns:
        turn.plan_flight()


def _sketch(presses):
    """Everybody confirms whatever their sketch offers, so many times or until it is full."""

    def act(driver, _move):
        for turn in driver.turns[:: 1 if driver.app.preferences.table else 3]:
            turn.open_sketch()
        for turn in {driver.mover, *(turn for turn in driver.turns if turn.sketching)}:
            turn.open_sketch()
            for _ in range(presses):
                if turn.offer().chosen.key != "done":
                    turn.send(Command("confirm"))

    return act


def _keep_the_sketch(driver, _move):
    for turn in driver.turns:
        turn.close_sketch()


def _without_forecasts(driver, _move):
    driver.app.preferences.change(forecasts=False)


def _risk(driver, _move):
    turn = driver.mover
    turn.plan_flight()
    while not turn.offer().chosen.alarm:
        assert turn.plan.adjust(1)
    turn.fly()


def give_hint(driver, advice):
    job = Job(advise, ())
    job.finish((True, advice))
    driver.app.thinker.ask = lambda *_question: job
    driver.game.gate.ask_hint()
    driver.step()


def _hint(driver, _move):
    state = driver.state.copy()
    give_hint(driver, solo_advisor.advise(state) if isinstance(state, Solo) else advise(state, 5, ticking()))


def _hint_pending(driver, _move):
    driver.app.thinker.ask = lambda function, *arguments: Job(function, arguments)
    driver.game.gate.ask_hint()


def _clock(left):
    def act(driver, _move):
        driver.game.match.clock.left = left

    return act


def _computers(driver, _move):
    driver.app.thinker.ask = lambda function, *arguments: Job(function, arguments)
    for seat in driver.game.match.seats:
        seat.level = "expert"
    driver.step()


def _tip(number):
    def act(driver, _move):
        keys = [Solo.NAME] if isinstance(driver.state, Solo) else [Plutocracy.NAME, *t.VARIANTS]
        driver.app.preferences.change(tips=True, seen_tips=[key for key in keys if key != keys[number]])
        driver.app.launch(driver.game.match.record)
        driver.step()
        assert driver.app.settings.seen_tips[-1] == keys[number]

    return act


def _hand_over(driver, _move):
    driver.game.gate.context.ask_ready(driver.state.turn, lambda: None)


def _continue(driver, _move):
    driver.app.settings.ask_ready = True
    driver.app.launch(driver.game.match.record, driver.game.match.save_id)
    driver.step()


def _concede(driver, _move):
    driver.tap(next(control.id for control, _box in driver.top.controls() if control.id.startswith("concede")))


def _step_on(driver, _move):
    driver.step()


def _helped(table, driver):
    _results(_finished(4), 4, table, driver)
    driver.top.match.extras.helped = driver.top.match.seats[0].conceded = True


def _refusal(driver, _move):
    driver.game.gate.undo()
    driver.game.gate.play(Move("rescue"))
    driver.wait(0.3)


def _event(kind, seconds=0.4, wanted=_first, **options):
    """So many seconds into the event, with its banner if it has one."""

    def show(driver, move):
        game = driver.game
        game.gate.play(move)
        while game.board.director.event.kind != kind:
            game.board.update(0.05)
        game.board.staging.in_front.update(60)
        driver.wait(seconds, 0.05)

    return _at(lambda choice: kind in choice.kinds and wanted(choice), show, **options)


def _come_down(driver, _move):
    driver.wait(0.5)


def _hover(driver, _move):
    driver.top.panels()
    box = driver.game.board.scene.listings_of("mars")[0].box
    position = driver.app.stage.pixel(box.centre)
    pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=position, rel=(1, 1), buttons=(0, 0, 0), touch=False))
    driver.wait(1)


def _counting(table, driver):
    _launch(driver, table, _finished(4)(), None, 0, 4)
    driver.wait(3)


def topics_of(driver):
    """Turn an open inspector to each of its topics."""
    inspector = driver.top
    assert isinstance(inspector, Inspector)
    for index in range(len(inspector.topics)):
        inspector.index = index
        yield index


# Scenes that are not a position.


def _results(record, players, table, driver):
    _launch(driver, table, record(), None, 0, players)
    driver.top.settle()


def _finished(players, variants=t.VARIANTS):
    return lambda: played(3, players, variants)[0]


def _nobody_left():
    record = deepcopy(played(0, 2, (t.TIME_PRESSURE,))[0])
    del record.moves[2:]
    state = record.replay()
    while not state.over:
        record.moves.append(Move("timeout"))
        state.play(record.moves[-1])
    return record


def _solo_won():
    return read_record(ROOT / "tests" / "fixtures" / "solo-won.json")


@cache
def _study():
    record = _finished(4)()
    return lesson(new_game(record.game, record.setup), record.moves, 1, (), ticking())


def _review(tabs, table, driver):
    def ask(function, *arguments):
        job = Job(function, arguments)
        if tabs is not None:
            job.finish((True, _study()))
        return job

    _results(_finished(4), 4, table, driver)
    driver.app.thinker.ask = ask
    driver.tap("0/review" if driver.top.at_edges else "review")
    driver.key(*[Action.RIGHT if (tabs or 0) > 0 else Action.LEFT] * abs(tabs or 0))


def _title(saved, table, driver):
    _sit(driver, table)
    if saved:
        save(driver, 12, "micro-space-empire")
    driver.top.revealed()
    driver.top.settle()


def _demo(table, driver):
    _sit(driver, table)
    driver.app.thinker.ask = lambda function, *arguments: Job(function, arguments)
    opened(driver, Demo)


_solo = partial(_at, players=1, variants=())

_EVERYWHERE = {
    **{f"turn-of-{count}": _at(_late, players=count) for count in (2, 3, 4)},
    "planner": _at(_late, _everybody_plans),
    "solo-turn": _solo(_queues),
}
_BOTH_LAYOUTS = {
    "title": partial(_title, True),
    "start": _at(_first, variants=()),
    "auction": _at(_contested),
    "buy": _at(_verb("buy"), _step("buy")),
    "seat": _at(_late, _step("seat")),
    "earth": _at(_on(EARTH), _step("influencers")),
    "asteroid": _at(_on(ASTEROID), _step("rescue")),
    "board": _at(_verb("board"), _step("board")),
    "deliver": _at(_verb("deliver"), _step("deliver")),
    "favor-choice": _at(
        lambda choice: choice.move.verb == "deliver" and bool(choice.move.name), _step("deliver"), Action.CONFIRM
    ),
    **{f"favor-{favor}": _at(_can_use(favor), _step("favor")) for favor in t.FAVORS},
    "favor-return": _at(_can_use("subsidy"), _step("return")),
    "alchemy-card": _at(_can_use("alchemy"), _step("favor"), Action.CONFIRM),
    "planner-jump": _at(_can_use("astro-jump"), _step("favor"), Action.CONFIRM),
    "planner-hyper-drive": _at(_can_use("hyper-drive"), _step("favor"), Action.CONFIRM, Action.LESS),
    "planner-any-hex": _at(_late, _any_hex),
    "sketch": _at(_late, _sketch(8), players=2),
    "sketch-kept": _at(_late, _sketch(30), _keep_the_sketch),
    "solo-sketch": _solo(_queues, _sketch(30)),
    "retire": _at(_late, _step("retire")),
    "retire-question": _at(_late, _step("retire"), Action.CONFIRM),
    "last-overrun": _at(_last_chance, _clock(8)),
    "hint": _at(_late, _hint),
    "computers": _at(_late, _computers),
    "inspector": _at(_late, _come_down, Action.EXPLAIN),
    "overview": _at(_late, Action.OVERVIEW),
    "pause": _at(_late, Action.PAUSE, variants=()),
    "hand-over": _at(_late, _hand_over),
    "continue": _at(_late, _continue),
    "consent": _at(_late, Action.PAUSE, _tap("take-back"), variants=(t.TIME_PRESSURE,)),
    "concede": _at(_late, Action.PAUSE, _tap("concede"), variants=()),
    "conceded": _at(_late, Action.PAUSE, _tap("concede"), _concede, _step_on, players=2),
    "results-helped": _helped,
    "seating": _at(_late, Action.PAUSE, _tap("seats")),
    "lost-pad": _at(_late, device=Device("pad-9")),
    "event-elect": _event("elect"),
    "election-count": _event("elect", 3.0, _tied_last_election),
    "election-verdict": _event("elect", 4.5, _tied_last_election),
    "ceremony": _event("join", 2.0),
    "chamber": _event("seat", 1.2, _takes_the_lead),
    "event-outbid": _event("outbid"),
    "alchemy-picked": _at(
        _can_use("alchemy"), _step("favor"), Action.CONFIRM, *[Action.LESS, Action.RIGHT, Action.MORE, Action.LEFT] * 2
    ),
    "results-counting": _counting,
    "hover": _at(_late, _hover),
    "results": partial(_results, _finished(4), 4),
    "review": partial(_review, 0),
    "review-turning-point": partial(_review, 1),
    "solo-start": _solo(_first),
    "solo-planner": _solo(_queues, _everybody_plans),
    "solo-inspector": _solo(_queues, Action.EXPLAIN),
    "solo-lost": partial(_results, _finished(1, ()), 1),
    "demo": _demo,
}
_ON_THE_COUCH = {
    "title-first": partial(_title, False),
    **{f"tip-{number + 1}": _at(_first if number == 2 else _late, _tip(number)) for number in range(4)},
    "base-game": _at(_late, variants=()),
    "empty-space": _at(_on(NOWHERE)),
    "planner-unassisted": _at(_late, _without_forecasts, _aim(EARTH)),
    "planner-into-the-sun": _at(_doomed, _line_up, _risk, variants=()),
    "hint-pending": _at(_late, _hint_pending),
    "refusal": _at(_late, _refusal),
    **{f"event-{kind}": _event(kind) for kind in ("auction", "prices", "sell", "return", "timeout", "removed", "end")},
    "asteroid-last-orbit": _event("rotate", 1.2, _asteroid_on(4)),
    "asteroid-falls": _event("rotate", 1.0, _asteroid_on(5)),
    "results-of-two": partial(_results, _finished(2), 2),
    "results-nobody": partial(_results, _nobody_left, 2),
    "review-studying": partial(_review, None),
    "review-play-on": partial(_review, -2),
    "solo-continue": _solo(_queues, _continue),
    "solo-tip": _solo(_first, _tip(0)),
    "solo-deliver": _solo(_verb("deliver")),
    "solo-hint": _solo(_queues, _hint),
    "solo-risk": _solo(_queues, _risk),
    "solo-overview": _solo(_queues, Action.OVERVIEW),
    "solo-deal": _event("deal", players=1, variants=()),
    "solo-won": partial(_results, _solo_won, 1),
}

SCENES: dict[str, Scene] = {
    f"{name}-{place}": partial(scene, TABLES[place])
    for scenes, places in ((_EVERYWHERE, TABLES), (_BOTH_LAYOUTS, ("couch", "short")), (_ON_THE_COUCH, ("couch",)))
    for name, scene in scenes.items()
    for place in places
}

"""Seeded nonsense from phones, in every mode: no wrong seat moves, nothing breaks, and no secret is told."""

import json
from dataclasses import replace
from random import Random
from typing import get_args

import pytest

from game.match.seats import Seat
from game.records.record import Record
from game.rules.board import BODIES, SPOT_NAMED
from game.rules.catalog import new_game
from game.rules.plutocracy import tables as t
from game.rules.words import Problem
from game.seat.commands import Verb
from game.text import LANGUAGES
from game.ui.play.phones.takeover import TakeoverCard
from game.web.messages import Tap
from game.web.pages import GamePage
from tests.support.phones import Handset, game_with, join
from tools import soak

VERBS = [
    *get_args(Verb),
    "confirm",
    "confirm",
    "select",
    "world",
    "read",
    "leave",
    "take-back",
    "sit",
    "quit",
    "pause",
    "__class__",
    "",
]
KEYS = [*BODIES, *SPOT_NAMED, *t.CORPORATIONS, "0", "1", "-1", "yes", "no", "hex", "", "../x", "\ud800", "{who}"]
JUNK = [None, True, 7, -1, 1e400, [], {}, [[]], "x" * 500, "\x00", {"verb": "confirm"}]


def nonsense(rng, handset, old_views):
    shown = handset.shown
    choices = shown.page.view.choices if isinstance(shown.page, GamePage) else None
    keys = [step.key for step in choices.steps if step.key != "retire"] if choices and rng.random() < 0.7 else KEYS
    view = shown.view if rng.random() < 0.8 else rng.choice(old_views)
    old_views.append(shown.view)
    fields = {
        "key": rng.choice(keys),
        "amount": rng.choice([-1, 0, 1]),
        "name": rng.choice(KEYS),
        "place": rng.choice(["at0a", "at1a", "at9z", ""]),
    }
    return view != shown.view, rng.choice(VERBS), view, fields


@pytest.mark.parametrize("mode", soak.MODES)
def test_nonsense_moves_only_the_senders_seat(driver, mode):
    rng, app = Random(mode), driver.app
    phones = join(driver, "Ada", "Bo", "Idle")
    everybody = [*phones, Handset(driver), Handset(driver, "watch")]
    for handset, language in zip(everybody, [*LANGUAGES, "en"], strict=True):
        handset.language = language
    handset.server.report()
    game, setup = soak.random_start(mode, rng)
    seats = [Seat(device=phones[0].device), Seat(device=phones[1].device), Seat(), Seat("easy")]
    seats = seats[: len(new_game(game, setup).players)]
    app.launch(Record(game, dict(setup), [], {"seats": [seat.to_json() for seat in seats], "seed": 918273645546}))
    screen, settings, old_views = driver.game, replace(app.settings), [""]
    match, holders = screen.match, [seat.holder for seat in screen.match.seats]
    made = 0
    for step in range(600):
        driver.step(0.2)
        if isinstance(driver.top, TakeoverCard):
            driver.top.back()
        if screen.gate.acting and not screen.gate.awaited.seat.phone:
            screen.gate.play(soak.random_move(match.state, rng))
        sender = rng.choice([*everybody, *phones[: len(seats[:2])] * 3])
        stale, verb, view, fields = nonsense(rng, sender, old_views)
        before, mover, halt = [*match.record.moves], match.seat, screen.gate.context.halt
        asked = match.seats[halt.player] if halt else mover
        sender.post(verb, view, **fields)
        app.phones.receive(app.venue)
        driver.step(0) if verb == "sit" else None
        if match.record.moves != before and verb != "sit":
            made += 1
            assert not stale and asked.phone == sender.device, (step, verb, fields)
        if step % 7 == 0:
            assert "918273645546" not in sender.html
            fresh = app.venue.page(sender.audience.door.role, app.phones.phones.get(sender.device), sender.language)
            assert sender.page == fresh, "the page depends on something that is not among its facts"
    assert made > 3
    assert app.running and app.settings == settings and [seat.holder for seat in match.seats] == holders


@pytest.mark.parametrize("layout", ["couch", "table"])
def test_nonsense_in_the_lobby_takes_nobodys_seat(driver, layout):
    rng = Random(layout)
    driver.app.preferences.change(layout=layout)
    (owner,) = join(driver, "Owner")
    driver.app.routes.lobby()
    state, senders, old_views = driver.top.state, [Handset(driver) for _ in range(6)], [""]
    owner.sit("Owner", "cosmos")
    for _ in range(400):
        sender = rng.choice(senders)
        _stale, verb, view, fields = nonsense(rng, sender, old_views)
        sender.tap(rng.choice([verb, "sit", "sit", "leave"]), view, **fields)
        driver.step(0)
        phones = [seat.phone for seat in state.seats.values() if seat.phone]
        assert state.seats["cosmos"].phone == owner.device and len(set(phones)) == len(phones)
        assert "\ud800" not in sender.html
    assert len(driver.app.phones.phones) > 3 and not driver.app.store.people.everybody


def test_any_message_is_a_tap_or_a_problem():
    rng, refused = Random(1), 0
    for _ in range(3000):
        message = json.dumps({key: rng.choice([*JUNK, *KEYS[:8]]) for key in rng.sample(Tap._fields, rng.randrange(4))})
        message = rng.choice(
            [message, message, message[: rng.randrange(len(message))], "[" * 2000, rng.randbytes(9), "9" * 5000]
        )
        try:
            tap = Tap.parse(message)
        except Problem:
            refused += 1
        else:
            assert [*map(type, tap)] == [str, str, str, int, str, str] and abs(tap.amount) <= 1
    assert 1000 < refused < 2900


def test_two_games_that_differ_only_in_their_luck_look_the_same_until_a_card_is_drawn(driver):
    (ada,), pages = join(driver, "Ada"), []
    game_with(driver, None, ada, variants=[t.PASSENGERS])
    record = driver.game.match.record
    for seed in (1, 2, 3):
        driver.app.launch(Record(record.game, record.setup, [*record.moves], {**record.extra, "seed": seed}))
        driver.settle()
        seen = [ada.html]
        for verb, key in [
            ("select", "board"),
            ("select", "sketch"),
            ("confirm", ""),
            ("select", "board"),
            ("confirm", ""),
        ]:
            ada.tap(verb, key=key)
            seen.append(ada.html)
        ada.tap("select", key="fly")
        for body in BODIES:
            ada.tap("select", key=body)
            seen.append(ada.html)
        pages.append(seen)
    assert pages[0] == pages[1] == pages[2] and len(set(pages[0])) > len(BODIES)

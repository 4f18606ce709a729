"""The real worker process."""

import multiprocessing
import os
import signal
import subprocess
import sys
import time

import pytest

from game.match.computer import Computer
from game.match.match import Match
from game.match.seats import Seat
from game.match.thinker import Thinker
from game.rules.plutocracy import Plutocracy
from tests.support.hands import new_record
from tests.support.waiting import wait_until

FOR_EVER = 3600


@pytest.fixture
def thinker():
    thinker = Thinker()
    yield thinker
    thinker.close()


def answer_to(job):
    wait_until(lambda: job.done)
    return job.result()


def worker_of(thinker):
    pid = answer_to(thinker.ask(os.getpid))
    return next(child for child in multiprocessing.active_children() if child.pid == pid)


def alive(worker):
    return worker in multiprocessing.active_children()


def test_one_other_process_answers_and_survives_an_error(thinker):
    worker = worker_of(thinker)
    with pytest.raises(ValueError, match="seven"):
        answer_to(thinker.ask(int, "seven"))
    assert answer_to(thinker.ask(int, "7")) == 7
    assert worker_of(thinker) is worker


def test_a_cancelled_job_does_not_hold_up_the_next(thinker):
    worker_of(thinker)
    endless = thinker.ask(time.sleep, FOR_EVER)
    wait_until(thinker._jobs.empty)
    endless.cancel()
    assert answer_to(thinker.ask(int, "7")) == 7
    assert not endless.done


def test_closing_ends_a_busy_worker(thinker):
    worker = worker_of(thinker)
    thinker.ask(time.sleep, FOR_EVER)
    wait_until(thinker._jobs.empty)
    thinker.close()
    wait_until(lambda: not alive(worker))


def test_the_computer_makes_its_turn_although_its_worker_is_killed(thinker):
    record = new_record(Seat(), Seat("easy"))
    match = Match(record, Plutocracy.from_setup(record.setup))
    computer, worker = Computer(match, thinker), worker_of(thinker)
    computer.next_move()
    worker.kill()
    while match.state.turn == 1:
        wait_until(computer.next_move)
        match.play(computer.next_move())
    assert match.record.moves[-1].verb == "fly"
    assert worker_of(thinker) is not worker


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="needs SIGSTOP")
def test_a_stopped_worker_is_replaced_and_a_slow_one_is_not(thinker, monkeypatch):
    worker = worker_of(thinker)
    monkeypatch.setattr("game.match.thinker.LIFELESS_GLANCES", 100)
    answer_to(thinker.ask(time.sleep, 3))
    assert alive(worker)
    os.kill(worker.pid, signal.SIGSTOP)
    assert answer_to(thinker.ask(os.getpid)) != worker.pid
    assert not alive(worker)


@pytest.mark.parametrize("game", ["plutocracy", "solo", "empire"])
def test_numpy_has_one_thread_also_if_it_was_loaded_first(game):
    load = {"plutocracy": "plutocracy.network as m; m.shipped(2)", "empire": "empire.value as m; m.shipped()"}
    script = (
        f"import numpy, threadpoolctl; import game.opponents.{load.get(game, game)};"
        "print(max((pool['num_threads'] for pool in threadpoolctl.threadpool_info()), default=1))"
    )
    environment = {**os.environ, "OPENBLAS_NUM_THREADS": "2"}
    assert subprocess.check_output([sys.executable, "-c", script], env=environment).strip() == b"1"

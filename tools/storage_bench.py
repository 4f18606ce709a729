"""Time saving and reading, and kill a copy that is saving: `python -m tools.storage_bench [--kills N]`."""

import argparse
import itertools
import json
import multiprocessing
import random
import statistics
import tempfile
import time
from collections.abc import Callable
from ctypes import c_long
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.career.store import Store
from game.records.reader import MAX_BYTES, MAX_MOVES, RecordError, parse_game, read_record
from game.records.record import Record
from game.rules.catalog import GAMES

_FIXTURES = Path(__file__).resolve().parent.parent / "tests" / "fixtures" / "format-1"


def _milliseconds(action: Callable[[], object]) -> float:
    started = time.perf_counter()
    action()
    return (time.perf_counter() - started) * 1000


def _time_saving(folder: Path, record: Record) -> None:
    # Saving does not replay, so repeating the moves gives the size of a long four-player game.
    long, store, times = replace(record, moves=record.moves * 5), Store(folder), []
    for _ in range(500):
        times.append(_milliseconds(partial(store.saves.write, "game", long)))
        time.sleep(1 / 60)
    store.close()
    high = statistics.quantiles(times, n=100)[98]
    print(f"Saving {len(long.moves)} moves: {statistics.median(times):.2f} ms median, {high:.2f} ms at 99%")


def _time_continue(folder: Path, record: Record) -> None:
    store = Store(folder)
    store.saves.write("unfinished", replace(record, moves=record.moves[:-1]))
    for number in range(500):
        store.saves.write(str(number), record)
    store.close()
    first, later = (_milliseconds(Store(folder).saves.latest_unfinished) for _ in range(2))
    print(f"Continue behind 500 finished games: {later:.1f} ms ({first:.0f} ms if the index must be rebuilt)")


def _time_reading(record: Record) -> None:
    def read(data: bytes) -> None:
        try:
            parse_game(data, "")
        except RecordError as error:
            print(f"  refused{error}")

    document = json.loads(record.to_json())
    files = {f"{n * 10 // 1000} kB of values": document | {"x": [{"a": 1}] * n} for n in (1000, 10_000, 100_000)}
    files["too large"] = document | {"x": "x" * MAX_BYTES}
    files["too many moves"] = document | {"moves": ["seat"] * (MAX_MOVES + 1)}
    for name, content in files.items():
        print(f"Reading, {name}: {_milliseconds(partial(read, json.dumps(content).encode())):.1f} ms")


def _keep_saving(folder: Path, record: Record, saved: c_long) -> None:
    store = Store(folder)
    for step in itertools.count():
        store.saves.write("game", replace(record, moves=record.moves[: step % len(record.moves)], extra={"step": step}))
        saved.value = step


def _survives_a_kill(folder: Path, record: Record, delay: float) -> bool:
    context = multiprocessing.get_context("spawn")
    saved = context.RawValue(c_long, -1)
    writer = context.Process(target=_keep_saving, args=(folder, record, saved))
    writer.start()
    while saved.value < 0 and writer.is_alive():
        time.sleep(0.002)
    time.sleep(delay)
    writer.kill()
    writer.join()
    store = Store(folder)
    info = store.saves.latest_unfinished()
    return info is not None and info.record.extra["step"] >= saved.value and not store.take_notices()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200, help="spread over the three games (default: 200)")
    kills = parser.parse_args().kills
    records, chance = [read_record(_FIXTURES / f"{game}.json") for game in GAMES], random.Random(1)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        _time_saving(folder / "saving", records[0])
        _time_continue(folder / "continue", records[0])
        _time_reading(records[0])
        whole = sum(_survives_a_kill(folder / str(n), records[n % 3], chance.uniform(0, 0.03)) for n in range(kills))
    print(f"Killed while saving: {whole} of {kills} resumed with every finished move")
    return 0 if whole == kills else 1


if __name__ == "__main__":
    raise SystemExit(main())

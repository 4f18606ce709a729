import math
import random
import tracemalloc

import pytest

from controllers.box.protocol import LONGEST_LINE, ClockFace, LineReader, version_in


def test_lines_end_with_lf_or_crlf_and_may_come_in_pieces():
    reader = LineReader()
    assert [reader.feed(data) for data in (b"PRE", b"SS\r", b"\nHOLD\n\nPL")] == [[], [], ["PRESS", "HOLD"]]


def test_the_longest_line_passes_and_one_more_byte_does_not():
    assert LineReader().feed(b"x" * 64 + b"\r\n" + b"y" * 65 + b"\n") == ["x" * 64]


def test_an_endless_line_fills_no_memory_and_its_tail_is_no_press():
    reader = LineReader()
    tracemalloc.start()
    for _ in range(2000):
        reader.feed(b"x" * 1000)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 500_000
    assert reader.feed(b"PRESS\nHOLD\n") == ["HOLD"]


@pytest.mark.parametrize("seed", range(10))
def test_fuzzed_noise_hides_no_line_and_invents_none(seed):
    chance = random.Random(seed)
    stream, sent = b"", []
    for _ in range(400):
        word = chance.choice(["PRESS", "HOLD", "PLUTOCRACY-BOX 1"])
        noise = chance.randbytes(chance.choice([1, 2, 63, 64, 65, 300])).replace(b"\n", b"\0")
        spoilt = chance.choice([noise, noise + word.encode(), word.encode() + b"\r" + noise, word[:3].encode()])
        stream += spoilt + b"\n" + word.encode() + chance.choice([b"\n", b"\r\n"])
        sent.append(word)
    reader, lines, start = LineReader(), [], 0
    while start < len(stream):
        size = chance.choice([1, 2, 7, 64, 500])
        lines += reader.feed(stream[start : start + size])
        start += size
    assert lines == LineReader().feed(stream)
    assert [line for line in lines if line in sent] == sent
    assert all(line.isascii() and line.isprintable() for line in lines)


def test_only_a_whole_greeting_names_a_box():
    lines = ("PLUTOCRACY-BOX 1", "PLUTOCRACY-BOX 12", "PLUTOCRACY-BOX", "PLUTOCRACY-BOX one", ">>> PLUTOCRACY-BOX 1")
    assert [version_in(line) for line in lines] == [1, 12, None, None, None]


def test_a_show_line_is_valid_whatever_the_clock_reads():
    assert ClockFace("run", 73.4, 90, (255, 95, 162)).line() == b"SHOW run 73400 90000 ff5fa2\n"
    assert ClockFace("run", -3, math.nan, (-1, 300, 1)).line() == b"SHOW run 0 0 00ff01\n"
    assert len(ClockFace("pause", math.inf, 1e30, (0, 0, 0)).line()) <= LONGEST_LINE

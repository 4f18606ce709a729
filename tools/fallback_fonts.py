"""Cut the fallback fonts in sprites/fonts from Noto Sans, and list the characters that each font there has.

    apt-get download fonts-noto-core fonts-noto-cjk
    for package in fonts-noto-*.deb; do dpkg -x "$package" noto; done
    python -m tools.fallback_fonts noto    # needs fontTools

The Open Font License allows subsets, and Noto's name is not a reserved one.
"""

import argparse
import json
import sys
from collections.abc import Iterable
from itertools import groupby
from pathlib import Path
from typing import Final

from sprites.scripts import COVERAGE, FALLBACKS, FOLDER

Blocks = tuple[tuple[int, int], ...]
_JOINERS: Final = {0x200C, 0x200D, 0x25CC}
"""Shaping needs these, the last as the base of a mark that has none."""
_BLOCKS: Final[dict[str, Blocks]] = {
    "NotoSans": ((0x20, 0x52F), (0x1E00, 0x1FFF), (0x2010, 0x205E), (0x20A0, 0x20BF), (0x2116, 0x2122)),
    "NotoSansArabic": ((0x600, 0x6FF), (0x750, 0x77F), (0x8A0, 0x8FF)),
    "NotoSansCJK": (
        (0x3001, 0x30FF),  # punctuation and kana
        (0x3105, 0x318E),  # bopomofo and single Korean letters
        (0x4E00, 0x9FFF),  # the unified ideographs
        (0xAC00, 0xD7A3),  # Korean syllables
        (0xFA0E, 0xFA29),  # ideographs of Japanese names, such as the "saki" of Yamasaki
        (0xFF01, 0xFF9F),  # full and half widths
        (0x20BB7, 0x20BB7),  # the "yoshi" of many a Yoshida
    ),
    "NotoSansSymbols2": ((0x25A0, 0x27BF),),
}
"""What is kept of a font. Any other keeps all but its Latin letters and punctuation."""
_OWN_SCRIPT: Final[Blocks] = ((0x530, 0x1FFF), (0x2D00, 0x2DFF), (0xA800, 0xABFF), (0x1E900, 0x1E95F))
_SIMPLIFIED_CHINESE: Final = 2
"""The font in the CJK collection whose shapes are used where the regions differ."""


def cut(source: Path, target: Path, blocks: Blocks) -> None:
    from fontTools import subset, ttLib

    font = ttLib.TTFont(source, fontNumber=_SIMPLIFIED_CHINESE, recalcTimestamp=False)
    options = subset.Options(hinting=False, name_IDs=["*"])
    if source.suffix == ".ttc":
        options.layout_features = []
        options.drop_tables += ["vhea", "vmtx", "VORG", "BASE"]
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=_JOINERS.union(*(range(first, last + 1) for first, last in blocks)))
    cutter.subset(font)
    font.save(target)


def spans(codes: Iterable[int]) -> str:
    """Such as "20-7e a0-ff"."""
    groups = groupby(enumerate(sorted(codes)), lambda pair: pair[1] - pair[0])
    runs = [[code for _index, code in group] for _offset, group in groups]
    return " ".join(f"{run[0]:x}-{run[-1]:x}" for run in runs)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("noto", type=Path, help="a folder with the Noto Sans fonts somewhere inside")
    noto = parser.parse_args().noto
    from fontTools import ttLib

    for fallback in FALLBACKS:
        for file in sorted({fallback.file(bold=False), fallback.file(bold=True)}):
            source = next(noto.rglob(f"{Path(file).stem}.tt[fc]"), None)
            if source is None:
                parser.error(f"{noto} does not hold {Path(file).stem}")
            cut(source, FOLDER / file, _BLOCKS.get(fallback.family, _OWN_SCRIPT))
    files = sorted(FOLDER.glob("*.[ot]tf"))
    coverage = {file.name: spans(ttLib.TTFont(file).getBestCmap()) for file in files}
    COVERAGE.write_text(json.dumps(coverage, indent=0) + "\n", "utf-8", newline="\n")
    print(f"{len(files)} fonts, {sum(file.stat().st_size for file in files) / 1e6:.1f} MB")
    return 0


if __name__ == "__main__":
    sys.exit(main())

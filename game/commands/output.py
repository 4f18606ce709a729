"""Writing a picture to a file that the user has named. Nothing but a picture of the same kind is ever replaced."""

import contextlib
import errno
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Final, NamedTuple

from game.records.folder import replacing
from game.records.plain import plain
from game.rules.words import N_, Problem


class PictureKind(NamedTuple):
    signature: bytes
    refusal: str


PNG: Final = PictureKind(b"\x89PNG", N_("{file} is not a picture, so it is not replaced. Name a .png file to write."))
GIF: Final = PictureKind(b"GIF8", N_("{file} is not a GIF, so it is not replaced. Name a new .gif file to write."))


@contextlib.contextmanager
def _writing(out: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause, file = error.strerror or str(error), plain(str(out))
        raise Problem(N_("{file}: the picture cannot be written ({cause})."), file=file, cause=cause) from None


def _is_a_stream(out: Path) -> bool:
    return out.is_fifo() or out.is_char_device()


def check_output(out: Path, kind: PictureKind) -> None:
    """Raises Problem now for what would be refused later. It goes by a file's content, whatever its name."""
    with _writing(out):
        if _is_a_stream(out):
            return
        if out.is_dir():
            raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
        with contextlib.suppress(FileNotFoundError), out.open("rb") as file:
            if file.read(len(kind.signature)) not in (kind.signature, b""):
                raise Problem(kind.refusal, file=plain(str(out)))
            if not os.access(out, os.W_OK):
                raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        probe = Path(os.path.realpath(out)).with_name(f".{os.getpid()}.tmp")
        probe.touch(exist_ok=False)
        probe.unlink()


def write_output(out: Path, kind: PictureKind, data: bytes) -> None:
    """Raises Problem, and then leaves whatever was there."""
    check_output(out, kind)
    with _writing(out):
        if _is_a_stream(out):
            out.write_bytes(data)
            return
        with replacing(out) as temporary:
            temporary.write_bytes(data)

"""The ten lessons with which a career begins."""

from typing import Final

LESSONS: Final = ()

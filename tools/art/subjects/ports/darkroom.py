"""From a port's two exposures to its picture: the distance sinks into dusk, so that the foreground stands out."""

import numpy as np
from PIL import Image, ImageFilter

from tools.art.subjects.ports.camera import HEIGHT, HORIZON
from tools.art.subjects.ports.noise import ease
from tools.art.subjects.ports.port import Look
from tools.art.subjects.ports.sky import Sky, rgb

_CONTRAST = 0.4
_NIGHT = rgb((10, 12, 34))
_BLOOM = ((3.6, 0.2), (15, 0.16), (60, 0.1))
"""Each blur's radius, and its share."""
_MARGIN = 120


def _blurred(pixels: np.ndarray, *blurs: tuple[float, float]) -> np.ndarray:
    """The sum of Gaussian blurs. Each has a radius in pixels of the full-size picture, and a share."""
    padded = np.pad(pixels, ((_MARGIN,) * 2, (_MARGIN,) * 2, (0, 0)), "edge")
    frequency = np.hypot(np.fft.fftfreq(padded.shape[0])[:, None], np.fft.rfftfreq(padded.shape[1]))
    frequency *= len(pixels) / HEIGHT
    kernel = sum(share * np.exp(-2 * (np.pi * radius * frequency) ** 2) for radius, share in blurs)
    spectrum = np.fft.rfft2(padded, axes=(0, 1)) * kernel[..., None]
    return np.maximum(np.fft.irfft2(spectrum, axes=(0, 1))[_MARGIN:-_MARGIN, _MARGIN:-_MARGIN], 0)


def _resized(pixels: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
    planes = (Image.fromarray(np.float32(plane)) for plane in np.moveaxis(pixels, -1, 0))
    return np.dstack([np.asarray(plane.resize(shape[::-1], Image.Resampling.BICUBIC)) for plane in planes])


def _over(layer: np.ndarray, ground: np.ndarray) -> np.ndarray:
    return layer[..., :3] + ground * (1 - layer[..., 3:])


def _veiled(pixels: np.ndarray, colour: np.ndarray, share: np.ndarray) -> np.ndarray:
    """As by tinted glass: mixing in a dark colour would turn gold to olive."""
    return np.maximum(pixels, 1e-4) ** (1 - share[..., None]) * colour ** share[..., None]


def _dusk(skyline: np.ndarray, sky: Sky, look: Look, close_up: bool) -> np.ndarray:
    """Hazy, soft, and darkest behind the people on the quay."""
    skyline = _blurred(_resized(skyline, sky.x.shape), (2.4 if close_up else 0.5, 1))
    pixels = _over(skyline * 0.9, sky.pixels) * 0.88
    mist = sky.air_at(sky.x.mean(), 600) * 0.9
    return _veiled(pixels, mist, 0.88 * min(1, 2 * look.mist) * ease(HORIZON - 90, HORIZON + 180, sky.y))


def _shaded(pixels: np.ndarray, sky: Sky, close_up: bool) -> np.ndarray:
    """Dark where the game's panels and words lie."""
    down, across = np.indices(sky.x.shape) / np.reshape(sky.x.shape, (2, 1, 1))
    if close_up:
        light = ease(0.43, 0.17, abs(across - 0.5))[..., None] ** 2 * ease(0.86, 0.7, down)[..., None] ** 2
        gloom = 0.26 * pixels / (1 + 4 * pixels.max(-1, keepdims=True))
        return gloom + (pixels - gloom) * light + _NIGHT * (1 - light) / 2
    clear = (1 - 0.9 * ease(670, 820, sky.y)) * (1 - 0.7 * ease(520, 160, sky.x)) * (1 - 0.25 * ease(190, 40, sky.y))
    return _veiled(pixels, np.minimum(_NIGHT, pixels), 1 - clear)


def develop(distance: np.ndarray, foreground: np.ndarray, sky: Sky, look: Look, close_up: bool) -> Image.Image:
    pixels = _over(foreground, _dusk(distance, sky, look, close_up))
    pixels = pixels + _blurred(np.clip(pixels, 0, 6) * ease(0.8, 2.4, pixels.max(-1, keepdims=True)), *_BLOOM)
    pixels = pixels + 0.1 * np.maximum(pixels.max(-1, keepdims=True) - 1, 0)
    pixels = np.where(pixels < 0.55, pixels, 1 - 0.45 * np.exp((0.55 - pixels) / 0.45))
    tones = np.clip(_shaded(pixels, sky, close_up), 0, 1) ** (1 / 2.2)
    tones += _CONTRAST * (ease(0, 1, tones) - tones) * ease(0.05, 0.25, tones)
    dither = np.random.default_rng(0).random((*sky.x.shape, 1))
    picture = Image.fromarray(np.uint8(np.clip(tones * 255 + dither, 0, 255)))
    return picture.filter(ImageFilter.UnsharpMask(1, 45, 3))


def view(port: Image.Image) -> Image.Image:
    """The skyline over the quay, for a challenge's card."""
    return _cut(port, (470, 50, 1920, 690), 720)


def poster(port: Image.Image, wide: bool) -> Image.Image:
    """For the career's map, which writes on its dark foot, and on the left of a wide one."""
    picture = _cut(port, (120, 170, 1920, 720), 1500) if wide else _cut(port, (880, 0, 1300, 1040), 320)
    down = np.linspace(0, 1, picture.height)[:, None, None]
    across = np.linspace(0, 1, picture.width)[:, None]
    light = ease(0.8, 0.4, down) * ease(0.14, 0.42, across) if wide else ease(0.66, 0.56, down)
    return Image.fromarray(np.uint8(np.asarray(picture) * light + np.array((9, 12, 28)) * (1 - light)))


def _cut(port: Image.Image, box: tuple[int, int, int, int], width: int) -> Image.Image:
    size = width, width * (box[3] - box[1]) // (box[2] - box[0])
    return port.resize(size, Image.Resampling.LANCZOS, tuple(edge * port.height / HEIGHT for edge in box))

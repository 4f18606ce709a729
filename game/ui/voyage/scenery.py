"""What never moves on the map, drawn once into the backdrop: the grid, the orbits and their hexes."""

from functools import lru_cache
from math import hypot

import pygame

from game.rules.board import ASTEROID, BODIES, SPOTS, SUN, centre
from game.ui.kit.painter import Stage
from game.ui.voyage.chart import HEIGHT, WIDTH, Chart
from sprites import draw, theme

_GRID = (44, 56, 96)


@lru_cache(maxsize=1)
def scenery(backdrop: pygame.Surface, stage: Stage, chart: Chart, destinations: int) -> pygame.Surface:
    picture = backdrop.copy()
    surface, scale = picture.subsurface(stage.pixels), stage.scale
    for cell in ((q, r) for q in range(-13, 14) for r in range(-14, 15) if (q, r) not in SUN):
        x, y = centre(cell)
        strength = min(1.0, (1.12 - hypot(2 * x / WIDTH, 2 * y / HEIGHT)) * 4)
        if strength > 0.2 and abs(x) < WIDTH / 2 - 1 and abs(y) < HEIGHT / 2 - 0.8:
            draw.lines(
                surface, scale, chart.hexagon(chart.cell(cell)), theme.mix(theme.SPACE, _GRID, strength * 0.8), 0.7
            )
    for body in sorted({spot.body for spot in SPOTS[:destinations]}):
        colour, points = theme.BODIES[BODIES[body]], chart.orbit(body)
        if body == ASTEROID:
            for dash in range(0, len(points) - 24, 4):
                draw.lines(surface, scale, points[dash : dash + 3], theme.mix(theme.SPACE, colour, 0.55), 1.6)
        else:
            draw.lines(surface, scale, points, theme.mix(theme.SPACE, colour, 0.14), 5)
            draw.lines(surface, scale, points, theme.mix(theme.SPACE, colour, 0.62), 1.4)
    for index, spot in enumerate(SPOTS[:destinations]):
        colour, corners = theme.BODIES[BODIES[spot.body]], chart.hexagon(chart.spot(index), 0.72)
        draw.polygon(surface, scale, corners[:6], theme.mix(theme.SPACE, colour, 0.12))
        draw.lines(surface, scale, corners, theme.mix(theme.SPACE, colour, 0.62), 1.4)
    return picture

"""TRANSITION"""

from game.ui.screens.lobby.screen import LobbyScreen

SittingDown = LobbyScreen

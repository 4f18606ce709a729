"""TRANSITION"""

from game.ui.screens.lobby.screen import LobbyScreen

Lobby = LobbyScreen

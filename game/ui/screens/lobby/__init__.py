"""The lobby: who plays, where and with what, and the game’s options."""

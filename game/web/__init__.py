"""Phones as seats, and a page to watch: the server, its pages, and the game's side of both. Free of pygame."""

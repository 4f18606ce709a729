"""A game on screen: a flow, a board, the seats, and what goes along with them."""

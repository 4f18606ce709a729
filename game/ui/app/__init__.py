"""What all screens share: the `App`, its settings, the base of every screen, and the routes between them."""

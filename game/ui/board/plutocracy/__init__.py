"""What Plutocracy adds to the board: its panels, its port scenes, elections and the auction."""

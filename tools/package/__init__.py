"""`python3 run.py package`: the game and a Python in one archive. See docs/packaging.md."""

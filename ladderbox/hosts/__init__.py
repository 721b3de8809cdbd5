"""What the game runs on. `seams.py` says what a host gives it, and each folder here is one host."""

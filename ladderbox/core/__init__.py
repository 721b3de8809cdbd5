"""The rules: the occupancy grid, the controller, boxes and presses.

Start with `pieces.py`, `box.py` and `press.py`.
"""

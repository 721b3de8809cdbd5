"""The rules: the occupancy grid, the controller, boxes and presses. Start with `press.py`."""

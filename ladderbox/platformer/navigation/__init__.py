"""Click to move.

`survey` guesses, on whole cells, which places a jump might join. `pilot` and `moves` find out, by running
the real controller. `planner` searches what they find with A*, and `navigator` gives the hero the buttons.
"""

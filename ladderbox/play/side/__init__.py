"""The parts of a side level in progress: its recording, its ghost and its clicks."""

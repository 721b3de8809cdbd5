"""A house of four floors, for tests of the map. Each level has its file's name for a title."""

import json
from itertools import count

from ladderbox.levels.world_map import read_map

# The cellar has no exams, and the hall ends in a level that may be skipped.
_MAP = """
[[floor]]
title = "The cellar"
idea = "One"
theme = "cellar"
path = [{ level = "cellar-1", lesson = true }]

[[floor]]
title = "The hall"
idea = "Two"
theme = "morning"
path = [{ level = "hall-1", lesson = true, challenge = "hall-extra" }, { level = "hall-2" }]
exams = ["hall-a", "hall-b", "hall-c"]

[[floor]]
title = "The attic"
idea = "Three"
theme = "attic"
path = [{ level = "attic-1", lesson = true }]
exams = ["attic-a", "attic-b"]

[[floor]]
title = "The roof"
idea = "Four"
theme = "garden"
path = [{ level = "roof-1", lesson = true }]
exams = ["roof-a", "roof-b", "finale"]
"""
TO_THE_HALLS_EXAMS = "cellar-1", "hall-1", "hall-2"
TO_THE_ROOFS_EXAMS = *TO_THE_HALLS_EXAMS, "hall-a", "attic-1", "attic-a", "roof-1"


def build(folder):
    """Write the map and its levels, and return the folder. One press to the north wins each."""
    folder.mkdir()
    (folder / "map.toml").write_text(_MAP)
    for depth, stop in zip(count(2), (stop for floor in read_map(folder) for stop in floor.stops)):
        level = {
            "format": 3,
            "title": stop.file.stem,
            "size": [2, 2, depth],
            "layers": [[".."] * (depth - 1) + ["g."]],
            "windows": [{"wall": "north", "at": 0, "y": 0}],
        }
        stop.file.write_text(json.dumps(level))
    return folder

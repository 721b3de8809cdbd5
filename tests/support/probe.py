"""Runs the real game, and writes what it is showing to a file after each frame, for `driver.py` to read."""

import json
import sys
from pathlib import Path

from ladderbox.cli import main
from ladderbox.ui.app import App
from tests.support.shown import describe


def frame_and_report(app, frame=App.frame):
    frame(app)
    state = describe(app) | {"full_screen": app.graphics.window.fullscreen}
    report.with_suffix(".new").write_text(json.dumps(state))
    report.with_suffix(".new").replace(report)


if __name__ == "__main__":
    report, App.frame = Path(sys.argv.pop(1)), frame_and_report
    main()

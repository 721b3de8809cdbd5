"""What is said after the ending: the credits, and what is left to do."""

from ladderbox.core.words import counted
from ladderbox.play.campaign import Campaign
from ladderbox.profile.progress import Completion

# Each is a heading, and what goes under it.
CREDITS = (
    ("Rules", "After Ladder Box, by fengjiongmax"),
    ("Rooms", "Designed by language models, with the solver"),
    ("Art and music", "Drawn and played by the game's own scripts"),
    ("Lettering", "Source Sans Pro"),
    ("Built on", "arcade, numpy and numba"),
)


def credits_text(campaign: Campaign) -> str:
    unsolved = [stop for stop in campaign.entries if not campaign.solved([stop])]
    exams, challenges = sum(stop.exam for stop in unsolved), sum(bool(stop.behind) for stop in unsolved)
    stars = sum(completion is not Completion.AT_PAR for completion in campaign.completions.values())
    counts = {
        "skipped level": len(unsolved) - exams - challenges,
        "exam": exams,
        "challenge": challenges,
        "star": stars,
    }
    left = ", ".join(counted(count, what) for what, count in counts.items() if count)
    house = f"Still in the house: {left}." if left else "You have every star in the house."
    return f"The gold box is free, thanks to you.\n\n{house}"

"""What the player has done in the house, for the ending."""

from ladderbox.play.campaign import Campaign


def tally(campaign: Campaign) -> list[tuple[str, int, int]]:
    """Return each thing that is counted, with how many the player has and how many there are."""
    stops = list(campaign.entries)
    exams = [stop for stop in stops if stop.exam]
    return [
        ("levels", campaign.solved(stops), len(stops)),
        ("stars", campaign.stars, len(stops)),
        ("exams", campaign.solved(exams), len(exams)),
    ]

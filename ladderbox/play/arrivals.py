"""The furniture that new stars bring, arriving one piece after another."""

from ladderbox.levels.world_map import Floor
from ladderbox.play.campaign import Campaign

_SECONDS_EACH = 1.5
# Many pieces arrive faster, so that together they take no longer than this.
_LONGEST_SECONDS = 4


class Arrivals:
    """How many of each floor's stars have brought their furniture. A fraction is one that is on its way."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign, self._rate = campaign, 0.0
        self.shown: dict[Floor, float] = {floor: campaign.stars_on(floor) for floor in campaign.floors}

    @property
    def busy(self) -> bool:
        floor = self._campaign.here.floor
        return self.shown[floor] < self._campaign.stars_on(floor)

    def advance(self, seconds: float) -> None:
        """Let time pass on the floor where the gold box is. Any other has its furniture at once."""
        for floor, shown in self.shown.items():
            stars: float = self._campaign.stars_on(floor)
            if floor is self._campaign.here.floor:
                self._rate = (
                    max(self._rate, 1 / _SECONDS_EACH, (stars - shown) / _LONGEST_SECONDS) * self.busy
                )
                stars = min(stars, shown + seconds * self._rate)
            self.shown[floor] = stars

"""The house as a player's records leave it, and how it is painted."""

from ladderbox.hosts.seams import Painter
from ladderbox.levels.world_map import Floor, Stop
from ladderbox.play.campaign import Campaign
from ladderbox.profile.progress import Completion
from ladderbox.scene.house.building import House, Interior, house_quads, open_air
from ladderbox.scene.house.exam_doors import Door
from ladderbox.scene.house.landscape import Sky, landscape_quads
from ladderbox.scene.house.paths import Pad
from ladderbox.scene.house.view import HouseProjection
from ladderbox.scene.projection import Area
from ladderbox.scene.themes import tint

_PADS = {
    Completion.UNSOLVED: Pad(tint("#fffaf0")),
    Completion.CHANGED: Pad(tint("#ffb09c")),
    Completion.SOLVED: Pad(tint("#7fe0c0")),
    Completion.HINTED_PAR: Pad(tint("#fff0b0")),
    Completion.AT_PAR: Pad(tint("#fff0b0"), starred=True),
}
_LOCKED = Pad(tint("#7d7490"), 0.62)


def house_of(campaign: Campaign) -> dict[Floor, Interior]:
    """Return the house with its furniture and its doors, and nothing of the map's."""
    return {
        floor: Interior(
            campaign.stars_on(floor),
            tuple(_door_of(campaign, exam) for exam in floor.exams),
            finished=campaign.finished(floor),
        )
        for floor in campaign.floors
    }


def pads_of(campaign: Campaign, floor: Floor) -> tuple[Pad, ...]:
    return tuple(_PADS[campaign.completions[s]] if s in campaign.open else _LOCKED for s in floor.stops)


def paint_house(
    painter: Painter, house: House, sky: Sky, view: HouseProjection, size: tuple[int, int]
) -> None:
    """Fill a window of some size with the house and its landscape."""
    seen = view.seen(size)
    landscape = landscape_quads(seen, sky)
    # In software the cost is in filling pixels, and the house hides most of the landscape.
    for left, bottom, width, height in open_air(house, seen):
        area = Area(left - seen.left, bottom - seen.bottom, width, height).scaled(view.tile)
        with painter.clipped(area.grown(1).within(Area(0, 0, *size))):
            painter.paint_flat(landscape, view, feather=False)
    painter.paint_flat(house_quads(house, seen, sky), view)


def _door_of(campaign: Campaign, exam: Stop) -> Door:
    if campaign.solved([exam]):
        return Door.OPEN
    return Door.SHUT if exam in campaign.open else Door.LOCKED

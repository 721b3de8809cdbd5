"""Draw every sprite and icon: python assets/draw.py"""

from pathlib import Path

from cue_art import CUE_SPRITES
from face_art import FACE_SPRITES
from furniture_art import FURNITURE_SPRITES
from ground_art import GROUND_SPRITES
from house_art import HOUSE_SPRITES
from icon_art import ICONS
from outdoor_art import OUTDOOR_SPRITES
from piece_art import PIECE_SPRITES
from PIL import Image
from prize_art import PRIZE_SPRITES
from prop_art import PROP_SPRITES
from room_art import ROOM_SPRITES
from side_art import SIDE_SPRITES
from surface_art import SURFACE_SPRITES
from view_art import VIEW_SPRITES

SPRITES = [
    *(*ROOM_SPRITES, *PIECE_SPRITES, *SIDE_SPRITES, *CUE_SPRITES, *FACE_SPRITES, *PRIZE_SPRITES),
    *(*SURFACE_SPRITES, *VIEW_SPRITES, *PROP_SPRITES, *GROUND_SPRITES, *FURNITURE_SPRITES),
    *(*HOUSE_SPRITES, *OUTDOOR_SPRITES),
]

if __name__ == "__main__":
    for name, drawings, side in ("sprites", SPRITES, 256), ("icons", ICONS, 128):
        folder = Path(__file__).parent / name
        folder.mkdir(exist_ok=True)
        for drawing in drawings:
            image = drawing().image.resize((side, side), Image.Resampling.BOX)
            image.save(folder / f"{drawing.__name__}.png", optimize=True)

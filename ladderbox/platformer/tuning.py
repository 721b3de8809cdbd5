"""Every value that decides how the hero moves.

They belong to format 1: stored solutions depend on them, and recorded replays in the tests pin them.

Lengths are whole numbers, TILE to a tile, and times are ticks. So a path is the same on every machine and
in every part of a level, and a body is either touching a wall or not, with no tolerance to tune.
A speed of 60 is one tile a second.
"""

TICKS_PER_SECOND = 60
TILE = 3600

HALF_WIDTH = 1400
HEIGHT = 2880

RUN_SPEED = 480
RUN_ACCELERATION = 80
BRAKING = 160
AIR_BRAKING = 80

JUMP_SPEED = 790
AIR_JUMP_SPEED = 740
RELEASED_JUMP_SPEED = 200
RISING_GRAVITY = 36
FALLING_GRAVITY = 48
# Gravity is halved below this speed while jump is held, so that the top of a jump lasts long enough to aim.
HANG_SPEED = 110
TOP_FALL_SPEED = 1080
COYOTE_TICKS = 8
JUMP_BUFFER_TICKS = 9
CORNER_NUDGE = 1080

WALL_SLIDE_SPEED = 300
WALL_REACH = 320
WALL_JUMP_SPEED = 740
WALL_KICK_SPEED = 480
WALL_JUMP_LOCK_TICKS = 22

ROLL_SPEED = 600
ROLL_TICKS = 19
ROLL_COOLDOWN_TICKS = 14

GRAPPLE_REACH = 6 * TILE
SHORTEST_LINE = 4000
REEL_SPEED = 240
SWING_PUSH = 12
TOP_SWING_SPEED = 1200
LINE_JUMP_SPEED = 560

BOUNCE_SPEED = 1205
CLIMB_SPEED = 300
LADDER_SIDE_SPEED = 240

SWIM_SPEED = 240
STROKE_SPEED = 420
WATER_DRAG = 24
WATER_BRAKING = 110
FLOAT_SPEED = 120
DIVE_SPEED = 220
# A floating hero's underside is this far below the surface.
FLOAT_DEPTH = 1900
WATER_LEAP_SPEED = 720

HURT_TICKS = 30
# A hero is never kept from TICKS_TO_ACT of control for longer than LONGEST_WITHOUT_CONTROL, or stunned more
# than MOST_STUNS times without TICKS_TO_RECOVER of control. The hit that would do so starts a grace instead.
TICKS_TO_ACT = 12
LONGEST_WITHOUT_CONTROL = 120
TICKS_TO_RECOVER = 30
MOST_STUNS = 4
GRACE_TICKS = 60
KNOCK_SPEED = 240
KNOCK_UP_SPEED = 540
KNOCK_SIDEWAYS_UP_SPEED = 300

LEAN_TICKS = 12
CRATE_STEP_TICKS = 5

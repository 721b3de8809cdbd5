"""Losing control after a hit, and the limits that make sure that it comes back."""

from ladderbox.platformer import tuning
from ladderbox.platformer.hero import Hero


def stun(hero: Hero) -> None:
    """End what the hero was doing, and take control away unless that has happened too much of late."""
    hero.anchor, hero.climbing, hero.perch, hero.jolted = None, False, None, True
    hero.drift = hero.coyote = hero.jump_buffer = hero.steering_lock = hero.rolling = hero.released_speed = 0
    if hero.grace:
        return
    if hero.harried + tuning.HURT_TICKS > tuning.LONGEST_WITHOUT_CONTROL or hero.stuns >= tuning.MOST_STUNS:
        hero.grace = hero.hurt + tuning.GRACE_TICKS
    else:
        hero.hurt, hero.stuns, hero.recovered = tuning.HURT_TICKS, hero.stuns + 1, 0


def recover(hero: Hero) -> None:
    """Count one tick since the last hit. Every count returns to 0, so a hero at rest does not change."""
    hero.jolted = False
    if hero.hurt:
        hero.hurt -= 1
    if hero.grace:
        hero.grace -= 1
    if not hero.stuns:
        return
    if not hero.hurt:
        hero.recovered += 1
    hero.harried = 0 if hero.recovered > tuning.TICKS_TO_ACT else hero.harried + 1
    if hero.recovered > tuning.TICKS_TO_RECOVER:
        hero.stuns = hero.recovered = 0

"""Hypothesis strategies. Each draws a seed, so that a failure is easy to replay."""

from hypothesis import settings, strategies

from ladderbox.core.space import Direction
from tests.support.rooms import random_board

seeds = strategies.integers(0, 2**32)
boards = seeds.map(random_board)
directions = strategies.sampled_from(Direction)
# This is for a test whose examples are slow. `--thorough` still gives it ten times as many.
fewer_examples = settings(max_examples=settings().max_examples // 2)

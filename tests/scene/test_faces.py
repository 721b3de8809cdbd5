"""The faces that the gold box wears."""

import numpy as np
import pytest

from ladderbox.scene.art import Art
from ladderbox.scene.faces import FACES, PLAIN, face_named, wearing
from ladderbox.scene.offline.sprites import sprite
from ladderbox.scene.quads import quads

SPECTACLES = face_named("spectacles")


def test_a_face_lies_on_each_expression_over_its_pupils_and_under_what_comes_after():
    arts = [Art.GOLD, Art.EYES, Art.PUPILS, Art.CRATE, Art.STRAIN, Art.BED_BLANKET, Art.BLINK]
    worn = wearing(quads([(n, 0, 0) for n in range(7)], (1, 0, 0), (0, 1, 0), arts), SPECTACLES)
    assert worn["corner"][:, 0].tolist() == [0, 1, 2, 1, 3, 4, 4, 5, 6, 6]
    assert np.flatnonzero(worn["art"] == SPECTACLES.art).tolist() == [3, 6, 9]


def test_an_unknown_face_is_the_plain_one():
    assert face_named("from a later release") is PLAIN


@pytest.mark.parametrize("face", FACES[1:], ids=lambda face: face.name)
def test_a_face_leaves_the_pupils_clear_and_most_of_the_gold(face):
    cover, pupils = (np.asarray(sprite(art, 64))[..., 3] > 128 for art in (face.art, Art.PUPILS))
    assert not (cover & pupils).any()
    assert 0.05 < cover.mean() < 0.35

import pytest

from printables.imposition import POKER, Grid
from printables.paper import size_of


@pytest.mark.parametrize(("paper", "left", "top"), [("a4", 10.5, 16.5), ("letter", 13.45, 7.7)])
def test_nine_cards_are_centred_and_the_tenth_has_its_back_on_the_right(paper, left, top):
    first, second = Grid(size_of(paper), POKER).leaves(range(10))
    assert [placed.card for placed in first.fronts] == [placed.card for placed in first.backs] == list(range(9))
    assert [placed.left - left for placed in first.fronts] == pytest.approx([0, 63, 126] * 3)
    assert [placed.left - left for placed in first.backs] == pytest.approx([126, 63, 0] * 3)
    assert [placed.top - top for placed in first.backs] == pytest.approx([0] * 3 + [88] * 3 + [176] * 3)
    (back,) = second.backs
    assert (back.card, back.left, back.top) == pytest.approx((9, left + 126, top))


def test_cut_marks_follow_the_edges_and_stay_in_the_margins():
    marks = Grid(size_of("a4"), POKER).cut_marks()
    assert sorted(line.x1 for line in marks if line.x1 == line.x2) == sorted([10.5, 73.5, 136.5, 199.5] * 2)
    assert sorted(line.y1 for line in marks if line.y1 == line.y2) == sorted([16.5, 104.5, 192.5, 280.5] * 2)
    for x, y in (end for line in marks for end in (line[:2], line[2:])):
        assert 0 < x < 210
        assert 0 < y < 297
        assert not (10.5 <= x <= 199.5 and 16.5 <= y <= 280.5)

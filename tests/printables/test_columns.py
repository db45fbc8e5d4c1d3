from hypothesis import given, settings
from hypothesis import strategies as st

from printables.columns import Block, balanced, filled, shed

BLOCKS = st.lists(st.tuples(st.integers(5, 30), st.lists(st.integers(3, 12), max_size=40)), min_size=1, max_size=8).map(
    lambda shapes: [Block(str(position), frame, rows) for position, (frame, rows) in enumerate(shapes)]
)


def content(blocks):
    return [(block.id, block.first_row + row) for block in blocks for row in range(len(block.rows) or 1)]


@settings(derandomize=True, deadline=None, max_examples=60)
@given(BLOCKS, st.integers(0, 2))
def test_flowing_keeps_every_row_in_order_and_within_its_column(blocks, spare):
    tight = filled(blocks, 100)
    even = balanced(blocks, 100, len(tight) + spare, 2)
    assert len(even) == len(tight) + spare
    for columns in (tight, even):
        assert content([block for column in columns for block in column]) == content(blocks)
        assert all(sum(block.height for block in column) <= 100 for column in columns)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(BLOCKS)
def test_shedding_loses_nothing(blocks):
    kept, moved = shed(blocks, 100, 3)
    assert len(filled(kept, 100)) <= 3
    assert sorted(content(kept + moved)) == sorted(content(blocks))


def test_a_table_is_not_split_where_it_can_stay_whole():
    blocks = [Block("text", 30), Block("table", 10, [5] * 16)]
    assert balanced(blocks, 100, 2, 2) == [blocks[:1], blocks[1:]]

"""How much input is too much. Scores, names and notes have their limits in the models."""

from dataclasses import dataclass

from vttbridge.language import Text, message
from vttbridge.problems import Unreadable, Where


@dataclass(frozen=True)
class Limit:
    most: int
    name: Text

    def check(self, amount: int, where: Where) -> None:
        if amount > self.most:
            raise self.refusal(where)

    def refusal(self, where: Where) -> Unreadable:
        return Unreadable(where, message("This is past the limit of {name}.", name=self.name))


FILE_BYTES = Limit(20 * 2**20, message("20 MB a file"))
UNPACKED_BYTES = Limit(100 * 2**20, message("100 MB for an unpacked workbook"))
PACK_FILES = Limit(5_000, message("5,000 files in a pack"))
PACK_BYTES = Limit(100 * 2**20, message("100 MB in a pack"))
BASES = Limit(10, message("10 campaigns to be based on"))
HANDOUTS = Limit(200, message("200 handouts"))
HANDOUT_LETTERS = Limit(50_000, message("50,000 letters in a handout"))
HANDOUT_PICTURES = Limit(20, message("20 pictures in a handout"))
ENTRIES = Limit(20_000, message("20,000 entries in a table"))
CHARACTERS = Limit(2_000, message("2,000 characters"))
ENCOUNTERS = Limit(200, message("200 encounters"))
OWN_TABLES = Limit(200, message("200 tables of your own"))
RANDOM_ROWS = Limit(1_000, message("1,000 rows in a random table"))
ADDED_WORDS = Limit(30, message("30 new skills, classes and groups"))
OWN_FIELDS = Limit(60, message("60 fields of your own"))
SYNONYMS = Limit(500, message("500 synonyms"))
NESTING = Limit(32, message("32 levels of nesting"))
VALUES = Limit(1_000_000, message("1,000,000 values in a file"))
# Empty cells cost memory too. A value typed far from the table is the usual cause.
SHEET_AREA = Limit(
    5_000_000,
    message("5,000,000 cells, counting the empty ones before the last value"),
)

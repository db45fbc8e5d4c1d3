"""How much a game's rules may ask for. web/engine has the same figures, and docs/rules-language.md states them."""

LARGEST_NUMBER = 10**9
LONGEST_RANGE = 1_000
MOST_DICE = 200
MOST_SIDES = 1_000
# The kinds of dice that one roll adds up.
MOST_TERMS_OF_DICE = 6
# An exploding roll gains at most this many dice more than it started with. From d4 up, the cap changes no chance by 1e-9.
SPARE_EXPLOSIONS = 20
FEWEST_EXPLODING_SIDES = 4

# Of one question to the rules, in nodes of the tree evaluated: a few seconds.
MOST_WORK = 20_000_000
# A block that is about no one thing, such as a table, may go through every entry, and has this much more for each.
ENTRY_WORK = 3_000
# What the odds count for each result of a roll that they follow, which bounds their memory too.
RESULT_WORK = 30
# The same for a list, a record or a remembered value, for a number in a range, and for a value that is shown.
OBJECT_WORK = 10
ITEM_WORK = 3
SHOWN_WORK = 20
# Where a formula reads single faces, the odds go through every throw.
MOST_THROWS = 50_000

LONGEST_SOURCE = 100_000
DEEPEST_FORMULA = 100
MOST_FORMULAS = 2_000
MOST_ROLLS = 30
# In all the formulas, counted again for each kind of value that one is given.
MOST_TERMS = 200_000
# Of a record, with the records and lists inside it.
MOST_FIELDS = 2_000
LONGEST_ID = 60
# Of one text that is shown, and of all those of a table or a file of macros.
LONGEST_TEXT = 50_000
MOST_LETTERS = 50_000_000

# Past this, which takes about a second, odds are sampled. A throw then counts for so much, and there must be so many.
QUICK_WORK = 8_000_000
THROW_WORK = 200
FEWEST_SAMPLES = 1_000
# The same for a duel.
QUICK_DUEL_WORK = 8_000_000
# Wounds in a row that cost a fighter no health.
MOST_IDLE_WOUNDS = 200

# Of an encounter. A side's able fighters are the bits of one number.
MOST_A_SIDE = 32
MOST_ROUNDS = 200
MOST_ENCOUNTER_WORK = 200_000_000
# The different values of a fighter's `round`.
MOST_STANCES = 1_000

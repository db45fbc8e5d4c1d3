"""Words for what is wrong with a game's rules, or with a campaign's formula."""

from collections.abc import Callable

from vttbridge.language.messages import message, plural
from vttbridge.language.text import Text, grouped, quoted
from vttbridge.rules import limits
from vttbridge.rules.errors import RulesError

_KINDS = {
    "number": message("a whole number"),
    "decimal": message("a number with decimals"),
    "flag": message("yes or no"),
    "id": message("an id"),
    "text": message("a text to show"),
    "dice": message("dice"),
    "list": message("a list"),
    "record": message("a record"),
    "thing": message("a character or an entry"),
}
# The values that are the user's own words.
_QUOTED = ("name", "found", "word", "block", "section", "verb")

# Each takes the fault's values. A browser has the wording of those that evaluation can meet.
_WORDING: dict[str, Callable[..., Text]] = {
    "unexpected": lambda found: message("{found} cannot stand here.", found=found),
    "unfinished": lambda: message("This is unfinished: a value, a bracket, a colon or an “otherwise” line is missing."),
    "unclosed": lambda found: message("{found} is opened here, and never closed.", found=found),
    "indentation": lambda: message("The indentation is wrong. Indent the lines under a colon, all by the same amount."),
    "braces": lambda: message("In a text, braces hold one name. Double a brace to write it."),
    "unknown-name": lambda name: message("Unknown name {name}.", name=name),
    "unknown-function": lambda name: message("Unknown function {name}.", name=name),
    "unknown-block": lambda name: message("Unknown block {name}.", name=name),
    "unknown-value": lambda name: message("This can never be {name}.", name=name),
    "unknown-word": lambda name: message("words.yaml has no {name}.", name=name),
    "unfilled": lambda word, name: message(
        "{word} shows {name}, which has no value here. Give it one after “with”.", word=word, name=name
    ),
    "wrong-type": lambda expected, found: message(
        "This needs {expected}, and is given {found}.", expected=expected, found=found
    ),
    "wrong-result": lambda name, expected, found: message(
        "{name} must be {expected}, and is {found}.", name=name, expected=expected, found=found
    ),
    "not-modifiers": lambda name: message("{name} must be a list of entries of table.modifiers.", name=name),
    "arguments": lambda name, count: plural(
        "{name} takes {count} value.", "{name} takes {count} values.", count, name=name
    ),
    "cycle": lambda names: message("These formulas need each other, in a cycle: {names}.", names=names),
    "twice": lambda name: message("{name} is given twice.", name=name),
    "is-field": lambda name: message("{name} is already a field, in game.yaml.", name=name),
    "only-formulas": lambda name: message("Only formulas can stand under {name}.", name=name),
    "missing-block": lambda name: message("The block {name} is missing.", name=name),
    "missing-formula": lambda name, section: message(
        "The formula {name} is missing, under {section}.", name=name, section=section
    ),
    "verb": lambda verb, block, verbs: message(
        "{verb} cannot stand in {block}, which takes: {verbs}.", verb=verb, block=block, verbs=verbs
    ),
    "sentence": lambda verb: message("{verb} takes the id of one sentence, in quotes.", verb=verb),
    "unsayable": lambda name: message("{name} must be a number, an id, dice, a name, or a list of these.", name=name),
    "each": lambda: message("Only “each … in targets” may hold rolls and outcomes, and not inside itself."),
    "no-outcome": lambda: message("There is a way through these steps that ends with no outcome."),
    "unreachable": lambda: message("Nothing reaches this step: the one before always ends the attack."),
    "late-refusal": lambda: message("A refusal cannot depend on the dice."),
    "not-bands": lambda: message("These rows are not bands: they need a field of the type band."),
    "over-throws": lambda name: message("Write {name} as: (… for roll in dice).", name=name),
    "word-values": lambda: message("This takes the key of a word, in quotes, and then its values, in braces."),
    "division-worth": lambda: message(
        "The last value must name a formula of two values: what came before, and a size."
    ),
    "marks": lambda: message('A track shows a wound, with marks that are each "", "/" or "×".'),
    "row-width": lambda cells, columns: message(
        "Cells in this row: {cells}. Columns in its table: {columns}.", cells=cells, columns=columns
    ),
    "too-wide": lambda most: message("A table has {most} columns at most.", most=most),
    "source-too-long": lambda: message(
        "A file of rules has {most} letters at most.", most=grouped(limits.LONGEST_SOURCE)
    ),
    "too-deep": lambda: message(
        "This is nested too deep: {most} levels at most, with the formulas that it uses.", most=limits.DEEPEST_FORMULA
    ),
    "too-many-formulas": lambda: message("A game has {most} formulas at most.", most=grouped(limits.MOST_FORMULAS)),
    "too-many-terms": lambda: message(
        "These rules have too many terms: {most} at most, counted for each kind of value that a formula is given.",
        most=grouped(limits.MOST_TERMS),
    ),
    "too-many-fields": lambda: message(
        "A record has {most} fields at most, with those of the records in it.", most=grouped(limits.MOST_FIELDS)
    ),
    "too-many-held": lambda name: message(
        "{name} holds {most} entries at most.", name=name, most=grouped(limits.LONGEST_RANGE)
    ),
    "text-too-long": lambda: message(
        "A text has {most} letters at most, and those of one table {total}.",
        most=grouped(limits.LONGEST_TEXT),
        total=grouped(limits.MOST_LETTERS),
    ),
    "duel-too-costly": lambda: message(
        "This duel takes too long to work out: the limit is {most} steps. Use less health, or smaller dice.",
        most=grouped(limits.MOST_DUEL_WORK),
    ),
    "not-an-id": lambda name: message(
        "{name} cannot be an id. Use letters, digits, - and _, {most} at most.", name=name, most=limits.LONGEST_ID
    ),
    "taken": lambda name: message("vttbridge uses {name} itself here. Choose another id.", name=name),
    "too-many-rolls": lambda: message("An attack has {most} rolls at most.", most=limits.MOST_ROLLS),
    "nothing": lambda: message("A value that is used here is absent."),
    "division-by-zero": lambda: message("This divides by zero."),
    "off-table": lambda value: message("The value {value} is off the table.", value=value),
    "too-large": lambda: message("A number here is beyond the limit of {most}.", most=grouped(limits.LARGEST_NUMBER)),
    "too-long": lambda: message("A range holds {most} numbers at most.", most=grouped(limits.LONGEST_RANGE)),
    "dice": lambda dice: message(
        "These dice cannot be rolled: {dice}. The limits are {count} dice of 2 to {sides} sides, or from 4 if they explode.",
        dice=dice,
        count=limits.MOST_DICE,
        sides=grouped(limits.MOST_SIDES),
    ),
    "too-much-work": lambda: message(
        "This takes too long to work out: the limit is {most} steps.", most=grouped(limits.MOST_WORK)
    ),
    "too-many-states": lambda: message(
        "These odds have too many states: the limit is {most} steps, or {throws} throws where single faces count. Use fewer or smaller dice.",
        most=grouped(limits.MOST_WORK),
        throws=grouped(limits.MOST_THROWS),
    ),
}


def wording_of(error: RulesError) -> Text:
    """Without its place, or the nearest known name."""
    given = {key: value for key, value in error.values.items() if key != "nearest"}
    values = {key: quoted(str(value)) if key in _QUOTED else value for key, value in given.items()}
    if "expected" in given:
        mixed = message("values of different kinds")
        values |= {key: _KINDS.get(str(given[key]), mixed) for key in ("expected", "found")}
    return _WORDING[error.id](**values)

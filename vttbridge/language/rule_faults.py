"""Words for what is wrong with a game's rules, or with a campaign's formula."""

from vttbridge.language.messages import filled, message, plural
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

# Their braces take the fault's values. A browser has the wording of those that evaluation can meet.
_WORDING: dict[str, Text] = {
    "unexpected": message("{found} cannot stand here."),
    "unfinished": message("This is unfinished: a value, a bracket, a colon or an “otherwise” line is missing."),
    "unclosed": message("{found} is opened here, and never closed."),
    "indentation": message("The indentation is wrong. Indent the lines under a colon, all by the same amount."),
    "braces": message("In a text, braces hold one name. Double a brace to write it."),
    "unknown-name": message("Unknown name {name}."),
    "unknown-function": message("Unknown function {name}."),
    "unknown-block": message("Unknown block {name}."),
    "unknown-value": message("This can never be {name}."),
    "unknown-word": message("words.yaml has no {name}."),
    "unfilled": message("{word} shows {name}, which has no value here. Give it one after “with”."),
    "wrong-type": message("This needs {expected}, and is given {found}."),
    "wrong-table": message("This needs an entry of the table {name}."),
    "not-carried": message("This needs one of the actor’s own {name}."),
    "wrong-result": message("{name} must be {expected}, and is {found}."),
    "not-modifiers": message("{name} must be a list of entries of table.modifiers."),
    "cycle": message("These formulas need each other, in a cycle: {names}."),
    "twice": message("{name} is given twice."),
    "is-field": message("{name} is already a field, in game.yaml."),
    "only-formulas": message("Only formulas can stand under {name}."),
    "missing-block": message("The block {name} is missing."),
    "missing-formula": message("The formula {name} is missing, under {section}."),
    "verb": message("{verb} cannot stand in {block}, which takes: {verbs}."),
    "sentence": message("{verb} takes the id of one sentence, in quotes."),
    "unsayable": message("{name} must be a number, an id, dice, a name, or a list of these."),
    "each": message("Only “each … in targets” may hold rolls and outcomes, and not inside itself."),
    "not-changeable": message(
        "Say whose it is, as in “actor.slots”. Only a character, or an item that one carries, can change."
    ),
    "never-done": message("Nothing does the steps {name}. Add a “do” for them, or remove them."),
    "not-plain": message("{dice} has no one count or number of sides. To roll more of it, use repeated(dice, times)."),
    "no-outcome": message("There is a way through these steps that ends with no outcome."),
    "unreachable": message("Nothing reaches this step: the one before always ends the attack."),
    "late-refusal": message("A refusal cannot depend on the dice."),
    "not-bands": message("These rows are not bands: they need a field of the type band."),
    "over-throws": message("Write {name} as: (… for roll in dice)."),
    "word-values": message("This takes the key of a word, in quotes, and then its values, in braces."),
    "division-worth": message("The last value must name a formula of two values: what came before, and a size."),
    "marks": message('A track shows a wound, with marks that are each "", "/" or "×".'),
    "row-width": message("Cells in this row: {cells}. Columns in its table: {columns}."),
    "too-wide": message("A table has {most} columns at most."),
    "source-too-long": message("A file of rules has {most} letters at most.", most=grouped(limits.LONGEST_SOURCE)),
    "too-deep": message(
        "This is nested too deep: {most} levels at most, with the formulas that it uses.", most=limits.DEEPEST_FORMULA
    ),
    "too-many-formulas": message("A game has {most} formulas at most.", most=grouped(limits.MOST_FORMULAS)),
    "too-many-terms": message(
        "These rules have too many terms: {most} at most, counted for each kind of value that a formula is given.",
        most=grouped(limits.MOST_TERMS),
    ),
    "too-many-fields": message(
        "A record has {most} fields at most, with those of the records in it.", most=grouped(limits.MOST_FIELDS)
    ),
    "too-many-held": message("{name} holds {most} entries at most.", most=grouped(limits.LONGEST_RANGE)),
    "text-too-long": message(
        "A text has {most} letters at most, and those of one table {total}.",
        most=grouped(limits.LONGEST_TEXT),
        total=grouped(limits.MOST_LETTERS),
    ),
    "not-an-id": message(
        "{name} cannot be an id. Use letters, digits, - and _, {most} at most.", most=limits.LONGEST_ID
    ),
    "taken": message("vttbridge uses {name} itself here. Choose another id."),
    "too-many-rolls": message("An attack has {most} rolls at most.", most=limits.MOST_ROLLS),
    "nothing": message("A value that is used here is absent."),
    "division-by-zero": message("This divides by zero."),
    "off-table": message("The value {value} is off the table."),
    "too-large": message("A number here is beyond the limit of {most}.", most=grouped(limits.LARGEST_NUMBER)),
    "too-long": message("A range holds {most} numbers at most.", most=grouped(limits.LONGEST_RANGE)),
    "dice": message(
        "These dice cannot be rolled: {dice}. The limits are {count} dice of 2 to {sides} sides, or from 4 if they explode.",
        count=limits.MOST_DICE,
        sides=grouped(limits.MOST_SIDES),
    ),
    "too-much-work": message(
        "This takes too long to work out: the limit is {most} steps.", most=grouped(limits.MOST_WORK)
    ),
    "too-many-states": message(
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
    if error.id == "arguments":
        return plural(
            "{name} takes {count} value.", "{name} takes {count} values.", int(str(given["count"])), name=values["name"]
        )
    return filled(_WORDING[error.id], **values)

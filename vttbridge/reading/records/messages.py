"""Words for a value that its model refuses or misses."""

from pydantic_core import ErrorDetails

from vttbridge.language import Text, Vocabulary, grouped, message, plural, quoted
from vttbridge.model.models import Model
from vttbridge.model.specs import specs_of
from vttbridge.problems import Problem, Where


def field_name(vocabulary: Vocabulary, key: str) -> Text:
    name = vocabulary.text("fields", key)
    return quoted(Text(key, name.fr.lower()))


def missing_field(where: Where, key: str, owner: Text, lacks_column: bool, vocabulary: Vocabulary) -> Problem:
    """`owner` is the new entry that needs it."""
    name, shown = field_name(vocabulary, key), quoted(owner)
    if lacks_column:
        text = message("The table has no {name} column. Add one: an entry that is not a stock one needs it.", name=name)
        return Problem(where, text)
    one = message("{shown} is not a stock entry, so it needs {name}.", shown=shown, name=name)
    several = message("{} are not stock entries, so they need {name}.", name=name)
    return Problem(where, one, subjects=(shown,), plural=several)


def validation_text(detail: ErrorDetails, model: type[Model], vocabulary: Vocabulary) -> Text:
    key, *deeper = map(str, detail["loc"])
    spec, bounds, value = specs_of(model).get(key), detail.get("ctx", {}), detail["input"]
    name = vocabulary.text(spec.source, deeper[0]) if spec and spec.scores and deeper else field_name(vocabulary, key)
    match detail["type"]:
        case "missing" | "string_too_short":
            return message("{name} is missing.", name=name)
        case "greater_than_equal":
            return message(
                "{name} is {value}, but must be at least {least}.", name=name, value=value, least=bounds["ge"]
            )
        case "less_than_equal":
            return message("{name} is {value}, past the limit of {most}.", name=name, value=value, most=bounds["le"])
        case "string_too_long":
            most = bounds["max_length"]
            return plural(
                "{name} is past the limit of {count} letter.",
                "{name} is past the limit of {count} letters.",
                most,
                name=name,
                count=grouped(most),
            )
        case "too_long":
            return message(
                "{name} has more than {most} items, which is the limit.", name=name, most=bounds["max_length"]
            )
        case "less_than":
            return message("{name} is {value}, but must be under {most}.", name=name, value=value, most=bounds["lt"])
    return message("{name} cannot be {shown}.", name=name, shown=quoted(str(value)))

"""What format 1 stored, as today's code reads it. docs/contributing/formats.md lists every migration."""

from vttbridge.language import Term, has_card
from vttbridge.model.definition import Definition, Roles, TableDefinition
from vttbridge.problems import Where
from vttbridge.reading.nodes import Formatted, Mapping, Node, Scalar


def game_of_today(definition: Definition, groups: dict[str, dict[str, Term]]) -> Definition:
    """Format 1 had no `roles`: certain ids played them."""
    if definition.format > 1:
        return definition
    levels = definition.tables.get("wounds", TableDefinition()).fields
    declarations = groups.get("declarations", {})
    has_cards = declarations and all(has_card(id_, term, groups) for id_, term in declarations.items())
    named = {
        "simultaneous": ("simultaneous", "simultaneous" in groups["steps"]),
        "level_penalty": ("penalty", "penalty" in levels and levels["penalty"].type in ("number", "loss")),
        "level_out": ("incapacitates", "incapacitates" in levels and levels["incapacitates"].type == "flag"),
        "actions": ("actions", "actions" in definition.round and definition.round["actions"].type == "number"),
        "best_division": ("divide", "divide" in definition.options and definition.options["divide"].type == "flag"),
        "experience": (
            "experience",
            "experience" in definition.character and definition.character["experience"].type == "number",
        ),
        "declaration_cards": ("declarations", has_cards),
    }
    roles: dict[str, object] = {role: id_ for role, (id_, is_there) in named.items() if is_there}
    statuses = {"paralysed": "paralysis", "stunned": "stun"}
    roles |= {"wound_penalty": "wound_penalty", "tracker_passages": ("initiative", "declare")}
    roles["foundry_statuses"] = {id_: theirs for id_, theirs in statuses.items() if id_ in groups.get("statuses", {})}
    roles |= definition.roles.model_dump(exclude_unset=True)
    return definition.model_copy(update={"roles": Roles.model_validate(roles)})


def may_be_gms_own(format_: int, title: Scalar) -> bool:
    """Whether a key such as `count` may hold anything at all. Only the YAML of a newer campaign knows that it is a field."""
    return format_ == 1 or not title.where.file.lower().endswith((".yaml", ".yml"))


def is_stored_as(was: Node, record: Mapping, where: Where | None) -> bool:
    """An edit from format 1 has the number that its cell stores, where that is now read as `85%` or as a modifier."""
    cell = next((value for _, value in record.pairs if value.where == where and isinstance(value, Scalar)), None)
    stored = cell.stored if isinstance(cell, Formatted) else cell.text.lstrip("+") if cell and record.is_row else None
    return isinstance(was, Scalar) and was.text == stored

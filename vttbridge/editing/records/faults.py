"""What is wrong with one record's values, field by field, without loading its campaign again."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from vttbridge.editing.records.values import RecordValues, Table
from vttbridge.model.specs import specs_of
from vttbridge.problems import Problem, Problems, Where
from vttbridge.reading.campaign.character_record import read_character
from vttbridge.reading.nodes import Mapping as MappingNode
from vttbridge.reading.nodes import Node, Scalar, node_of
from vttbridge.reading.records.entries import TableDraft
from vttbridge.reading.records.spelling import Field, is_empty

Faults = dict[Field, list[Problem]]


def nested(records: RecordValues, table: Table, values: Mapping[Field, object]) -> dict[str, object]:
    """A new record, as a file would have it."""
    speller, specs, record = records.speller, specs_of(records.model(table)), dict[str, Any]()
    keys = records.binder.keys(records.model(table), table)
    for path, value in values.items():
        if is_empty(value):
            continue
        key, written = speller.key_among(keys, path[0]), speller.written(specs[path[0]], value)
        record[key] = record.get(key, {}) | {speller.key(path, specs[path[0]]): written} if path[1:] else written
    return record


def faults_of(records: RecordValues, table: Table, values: Mapping[Field, object]) -> Faults:
    # A field's place is its number here.
    paths: list[Field] = [("name",), *(path for path, value in values.items() if not is_empty(value))]
    model: Any = records.model(table)
    nodes: dict[str, Node] = {}
    for line, path in enumerate(paths[1:], 1):
        where = Where(line=line)
        node = node_of(records.speller.written(specs_of(model)[path[0]], values[path]), where)
        group = nodes.setdefault(path[0], MappingNode([], Where()) if path[1:] else node)
        if path[1:] and isinstance(group, MappingNode):
            group.pairs.append((Scalar(path[1], where), node))
    record = MappingNode([(Scalar(key, node.where), node) for key, node in nodes.items()], Where())
    problems = Problems(records.campaign.language, accepted=records.snapshot.loaded.problems.accepted)
    binder = replace(records.binder, problems=problems, refused=set(), unread=set())
    with problems:
        if table == "characters":
            read_character(record, records.campaign.game, binder)
        else:
            stock = records.stock(table).get(str(values.get(("id",))))
            TableDraft(binder, table, model, [stock] if stock else []).add([record])
    faults: Faults = {}
    for problem in problems.found:
        about = (problem.about[1],) if problem.about and problem.about[1] in specs_of(model) else None
        for where in (problem.where, *problem.also):
            path = paths[where.line] if where.line and not where.file else about or paths[0]
            faults.setdefault(path, []).append(replace(problem, where=Where(), also=()))
    return faults

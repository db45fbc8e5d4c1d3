"""A game's `sheet.yaml`: what goes where on its sheets. Names are checked against the campaign as they are read."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, ValidationInfo, model_validator

from vttbridge.language import message, placeholders_of, quoted
from vttbridge.model.campaign import Campaign
from vttbridge.model.sections import Refused, Section, one_of
from vttbridge.model.specs import Spec, specs_of, values_of
from vttbridge.model.stock import once_for_each
from vttbridge.reading.game.sections import read_section
from vttbridge.rules.program import called_by, reached_from, shown_in
from vttbridge.targets.print.sheet_terms import boxes_for

# In millimetres: the text of an A4 sheet, the space between columns, and the narrowest that holds a block.
_PAGE, _GUTTER, _NARROWEST = 190, 5, 40
# For a character's own skills, where the game has no layout.
_FREE_LINES = 6
_SPECIALTY_LINES = 3


@dataclass(frozen=True)
class _Known:
    """What a layout may name."""

    campaign: Campaign
    groups: dict[str, Spec]
    numbers: list[str]
    # By path, such as `initiative` or `defence.dodge`.
    results: list[str]

    def fields_of(self, *types: str) -> tuple[str, ...]:
        return tuple(key for key, field in self.campaign.game.definition.character.items() if field.type in types)

    def results_under(self, name: str) -> list[str]:
        return [path for path in self.results if name in (path, path.partition(".")[0])]


def _known(info: ValidationInfo) -> _Known:
    assert isinstance(info.context, _Known)
    return info.context


def _word(key: str, info: ValidationInfo) -> str:
    groups = _known(info).campaign.stock.vocabulary.groups
    return one_of(key, (f"{group}.{id_}" for group, terms in groups.items() for id_ in terms))


def _filled(campaign: Campaign, key: str, values: dict[str, object]) -> str:
    group, _, id_ = key.partition(".")
    known = {**campaign.game.figures(campaign.tables), **values}
    for name in placeholders_of(campaign.stock.vocabulary.groups[group][id_]):
        if name not in known:
            raise Refused(message("The text of {key} needs a value for {name}.", key=quoted(key), name=quoted(name)))
    return campaign.words(key, **known)


def _text(key: str, info: ValidationInfo) -> str:
    return _filled(_known(info).campaign, _word(key, info), {})


def _own_score(path: str, info: ValidationInfo) -> str:
    known = _known(info)
    terms = known.campaign.stock.vocabulary.groups
    scores = [f"{key}.{id_}" for key, spec in known.groups.items() for id_ in terms[spec.source]]
    return one_of(path, [*known.numbers, *scores])


# Written as a key of the game's words, and held as its text.
_Text = Annotated[str, AfterValidator(_text)]
_Group = Annotated[str, AfterValidator(lambda key, info: one_of(key, _known(info).groups))]
_Number = Annotated[str, AfterValidator(lambda key, info: one_of(key, _known(info).numbers))]
_Result = Annotated[str, AfterValidator(lambda path, info: one_of(path, _known(info).results))]
_Line = Annotated[str, AfterValidator(lambda key, info: one_of(key, _known(info).fields_of("line")))]
_List = Annotated[str, AfterValidator(lambda key, info: one_of(key, _known(info).fields_of("lines")))]
_Prose = Annotated[str, AfterValidator(lambda key, info: one_of(key, _known(info).fields_of("prose")))]
_Dots = Annotated[int, Field(ge=0, le=10)]


class _Block(Section):
    """The macro that `show` names, in `sheet-blocks.html.j2` or `sheet-texts.html.j2`, draws it."""

    title: _Text = ""
    only: Literal["flat", "fillable"] | None = None

    def holds(self) -> tuple[str, ...]:
        """What no other block may show, since a form has one field of each name."""
        raise NotImplementedError


class Scores(_Block):
    show: Literal["scores"] = "scores"
    of: _Group
    columns: int = Field(3, ge=1, le=6)
    lines: int = Field(0, ge=0, le=100)
    dots: _Dots = 0
    down: bool = False
    heads: tuple[_Text, ...] = ()

    @model_validator(mode="after")
    def _has_its_heads(self) -> Self:
        if self.heads and len(self.heads) != self.columns:
            raise Refused(message("Give one head for each column."))
        return self

    def holds(self) -> tuple[str, ...]:
        return (self.of,)


class Numbers(_Block):
    show: Literal["numbers"] = "numbers"
    of: tuple[_Number, ...]
    columns: int = Field(1, ge=1, le=6)
    dots: _Dots = 0

    def holds(self) -> tuple[str, ...]:
        return self.of


class Choices(_Block):
    """A character's flags and choices. No layout places them."""

    show: Literal["choices"] = "choices"
    of: tuple[str, ...]

    def holds(self) -> tuple[str, ...]:
        return self.of


class Texts(_Block):
    show: Literal["texts"] = "texts"
    of: tuple[_Line, ...] = Field(min_length=1)
    columns: int = Field(3, ge=1, le=4)

    def holds(self) -> tuple[str, ...]:
        return self.of


class _Written(_Block):
    # On a flat sheet its title stands beside it, and it has one line to spare.
    brief: bool = False


class Lists(_Written):
    show: Literal["lists"] = "lists"
    of: tuple[_List, ...] = Field(min_length=1, max_length=3)
    columns: int = Field(1, ge=1, le=3)
    lines: int = Field(4, ge=0, le=50)

    @model_validator(mode="after")
    def _has_one_title(self) -> Self:
        if self.brief and self.of[1:]:
            raise Refused(message("A brief block shows one list."))
        return self

    def holds(self) -> tuple[str, ...]:
        return self.of


class Prose(_Written):
    show: Literal["prose"] = "prose"
    of: _Prose
    lines: int = Field(4, ge=1, le=40)

    def holds(self) -> tuple[str, ...]:
        return (self.of,)


class Specialties(_Written):
    show: Literal["specialties"] = "specialties"
    columns: int = Field(3, ge=1, le=3)
    lines: int = Field(_SPECIALTY_LINES, ge=0, le=100)

    def holds(self) -> tuple[str, ...]:
        return ("specialties",)


class Armour(_Block):
    show: Literal["armour"] = "armour"

    def holds(self) -> tuple[str, ...]:
        return ("armour",)


class Track(_Block):
    show: Literal["track"] = "track"
    note: _Text = ""

    def holds(self) -> tuple[str, ...]:
        return ("track",)


class Results(_Block):
    show: Literal["results"] = "results"
    heads: tuple[_Text, ...] = Field(max_length=6)
    rows: dict[_Text, tuple[_Result, ...]] = Field(max_length=30)

    @model_validator(mode="after")
    def _has_its_heads(self) -> Self:
        if any(len(row) != len(self.heads) for row in self.rows.values()):
            raise Refused(message("Give one head for each column."))
        return self

    def holds(self) -> tuple[str, ...]:
        return tuple(path for row in self.rows.values() for path in row)


Block = Annotated[
    Scores | Numbers | Texts | Lists | Prose | Specialties | Armour | Track | Results, Field(discriminator="show")
]


class Column(Section):
    width: int | None = Field(None, ge=_NARROWEST, le=_PAGE)
    blocks: tuple[Block, ...] = Field(max_length=20)


class _WrittenTile(Section):
    score: str
    caption: Annotated[str, AfterValidator(_word)] = ""
    values: dict[str, str] = Field({}, alias="with")
    beside: Annotated[str, AfterValidator(_own_score)] = ""


@dataclass(frozen=True)
class Tile:
    path: str
    caption: str = ""
    # A score of the character's own, which a flat sheet prints after the caption.
    beside: str = ""
    # It has a value of the moment, which a form works out and a flat sheet leaves a box for.
    is_pencilled: bool = False
    is_penalty: bool = False

    @property
    def is_defence(self) -> bool:
        return self.path.startswith("defence.")


def _tiles(written: _WrittenTile, known: _Known) -> tuple[Tile, ...]:
    """A group of results, such as `defence`, gives a tile for each."""
    one_of(written.score, [*known.results, *(path.partition(".")[0] for path in known.results)])
    if written.beside and written.score in known.campaign.game.changed_formulas:
        # The score beside it no longer tells where the number comes from.
        written = written.model_copy(update={"caption": "", "beside": ""})
    return tuple(
        Tile(path, _caption(known.campaign, written, path.rpartition(".")[2]), written.beside)
        for path in known.results_under(written.score)
    )


def _health_scores(campaign: Campaign) -> list[str]:
    """The ids under which the rules show `health`, such as `hit_points`."""
    program = campaign.game.program
    health = set(called_by(program["formulas"]["character.health"]["body"]))
    return [id_ for id_, value in shown_in(program, "scores") if health.intersection(called_by(value))]


def _told_by_health(campaign: Campaign, has_tile: bool, has_track: bool) -> list[str]:
    """The numbers that its tile or its track stands for: one that is the full health, and a lone count of what is lost."""
    formulas = campaign.game.program["formulas"]
    now, full = (
        list(reached_from([{"value": formulas[f"character.{name}"]["body"]}], formulas))
        for name in ("health", "full_health")
    )
    read_now, read_full = ({node[2] for node in nodes if node[0] == "get"} for nodes in (now, full))
    is_plain = {node[0] for node in full} <= {"needed", "call", "var", "fresh", "get"}
    lost = [key for key in read_now - read_full if key in campaign.game.wound_fields]
    steps = campaign.game.program["blocks"]["track"]["steps"] if has_track else []
    tracked = {node[2] for node in reached_from(steps, formulas) if node[0] == "get"}
    told = [key for key in lost if not lost[1:] and (key in tracked or (has_tile and not boxes_for(campaign, key)))]
    return [*(read_full if is_plain and has_tile else ()), *told]


def _caption(campaign: Campaign, tile: _WrittenTile, id_: str) -> str:
    values = {name: _figure(campaign, path.replace("*", id_)) for name, path in tile.values.items()}
    return _filled(campaign, tile.caption, values) if tile.caption else ""


def _figure(campaign: Campaign, path: str) -> object:
    """One of the game's figures, or `table.entry.field`."""
    if "." not in path:
        figures = campaign.game.figures(campaign.tables)
        return figures[one_of(path, figures)]
    table, _, rest = path.partition(".")
    id_, _, field = rest.rpartition(".")
    entries = campaign.tables.by_id[one_of(table, campaign.tables.by_id)]
    values = values_of(entries[one_of(id_, entries)])
    value = values[one_of(field, values)]
    return "–" if value is None else value


def _checked_tile(written: _WrittenTile, info: ValidationInfo) -> _WrittenTile:
    _tiles(written, _known(info))
    return written


class _SheetFile(Section):
    top: tuple[Block, ...] = Field((), max_length=20)
    tiles: tuple[Annotated[_WrittenTile, AfterValidator(_checked_tile)], ...] | None = Field(None, max_length=10)
    state: tuple[Column, ...] | None = Field(None, max_length=4)
    bottom: tuple[Block, ...] = Field((), max_length=20)

    @model_validator(mode="after")
    def _fits_together(self, info: ValidationInfo) -> Self:
        layout = _completed(self, _known(info))
        held = [name for block in layout.blocks() for name in block.holds()] + [tile.path for tile in layout.tiles]
        for name, count in Counter(held).items():
            if count > 1:
                raise Refused(message("{name} is on the sheet twice. Keep one.", name=quoted(name)))
        widths = [column.width or _NARROWEST for column in layout.state]
        if sum(widths) + _GUTTER * (len(widths) - 1) > _PAGE:
            raise Refused(message("The columns are wider than the page’s {width} mm.", width=_PAGE))
        return self


@dataclass(frozen=True)
class Layout:
    top: tuple[Block | Choices, ...]
    tiles: tuple[Tile, ...]
    state: tuple[Column, ...]
    bottom: tuple[Block, ...] = ()
    # The results under a fillable sheet's armour: those of protection that nothing else shows.
    totals: tuple[str, ...] = ()
    # The numbers that a flat sheet leaves to the tile of health, or to the track.
    in_health: tuple[str, ...] = ()

    def blocks(self) -> Iterator[Block | Choices]:
        yield from self.top
        for column in self.state:
            yield from column.blocks
        yield from self.bottom

    def compact(self) -> "Layout":
        """With as few empty lines to write on as can be."""

        def tight(blocks: tuple[Any, ...]) -> tuple[Any, ...]:
            return tuple(
                one.model_copy(update={"lines": min(one.lines, 1)}) if hasattr(one, "lines") else one for one in blocks
            )

        return replace(self, top=tight(self.top), bottom=tight(self.bottom))

    @staticmethod
    def tile_runs(tiles: Iterable[Tile]) -> list[list[Tile]]:
        """Defences that are side by side share a heading."""
        return [list(run) for _, run in groupby(tiles, lambda tile: tile.is_defence)]

    def printed_numbers(self) -> list[str]:
        shown = (block for block in self.blocks() if isinstance(block, Numbers) and block.only != "fillable")
        return [*self.in_health, *(key for block in shown for key in block.of)]

    def width_of(self, column: Column, page_mm: float) -> float:
        """Columns with no width share what the others leave."""
        given = [each.width + _GUTTER for each in self.state if each.width]
        return column.width or (page_mm - sum(given)) / (len(self.state) - len(given)) - _GUTTER


@once_for_each
def layout_of(campaign: Campaign) -> Layout:
    specs = specs_of(campaign.game.character)
    usual = results_of(campaign.game.scores(campaign.tables, campaign.nobody()))
    known = _Known(
        campaign,
        groups={key: spec for key, spec in specs.items() if spec.scores and not spec.is_stated},
        numbers=[key for key, spec in specs.items() if spec.kind == "integer" and not spec.is_list and key != "count"],
        # With those that only some characters have.
        results=list(dict.fromkeys([*usual, *(id_ for id_, _ in shown_in(campaign.game.program, "scores"))])),
    )
    return _completed(read_section(campaign.stock.folder, "sheet.yaml", _SheetFile, known, campaign.language), known)


def results_of(scores: dict[str, Any]) -> dict[str, object]:
    """A character's derived scores by path, without those of their weapons."""
    results: dict[str, object] = {}
    for name, value in scores.items():
        if isinstance(value, dict):
            results |= {f"{name}.{id_}": inner for id_, inner in value.items()}
        elif isinstance(value, int):
            results[name] = value
    return results


def _usual_scores(known: _Known, key: str) -> Scores:
    scores, groups = known.groups[key].scores, known.campaign.stock.vocabulary.groups
    assert scores
    usual = {id_ for group in (key, *scores.listed) for id_ in groups[group]}
    columns = len(scores.listed) if len(scores.listed) in (2, 4) else 3
    return Scores.model_construct(of=key, columns=columns, lines=len(usual) + _FREE_LINES if scores.free else 0)


def _usual_bottom(known: _Known, placed: set[str]) -> Iterator[Block]:
    if "specialties" not in placed:
        has_skills = any(spec.scores and spec.scores.free for spec in known.groups.values())
        yield Specialties(lines=_SPECIALTY_LINES * has_skills)
    lists = tuple(key for key in known.fields_of("lines") if key not in placed)
    passages = [key for key in known.fields_of("prose") if key not in placed]
    for at in range(0, len(lists), 2):
        # The last block has the rest of the page to write on, and must not start one for its empty lines.
        is_alone = not lists[at + 1 :]
        yield Lists.model_construct(of=lists[at : at + 2], columns=1 + is_alone, brief=is_alone and not passages)
    yield from (Prose.model_construct(of=key) for key in passages)


def _usual_state(campaign: Campaign) -> tuple[Column, ...]:
    """The armour, if the game has any, has the whole width where there is no track."""
    has_track = campaign.game.track(campaign.tables, campaign.nobody(), campaign.words)
    has_armour = (
        campaign.tables.armour
        or "armour" in campaign.game.definition.tables
        or any(one.armour for one in campaign.characters)
    )
    return (*[Column(blocks=(Armour(),))] * bool(has_armour), *[Column(blocks=(Track(),))] * bool(has_track))


def _is_also_a_result(known: _Known, key: str) -> bool:
    """Such as an armour class that is typed, and shown as it is among the defences."""
    campaign = known.campaign
    paths = [path for path in known.results if path == f"defence.{key}"]
    tried = (campaign.nobody().model_copy(update={key: value}) for value in (7, 13)) if paths else ()
    return bool(paths) and all(
        results_of(campaign.game.scores(campaign.tables, one))[paths[0]] == getattr(one, key) for one in tried
    )


def _completed(file: _SheetFile, known: _Known) -> Layout:
    """Whatever a character has and the file does not place goes in `top`, or in `bottom` if it is a list or a passage."""
    words = known.campaign.words
    state = _usual_state(known.campaign) if file.state is None else file.state
    placed = {name for block in Layout(file.top, (), state, file.bottom).blocks() for name in block.holds()}
    rest: list[Block | Choices] = [_usual_scores(known, key) for key in known.groups if key not in placed]
    free = [key for key in known.numbers if key not in placed]
    health = _health_scores(known.campaign)
    has_tile = file.tiles is None and any(path in known.results and path not in placed for path in health)
    told = _told_by_health(
        known.campaign, has_tile, "track" in placed and "track" in known.campaign.game.program["blocks"]
    )
    in_health = tuple(key for key in free if key in told)
    repeated = tuple(key for key in free if key in in_health or (file.tiles is None and _is_also_a_result(known, key)))
    if numbers := tuple(key for key in free if key not in repeated):
        rest.append(Numbers.model_construct(of=numbers, columns=3, title=words("fields.traits")))
    if repeated:
        rest.append(Numbers.model_construct(of=repeated, columns=3, only="fillable"))
    if choices := known.fields_of("flag", "choice"):
        rest.append(Choices.model_construct(of=choices, title="" if numbers else words("fields.traits")))
    penalty = known.campaign.game.definition.roles.wound_penalty or ""
    if file.tiles is None:
        tiles = [Tile(path) for path in known.results if "." not in path and path != penalty]
        tiles += [Tile(path) for path in known.results if path.startswith("defence.")]
        tiles = [tile for tile in tiles if tile.path not in placed]
    else:
        tiles = [tile for written in file.tiles for tile in _tiles(written, known)]
    placed |= {tile.path for tile in tiles}
    if penalty in known.results and all(tile.path != penalty for tile in tiles):
        tiles.append(Tile(penalty))
    running = {penalty, *health}
    tiles = [replace(tile, is_pencilled=tile.path in running, is_penalty=tile.path == penalty) for tile in tiles]
    totals = tuple(path for path in known.results if path.startswith("protection.") and path not in placed)
    lines = tuple(key for key in known.fields_of("line") if key not in placed)
    identity = [Texts.model_construct(of=lines)] if lines else []
    bottom = (*file.bottom, *_usual_bottom(known, placed))
    return Layout((*identity, *file.top, *rest), tuple(tiles), state, bottom, totals, in_health)

"""The rules, the look-up tables and the GM's notes as journals. They need no system."""

from collections.abc import Callable, Iterator, Sequence

from vttbridge.model.compendium import Compendium, Json, Prose, Section
from vttbridge.model.document_ids import document_id
from vttbridge.model.encounters import Encounter
from vttbridge.model.lookup import Table
from vttbridge.model.models import Character, Gear
from vttbridge.model.own_tables import Handout
from vttbridge.model.privacy import notes_for_gm
from vttbridge.targets.foundry.documents import SORT_STEP, document, placed
from vttbridge.targets.foundry.ids import PREFIX, address
from vttbridge.targets.foundry.markup import link, text
from vttbridge.targets.foundry.package import Pack
from vttbridge.targets.foundry.pages import PageWriter
from vttbridge.targets.foundry.pictures import picture_path
from vttbridge.targets.shared.templating import render
from vttbridge.targets.shared.theme import theme_of

_RULES, _NOTES, _ENCOUNTER_NOTES = "rules", "gm-notes", "gm-notes-encounter"
_HTML = 1
_INHERITED, _OBSERVER = -1, 2


def rules_pack(compendium: Compendium, module: str, address_of: Callable[[Gear], str | None] = lambda _: None) -> Pack:
    """A journal for each section, after one that lists them all."""
    words, sections = compendium.words, compendium.sections
    writer = PageWriter(words, theme_of(compendium.campaign.stock).colours, address_of)
    contents = journal_of(document_id("contents", _RULES), words("foundry.contents"), _front_pages(compendium, module))
    home = contents_link(module, contents["name"])
    journals = [contents]
    for number, section in enumerate(sections, 1):
        pages = list(_section_pages(writer, module, section, home))
        # Numbered, because Foundry sorts a pack by name.
        journals.append(journal_of(document_id("section", section.id), f"{number}. {section.title}", pages, number))
    return Pack(_RULES, words("ui.rules"), "JournalEntry", journals)


def contents_link(module: str, label: str) -> str:
    return link(address(module, _RULES, "JournalEntry", document_id("contents", _RULES)), label)


def notes_link(module: str, encounter: Encounter, label: str) -> str:
    return link(address(module, _NOTES, "JournalEntry", document_id(_ENCOUNTER_NOTES, encounter.id)), label)


def gm_notes_pack(
    compendium: Compendium, characters: Sequence[Character] = (), encounters: Sequence[Encounter] = ()
) -> Pack:
    """Every document of a world reaches every browser, so the GM's notes stay in a pack."""
    words, title = compendium.words, compendium.words("fields.gm_notes")

    def journal(kind: str, id_: str, name: str, notes: str) -> Json:
        page = text_page(document_id(f"{kind}-page", id_), title, f"<p>{text(notes)}</p>")
        return journal_of(document_id(kind, id_), name, [page])

    journals = [
        journal("gm-notes", character.id, character.name, notes)
        | {"flags": {PREFIX: {"character": character.id, "gm_notes": notes}}}
        for character in characters
        if (notes := notes_for_gm(character, words))
    ]
    journals += [journal(_ENCOUNTER_NOTES, one.id, one.name, one.gm_notes) for one in encounters if one.gm_notes]
    for table, entries in compendium.campaign.entries.items():
        listed = {entry.id: entry for entry in entries}
        usual = {id_: notes_for_gm(entry, words) for id_, entry in listed.items()}
        # A character's file may define an entry of its own.
        own = {
            f"{character.id}/{item.entry.id}": item.entry
            for character in characters
            for item in (getattr(character, table) if table in character.KINDS else ())
            if notes_for_gm(item.entry, words) != usual.get(item.entry.id, "")
        }
        journals += [
            journal(f"gm-notes-{table}", id_, words.of(entry.name), notes)
            for id_, entry in {**listed, **own}.items()
            if (notes := notes_for_gm(entry, words))
        ]
    return Pack(_NOTES, title, "JournalEntry", journals, is_secret=True)


def handouts_pack(compendium: Compendium, module: str) -> Pack:
    """The GM imports one when the time comes, and shows it. Those that are no secret can then be read at once."""

    def journal(handout: Handout) -> Json:
        html = render(
            "foundry/handout.html.j2",
            parts=handout.parts(),
            address=lambda one: f"modules/{module}/{picture_path(one)}",
        )
        page = text_page(document_id("handout-page", handout.id), handout.title, html)
        made = journal_of(document_id("handout", handout.id), handout.title, [page])
        return made if handout.is_secret else made | {"ownership": {"default": _OBSERVER}}

    journals = list(map(journal, compendium.campaign.handouts))
    return Pack("handouts", compendium.words("ui.handouts"), "JournalEntry", journals, is_secret=True)


def _front_pages(compendium: Compendium, module: str) -> list[Json]:
    words = compendium.words
    lists = "".join(
        f"<h2>{text(section.title)}</h2><ul>"
        + "".join(f"<li>{_block_link(module, section, block)}</li>" for block in section.blocks)
        + "</ul>"
        for section in compendium.sections
    )
    return [
        text_page(document_id("contents-page", "list"), words("ui.rules"), lists),
        text_page(document_id("contents-page", "credits"), words("ui.credits"), f"<p>{text(words('game.credit'))}</p>"),
    ]


def _section_pages(writer: PageWriter, module: str, section: Section, home: str) -> Iterator[Json]:
    for block in section.blocks:
        others = [_block_link(module, section, other) for other in section.blocks if other is not block]
        footer = f"<hr><p><em>{text(writer.words('ui.see-also'))}</em> {' '.join([*others, home])}</p>"
        contents = writer.contents(block)
        for part, content in enumerate(contents, 1):
            count = f" ({part}/{len(contents)})" if len(contents) > 1 else ""
            yield text_page(_page_id(block, part), _title(block) + count, content + footer)


def _title(block: Prose | Table) -> str:
    return f"{block.step}. {block.title}" if isinstance(block, Prose) and block.step else block.title


def _page_id(block: Prose | Table, part: int = 1) -> str:
    return document_id("prose" if isinstance(block, Prose) else f"table-{part}", block.id)


def _block_link(module: str, section: Section, block: Prose | Table) -> str:
    journal = address(module, _RULES, "JournalEntry", document_id("section", section.id))
    return link(f"{journal}.JournalEntryPage.{_page_id(block)}", _title(block))


def text_page(id_: str, name: str, content: str) -> Json:
    return document(
        id_,
        name,
        type="text",
        title={"show": True, "level": 1},
        text={"format": _HTML, "content": content},
        ownership={"default": _INHERITED},
    )


def journal_of(id_: str, name: str, pages: Sequence[Json], position: int = 0) -> Json:
    ordered = [page | {"sort": number * SORT_STEP} for number, page in enumerate(pages, 1)]
    return document(id_, name, pages=ordered, categories=[], **placed(position=position))

"""What takes a new world to its first attack: a plain scene and a short journal. They name nothing of the campaign."""

from collections.abc import Sequence

from vttbridge.language import Words
from vttbridge.model.compendium import Json
from vttbridge.model.document_ids import document_id
from vttbridge.targets.foundry.documents import CHILDREN, document, placed
from vttbridge.targets.foundry.ids import PREFIX
from vttbridge.targets.foundry.journals import contents_link, journal_of, text_page
from vttbridge.targets.foundry.markup import text
from vttbridge.targets.foundry.package import Pack

_SQUARES = 1
# In pixels.
_SQUARE = 100


def start_packs(words: Words, module: str, actor_packs: Sequence[str]) -> list[Pack]:
    """`actor_packs` are the labels of the packs that hold a character."""
    return [
        Pack("start", words("foundry.start"), "JournalEntry", [_journal(words, module, actor_packs)]),
        Pack("scenes", words("foundry.scenes"), "Scene", [_scene(words)]),
    ]


def _journal(words: Words, module: str, actor_packs: Sequence[str]) -> Json:
    fighters = "foundry.start-fighters" if actor_packs else "foundry.start-own-fighters"
    steps = [
        words("foundry.start-scene", pack=words("foundry.scenes")),
        words(fighters, packs=", ".join(actor_packs)),
        words("foundry.start-target"),
        words("foundry.start-attack", roll=words("foundry.roll")),
        words("foundry.start-apply"),
    ]
    content = (
        f"<ol>{''.join(f'<li>{text(step)}</li>' for step in steps)}</ol>"
        f"<p>{text(words('foundry.start-more'))}</p>"
        f"<p><em>{text(words('ui.see-also'))}</em> {contents_link(module, words('ui.rules'))}</p>"
    )
    page = text_page(document_id("start-page", "first-attack"), words("foundry.first-attack"), content)
    return journal_of(document_id("start", "journal"), words("foundry.start"), [page])


def _scene(words: Words) -> Json:
    return document(
        document_id("scene", "plain"),
        words("foundry.plain-scene"),
        width=30 * _SQUARE,
        height=20 * _SQUARE,
        padding=0,
        backgroundColor="#d9d6cf",
        grid={"type": _SQUARES, "size": _SQUARE, "distance": 1, "units": "m"},
        # It has no lights, so with vision the players would get a black map.
        tokenVision=False,
        flags={PREFIX: {"isPlain": True}},
        **placed(),
    ) | {children: [] for children in CHILDREN["scenes"]}

"""The pages of `handouts/`. Each is the GM's until it says `secret: no`."""

import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote

from vttbridge.language import common_vocabulary, message, quoted, slug
from vttbridge.model import cells
from vttbridge.model.look import Picture
from vttbridge.model.models import MAX_NAME
from vttbridge.model.own_tables import Handout
from vttbridge.problems import Problems, Unreadable, Where
from vttbridge.reading import limits
from vttbridge.reading.campaign.gm_parts import parts_of
from vttbridge.reading.campaign.look import path_in, picture_at
from vttbridge.reading.formats import files
from vttbridge.reading.nodes import Scalar
from vttbridge.reading.values import scalars

_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(.*?)\n---[ \t]*(?:\n|\Z)", re.DOTALL)
_SECRET = re.compile(r"(?im)^secr[eè]te?[^\S\n]*:(.*)$")
_TITLE = re.compile(r"(?im)^(?:title|titre)[^\S\n]*:(.*)$")
_HEADING = re.compile(r"\A\s*# +(.+)")
# A French keyboard easily types a no-break space there.
_HEADING_SPACE = re.compile(r"(?m)^(#+)[\xa0\u202f]")
_PICTURE = re.compile(
    r"!\[\[(?P<obsidian>[^\]|\n]{1,300})(?:\|[^\]\n]{0,300})?\]\]"
    r'|!\[[^\]\n]{0,300}\]\((?P<path><[^>\n]{1,300}>|[^)"\n]{1,300}?)(?: "[^"\n]{0,300}")?\)'
)
# In pixels. A map may take a whole page.
_LONGEST_SIDE = 2000
_MOST_TOLD = 5
# What an editor hides from whoever reads the page, and what they therefore did not mean to hand out.
_COMMENT = re.compile(
    r"<!--.*?(?:-->|\Z)|%%.*?(?:%%|\Z)|^ {0,3}\[[^\]\n]*\]: *(?:#|<>)[^\n]*", re.DOTALL | re.MULTILINE
)
# Obsidian shows `[[The traitor|the miller]]` as “the miller”.
_ALIASED_LINK = re.compile(r"(?<!!)\[\[[^\]|\n]{1,300}\|([^\]\n]{1,300})\]\]")


def handouts_in(paths: Iterable[Path], folder: Path, problems: Problems) -> dict[str, Handout]:
    found: dict[str, Handout] = {}
    for path in paths:
        with problems:
            limits.HANDOUTS.check(len(found) + 1, where := Where(str(path)))
            if not (id_ := slug(path.stem)) or id_ in found:
                raise Unreadable(where, message("Give this file a name of its own, with a letter or a digit."))
            handout = _handout(id_, path, files.read_text(problems.reading(path)), problems)
            found[id_] = _with_pictures(handout, path, folder, problems)
    return found


def _with_pictures(handout: Handout, page: Path, folder: Path, problems: Problems) -> Handout:
    """One that cannot be read is left out. A web address stays as text: nothing is fetched."""
    pictures: dict[str, Picture] = {}

    def marked(written: re.Match[str]) -> str:
        name, where = unquote(written["obsidian"] or written["path"].strip("<>")), Where(str(page))
        if "://" in name:
            return written[0]
        limits.HANDOUT_PICTURES.check(len(pictures) + 1, where)
        try:
            picture = picture_at(problems.reading(path_in(folder, [page.parent, folder], name, where)), _LONGEST_SIDE)
        except Unreadable as error:
            problems.warn(where, error.problem.text.then(message("The handout goes without this picture.")))
            return ""
        pictures[mark := f"![]({len(pictures) + 1})"] = picture
        return mark

    return replace(handout, text=_PICTURE.sub(marked, handout.text), pictures=pictures)


def _handout(id_: str, path: Path, written: str, problems: Problems) -> Handout:
    """`secret` is in its front matter, or on its first line."""
    limits.HANDOUT_LETTERS.check(len(written), Where(str(path)))
    text = scalars.text(Scalar("\n".join(written.removeprefix("\ufeff").splitlines()), Where(str(path))), False)
    text = _HEADING_SPACE.sub(r"\1 ", text)
    head = _FRONT_MATTER.match(text) or _SECRET.match(text)
    keys, text = (head[0], text[head.end() :]) if head else ("", text)
    if any(
        found[0].startswith(("%%", "<!--")) and not found[0][2:].endswith(("%%", "-->"))
        for found in _COMMENT.finditer(text)
    ):
        problems.warn(
            Where(str(path)), message("A comment (%% or <!--) is never closed, so the rest of the page is left out.")
        )
    text, gm_notes, labels = parts_of(_ALIASED_LINK.sub(r"\1", _COMMENT.sub("", text)))
    for label in labels[:_MOST_TOLD]:
        problems.warn(
            Where(str(path)),
            message(
                "What follows {label} is kept for you alone, up to the next heading or “---” unless it stands in brackets, a list, a table or a quotation. To hand it out, word it otherwise.",
                label=quoted(label),
            ),
        )
    said, titled, heading = _SECRET.search(keys), _TITLE.search(keys), _HEADING.match(text)
    flag = Scalar(said[1].strip(" \t\"'") if said else "yes", Where(str(path), 1))
    title = heading[1] if heading else titled[1].strip(" \"'") if titled else path.stem.replace("_", " ")
    is_secret = not flag.text or scalars.parsed(flag, cells.yes_or_no, common_vocabulary())
    return Handout(id_, title.strip()[:MAX_NAME], text[heading.end() if heading else 0 :].strip(), is_secret, gm_notes)

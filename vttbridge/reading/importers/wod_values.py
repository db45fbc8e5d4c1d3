"""The values in a document of Foundry's worldofdarkness system, by their dotted paths."""

import re
from collections.abc import Iterable, Iterator
from html.parser import HTMLParser

from vttbridge.language import message, quoted
from vttbridge.problems import Unreadable
from vttbridge.reading.nodes import Mapping, Node, Scalar

_BLOCKS = {"p", "br", "div", "li", "tr", "section", "blockquote", "hr", "h1", "h2", "h3", "h4", "h5", "h6"}
_LINK = re.compile(r"@\w+\[[^\]\n]{0,300}\]\{([^}\n]{0,300})\}")


def at(node: Node | None, path: str) -> Node | None:
    for key in path.split("."):
        node = node.get(key) if isinstance(node, Mapping) else None
    return node


def text_at(node: Node | None, *paths: str) -> str:
    """The first that holds one."""
    found = (at(node, path) for path in paths)
    return next((one.text.strip() for one in found if isinstance(one, Scalar) and one.text.strip()), "")


def number_at(node: Node | None, paths: Iterable[str]) -> int | None:
    """The first that is not 0. Each may be a sum, `a + b`. None where the document has none of them."""
    totals = []
    for path in paths:
        parts = [at(node, part.strip()) for part in path.split("+")]
        totals += [sum(_whole(part) for part in parts if part)] if any(parts) else []
    return next(filter(None, totals), 0) if totals else None


def _whole(node: Node) -> int:
    written = node.text.strip() if isinstance(node, Scalar) else "…"
    if not re.fullmatch(r"([-+]?[0-9]{1,9}(\.0+)?)?", written):
        text = message("{shown} is not a whole number. Correct it in Foundry, and export again.", shown=quoted(written))
        raise Unreadable(node.where, text)
    return int(written.partition(".")[0] or 0)


def holds(node: Node, tests: dict[str, tuple[str, ...]]) -> bool:
    return all(text_at(node, path) in allowed for path, allowed in tests.items())


def expanded(node: Node | None, pattern: str) -> Iterator[str]:
    """The paths that a pattern with stars stands for."""
    before, star, after = pattern.partition(".*")
    if not star:
        yield pattern
    elif isinstance(group := at(node, before), Mapping):
        for key, _ in group.pairs:
            yield from expanded(node, f"{before}.{key.text}{after}") if "*" not in key.text else ()


class _Prose(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: dict[bool, list[str]] = {False: [], True: []}
        self._secrets: list[bool] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "section":
            classes = (dict(attrs).get("class") or "").split()
            self._secrets.append(self._is_secret or ("secret" in classes and "revealed" not in classes))
        self.handle_data("\n" if tag in _BLOCKS else " " * (tag == "td"))

    def handle_endtag(self, tag: str) -> None:
        self.handle_data("\n" * (tag in _BLOCKS))
        if tag == "section" and self._secrets:
            self._secrets.pop()

    def handle_data(self, data: str) -> None:
        self.parts[self._is_secret].append(data)

    @property
    def _is_secret(self) -> bool:
        return bool(self._secrets) and self._secrets[-1]


def prose_of(written: str) -> tuple[str, str]:
    """What Foundry's editor wrote, as plain text: the open part, and its secret blocks."""
    written = _LINK.sub(r"\1", written)
    # A plain box may hold a < that starts no tag.
    if not re.search(r"</[a-z][a-z0-9]*>|<br ?/?>", written):
        return written, ""
    parser = _Prose()
    parser.feed(written)
    parser.close()
    shown, secret = (
        "\n".join(filter(None, map(str.strip, "".join(parts).splitlines()))) for parts in parser.parts.values()
    )
    return shown, secret

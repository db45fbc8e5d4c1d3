"""The part of `check` that says how the tables were read, and what players get."""

from collections.abc import Sequence

from vttbridge.analysis.columns import Columns
from vttbridge.analysis.players import Share
from vttbridge.cli.terminal import print_heading, print_rows, printable
from vttbridge.language import Language, message, plural
from vttbridge.model.campaign import Campaign
from vttbridge.model.players import roleless

_MOST_NAMES = 15
_LONGEST_TITLE = 40


def print_columns(tables: Sequence[Columns], language: Language) -> None:
    public, private = message("public")[language], message("private")[language]
    for table in tables:
        print()
        print_heading(printable(table.place))
        rows = [
            [
                printable(one.title)[:_LONGEST_TITLE],
                printable(one.meaning),
                private if one.is_private else public,
                one.reason,
            ]
            for one in table.columns
        ]
        print_rows(rows, (0, 1, 2, 3))


def print_shares(campaign: Campaign, shares: Sequence[Share], in_full: bool) -> None:
    if not shares:
        return
    language = campaign.language
    print()
    print_heading(message("Players get:")[language])
    for share in shares:
        stock = plural("{count} of the game’s own", "{count} of the game’s own", share.stock)[language]
        revealed = message("{name} (secret, but carried)", name="{}")[language]
        names = [revealed.replace("{}", one.name) if one.is_revealed else one.name for one in share.shown]
        _print_line(share.title, [*[stock] * bool(share.stock), *names], in_full, language)
        for one in (one for one in share.shown if in_full and (one.public or one.private)):
            print(f"    {printable(one.name)}")
            for sign, texts in (("+", one.public), ("−", one.private)):
                for label, text in texts:
                    print(f"      {sign} {printable(message('{subject}: {text}', subject=label, text=text)[language])}")
    if kept := [share for share in shares if share.kept]:
        print_heading(message("For you alone:")[language])
    for share in kept:
        names = [one.name if one.why in ("secret", "npc") else f"{one.name} ({one.reason})" for one in share.kept]
        _print_line(share.title, names, in_full, language)
    if notice := roleless(campaign):
        print(printable(notice[language]))
    if in_full:
        print(message("Players read the lines with a +, and not those with a −.")[language])
    else:
        print(message("To see every text that they get, add --players.")[language])


def _print_line(title: str, names: list[str], in_full: bool, language: Language) -> None:
    shown = names if in_full or len(names) <= _MOST_NAMES else [*names[:_MOST_NAMES], f"+{len(names) - _MOST_NAMES}"]
    print(f"  {printable(message('{subject}: {text}', subject=title, text=', '.join(shown) or '–')[language])}")

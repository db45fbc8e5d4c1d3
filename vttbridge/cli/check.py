"""The `check` command."""

import json
import re
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from vttbridge.analysis.columns import columns_in
from vttbridge.analysis.not_played import not_played_lines
from vttbridge.analysis.players import shares_of
from vttbridge.building.trial import checked
from vttbridge.cli.check_players import print_columns, print_shares
from vttbridge.cli.encounter import encounters_json, print_encounters
from vttbridge.cli.options import AsJson, Lang, PaperSize, Source
from vttbridge.cli.speech import spoken
from vttbridge.cli.terminal import print_json, print_problems, print_rows
from vttbridge.language import Words, common_vocabulary, message, slug
from vttbridge.model.campaign import Campaign
from vttbridge.model.changes import same
from vttbridge.problems import Problems, Proposal
from vttbridge.reading.campaign.loader import Overrides
from vttbridge.reading.campaign.stories import shown

_MOST_KEYS = 20
_PLAIN = re.compile(r"\w[\w ./’'+()-]*")


def check(
    source: Source = None,
    as_json: AsJson = False,
    lang: Lang = None,
    paper: PaperSize = None,
    players: Annotated[
        bool, typer.Option("--players", help="Show every text that players get, and those that they do not.")
    ] = False,
) -> None:
    """List every error and warning in a campaign, and what players get of it. Write nothing."""
    campaign, problems = checked(source or ".", Overrides(lang, paper), spoken=spoken())
    own_words = Words(problems.game.vocabulary if problems.game else common_vocabulary(), problems.language)
    folder = Path(source or ".")
    columns = columns_in(problems, folder if folder.is_dir() else folder.parent, own_words)
    shares = shares_of(campaign, own_words) if campaign and campaign.folder else []
    report: dict[str, list[object]] = {"errors": [], "warnings": []}
    for problem in problems.found:
        details = {"message": problem.message(problems.language), "rows": problem.rows, "lines": problem.lines}
        report["warnings" if problem.is_warning else "errors"].append(problem.where._asdict() | details)
    if as_json:
        advice = {
            "proposed": "\n".join(_proposed(problems)),
            "accept": problems.warning_keys,
            "fights": _fought(campaign),
            "encounters": encounters_json(campaign) if campaign else [],
            "columns": list(map(asdict, columns)) if players else [],
            "players": list(map(asdict, shares)) if players else [],
        }
        print_json({"ok": campaign is not None, **report, **{key: lines for key, lines in advice.items() if lines}})
    else:
        words = Words(common_vocabulary(), problems.language)
        advice_lines = _advice(problems, can_accept=bool(campaign and campaign.folder))
        print_problems(problems)
        for line in advice_lines:
            print(line)
        print(words("ui.checked", errors=len(report["errors"]), warnings=len(report["warnings"])))
        if campaign:
            counts = {
                "weapons": campaign.tables.weapons,
                "armour": campaign.tables.armour,
                "characters": campaign.characters,
            }
            print(words("ui.contents", title=campaign.title, **{name: len(listed) for name, listed in counts.items()}))
            for text in not_played_lines(campaign):
                print(text[problems.language])
        print_columns(columns, problems.language)
        if campaign:
            print_shares(campaign, shares, in_full=players)
            _print_fought(campaign)
            if campaign.encounters or campaign.encounter_faults:
                print()
                print_encounters(campaign)
    raise typer.Exit(0 if campaign else 1)


def _fought(campaign: Campaign | None) -> list[dict[str, str]]:
    if not campaign:
        return []
    told = (
        (one, campaign.stories[one.id])
        for one in campaign.characters
        if one.id in campaign.stories and one.keeps_wounds
    )
    return [
        {
            "character": one.id,
            "name": one.name,
            "wounds": shown(story.now, campaign.game, campaign.tables)[campaign.language],
            "file": story.counting[-1].file,
        }
        for one, story in told
        if not same(story.now, story.written) and any(change.source != "returned" for change in story.counting)
    ]


def _print_fought(campaign: Campaign) -> None:
    if rows := _fought(campaign):
        print()
        print(message("Wounds from saved fights:")[campaign.language])
        print_rows([[row["name"], row["wounds"], row["file"]] for row in rows], (0, 1, 2))
        healing = message(
            "To heal someone, open them in the workbench, or write their wounds in their own file, which then stands."
        )
        print(healing[campaign.language])


def _advice(problems: Problems, can_accept: bool) -> list[str]:
    lines, language, keys = [], problems.language, problems.warning_keys
    if proposed := _proposed(problems):
        heading = message(
            "If these guesses are right, add them to campaign.yaml. Where it has the key already, add under it."
        )
        lines += ["", heading[language], "", *proposed, ""]
    if can_accept and keys:
        heading = message("To silence a warning that you accept, add its line to campaign.yaml.")
        listed = [f"  - {_yaml(key)}" for key in keys[:_MOST_KEYS]] + ["  # …"] * (len(keys) > _MOST_KEYS)
        lines += ["", heading[language], "", _key("accepted", problems), *listed, ""]
    return lines


def _proposed(problems: Problems) -> list[str]:
    """Synonyms are under the file or the sheet that they are for."""
    sections: dict[str, dict[str, dict[str, list[Proposal]]]] = {}
    for one in problems.open_proposals:
        sections.setdefault(one.section, {}).setdefault(one.place, {}).setdefault(slug(one.word), []).append(one)
    lines = []
    for section, places in sections.items():
        lines.append(_key(section, problems))
        for place, words in places.items():
            lines += [f"  {_yaml(place)}:"] * bool(place)
            lines += [f"{'    ' if place else '  '}{_line(alike)}" for alike in words.values()]
    return lines


def _line(alike: list[Proposal]) -> str:
    word, meaning = _yaml(alike[0].word), alike[0].meaning
    if not isinstance(meaning, str):
        return f"{word}: {{{', '.join(f'{key}: {_yaml(value)}' for key, value in meaning)}}}"
    meanings = list(dict.fromkeys(_yaml(str(one.meaning)) for one in alike))
    return f"{word}: [{', '.join(meanings)}]" if len(meanings) > 1 else f"{word}: {meanings[0]}"


def _key(id_: str, problems: Problems) -> str:
    return common_vocabulary().text("fields", id_)[problems.language].lower() + ":"


def _yaml(text: str) -> str:
    """Signs that cannot be printed are escaped, so that users' text does not steer a terminal."""
    return text if _PLAIN.fullmatch(text) else json.dumps(text, ensure_ascii=not text.isprintable())

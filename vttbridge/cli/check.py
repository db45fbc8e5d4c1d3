"""The `check` command."""

import json
import re

import typer

from vttbridge.cli.encounter import encounters_json, print_encounters
from vttbridge.cli.options import AsJson, Lang, PaperSize, Source
from vttbridge.cli.speech import spoken
from vttbridge.cli.terminal import print_json, print_problems, print_rows
from vttbridge.language.messages import message
from vttbridge.language.text import slug
from vttbridge.language.words import Words
from vttbridge.reading.campaign.game_words import common_vocabulary
from vttbridge.reading.campaign.loader import Campaign, Overrides
from vttbridge.reading.problems import Problems, Proposal
from vttbridge.trial import checked

_MOST_KEYS = 20
_PLAIN = re.compile(r"\w[\w ./’'+()-]*")


def check(source: Source = None, as_json: AsJson = False, lang: Lang = None, paper: PaperSize = None) -> None:
    """List every error and warning in a campaign, and write nothing."""
    campaign, problems = checked(source or ".", Overrides(lang, paper), spoken=spoken())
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
            _print_fought(campaign)
            if campaign.encounters or campaign.encounter_faults:
                print()
                print_encounters(campaign)
    raise typer.Exit(0 if campaign else 1)


def _fought(campaign: Campaign | None) -> list[dict[str, str]]:
    if not campaign:
        return []
    return [
        {"character": one.id, "name": one.name, "wounds": fought.shown[campaign.language], "file": fought.file}
        for one in campaign.characters
        if (fought := campaign.fought.get(one.id))
    ]


def _print_fought(campaign: Campaign) -> None:
    if rows := _fought(campaign):
        print()
        print(message("Wounds from saved fights:")[campaign.language])
        print_rows([[row["name"], row["wounds"], row["file"]] for row in rows], (0, 1, 2))
        healing = message(
            "To heal someone, change their wounds in the fight screen and save that fight into the same folder. "
            "To go back to your own files, take the fights out of it."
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
    sections: dict[str, list[str]] = {}
    alike: dict[tuple[str, str], list[Proposal]] = {}
    for proposal in problems.open_proposals:
        alike.setdefault((proposal.section, slug(proposal.word)), []).append(proposal)
    for proposals in alike.values():
        section, word, meaning = proposals[0]
        if isinstance(meaning, str):
            meanings = list(dict.fromkeys(_yaml(str(one.meaning)) for one in proposals))
            line = f"  {_yaml(word)}: " + (f"[{', '.join(meanings)}]" if len(meanings) > 1 else meanings[0])
        else:
            line = f"  {_yaml(word)}: {{{', '.join(f'{key}: {_yaml(value)}' for key, value in meaning)}}}"
        sections.setdefault(section, [_key(section, problems)]).append(line)
    return [line for lines in sections.values() for line in lines]


def _key(id_: str, problems: Problems) -> str:
    return common_vocabulary().text("fields", id_)[problems.language].lower() + ":"


def _yaml(text: str) -> str:
    """Signs that cannot be printed are escaped, so that users' text does not steer a terminal."""
    return text if _PLAIN.fullmatch(text) else json.dumps(text, ensure_ascii=not text.isprintable())

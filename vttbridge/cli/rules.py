"""The `rules` command."""

from vttbridge.analysis.changeable import changeable_rules
from vttbridge.cli.options import AsJson, Lang, PaperSize, Source
from vttbridge.cli.terminal import print_heading, print_json, reporting
from vttbridge.language import message
from vttbridge.reading.campaign.loader import Overrides, load


def rules(source: Source = None, as_json: AsJson = False, lang: Lang = None, paper: PaperSize = None) -> None:
    """List every constant, formula and switch in force, and what the campaign changed."""
    with reporting() as problems:
        campaign = load(source or ".", problems, Overrides(lang, paper), with_characters=False)
        listed = changeable_rules(campaign)
    if as_json:
        print_json(listed | {"house_rules": campaign.house_rules})
        return
    words, language = campaign.words, campaign.language
    for key, items in (item for item in listed.items() if item[1]):
        print_heading(f"{words(f'fields.{key}').lower()}:")
        for name, item in items.items():
            shown, usual = item.get("shown", item["value"]), item.get("shown_default", item["default"])
            print(f"{'*' if item['changed'] else ' '} {name}: {shown}")
            was = message("The game has: {value}", value=usual)[language] if item["changed"] and usual else ""
            for note in filter(None, [item["label"], item.get("uses"), ", ".join(item.get("choices", ())), was]):
                print(f"      {note}")
        print()
    if campaign.house_rules:
        print_heading(f"{words('fields.house_rules').lower()}:")
        print(campaign.house_rules, end="\n\n")
    print(
        message("* Changed by the campaign. To change one, write its name under its heading in campaign.yaml.")[
            language
        ]
    )

"""The balance report as a page of charts."""

from string import ascii_uppercase

from printables.paper import size_of
from vttbridge.analysis.balance_report import Report
from vttbridge.model.lookup import chance_cell
from vttbridge.targets.print.printing import View, page_of


def balance_page(report: Report) -> View:
    campaign = report.campaign
    matrix = [[result and chance_cell(campaign.words, result.first) for result in row] for row in report.duels]
    most_harm = max(rank.effect.mean_harm for ranking in report.rankings for rank in ranking.ranks) or 1
    letters = dict(zip((other.id for other in report.opponents), ascii_uppercase, strict=False))
    rows = [(letters.get(one.id, ""), one, cells) for one, cells in zip(campaign.characters, matrix, strict=True)]
    return page_of(
        campaign,
        "balance",
        report=report,
        most_harm=most_harm,
        # In the columns' order, then those who have no column.
        rows=sorted(rows, key=lambda row: (not row[0], row[0])),
        letters=letters,
        paper=size_of(campaign.paper),
    )

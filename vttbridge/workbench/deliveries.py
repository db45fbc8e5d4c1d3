"""What a worker process makes for the GM to take away: PDFs, exports and a Foundry install."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path, PurePosixPath

from vttbridge.building import jobs, kit
from vttbridge.building.crew import Crew
from vttbridge.building.worker import report
from vttbridge.language import Text, message
from vttbridge.model.campaign import Campaign
from vttbridge.model.compendium import Compendium
from vttbridge.problems import Problem, Problems, Unreadable, Where
from vttbridge.reading.formats.packs import packed
from vttbridge.targets.foundry.export import Delivery, foundry_plan, systems_for
from vttbridge.targets.foundry.ids import ANY, OWN, WOD
from vttbridge.targets.foundry.install import data_folder
from vttbridge.targets.print.documents import Order, document_of, page_of
from vttbridge.targets.print.printing import printed_or_html
from vttbridge.targets.rolisteam.export import rolisteam_plan
from vttbridge.targets.roll20.export import roll20_plan
from vttbridge.targets.shared.made import file_stem
from vttbridge.targets.shared.plans import Job, Plan
from vttbridge.workbench.source import Source

SYSTEMS = {
    OWN: message("System and module"),
    ANY: message("Module for any system"),
    WOD: message("Module for World of Darkness"),
}


@dataclass(frozen=True)
class Delivered:
    # Of the file to download, if there is one.
    name: str = ""
    data: bytes = b""
    warnings: Sequence[Problem] = ()
    # What to do with each file or folder.
    advice: Mapping[str, Text] = field(default_factory=dict)


@dataclass(frozen=True)
class Export:
    title: Text
    hint: Text
    # Its folder is never written to.
    plan: Callable[[Campaign, Path], Plan]


def exports_for(campaign: Campaign) -> dict[str, Export]:
    def foundry(system: str) -> Export:
        return Export(
            message("Foundry: {what}", what=SYSTEMS[system]),
            message(
                "For a server elsewhere. Its folders go into Foundry’s Data/systems and Data/modules, in place of the old ones."
            ),
            lambda campaign, folder: foundry_plan(campaign, folder, Delivery(has_zips=False), system),
        )

    def one_file(job: Callable[[Compendium], Job], advice: str) -> Callable[[Campaign, Path], Plan]:
        def plan(campaign: Campaign, folder: Path) -> Plan:
            only = job(Compendium(campaign))
            return Plan(campaign, folder, only.name, [only], {only.name: advice})

        return plan

    return {
        **{"foundry" if one == OWN else f"foundry-{one}": foundry(one) for one in systems_for(campaign.stock)},
        "roll20": Export(
            Text.same("Roll20"),
            message("Macros to paste into any account. With Pro, a sheet, characters and tables too."),
            roll20_plan,
        ),
        "rolisteam": Export(
            Text.same("Rolisteam"), message("Each character’s dice commands, to paste into the chat."), rolisteam_plan
        ),
        "screen": Export(
            message("Offline fight screen"),
            message("One file for a phone or another computer. Keep it from the players."),
            one_file(kit.live_screen_job, "live-screen"),
        ),
        "compendium": Export(
            Text.same("compendium.json"),
            message("Every table, secrets too, for your own scripts."),
            one_file(kit.compendium_job, "compendium"),
        ),
    }


def prints(source: Source, orders: Sequence[Order], is_kit: bool) -> Delivered:
    """A kit has a file for each subject, so that a player can be sent their own."""
    campaign, problems = source.load(), Problems()

    def job(stem: str, order: Order) -> Job:
        page = partial(page_of, campaign, order, problems)
        return Job(stem, partial(printed_or_html, campaign, stem, page, partial(page, "browser")))

    def filed(stem: str, order: Order) -> str:
        """A kit keeps what is for players apart from what is the GM's."""
        document = document_of(order)
        secrets = {one.id for one in document.subjects(campaign) if one.is_secret} if document.subjects else set()
        is_gms = document.is_secret or not secrets.isdisjoint(order.subjects)
        return (
            f"{(message('for-the-gm') if is_gms else message('for-players'))[campaign.language]}/{stem}"
            if is_kit
            else stem
        )

    due = [job(filed(stem, part), part) for order in orders for stem, part in _parts(order, is_kit)]
    if not due:
        raise Unreadable(Where(), message("Tick something to print."))
    return _packed(campaign, "kit" if is_kit else orders[0].document, due, problems, {})


def _parts(order: Order, is_kit: bool) -> Iterator[tuple[str, Order]]:
    document = document_of(order)
    if not document.subjects or document.is_one_file:
        yield document.id, order
    elif document.joins and not is_kit and len(order.subjects) > 1:
        yield str(document.advice), order
    else:
        for id_ in dict.fromkeys(order.subjects):
            yield f"{document.advice}/{file_stem(id_)}", order.model_copy(update={"subjects": (id_,)})


def export(source: Source, id_: str) -> Delivered:
    campaign = source.load()
    plan = export_of(campaign, id_).plan(campaign, Path())
    return _packed(campaign, id_, plan.jobs, Problems(), _advice(plan))


def export_of(campaign: Campaign, id_: str) -> Export:
    if not (chosen := exports_for(campaign).get(id_)):
        raise Unreadable(Where(), message("This export does not suit the game."))
    return chosen


def _advice(plan: Plan) -> dict[str, Text]:
    return {what: plan.campaign.stock.vocabulary.text("written", key) for what, key in plan.advice.items()}


def install(source: Source, folder: Path, system: str) -> Delivered:
    campaign, problems = source.load(), Problems()
    if system not in systems_for(campaign.stock):
        raise Unreadable(Where(), message("This export does not suit the game."))
    plan = foundry_plan(campaign, data_folder(folder, problems), Delivery(is_install=True), system)
    # It is asked again with the folder locked. This saves the wait for a refusal.
    plan.guard(problems)
    jobs.run([plan], problems, report)
    return Delivered(warnings=problems.found, advice=_advice(plan))


def _packed(
    campaign: Campaign, name: str, due: Sequence[Job], problems: Problems, advice: Mapping[str, Text]
) -> Delivered:
    """One file as it is, and several in a zip."""
    files: dict[str, bytes] = {}
    with Crew() as crew:
        outputs = jobs.made_by(crew, [(job.name, job.make) for job in due], problems, report)
    for made in filter(None, outputs):
        files |= made.files
        for warning in made.warnings:
            problems.warn(Where(), warning)
    if len(files) == 1:
        [(path, data)] = files.items()
        return Delivered(PurePosixPath(path).name, data, problems.found, advice)
    return Delivered(f"{file_stem(campaign.id)}-{name}.zip", packed(files), problems.found, advice)

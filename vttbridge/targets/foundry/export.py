"""The Foundry packages, with paths as in Foundry's Data folder."""

import hashlib
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from vttbridge.model.campaign import Campaign
from vttbridge.model.compendium import Compendium
from vttbridge.model.stock import Stock
from vttbridge.problems import Problems
from vttbridge.reading.formats.packs import packed
from vttbridge.targets.foundry import install
from vttbridge.targets.foundry.guests import any_module, wod_module
from vttbridge.targets.foundry.ids import ANY, OWN, PREFIX, WOD, module_id, system_id
from vttbridge.targets.foundry.module import module_of
from vttbridge.targets.foundry.package import Package
from vttbridge.targets.foundry.system import system_of
from vttbridge.targets.foundry.validator import validate
from vttbridge.targets.foundry.wod_mapping import has_mapping
from vttbridge.targets.shared.look import check_look
from vttbridge.targets.shared.made import Made
from vttbridge.targets.shared.plans import Job, Plan


@dataclass(frozen=True)
class Delivery:
    # Where the output folder will be served, for Foundry's installer.
    base_url: str | None = None
    # Straight into Foundry's Data folder.
    is_install: bool = False
    # A module's holds its secrets, and Foundry serves all that is in its Data folder.
    has_zips: bool = True


_BY_HAND = Delivery()
_MODULES = {OWN: module_of, ANY: any_module, WOD: wod_module}


def systems_for(stock: Stock) -> list[str]:
    return [OWN, ANY, *([WOD] if has_mapping(stock) else [])]


def foundry_plan(campaign: Campaign, folder: Path, delivery: Delivery, system: str = OWN) -> Plan:
    """`system` is one of `systems_for` the game. Only our own is written, beside the module."""
    check_look(campaign)
    game = campaign.game.id
    jobs = [Job("Foundry module", partial(export_module, Compendium(campaign), delivery, True, system))]
    packages = [f"modules/{module_id(game, campaign.id, system)}"]
    if system == OWN:
        jobs.insert(0, Job("Foundry system", partial(export_system, campaign.stock, delivery)))
        packages.insert(0, f"systems/{system_id(game)}")
    todo = ("installed" if delivery.is_install else "foundry") + ("" if system == OWN else "-module")
    if delivery.is_install and (folder / packages[-1]).is_dir():
        todo = "reinstalled" if system == OWN else "reinstalled-module"
    advice = {", ".join(packages): todo}
    if delivery.base_url:
        advice[f"{delivery.base_url.rstrip('/')}/{packages[-1]}/module.json"] = "hosted"

    def guard(problems: Problems) -> None:
        install.check_replaceable(folder, packages, problems)
        if delivery.is_install:
            install.warn_of_zip(folder, packages[-1], problems)

    return Plan(campaign, folder, f"foundry {packages[-1]}", jobs, advice, guard)


def export_system(stock: Stock, delivery: Delivery = _BY_HAND) -> Made:
    return shipped(system_of(stock), delivery)


def export_module(
    compendium: Compendium, delivery: Delivery = _BY_HAND, watch_version: bool = False, system: str = OWN
) -> Made:
    package = _MODULES[system](compendium)
    made = shipped(package, delivery)
    return replace(made, content=_content_digest(package)) if watch_version else made


def shipped(package: Package, delivery: Delivery = _BY_HAND) -> Made:
    """The package's folder and its zip. Raises `InvalidPackage` rather than ship what Foundry would refuse."""
    if delivery.base_url:
        package = _hosted(package, delivery.base_url.rstrip("/"))
    files = package.laid_out()
    validate(package, files)
    made = Made(files, databases=[pack.path for pack in package.packs]).under(package.folder)
    if delivery.has_zips and not delivery.is_install:
        # A hosted one stays where the links that Foundry has kept lead.
        made.files[f"{package.folder if delivery.base_url else f'zips/{package.id}'}.zip"] = _zipped(package.id, files)
    return made


def _hosted(package: Package, base: str) -> Package:
    links: dict[str, object] = {
        "manifest": f"{base}/{package.folder}/{package.kind}.json",
        "download": f"{base}/{package.folder}.zip",
    }
    if relationships := package.manifest.get("relationships"):
        systems = [
            system
            | ({"manifest": f"{base}/systems/{system['id']}/system.json"} if system["id"].startswith(PREFIX) else {})
            for system in relationships.get("systems", ())
        ]
        links["relationships"] = relationships | {"systems": systems}
    return replace(package, manifest=package.manifest | links)


def _content_digest(package: Package) -> str:
    """Of the documents, not of LevelDB's files, whose bytes differ between builds of the library."""
    digest = hashlib.sha256()
    for data in (*package.files.values(), *(b"".join(pack.records.values()) for pack in package.packs)):
        digest.update(data)
    return digest.hexdigest()


def _zipped(folder: str, files: dict[str, bytes]) -> bytes:
    """Holds the folder itself, so that unzipping in `systems` or `modules` installs it."""
    return packed({f"{folder}/{path}": data for path, data in files.items()})

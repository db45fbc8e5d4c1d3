"""Runs the jobs of a command whose results are not already there, and writes them."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from vttbridge.building import crew, guard, notices, record, writer
from vttbridge.building.record import Part, Run
from vttbridge.building.transaction import is_inside
from vttbridge.building.worker import Ended
from vttbridge.language import message
from vttbridge.model.players import secret_names
from vttbridge.problems import InputError, Problems, Where
from vttbridge.targets.shared.made import Made
from vttbridge.targets.shared.plans import Job, Plan, Recipe

# Told the number of jobs done, their total, and the name of the last.
Progress = Callable[[int, int, str], None]


def run(plans: Sequence[Plan], problems: Problems, progress: Progress = lambda *_: None) -> list[Path]:
    """Makes everything before it writes anything. Returns the files."""
    results: list[dict[str, Made]] = [{} for _ in plans]
    due = [(made, plan, job) for plan, made in zip(plans, results, strict=True) for job in _due(plan)]
    pieces = [_piece(plan, job) for _, plan, job in due]
    warm_up = partial(_follow, {plan.recipe for _, plan, _ in due if plan.recipe})
    progress(0, len(due), "")
    try:
        # Packs are made in the system's temporary folder, which can be full too.
        with writer.writing(plans[0].folder, problems), closing(crew.run_all(pieces, warm_up)) as outputs:
            for done, (position, output) in enumerate(outputs, 1):
                made, _, job = due[position]
                made[job.name] = output
                progress(done, len(due), job.name)
    except InputError as error:
        # A worker's faults come without a language.
        raise InputError(error.problems, problems.language) from error
    except Ended as error:
        text = message("A worker process was killed, most likely for lack of memory. Nothing was written.")
        raise problems.fatal(Where(), text) from error
    for plan, made in zip(plans, results, strict=True):
        with writer.writing(plan.folder, problems):
            guard.spare_inputs((plan.folder / path for output in made.values() for path in output.files), problems)
    return [path for plan, made in zip(plans, results, strict=True) for path in _write(plan, made, problems)]


def _piece(plan: Plan, job: Job) -> crew.Piece[Made]:
    elsewhere = partial(_made_from, plan.recipe, job.name, job.inputs) if plan.recipe and job.inputs else None
    return crew.Piece(partial(_made, job), elsewhere, job.effort)


def _made(job: Job) -> Made:
    made = job.make()
    return made if made.is_stopgap else replace(made, shown=job.shown())


def _follow(recipes: Iterable[Recipe]) -> None:
    for recipe in recipes:
        _jobs_of(recipe)


@cache
def _jobs_of(recipe: Recipe) -> dict[tuple[str, str], Job]:
    return {(job.name, job.inputs): job for job in recipe.plan(*recipe.arguments).jobs}


def _made_from(recipe: Recipe, name: str, inputs: str) -> Made | None:
    """In a worker. None if it has read something else than its caller did: a file was saved in between."""
    job = _jobs_of(recipe).get((name, inputs))
    return _made(job) if job else None


def _due(plan: Plan) -> list[Job]:
    last = Run()
    # A folder that cannot be read is reported when it is written to.
    with suppress(OSError):
        last = record.read(plan.folder).runs.get(plan.command, last)
    return [job for job in plan.jobs if not _is_there(plan, job, last.part(job.name))]


def _is_there(plan: Plan, job: Job, part: Part | None) -> bool:
    if not (part and job.inputs and (part.inputs == job.inputs or (part.shown and part.shown == job.shown()))):
        return False
    paths = {plan.folder / path: digest for path, digest in part.files.items()}
    try:
        # Following links is slow, and most files share a few folders.
        places = {path if path.is_symlink() else path.parent for path in paths}
        return all(is_inside(place, plan.folder) for place in places) and all(
            record.digest_on_disk(path) == digest for path, digest in paths.items()
        )
    except (OSError, ValueError):
        return False


def _write(plan: Plan, made: dict[str, Made], problems: Problems) -> list[Path]:
    campaign, parts = plan.campaign, {}
    with writer.locked(plan.folder, plan.command, problems) as folder:
        plan.guard(problems)
        for job in plan.jobs:
            # Another run may have had the folder since this job was found to be done.
            if job.name not in made and _is_there(plan, job, kept := folder.last.part(job.name)) and kept:
                parts[job.name] = kept.model_copy(update={"inputs": job.inputs})
                continue
            output = made[job.name] = made.get(job.name) or _made(job)
            parts[job.name] = writer.part_of(output, job.inputs)
        this = Run(
            campaign=f"{campaign.game.id}-{campaign.id}",
            version=campaign.version,
            ids=notices.ids_of(campaign),
            parts=parts,
        )
        folder.write(this, dict(sorted(made.items())), secret_names(campaign))
    notices.report(folder.last, this, problems)
    return [plan.folder / path for path in this.files]

"""Runs the jobs of a command whose results are not already there, and writes them."""

from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from vttbridge.building import guard, notices, record, writer
from vttbridge.building.crew import Crew
from vttbridge.building.record import Part, Run
from vttbridge.building.transaction import is_inside
from vttbridge.building.worker import Ended
from vttbridge.language import message
from vttbridge.model.players import secret_names
from vttbridge.problems import InputError, Problems, Where
from vttbridge.targets.shared.made import Made
from vttbridge.targets.shared.plans import Job, Plan, Unfinished

# Told the number of jobs done, their total, and the name of the last.
Progress = Callable[[int, int, str], None]
_Maker = Callable[[], Made | Unfinished | None]


def run(
    plans: Sequence[Plan], problems: Problems, progress: Progress = lambda *_: None, crew: Crew | None = None
) -> list[Path]:
    """Makes everything before it writes anything. Returns the files."""
    results: list[dict[str, Made]] = [{} for _ in plans]
    due = [(made, *one) for plan, made in zip(plans, results, strict=True) for one in _due(plan)]
    # Packs are made in the system's temporary folder, which can be full too.
    with writer.writing(plans[0].folder, problems), crew or Crew() as working:
        outputs = made_by(working, [(job.name, make) for _, job, make in due], problems, progress)
    for (made, job, _), output in zip(due, outputs, strict=True):
        made |= {job.name: output} if output else {}
    for plan, made in zip(plans, results, strict=True):
        with writer.writing(plan.folder, problems):
            guard.spare_inputs((plan.folder / path for output in made.values() for path in output.files), problems)
    return [path for plan, made in zip(plans, results, strict=True) for path in _write(plan, made, problems)]


def made_by(
    crew: Crew, makers: Sequence[tuple[str, _Maker]], problems: Problems, progress: Progress = lambda *_: None
) -> list[Made | None]:
    """In order. Each maker has a name, for the progress. This process runs them all, and the crew does their slow parts."""
    begun: deque[tuple[Made | Unfinished | None, list[Future[Any]]]] = deque()
    outputs: list[Made | None] = []

    def finish_first() -> None:
        output, answers = begun.popleft()
        outputs.append(output.finish(list(map(crew.result, answers))) if isinstance(output, Unfinished) else output)
        progress(len(outputs), len(makers), makers[len(outputs) - 1][0])

    progress(0, len(makers), "")
    try:
        for _, make in makers:
            output = make()
            begun.append((output, list(map(crew.submit, output.works)) if isinstance(output, Unfinished) else []))
            while begun and all(answer.done() for answer in begun[0][1]):
                finish_first()
        while begun:
            finish_first()
    except InputError as error:
        # A worker's faults come without a language.
        raise InputError(error.problems, problems.language) from error
    except Ended as error:
        text = message("A worker process was killed, most likely for lack of memory. Nothing was written.")
        raise problems.fatal(Where(), text) from error
    return outputs


def _due(plan: Plan) -> list[tuple[Job, _Maker]]:
    """The jobs whose inputs have changed. One that would still show the same makes nothing."""
    last = Run()
    # A folder that cannot be read is reported when it is written to.
    with suppress(OSError):
        last = record.read(plan.folder).runs.get(plan.command, last)

    def unless_there(job: Job) -> Made | Unfinished | None:
        return None if _is_there(plan, job, last.part(job.name)) else job.make()

    return [
        (job, partial(unless_there, job))
        for job in plan.jobs
        if not ((part := last.part(job.name)) and part.inputs == job.inputs and _is_there(plan, job, part))
    ]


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
            output = made.get(job.name) or job.make()
            made[job.name] = output.done_here() if isinstance(output, Unfinished) else output
            parts[job.name] = writer.part_of(made[job.name], job)
        this = Run(
            campaign=f"{campaign.game.id}-{campaign.id}",
            version=campaign.version,
            ids=notices.ids_of(campaign),
            parts=parts,
        )
        folder.write(this, dict(sorted(made.items())), secret_names(campaign))
    notices.report(folder.last, this, problems)
    return [plan.folder / path for path in this.files]

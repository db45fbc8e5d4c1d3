"""Turns a plain function into a route: its argument is checked, and a fault in the input becomes a message."""

import inspect
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, TypeVar

from anyio import from_thread
from pydantic import BaseModel, ConfigDict, ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route
from typing_extensions import TypedDict

from vttbridge.editing.snapshot import Draft, Snapshot
from vttbridge.editing.workspace import Workspace
from vttbridge.language import Language, Text, Words, message
from vttbridge.model.campaign import Campaign
from vttbridge.problems import InputError, Problem, Unreadable, Where, problem_of
from vttbridge.reading import limits
from vttbridge.reading.formats.files import cause_of
from vttbridge.rules.errors import RulesError
from vttbridge.workbench.bench import Bench

Handler = TypeVar("Handler", bound=Callable[..., Mapping[str, object] | Response])


class Asked(BaseModel):
    """What a page sends: a POST's JSON, or a GET's query."""

    model_config = ConfigDict(extra="ignore", frozen=True)


class Fault(TypedDict):
    file: str
    line: int | None
    sheet: str | None
    row: int | None
    column: str | None
    rows: list[int]
    lines: list[int]
    # All of the above, in words.
    place: str
    message: str
    isWarning: bool


class Saved(TypedDict):
    step: int | None
    label: str
    isConflict: bool


class Edit(Asked):
    # Of the files that the page showed when the GM began to edit.
    revision: str
    # When that was, in seconds since 1970. It tells which files are newer, once a restart has lost the revision.
    began: float = 0


AnEdit = TypeVar("AnEdit", bound=Edit)


@dataclass(frozen=True)
class Visit:
    """One request."""

    bench: Bench
    # The page's, which need not be the campaign's.
    language: Language

    @property
    def workspace(self) -> Workspace:
        if not self.bench.workspace:
            raise Unreadable(Where(), message("No campaign is open."))
        return self.bench.workspace

    @property
    def campaign(self) -> Campaign:
        return self.workspace.current.campaign

    @property
    def words(self) -> Words:
        return Words(self.campaign.stock.vocabulary, self.language)

    @contextmanager
    def turn(self) -> Iterator[None]:
        """For the part of an `unhurried` handler that uses the engine or the workspace."""
        from_thread.run(self.bench.turn.acquire)
        try:
            yield
        finally:
            from_thread.run_sync(self.bench.turn.release)

    def base(self, edit: Edit) -> Snapshot:
        """What to make the edit's draft from."""
        return self.workspace.at(edit.revision) or self.workspace.current

    def rebased(self, edit: AnEdit, clashes: Callable[[Snapshot, Snapshot], bool]) -> AnEdit:
        """As an edit of today's files, unless it `clashes` with what has changed: the GM then chooses a version."""
        then, now = self.workspace.at(edit.revision), self.workspace.current
        if not then or then is now or not now.loaded.campaign or (then.loaded.campaign and clashes(then, now)):
            return edit
        return edit.model_copy(update={"revision": now.revision})

    def save(
        self,
        edit: Edit,
        draft: Draft,
        label: Text,
        may_break: bool = False,
        remake: Callable[[Snapshot], Draft] | None = None,
    ) -> Saved:
        """Refuses a draft that would leave the campaign with an error, unless `may_break`.

        A form that shows newer files than its edit began on gives `remake`, which makes the same edit from those.
        """
        workspace = self.workspace
        if not may_break:
            tried = self.base(edit).tried(draft)
            tried.problems.raise_errors()
        base = workspace.at(edit.revision) or workspace.unchanged_since(edit.began, draft)
        remade = None
        if remake and base and base is not workspace.current:
            with suppress(InputError, Unreadable):
                workspace.current.tried(again := remake(workspace.current)).problems.raise_errors()
                remade = again
        return self.saved(lambda: workspace.save(base, draft, label, remade), label)

    def saved(self, write: Callable[[], int | None], label: Text) -> Saved:
        before = self.workspace.conflicts()
        step = write()
        self.bench.announce()
        is_conflict = any(conflict not in before for conflict in self.workspace.conflicts())
        return {"step": step, "label": label[self.language], "isConflict": is_conflict}

    def faults(self, problems: Iterable[Problem]) -> list[Fault]:
        return [self._fault(problem) for problem in problems]

    def _fault(self, problem: Problem) -> Fault:
        workspace, where, said = self.bench.workspace, problem.where, problem.message(self.language)
        if workspace:
            where, said = where._replace(file=workspace.current.name(where.file)), workspace.current.shortened(said)
        return {
            **where._asdict(),  # type: ignore[typeddict-item]
            "rows": problem.rows,
            "lines": problem.lines,
            "place": where.text()[self.language],
            "message": said,
            "isWarning": problem.is_warning,
        }


class Routes(list[Route]):
    """A handler takes a `Visit`, then perhaps an `Asked`. It runs in a thread, in its turn.

    One that does not use the engine or change the workspace may be `unhurried`: it then holds up no other.
    """

    # What each handler returns.
    replies: ClassVar[list[object]] = []

    def get(self, path: str, unhurried: bool = False) -> Callable[[Handler], Handler]:
        return lambda handler: self._add("GET", path, handler, unhurried)

    def post(self, path: str, unhurried: bool = False) -> Callable[[Handler], Handler]:
        return lambda handler: self._add("POST", path, handler, unhurried)

    def _add(self, method: str, path: str, handler: Handler, unhurried: bool) -> Handler:
        models = [parameter.annotation for parameter in list(inspect.signature(handler).parameters.values())[1:]]

        async def endpoint(request: Request) -> Response:
            visit = visit_of(request)
            try:
                asked = [await _asked(request, model) for model in models]
                async with nullcontext() if unhurried else visit.bench.turn:
                    _check_campaign(request, visit.bench)
                    answer = await run_in_threadpool(handler, visit, *asked)
            except (InputError, Unreadable, RulesError, OSError) as error:
                return refusal(visit, error)
            return answer if isinstance(answer, Response) else JSONResponse(answer)

        self.append(Route(path, endpoint, methods=[method]))
        self.replies.append(inspect.signature(handler).return_annotation)
        return handler


def visit_of(request: Request) -> Visit:
    written = request.headers.get("x-language") or request.query_params.get("language")
    return Visit(request.app.state.bench, "fr" if written == "fr" else "en")


def folder_key(folder: Path) -> str:
    """How a page names its campaign. A header holds only ASCII."""
    return bytes(folder).hex()


def _check_campaign(request: Request, bench: Bench) -> None:
    """Another tab may have opened another campaign."""
    named = request.headers.get("x-campaign")
    if named and named != (bench.workspace and folder_key(bench.workspace.folder)):
        raise Unreadable(Where(), message("Another campaign has been opened since. Reload this page."))


async def _asked(request: Request, model: type[Asked]) -> Asked:
    try:
        if request.method == "POST":
            return model.model_validate_json(await body_of(request))
        return model.model_validate(dict(request.query_params))
    except ValidationError as error:
        first = error.errors()[0]
        detail = f"{'.'.join(map(str, first['loc']))}: {first['msg']}"
        raise Unreadable(
            Where(), message("The workbench cannot take this request ({detail}).", detail=detail)
        ) from None


async def body_of(request: Request) -> bytes:
    body, where = bytearray(), Where(request.query_params.get("name", ""))
    async for chunk in request.stream():
        body += chunk
        limits.FILE_BYTES.check(len(body), where)
    return bytes(body)


def refusal(visit: Visit, error: InputError | Unreadable | RulesError | OSError) -> Response:
    if isinstance(error, InputError):
        problems = [problem for problem in error.problems if not problem.is_warning]
    elif isinstance(error, Unreadable):
        problems = [error.problem]
    elif isinstance(error, RulesError):
        problems = [problem_of(error)]
    else:
        problems = [Problem(Where(str(error.filename or "")), cause_of(error))]
    return JSONResponse({"faults": visit.faults(problems)}, 422)

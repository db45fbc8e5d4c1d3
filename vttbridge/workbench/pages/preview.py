"""The pictures of previews, and any one document as it is saved."""

from functools import partial
from urllib.parse import quote

from starlette.responses import Response

from vttbridge.model.compendium import Json
from vttbridge.targets.print.documents import Order
from vttbridge.workbench import deliveries
from vttbridge.workbench.deliveries import Delivered
from vttbridge.workbench.previewing import Printer, preview_of
from vttbridge.workbench.routing import Asked, Routes, Visit
from vttbridge.workbench.source import Source, Style

routes = Routes()


class Wanted(Asked):
    order: Order
    style: Style = Style()


@routes.post("/api/preview", unhurried=True)
def saved_preview(visit: Visit, asked: Wanted) -> Json:
    return preview_of(visit, visit.workspace.current, {}, asked.order, asked.style)


class Pictured(Asked):
    id: str
    page: int = 0
    large: bool = False


@routes.get("/api/preview/page", unhurried=True)
def picture(visit: Visit, asked: Pictured) -> Response:
    return Response(visit.bench.kept(Printer).picture(asked.id, asked.page, asked.large), media_type="image/png")


@routes.post("/api/preview/pdf", unhurried=True)
def pdf(visit: Visit, asked: Wanted) -> Response:
    source = Source.of(visit.workspace.current, {}, asked.style)
    return download(visit.bench.kept(Printer).call(partial(deliveries.prints, source, [asked.order], False)))


def download(delivered: Delivered) -> Response:
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(delivered.name, safe='')}"}
    return Response(delivered.data, headers=headers, media_type="application/octet-stream")

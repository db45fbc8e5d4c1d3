"""Every schema, by name."""

from vttbridge.authoring.compendium_schema import compendium_schema
from vttbridge.authoring.input_schema import InputSchema
from vttbridge.model.compendium import Json, json_bytes
from vttbridge.model.stock import Stock
from vttbridge.reading.game.stock import GAMES, stock_of


def schemas_of(stock: Stock) -> dict[str, Json]:
    return _headed(
        {
            f"{stock.game.id}-{kind}": InputSchema(stock).of_file(kind)
            for kind in ("campaign", *stock.game.kinds, "character", "encounter")
        }
    )


def all_schemas(only: Stock | None = None) -> dict[str, Json]:
    """Of one game, or else of the stock ones."""
    stocks = [only] if only else list(map(stock_of, GAMES))
    inputs = {name: schema for stock in stocks for name, schema in schemas_of(stock).items()}
    return inputs | _headed({"compendium": compendium_schema(stocks)})


def schema_files(schemas: dict[str, Json]) -> dict[str, bytes]:
    return {f"{name}.schema.json": json_bytes(schema) for name, schema in schemas.items()}


def _headed(schemas: dict[str, Json]) -> dict[str, Json]:
    # The draft that editors support best. The address is only its name: nothing fetches it.
    draft = "http://json-schema.org/draft-07/schema#"
    return {name: {"$schema": draft, "title": f"vttbridge {name}", **schema} for name, schema in schemas.items()}

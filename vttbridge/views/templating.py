"""Renders the files of `templates/`."""

from functools import cache
from pathlib import Path

from jinja2 import Environment

from printables.templating import environment
from vttbridge import assets


@cache
def _environment(roots: tuple[Path, ...]) -> Environment:
    return environment(roots)


def render(template: str, /, **context: object) -> str:
    """Values are escaped for HTML."""
    return _environment(tuple(assets.roots("templates"))).get_template(template).render(context)

"""The engine for browsers, PDF readers and Roll20, as one plain script."""

from vttbridge import assets


def resolver_script() -> str:
    """Defines `VttResolver`, and nothing else. A game reaches it as data: `Compendium.engine_rules`."""
    return (assets.GENERATED / "engine.js").read_text(encoding="ascii")

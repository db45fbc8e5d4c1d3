"""vttbridge. The names in `__all__` and the command line are public; every submodule is private."""

from importlib import import_module
from typing import TYPE_CHECKING

from vttbridge.version import VERSION as __version__

__all__ = ["InputError", "InputWarning", "__version__", "build", "compile_compendium", "odds", "scores"]

if TYPE_CHECKING:
    from vttbridge.api import InputWarning, build, compile_compendium, odds, scores
    from vttbridge.problems import InputError
else:
    # On first use, so that a command can tune its process before the heavy imports.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module("vttbridge.problems" if name == "InputError" else "vttbridge.api"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})

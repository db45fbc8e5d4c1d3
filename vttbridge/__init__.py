"""vttbridge. The names in `__all__` and the command line are public; every submodule is private."""

from vttbridge.api import InputWarning, build, compile_compendium, odds, scores
from vttbridge.loading.problems import InputError
from vttbridge.version import VERSION as __version__

__all__ = ["InputError", "InputWarning", "__version__", "build", "compile_compendium", "odds", "scores"]

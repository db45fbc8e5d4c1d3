"""Settings for a process that is all ours. They count most during the imports, so this module has none of ours."""

import gc
import os
import sys


def tune() -> None:
    # Imports, loading and layout make millions of objects that live to the end, so collecting often only costs time.
    gc.set_threshold(400_000, 20, 20)
    # Or pydantic reads the metadata of every installed package, in search of plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    if sys.platform == "win32":
        import tempfile

        tempfile.tempdir = plain_temporary_folder()


def plain_temporary_folder() -> str:
    """On Windows, LevelDB and fontconfig cannot open a path with an accent, as a user's own temporary folder may have."""
    import tempfile

    usual = tempfile.gettempdir()
    if sys.platform != "win32" or usual.isascii():
        return usual
    # Any user may make a folder in these, and one that `tempfile` makes is theirs alone.
    for shared in (os.environ.get("PROGRAMDATA", ""), os.environ.get("SYSTEMROOT", "") + "\\Temp"):
        try:
            if shared and shared.isascii():
                tempfile.TemporaryDirectory(dir=shared).cleanup()
                return shared
        except OSError:
            continue
    return usual

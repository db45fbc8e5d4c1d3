"""Any file that vttbridge reads, as a node."""

from pathlib import Path

from vttbridge.loading import files, yaml_file
from vttbridge.loading.keys import Keys
from vttbridge.loading.nodes import Node
from vttbridge.loading.problems import Problems

YAML = (".yaml", ".yml", ".json")
READABLE = YAML


def read_document(path: Path, problems: Problems, keys: Keys | None = None) -> Node:
    return yaml_file.parse(files.read_text(path), str(path), problems)

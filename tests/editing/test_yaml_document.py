import json
import random

import pytest

from vttbridge.editing.yaml.document import YamlDocument
from vttbridge.editing.yaml.spans import plain
from vttbridge.problems import Problems, Unreadable, Where
from vttbridge.reading.formats import files, yaml_file
from vttbridge.reading.nodes import Mapping, Sequence

TEXT = """\
# Ma campagne
jeu:   mega   # le jeu
titre: 'Brume'
vide:
règles: {égalité: non,  code: 010}
base: &base
    bonus: 3 à 5
copie: *base
fils:
    <<: *base
    nom: Fils
armes:
- nom: Fouet  # claque
  notes: |
    Une ligne
    Deux

# La suite
- {nom: Dague, lourde}
"""
TYPED = ["no", "#1", "a: b", "{", "a\n  b\n\nc", "  x", "null", "~", "a :\xa0b", "- x", "'", '"', "é😀", "a, b", "*x"]
TYPED += ["010", "a #b", "\\", "a\u2028b", "a\tb", "x\n\xa0y", "", "---", "a\r\nb", "= 1 + x", "\x07", "[a]", "a:"]


def loaded(data, name):
    def as_plain(node):
        if isinstance(node, Mapping):
            return {key.text: as_plain(value) for key, value in node.pairs}
        return [as_plain(item) for item in node.items] if isinstance(node, Sequence) else node.text

    return as_plain(yaml_file.parse(files.decoded(data, Where())[0], name, Problems()))


@pytest.mark.parametrize(
    ("edit", "old", "new"),
    [
        (lambda one: one.set(("jeu",), "mage"), "mega ", "mage "),
        (lambda one: one.set(("titre",), "L'eau"), "'Brume'", "'L''eau'"),
        (lambda one: one.set(("vide", "a"), 1), "vide:\n", "vide:\n    a: 1\n"),
        (lambda one: one.set(("règles", "x"), "oui"), "010}", "010, x: oui}"),
        (lambda one: one.remove(("règles", "égalité")), "égalité: non,  ", ""),
        (lambda one: one.set(("fils", "bonus"), 2), "Fils\n", "Fils\n    bonus: 2\n"),
        (lambda one: one.set(("armes", 0, "notes"), "a\nb"), "|\n    Une ligne\n    Deux", "|-\n      a\n      b"),
        (lambda one: one.set(("armes", 1, "lourde"), "oui"), "lourde}", "lourde: oui}"),
        (lambda one: one.append(("armes",), {"nom": "Arc"}), "lourde}\n", "lourde}\n- {nom: Arc}\n"),
        (lambda one: one.remove(("armes", 1)), "- {nom: Dague, lourde}\n", ""),
        (lambda one: one.rename(("jeu",), "game"), "jeu: ", "game: "),
    ],
)
@pytest.mark.parametrize(("encoding", "line_end"), [("utf-8", "\n"), ("cp1252", "\r\n"), ("utf-16", "\r\n")])
def test_an_edit_changes_nothing_else(edit, old, new, encoding, line_end):
    document = YamlDocument(TEXT.replace("\n", line_end).encode(encoding), "a.yaml")
    edit(document)
    assert document.to_bytes() == TEXT.replace(old, new).replace("\n", line_end).encode(encoding)


@pytest.mark.parametrize("name", ["a.yaml", "a.json"])
def test_whatever_is_typed_loads_back_and_the_rest_stays(name):
    chance, original = random.Random(1), loaded(TEXT.encode(), "a.yaml")

    def value(depth=0):
        kind = chance.randrange(6 if depth < 2 else 4)
        if kind < 4:
            return "".join(chance.choices(TYPED, k=chance.choice([1, 1, 2])))
        return [value(depth + 1) for _ in range(2)] if kind == 4 else {f"k{chance.choice(TYPED)}k": value(depth + 1)}

    for _ in range(120):
        text = TEXT if name == "a.yaml" else json.dumps(original, indent=2)
        document, model = YamlDocument(text.encode(), name), json.loads(json.dumps(original))
        for _ in range(5):
            parent, path = model, ()
            while True:
                step = chance.choice([*parent, "new"] if isinstance(parent, dict) else range(len(parent)))
                child = parent.get(step) if isinstance(parent, dict) else parent[step]
                if isinstance(child, str) or not child or chance.random() < 0.3:
                    break
                parent, path = child, (*path, step)
            if child is not None and chance.random() < 0.3:
                document.remove((*path, step))
                del parent[step]
            else:
                document.set((*path, step), new := value())
                parent[step] = plain(new)
            assert loaded(document.to_bytes(), name) == model
        assert b"# Ma campagne" in document.to_bytes() if name == "a.yaml" else json.loads(document.to_bytes())


def test_a_letter_that_the_encoding_lacks_makes_the_file_utf_8():
    document = YamlDocument(TEXT.encode("cp1252"), "a.yaml")
    document.set(("jeu",), "Ωmega")
    assert document.to_bytes() == TEXT.replace("mega", "Ωmega").encode()


def test_a_new_file_and_one_of_several_documents():
    document = YamlDocument(None, "a.yaml")
    document.append((), {"name": "Bow", "traits": ["heavy"]})
    assert document.to_bytes() == b"- name: Bow\n  traits: [heavy]\n"
    document = YamlDocument(b"name: A\n---\nname: B # b\n", "a.yaml")
    document.remove((0,))
    document.set((0, "name"), "C")
    assert document.to_bytes() == b"---\nname: C # b\n"


def test_a_broken_file_is_refused():
    with pytest.raises(Unreadable):
        YamlDocument(b"a: [", "a.yaml")

import os

from vttbridge.editing.settings import settings_draft
from vttbridge.editing.snapshot import Snapshot


def test_settings_keep_the_gms_spellings_and_new_keys_follow_the_language(tmp_path):
    text = "jeu: mega  # le jeu\nTITRE: Brume\nlangue: fr\narbitrages: [Égalité: touche]\nsynonymes:\n  degats: bonus\n"
    (tmp_path / "campagne.yaml").write_text(text, encoding="utf-8")
    changes = {
        ("title",): "a: b",
        ("rulings", "tie"): "graze",
        ("synonyms", "Dégâts"): None,
        ("colours", "primary"): "#123456",
    }
    snapshot = Snapshot(tmp_path)
    draft = settings_draft(snapshot, changes)
    assert draft["campagne.yaml"].decode().replace(os.linesep, "\n") == (
        'jeu: mega  # le jeu\nTITRE: "a: b"\nlangue: fr\narbitrages: {Égalité: graze}\n'
        'couleurs:\n  principale: "#123456"\n'
    )
    assert snapshot.tried(draft).campaign.tables.rulings.tie == "graze"

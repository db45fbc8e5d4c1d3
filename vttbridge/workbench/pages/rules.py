"""House rules, with the odds before and after."""

from dataclasses import replace
from functools import lru_cache, partial
from typing import Literal

from vttbridge.analysis.encounter_report import tenths
from vttbridge.building.trial import Loaded
from vttbridge.editing.comparison import ORDINARY, Bout, fighters_of, tried_on_cast, without_house_rules
from vttbridge.editing.house_rules import Value, Word, faults_by_field, rules_draft
from vttbridge.editing.snapshot import Snapshot
from vttbridge.language import message
from vttbridge.model.compendium import Json
from vttbridge.workbench.cast_choices import cast_choices
from vttbridge.workbench.pairs import pair_of, pairs_of
from vttbridge.workbench.routing import Asked, Edit, Routes, Saved, Visit
from vttbridge.workbench.rule_fields import form_of

routes = Routes()


class Changed(Asked):
    changes: dict[str, Value | list[Word]] = {}


class Compared(Changed):
    attacker: str = ORDINARY
    defender: str = ORDINARY
    weapon: str = ""
    baseline: Literal["saved", "game"] = "saved"


class Saving(Changed, Edit):
    pass


@routes.get("/api/rules")
def form(visit: Visit) -> Json:
    snapshot = visit.workspace.current
    campaign = replace(snapshot.campaign, language=visit.language)
    return form_of(snapshot, campaign) | cast_choices(campaign, fighters_of(snapshot))


@routes.post("/api/rules/check")
def check(visit: Visit, asked: Changed) -> Json:
    snapshot = visit.workspace.current
    edited = _edited(snapshot, asked)
    errors = [problem for problem in edited.problems.found if not problem.is_warning]
    by_field = faults_by_field(snapshot, asked.changes, errors) if errors else {}
    on_cast = list(tried_on_cast(snapshot.campaign, edited.campaign)) if edited.campaign and asked.changes else []
    for problem in (one for one in on_cast if not one.is_warning):
        by_field |= {key: problem for key in asked.changes if key.startswith("formulas/") and key not in by_field}
    # Such as a table that can no longer be printed.
    known = {problem.text for problem in snapshot.loaded.problems.found}
    news = [problem for problem in _edited(snapshot, asked).problems.found if problem.text not in known]
    return {
        "byField": {key: problem.text[visit.language] for key, problem in by_field.items()},
        "faults": visit.faults(errors or [*on_cast, *news]),
    }


@routes.post("/api/rules/odds")
def odds(visit: Visit, asked: Compared) -> Json:
    before, after = _bouts(visit, asked)
    (old, old_out), (new, new_out), words = before.outcomes(), after.outcomes(), visit.words
    scores = []
    for side in ("attacker", "defender"):
        earlier, later = (dict(bout.scores(getattr(bout, side))) for bout in (before, after))
        rows = [
            {"label": label, "before": earlier.get(label, "–"), "after": value}
            for label, value in later.items()
            if earlier.get(label) != value
        ]
        scores += [{"name": getattr(after, side).name, "rows": rows}] if rows else []
    out = message("Puts {name} out", name=after.defender.name)[visit.language]
    return {
        "outcomes": pairs_of(words, old, new),
        "out": pair_of(words, out, old_out, new_out),
        "scores": scores,
    }


@routes.post("/api/rules/duel", unhurried=True)
def duel(visit: Visit, asked: Compared) -> Json:
    with visit.turn():
        before, after = _bouts(visit, asked)
        is_same, words = before is after, visit.words
        before, after = before.apart(), after.apart()
    old, old_rounds = before.duel()
    new, new_rounds = (old, old_rounds) if is_same else after.duel()
    names = [
        *(words("duel.wins", name=one.name) for one in (after.attacker, after.defender)),
        words("duel.both"),
        words("duel.stalemate"),
    ]
    rounds = dict.fromkeys(tenths(words, mean) for mean in (old_rounds, new_rounds))
    return {
        "endings": [pair_of(words, *row) for row in zip(names, old, new, strict=True) if row[1] or row[2]],
        "rounds": words("duel.rounds", rounds=" → ".join(rounds)),
    }


@routes.post("/api/rules")
def save(visit: Visit, edit: Saving) -> Saved:
    make = partial(rules_draft, changes=edit.changes)
    return visit.save(edit, make(visit.base(edit)), message("Saved the house rules."), remake=make)


def _edited(snapshot: Snapshot, asked: Changed) -> Loaded:
    return _tried(snapshot, tuple(rules_draft(snapshot, asked.changes).items())) if asked.changes else snapshot.loaded


@lru_cache(maxsize=2)
def _tried(snapshot: Snapshot, draft: tuple[tuple[str, bytes | None], ...]) -> Loaded:
    """The check, the odds and the duel all ask for the same."""
    return snapshot.tried(dict(draft), with_characters=False)


def _bouts(visit: Visit, asked: Compared) -> tuple[Bout, Bout]:
    snapshot = visit.workspace.current
    by_id = {one.id: one for one in fighters_of(snapshot)}

    def bout(loaded: Loaded) -> Bout:
        loaded.problems.raise_errors()
        assert loaded.campaign
        campaign = replace(loaded.campaign, language=visit.language)
        return Bout.of(campaign, by_id.get(asked.attacker), by_id.get(asked.defender), asked.weapon)

    after = bout(edited := _edited(snapshot, asked))
    baseline = without_house_rules(snapshot) if asked.baseline == "game" else snapshot.loaded
    return after if baseline is edited else bout(baseline), after

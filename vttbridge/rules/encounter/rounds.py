"""One round of the standard encounter, in many fights side by side. An array has a row a fight, and a column a fighter."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from vttbridge.rules.encounter.arrays import HALF, Flags, Numbers, Shares, nth_bit
from vttbridge.rules.encounter.cast import USUAL
from vttbridge.rules.encounter.results import Setting
from vttbridge.rules.encounter.tables import Tables
from vttbridge.rules.encounter.turns import HELP, Act


@dataclass
class Field:
    """Who fights, and what they have done so far. A side's able fighters are the bits of one number."""

    tables: Tables
    setting: Setting
    # The states that they entered in, and how many of them are of the party.
    starts: list[int]
    party: int
    random: np.random.Generator
    harm: Shares = field(init=False)
    felled: Shares = field(init=False)

    def __post_init__(self) -> None:
        count = len(self.starts)
        self.harm, self.felled = np.zeros(count), np.zeros(count)
        self.columns = range(self.party), range(self.party, count)
        self.side, self.first_column = np.repeat([0, 1], list(map(len, self.columns))), np.array([0, self.party])
        self.bit = 1 << np.array([*range(self.party), *range(count - self.party)], np.int64)
        self.spreads = np.array([aim == "spread" for aim in self.setting.aims])

    @cached_property
    def _declarations(self) -> list[list[tuple[int, int]]]:
        """For each fighter: each stance that some enemies call for, with their bits, in their order."""
        cast = self.tables.cast
        who, lists = [cast.states[start].who for start in self.starts], list[list[tuple[int, int]]]()
        for column, own in enumerate(who):
            found: list[tuple[int, int]] = []
            lists.append(found)
            for enemy in self.columns[1 - self.side[column]]:
                stance, bits = cast.declared(own, who[enemy]), int(self.bit[enemy])
                if found and found[-1][0] == stance:
                    bits |= found.pop()[1]
                if stance != USUAL:
                    found.append((stance, bits))
        return lists

    def standing(self, states: Numbers) -> Numbers:
        bits: Numbers = np.add.reduceat(self.tables.able[states] * self.bit, self.first_column, axis=1)
        return bits

    def declared(self, standing: Numbers) -> Numbers:
        stances = np.full((len(standing), len(self.starts)), USUAL, np.int64)
        for column, declarations in enumerate(self._declarations):
            for stance, bits in reversed(declarations):
                stances[standing[:, 1 - self.side[column]] & bits != 0, column] = stance
        return stances

    def picked(self, actors: Numbers, enemies: Numbers) -> Numbers:
        """One of the enemies' bits for each actor, as a column."""
        ranks = (self.random.random(len(actors)) * np.bitwise_count(enemies)).astype(np.int64) * self.spreads[actors]
        columns: Numbers = self.first_column[1 - self.side[actors]] + nth_bit(
            enemies, ranks, max(map(len, self.columns))
        )
        return columns


class Round:
    """It changes `states`. Fighters with the same initiative each see the fight as it was before any of them acted."""

    def __init__(self, field: Field, states: Numbers) -> None:
        self._field, self._tables, self._width = field, field.tables, states.shape[1]
        self._blocks, self._is_whole = field.tables.cast.engine.program["blocks"], field.tables.cast.rules.is_whole
        self._states, self._seen = states, states.copy()
        self._standing = field.standing(states)
        self._standing_seen = self._standing.copy()
        self._declared = field.declared(self._standing)
        self._stances = self._declared.copy()

    def play(self) -> None:
        self.for_all("start of round")
        initiative = self._initiatives()
        order = np.argsort(-initiative, axis=1, kind="stable")
        ranked = np.take_along_axis(initiative, order, axis=1)
        del initiative
        then, standing_then = self._states.copy(), self._standing.copy()
        tied, was_tied = np.zeros(len(order), bool), np.zeros(len(order), bool)
        for turn in range(self._width):
            takes_part = ranked[:, turn] > -HALF
            if not takes_part.any():
                break
            for flags, states, standing in (
                (was_tied & ~tied, self._states, self._standing),
                (tied, then, standing_then),
            ):
                rows = np.flatnonzero(flags)
                self._seen[rows], self._standing_seen[rows] = states[rows], standing[rows]
            goes_on = takes_part & (ranked[:, turn] == ranked[:, turn + 1] if turn + 1 < self._width else False)
            rows = np.flatnonzero(goes_on & ~tied)
            then[rows], standing_then[rows] = self._states[rows], self._standing[rows]
            fights = np.flatnonzero(takes_part & (self._standing_seen[:, 0] != 0) & (self._standing_seen[:, 1] != 0))
            self._turn(fights, order[fights, turn])
            was_tied, tied = tied, goes_on
        self._seen[:], self._standing_seen[:] = self._states, self._standing
        self.for_all("end of round", np.flatnonzero(self._standing.min(axis=1) > 0))

    def _initiatives(self) -> Numbers:
        """Those who have none go last, so that the round may end before their turns."""
        tables, random = self._tables, self._field.random
        urns = tables.initiative[self._states]
        drawn = np.where(urns < 0, -HALF, tables.initiatives.at(np.maximum(urns, 0), random.random(urns.shape)))
        # A card is not put back, while the deck lasts.
        decks = tables.deck[self._states] if self._is_whole else np.zeros((1, self._width), np.int64)
        for column in np.flatnonzero(decks.any(axis=0)).tolist():
            rows = np.flatnonzero(decks[:, column] > column)
            while (
                rows := rows[
                    ((drawn[rows, :column] == drawn[rows, column, None]) & (decks[rows, :column] > 0)).any(axis=1)
                ]
            ).size:
                drawn[rows, column] = tables.initiatives.at(urns[rows, column], random.random(rows.size))
        return drawn

    def for_all(self, block: str, fights: Numbers | None = None, columns: range | None = None) -> None:
        fights = np.arange(len(self._states)) if fights is None else fights
        for column in columns or range(self._width):
            self._on_self(block, fights, np.full(len(fights), column))

    def _on_self(self, block: str, fights: Numbers, actors: Numbers) -> None:
        if block in self._blocks:
            living = self._tables.dead[self._seen[fights, actors]] == 0
            acts = np.full(living.sum(), self._tables.cast.acts.number(Act(block, on="self")))
            self._act(fights[living], actors[living], acts, actors[living])

    def _is_able(self, fights: Numbers, columns: Numbers) -> Flags:
        able: Flags = self._standing_seen[fights, self._field.side[columns]] & self._field.bit[columns] != 0
        return able

    def _enemies(self, fights: Numbers, actors: Numbers) -> Numbers:
        bits: Numbers = self._standing_seen[fights, 1 - self._field.side[actors]]
        return bits

    def _turn(self, everyone: Numbers, columns: Numbers) -> None:
        self._on_self("start of turn", everyone, columns)
        able = self._is_able(everyone, columns) & (self._enemies(everyone, columns) != 0)
        fights, actors = everyone[able], columns[able]
        if fights.size:
            targets = self._field.picked(actors, self._enemies(fights, actors))
            if self._is_whole:
                self._follow(fights, actors, targets, self._plans(fights, actors, targets))
            else:
                self._act(fights, actors, np.full(fights.size, self._tables.cast.acts.number(Act("attack"))), targets)
        if self._is_whole:
            self._on_self("end of turn", everyone, columns)
            if self._tables.cast.has_lasting:
                self._put(
                    everyone,
                    columns,
                    *(self._tables.ticked(one[everyone, columns]) for one in (self._states, self._seen)),
                )

    def _plans(self, fights: Numbers, actors: Numbers, targets: Numbers) -> Numbers:
        """Where an ally is helped, they become the target."""
        tables, field = self._tables, self._field
        own = self._seen[fights, actors]
        caught = np.minimum(field.setting.area, np.bitwise_count(self._enemies(fights, actors))).astype(np.int64)
        enemies = self._seen[fights, targets], self._stances[fights, targets]
        plans = tables.turns((own, self._declared[fights, actors]), enemies, caught)
        if HELP not in self._blocks:
            return plans
        views, willing = tables.helpers(own, np.arange(len(tables.cast.states)))
        for column in reversed(range(self._width)):
            rows = willing[(field.side[actors[willing]] == field.side[column]) & (actors[willing] != column)]
            allies = self._seen[fights[rows], column]
            helps = tables.helps(views[rows], allies) * (1 - tables.dead[allies])
            plans[rows[helps > 0]], targets[rows[helps > 0]] = helps[helps > 0], column
        return plans

    def _follow(self, fights: Numbers, actors: Numbers, targets: Numbers, plans: Numbers) -> None:
        tables, lengths = self._tables, self._tables.length[plans]
        for position in range(int(lengths.max())):
            rows = np.flatnonzero(lengths > position)
            if position:
                rows = rows[
                    self._is_able(fights[rows], actors[rows]) & (self._enemies(fights[rows], actors[rows]) != 0)
                ]
            acts = tables.act_of(plans[rows], position)
            if position:
                lost = rows[(tables.on_enemy[acts] == 1) & ~self._is_able(fights[rows], targets[rows])]
                targets[lost] = self._field.picked(actors[lost], self._enemies(fights[lost], actors[lost]))
            self._act(
                fights[rows], actors[rows], acts, np.where(tables.on_self[acts] == 1, actors[rows], targets[rows])
            )

    def _act(self, fights: Numbers, actors: Numbers, acts: Numbers, targets: Numbers) -> None:
        if not fights.size:
            return
        tables, field = self._tables, self._field
        own = self._seen[fights, actors], self._declared[fights, actors]
        # The first targets, then the further ones of each area.
        rows = np.arange(fights.size)
        struck, wide = [(rows, targets)], np.flatnonzero(tables.is_area[acts]) if self._is_whole else rows[:0]
        left = self._enemies(fights[wide], actors[wide]) & ~field.bit[targets[wide]]
        while len(struck) < field.setting.area and (left != 0).any():
            wide, left = wide[left != 0], left[left != 0]
            struck.append((wide, others := field.picked(actors[wide], left)))
            left &= ~field.bit[others]
        shared = [field.random.random(fights.size)] if struck[1:] else None
        for at, (rows, columns) in enumerate(struck):
            some = fights[rows] if at else fights
            cells = some, columns
            blows = tables.blows(acts[rows], (own[0][rows], own[1][rows]), (self._seen[cells], self._stances[cells]))
            outcomes = tables.throws.outcomes_from(tables.start.array[blows], field.random, shared, rows)
            self._stances[cells] = tables.stance_after.array[blows]
            mine, theirs = tables.effects(blows, outcomes)
            if not at and self._is_whole:
                self._apply(fights, actors, mine, actors)
            self._apply(some, columns, theirs, actors[rows])

    def _apply(self, fights: Numbers, columns: Numbers, effects: Numbers, actors: Numbers) -> None:
        tables, field, rows = self._tables, self._field, np.flatnonzero(effects)
        fights, columns, effects, actors = fights[rows], columns[rows], effects[rows], actors[rows]
        old, seen = self._states[fights, columns], self._seen[fights, columns]
        new, apart = tables.after(old, effects), np.flatnonzero(old != seen)
        new_seen = new.copy()
        new_seen[apart] = tables.after(seen[apart], effects[apart])
        self._put(fights, columns, new, new_seen)
        is_enemy = field.side[actors] != field.side[columns]
        field.harm += np.bincount(actors, (tables.health[old] - tables.health[new]) * is_enemy, self._width)
        field.felled += np.bincount(actors, (tables.able[old] - tables.able[new]) * is_enemy, self._width)

    def _put(self, fights: Numbers, columns: Numbers, new: Numbers, new_seen: Numbers) -> None:
        sides, bits = self._field.side[columns], self._field.bit[columns]
        for states, standing, values in (
            (self._states, self._standing, new),
            (self._seen, self._standing_seen, new_seen),
        ):
            states[fights, columns] = values
            standing[fights, sides] = standing[fights, sides] & ~bits | bits * self._tables.able[values]

// From the campaign's characters to fighters, and from fighters to what the engine takes.
import type { Action, Carried, Character, Condition, Fields } from "../../engine";
import { attempt, engine, own, page, rules, type Sheet } from "../page";
import { type Add, newId } from "./events";
import type { Fight, Fighter } from "./state";
import { itemsOf } from "./supplies";
import { woundsOf } from "./wounds";

export const writtenOf = (sheet: Sheet): Fields => woundsOf(own(page.stories, sheet.id)?.written ?? sheet);

function alike(sheet: Sheet): Sheet[] {
  const nameless = (one: Sheet) => JSON.stringify({ ...one, ...woundsOf({}), id: "", name: "" });
  const wanted = nameless(sheet);
  return page.characters.filter((one) => nameless(one) === wanted);
}

export function joining(sheet: Sheet): Add {
  const twins = alike(sheet).flatMap(({ id }) => (id === sheet.id ? [] : [id]));
  const side = sheet.role === "pc" ? "players" : "opponents";
  return { type: "add", key: newId(), side, sheet, written: writtenOf(sheet), twins };
}

/** By id or, since a new name may change the id, the one new character who differs in nothing else. */
export function knownAs({ sheet, written, twins }: Add): Sheet | undefined {
  if (!written) return undefined;
  const byId = page.characters.find(({ id }) => id === sheet.id);
  if (byId) return byId;
  const renamed = alike(sheet).filter(({ id }) => !twins.includes(id));
  return renamed.length === 1 ? renamed[0] : undefined;
}

/** By character, the fighter whose wounds are that character's own: the first who has not left. */
export function bearersOf({ fighters }: Fight): Map<string, Fighter> {
  const ranked = fighters.toSorted((one, other) => Number(one.gone) - Number(other.gone)).toReversed();
  return new Map(ranked.flatMap((one) => (one.known && own(page.stories, one.known.id) ? [[one.known.id, one]] : [])));
}

export function bodyOf({ sheet, name, round, conditions }: Fighter): Character {
  const statuses = conditions.map(({ id }) => id);
  return engine.inFight(rules, { ...sheet, name }, round, statuses);
}

export const conditionOf = (body: Character): Condition => attempt(() => engine.condition(rules, body), "able");
export const isAble = (fighter: Fighter) => conditionOf(bodyOf(fighter)) === "able";
export const portraitOf = ({ known }: Fighter) => (known && own(page.portraits, known.id)) || "";

/** A weapon is kept by a key, which outlasts a change of order in the character's file. */
export interface Arm {
  key: string;
  weapon: Carried;
}

export function carriedBy({ sheet }: Fighter, kind = "weapons"): Arm[] {
  const weapons = itemsOf(sheet, kind);
  const hands =
    kind !== "weapons" || weapons.some(({ entry }) => entry.id === rules.bare_hands.entry.id) ? [] : [rules.bare_hands];
  return [...weapons, ...hands].map((weapon, position, all) => {
    const earlier = all.slice(0, position).filter(({ entry }) => entry.id === weapon.entry.id).length;
    return { key: earlier ? `${weapon.entry.id}#${earlier}` : weapon.entry.id, weapon };
  });
}

export function lendableTo(fighter: Fighter): Arm[] {
  const carried = new Set(carriedBy(fighter).map(({ key }) => key));
  return page.weapons.map((weapon) => ({ key: weapon.entry.id, weapon })).filter(({ key }) => !carried.has(key));
}

export function armOf(fighter: Fighter, key = fighter.weapon): Arm {
  const arms = [...carriedBy(fighter), ...lendableTo(fighter)];
  return arms.find((arm) => arm.key === key) ?? arms[0];
}

/** The items that suit an action other than the attack. */
export function armsFor(fighter: Fighter, { id, kind }: Action): Arm[] {
  const suits = ({ weapon }: Arm) =>
    attempt(() => engine.actionsWith(rules, kind ?? "", weapon), []).some((one) => one.id === id);
  return kind ? carriedBy(fighter, kind).filter(suits) : [];
}

export const actionsOf = (fighter: Fighter) =>
  rules.gameActions.filter((one) => !one.kind || one.id === "attack" || armsFor(fighter, one).length);

/** Undefined for an action that takes none. */
export function armFor(fighter: Fighter, action = "attack", key?: string): Arm | undefined {
  if (action === "attack") return armOf(fighter, key);
  const defined = engine.actionOf(rules, action);
  const arms = defined ? armsFor(fighter, defined) : [];
  return arms.find((arm) => arm.key === (key || fighter.weapon)) ?? arms[0];
}

/** A score that no group has is 0. */
export function scoreOf(sheet: Character, group: string, id: string): number {
  return Number(own((group ? (sheet[group] ?? {}) : sheet) as Fields, id) ?? 0);
}

// What play changes besides wounds, each under a path such as `weapons/pistol/1/fired`. `vttbridge/model/supplies.py` has the same.
import type { Carried, Character, Fields, Option } from "../../engine";
import { engine, own, rules } from "../page";
import { named, numeral, say } from "../words";

export interface Supply {
  path: string;
  field: Option & { needs?: string | null };
  value: unknown;
  item?: Carried;
}

export const subjectOf = (character: string, path: string) => (path ? `${character}|${path}` : character);
export const pathIn = (subject: string) => subject.split("|")[1] ?? "";
export const itemsOf = (sheet: Character, kind: string) => (own(sheet, kind) ?? []) as Carried[];

export function placeOf(sheet: Character, kind: string, position: number): string {
  const ids = itemsOf(sheet, kind).map(({ entry }) => entry.id);
  return `${kind}/${ids[position]}/${ids.slice(0, position + 1).filter((id) => id === ids[position]).length}`;
}

/** A wound's field has a path too, as actions change both alike. */
export function fieldAt(path: string): Option | undefined {
  const parts = path.split("/");
  const fields =
    parts.length > 1 ? own(rules.supplyFields, parts[0]) : [...rules.wound_fields, ...(rules.supplyFields[""] ?? [])];
  return fields?.find(({ id }) => id === parts.at(-1));
}

export function suppliesOf(sheet: Character): Supply[] {
  return Object.entries(rules.supplyFields).flatMap(([kind, fields]): Supply[] => {
    if (!kind) return fields.map((field) => ({ path: field.id, field, value: sheet[field.id] ?? field.default }));
    return itemsOf(sheet, kind).flatMap((item, position) =>
      fields
        .filter(({ needs }) => !needs || item.entry[needs])
        .map((field) => ({
          path: `${placeOf(sheet, kind, position)}/${field.id}`,
          field,
          item,
          value: item[field.id] ?? field.default,
        })),
    );
  });
}

export const suppliesByPath = (sheet: Character): Fields =>
  Object.fromEntries(suppliesOf(sheet).map(({ path, value }) => [path, value]));

function withValue<Body extends Character>(body: Body, [path, value]: [string, unknown]): Body {
  const [field, kind] = [fieldAt(path), path.split("/")[0]];
  if (!field || kind === path) return field ? { ...body, [path]: value } : body;
  const isIt = (position: number) => `${placeOf(body, kind, position)}/${field.id}` === path;
  return { ...body, [kind]: itemsOf(body, kind).map((item, at) => (isIt(at) ? { ...item, [field.id]: value } : item)) };
}

/** A path that the character does not have changes nothing. */
export const withValues = <Body extends Character>(sheet: Body, values: Fields): Body =>
  Object.entries(values).reduce(withValue, sheet);

export function shiftedAt<Body extends Character>(sheet: Body, path: string, from: unknown, to: unknown): Body {
  const now = own(suppliesByPath(sheet), path) ?? own(sheet, path) ?? fieldAt(path)?.default;
  return withValues(sheet, { [path]: engine.shifted(now, from, to, fieldAt(path)) });
}

export function labelAt(sheet: Character, path: string): string {
  const item = suppliesOf(sheet).find((one) => one.path === path)?.item;
  return (item ? `${named(item.entry)} · ` : "") + say(`fields.${path.split("/").at(-1)}`);
}

export function valueText(path: string, value: unknown): string {
  if (typeof value === "boolean") return say(value ? "answers.yes" : "answers.no");
  if (typeof value === "number") return numeral(value);
  const source = fieldAt(path)?.source ?? "";
  const entries = (own(rules, source) ?? []) as Carried["entry"][];
  const nameOf = (id: unknown) => entries.filter((entry) => entry.id === id).map(named)[0] ?? say(`${source}.${id}`);
  return [value ?? []].flat().map(nameOf).join(", ") || "–";
}

// What the server says of characters.
import type { Fault } from "../api";

export interface Choice {
  id: string;
  name: string;
}

/** `id` is its entry’s. Only an item with a definition of its own has a `name`. */
export type Item = Record<string, string>;
export type Value = string | string[] | Item[];
/** By a field's key, such as `name` or `skills/shooting`. Numbers are as they were typed. */
export type Values = Record<string, Value>;

export interface FormField {
  key: string;
  label: string;
  kind: "line" | "prose" | "lines" | "number" | "flag" | "choice" | "entries" | "items" | "computed";
  low?: number | null;
  high?: number | null;
  dots?: number;
  /** What counts where it is left empty. */
  usual?: string;
  choices?: Choice[];
  /** Of each item. */
  parts?: FormField[];
  /** Of such a part: the entries that have a use for it, unless all do. */
  only?: string[];
}

export interface Section {
  id: string;
  title: string;
  hint?: string;
  fields: FormField[];
  columns?: { head: string; fields: FormField[] }[];
  /** What a field of the GM's own is like here. Its name is added to this key. */
  own?: FormField;
}

export interface Source {
  text: string;
  /** What the spreadsheet says, where an edit stands over it. */
  was?: { value: Value; text: string };
}

/** One change to their wounds. `left` is how it leaves them, with all those before it. */
export interface Happened {
  id: string;
  at: number | null;
  what: string;
  file: string;
  before: string;
  after: string;
  left: string;
  state: "counts" | "back" | "overruled";
}

export interface Whole {
  id: string;
  name: string;
  sections: Section[];
  values: Values;
  /** Where the character comes from, and the values that come from elsewhere. */
  origin: string;
  sources: Record<string, Source>;
  story: Happened[];
  encounters: string[];
  scores: Derived;
}

export interface Derived {
  condition: string;
  groups: { title: string; scores: { key: string; label: string; text: string }[] }[];
  heads: string[];
  weapons: { id: string; name: string; figures: string[] }[];
  /** The campaign's computed fields, by key. */
  computed: Record<string, string>;
  /** The figures of what they carry, by `weapons/ID` or `armour/ID`. */
  facts: Record<string, string>;
}

export interface Trial {
  /** Null where there is an error. */
  scores: Derived | null;
  faults: (Fault & { key: string })[];
}

export interface Form {
  whole: Whole;
  changes: Values;
  faults: Trial["faults"];
  derived: Derived;
  value(key: string): Value;
  set(key: string, value: Value): void;
}

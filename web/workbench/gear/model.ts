// A table of entries, with the GM's unsaved changes on top of it.
import type { Fault } from "../api";
import { message } from "../words";

/** The id of a kind. */
export type Table = string;
export type Plain = string | boolean;
type Source = "game" | "file" | "sheet" | "edit" | "default";

export interface Cell {
  value: Plain;
  source: Source;
  place: string;
  /** What reverting gives. */
  under: Cell | null;
}

export interface Column {
  key: string;
  label: string;
  kind: "flag" | "choice" | "short" | "text";
  choices: [string, string][];
  isNeeded: boolean;
}

export interface Row {
  id: string;
  source: Source | "new";
  place: string;
  cells: Record<string, Cell | undefined>;
}

export interface Listing {
  columns: Column[];
  details: Column[];
  ownColumns: string[];
  privateColumns: string[];
  rows: Row[];
  count: number;
  page: number;
  pages: number;
  removed: { id: string; name: string }[];
}

export interface RowChanges {
  /** Null reverts. */
  cells?: Record<string, Plain | null>;
  upload?: string;
  action?: "delete" | "restore";
  /** As it was saved, so that the row can be named from another page. */
  name?: string;
}

export type Changes = Record<string, RowChanges>;
export type RowFaults = Record<string, Fault[] | undefined>;

export const OWN = "extra.";
export const isNew = (id: string) => id.startsWith("+");
export const newRow = (id: string): Row => ({ id, source: "new", place: "", cells: {} });
export const ownColumn = (label: string): Column => ({
  key: OWN + label,
  label,
  kind: "text",
  choices: [],
  isNeeded: false,
});

export function valueIn(row: Row, changes: RowChanges | undefined, key: string): Plain {
  const typed = changes?.cells?.[key];
  return (typed === null ? row.cells[key]?.under?.value : (typed ?? row.cells[key]?.value)) ?? "";
}

export const nameOf = (row: Row, changes?: RowChanges) => String(valueIn(row, changes, "name")) || message("New entry");

/** It holds only what differs from the files. */
export function changed(all: Changes, row: Row, more: RowChanges): Changes {
  const merged = { ...all[row.id], ...more, name: String(row.cells.name?.value ?? "") };
  const cells = Object.entries({ ...all[row.id]?.cells, ...more.cells }).filter(
    ([key, value]) => value === null || (value || "") !== (row.cells[key]?.value || ""),
  );
  const isKept = isNew(row.id) || cells.length > 0 || merged.upload || merged.action;
  return isKept ? { ...all, [row.id]: { ...merged, cells: Object.fromEntries(cells) } } : without(all, row.id);
}

export const without = (all: Changes, id: string): Changes =>
  Object.fromEntries(Object.entries(all).filter(([key]) => key !== id));

export function originOf({ source, place }: Pick<Row, "source" | "place">): string {
  if (source === "new") return message("Not saved yet");
  if (source === "game") return message("From the game’s own table");
  if (source === "default") return message("Not given: this is the default");
  if (source === "edit") return message("Edited here, and kept in {place}", { place });
  return message("From {place}", { place });
}

export function shown(column: Column, value: Plain): string {
  if (column.kind === "flag") return value ? message("yes") : message("no");
  return column.choices.find(([id]) => id === value)?.[1] ?? (String(value) || "–");
}

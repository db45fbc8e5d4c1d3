// What the server says of some tables, and what the GM may change of it.
/** The id of a kind, or `characters`. */
export type Table = string;
export type Option = [value: string, label: string];

export interface Said {
  message: string;
  isWarning: boolean;
}

export interface Meaning {
  how: "same" | "like" | "new" | "unknown";
  to: string;
  fields: Record<string, string>;
  /** Of a column. With no `to`, this is all that the GM says of it. */
  audience?: "" | "public" | "private";
}

export interface Column {
  /** Empty where it has no header. */
  id: string;
  title: string;
  key: string;
  isGuess: boolean;
  isOverruled: boolean;
  isPrivate: boolean;
  canBePrivate: boolean;
  reason: string;
  faults: Said[];
}

export interface Cell {
  at: number;
  address: string;
  text: string;
  /** As the file has it. */
  was: string;
  isMended: boolean;
  faults: Said[];
}

export interface Row {
  number: number;
  label: string;
  faults: Said[];
  cells: Cell[];
  isLeftOut: boolean;
  /** How a mend names it, and how one leaves it out. Null while the table has no header. */
  named: object | null;
  whole: object | null;
}

/** By the place that each one mends. */
export type Mends = Record<string, { now?: string; undoes: boolean }>;

export interface Grid {
  id: string;
  file: string;
  sheet: string | null;
  table: Table;
  columns: Column[];
  rows: Row[];
  count: number;
  faultyCount: number;
  page: number;
  pages: number;
}

export interface Word {
  id: string;
  word: string;
  among: string;
  isGuess: boolean;
  meaning: Meaning;
}

export interface WordOptions {
  same: Option[];
  canBeLike: boolean;
  /** Of a new entry, where the word could be one. */
  fields: { key: string; label: string; options: Option[] | null }[] | null;
}

export interface Review {
  grids: Grid[];
  columnOptions: Record<Table, { label: string; options: Option[] }[]>;
  words: Word[];
  wordOptions: Record<string, WordOptions>;
}

export interface Choices {
  meanings: Record<string, Meaning>;
}

export type Views = Record<string, { page: number; onlyFaulty: boolean }>;

/** What the grids and the words of a page share. */
export interface Desk {
  review: Review;
  choices: Choices;
  choose(changes: Partial<Choices>): void;
  mendsOf(file: string): Mends;
  setMends(file: string, mends: Mends): void;
  views: Views;
  setViews(views: Views): void;
}

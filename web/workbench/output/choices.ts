// What can be made, as the server lists it, and what the GM has ticked. The browser remembers that for each campaign.
import { bench, update } from "../bench";

export interface Choice {
  id: string;
  label: string;
}

export interface Subject {
  isUsual: boolean;
  id: string;
  name: string;
  isSecret: boolean;
  /** The heading that it stands under, if any. */
  group: string;
  /** The names of the characters who carry it. */
  carriers: string[];
}

export interface Printable {
  id: string;
  title: string;
  advice: string;
  isSecret: boolean;
  isInUsualKit: boolean;
  /** Its subjects share their paper. Otherwise a kit has a file for each. */
  isOneFile: boolean;
  /** One with no choices is a box to tick. */
  options: (Choice & { choices: Choice[]; usual: string | boolean })[];
  subjects: Subject[] | null;
}

export interface Offer {
  language: string;
  paper: string;
  documents: Printable[];
  exports: { id: string; title: string; hint: string }[];
  systems: Choice[];
  foundryFolders: string[];
}

/** By key, such as `cards`, `sheet subject maelle` or `screen option panels`. Only what the GM has changed. */
type Chosen = Record<string, string | boolean | undefined>;

const storageKey = () => `vttbridge-output ${bench.campaign?.key}`;
export const chosen = (): Chosen => JSON.parse(localStorage.getItem(storageKey()) ?? "{}");

export function choose(changes: Chosen): void {
  localStorage.setItem(storageKey(), JSON.stringify({ ...chosen(), ...changes }));
  update();
}

export const optionKey = (printable: Printable, id: string) => `${printable.id} option ${id}`;
export const subjectKey = (printable: Printable, { id }: Subject) => `${printable.id} subject ${id}`;
export const isInKit = (printable: Printable) => Boolean(chosen()[printable.id] ?? printable.isInUsualKit);

/** What goes to players leaves out the GM's own characters, unless they are ticked or there are no others. */
export function subjectsOf(printable: Printable): Subject[] {
  const [all, ticks] = [printable.subjects ?? [], chosen()];
  const isGmsOwn = printable.isSecret || all.every(({ isSecret }) => isSecret);
  return all.filter(
    (subject) => ticks[subjectKey(printable, subject)] ?? (subject.isUsual && (isGmsOwn || !subject.isSecret)),
  );
}

export function tickOnly(printable: Printable, isWanted: (subject: Subject) => boolean): void {
  choose(Object.fromEntries((printable.subjects ?? []).map((one) => [subjectKey(printable, one), isWanted(one)])));
}

export const isEmpty = (printable: Printable) => printable.subjects !== null && !subjectsOf(printable).length;

export function orderOf(printable: Printable, subjects = subjectsOf(printable)) {
  const ticks = chosen();
  const options = Object.fromEntries(printable.options.map(({ id }) => [id, ticks[optionKey(printable, id)]]));
  return { document: printable.id, subjects: subjects.map(({ id }) => id), options };
}

export function style() {
  const { language, paper, inkSaver } = chosen();
  return { language, paper, ink_saver: inkSaver };
}

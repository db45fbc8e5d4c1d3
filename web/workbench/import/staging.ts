// The files that wait to be imported. One may be dropped on any page.
import { faultOf, Refusal, upload } from "../api";
import { bench, complain, go, place, update } from "../bench";
import { draftOf } from "../drafts";
import { message } from "../words";
import { droppedFiles } from "./dropped";
import type { Choices, Mends } from "./review";

export interface StagedFile {
  id: string;
  name: string;
  tables?: Record<string, string>;
  replaces?: boolean;
  mends?: Mends;
}

export interface Staging extends Choices {
  files: StagedFile[];
  /** By the id of each record that a newer file no longer has. */
  fates?: Record<string, { how: string; to: string }>;
}

const MOST_FILES = 100;

/** Dropped on the start page: they wait for the campaign that is made or opened next. */
export const earlyFiles: File[] = [];

export const staging = () => draftOf<Staging>("import", { files: [], meanings: {} });

export function restage(changes: Partial<Staging>): void {
  const draft = staging();
  if (changes.files?.length === 0) draft.discard();
  else draft.set({ ...draft.changes, ...changes });
}

export const isPack = ({ name }: File) => /\.zip$/i.test(name);

/** A file that is dropped again, once mended, takes the place of the one of its name that was waiting. */
export async function importFiles(files: File[]): Promise<void> {
  const isAtStart = !bench.campaign || place()[0] === "start";
  if ((isAtStart ? earlyFiles : staging().changes.files).length + files.length > MOST_FILES) {
    throw new Refusal([faultOf(message("Import at most {most} files at a time.", { most: MOST_FILES }))]);
  }
  if (isAtStart) {
    earlyFiles.push(...files);
    return update();
  }
  const pack = files.find(isPack);
  if (pack) return go("share", (await upload(pack, pack.name)).id);
  const results = await Promise.allSettled(files.map((file) => upload(file, file.name)));
  const uploads = results.flatMap((result) => (result.status === "fulfilled" ? [result.value] : []));
  if (uploads.length) {
    const waiting = staging().changes.files;
    const kept = waiting.filter(({ name }) => !uploads.some((one) => one.name === name));
    const added = uploads.map((one) => ({ ...waiting.find(({ name }) => name === one.name), ...one }));
    restage({ files: [...kept, ...new Map(added.map((one) => [one.id, one])).values()] });
    go("import");
  }
  const failed = results.find((result) => result.status === "rejected");
  if (failed) throw failed.reason;
}

export function importCells(text: string): Promise<void> {
  const stem = message("pasted cells");
  const names = staging().changes.files.map(({ name }) => name);
  let name = `${stem}.tsv`;
  for (let number = 2; names.includes(name); number++) name = `${stem} ${number}.tsv`;
  return importFiles([new File([text], name)]);
}

const bringsFiles = (event: DragEvent) => Boolean(event.dataTransfer?.types.includes("Files"));
const showDrag = (isOver: boolean) => document.documentElement.classList.toggle("drags-files", isOver);

/** Left to itself, a browser leaves the page to show a dropped file. */
export function takeDrops(): void {
  addEventListener("dragover", (event) => {
    if (!bringsFiles(event)) return;
    showDrag(!event.defaultPrevented);
    event.preventDefault();
  });
  addEventListener("dragleave", (event) => event.relatedTarget || showDrag(false));
  addEventListener("drop", () => showDrag(false), { capture: true });
  addEventListener("drop", (event) => {
    if (event.defaultPrevented || !event.dataTransfer || !bringsFiles(event)) return;
    event.preventDefault();
    droppedFiles(event.dataTransfer, MOST_FILES).then(importFiles).catch(complain);
  });
  addEventListener("paste", (event) => {
    const isTyping = event.target instanceof Element && event.target.closest("input, textarea");
    if (place()[0] !== "import" || isTyping || !event.clipboardData) return;
    // A spreadsheet also offers its cells as a picture.
    const text = event.clipboardData.getData("text/plain");
    const files = [...event.clipboardData.files];
    if (/\n./.test(text) || (text.trim() && !files.length)) importCells(text).catch(complain);
    else if (files.length) importFiles(files).catch(complain);
  });
}

// Keeps the fights in the campaign's folder, when the workbench serves the page. The folder is the truth: the
// browser's storage holds only the fight on screen, and what has not reached the folder yet.
import { takeToken, token } from "../../shared/token";
import { changesIn } from "../model/changes";
import { merged } from "../model/log";
import { type Folder, page } from "../page";
import { say } from "../words";
import { fileOf } from "./files";
import { filed, learn, noteFiled, stepsFiled } from "./folder";
import { onScreen, recount, session, takeFolder } from "./session";
import { forget, HOME, type Kept, stored } from "./shelf";

const PAUSE_MILLISECONDS = 200;
const RETRY_MILLISECONDS = 2000;

export const sync = { problem: "", isOutdated: false, takenOutBefore: "" };
let tick = page.workbench?.folder.tick;
let redraw = () => {};
let queue: Promise<unknown> = Promise.resolve();
let timer: number | undefined;

const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** The one on screen is among them even where the browser refuses to store it. */
function held(): Kept[] {
  const shown = onScreen();
  return [...stored().filter(({ id, home }) => home === HOME && id !== shown.id), shown];
}

function isUnsent({ id, log }: Kept): boolean {
  const there = filed.get(id)?.log;
  return there ? merged(there, log).length > there.length : log.length > stepsFiled(id);
}

export const isSaving = () => isUnsent(onScreen());

/** A character who was renamed has a new id, under which the file does not have their wounds yet. */
function lacksSomeone(): boolean {
  const named = filed.get(session.id)?.characters;
  const rows = () => changesIn(session.log);
  return !sync.isOutdated && named !== undefined && rows().some(({ character }) => !named.includes(character));
}

class Refused extends Error {}

async function exchange(request: object = {}): Promise<void> {
  const seen = Object.fromEntries([...filed].map(([id, { log }]) => [id, log.length]));
  // Before asking: the answer may be older than what another tab saves meanwhile.
  const expected = held().filter(({ id }) => stepsFiled(id));
  const response = await fetch("/api/fight", {
    method: "POST",
    headers: { "X-Campaign": page.workbench?.key ?? "", "X-Language": page.language, "X-Token": token() },
    body: JSON.stringify({ seen, ...request }),
  });
  if (response.status === 403) throw new Error("another run of the workbench");
  if (!response.ok) throw new Refused(response.status === 422 ? (await response.json()).faults[0].message : "");
  const folder: Folder = await response.json();
  tick = folder.tick;
  sync.isOutdated = folder.edition !== page.workbench?.folder.edition;
  learn(folder);
  tidy(new Set(folder.isWhole ? expected.map(({ id }) => id).filter((id) => !filed.has(id)) : []));
}

/** Forgets what the folder has, and what was taken out of it. Steps that it never had are kept, and saved. */
function tidy(gone: Set<string>): void {
  const shown = onScreen();
  const isTakenOut = gone.has(shown.id) && !isUnsent(shown);
  for (const kept of held()) {
    const there = filed.get(kept.id);
    if (there) noteFiled(kept.id, there.log.length);
    const isPast = kept.opened < shown.opened && (there || !kept.log.length);
    if ((isPast || gone.has(kept.id)) && !isUnsent(kept)) forget(kept);
  }
  takeFolder(isTakenOut);
  if (isTakenOut) sync.takenOutBefore = session.id;
}

function send(kept: Kept): Promise<void> {
  const whole = { ...kept, log: merged(filed.get(kept.id)?.log ?? [], kept.log) };
  const played = kept.changed ?? filed.get(kept.id)?.saved ?? kept.opened;
  return exchange({ keep: fileOf(whole, played) });
}

function inTurn(work: () => Promise<void>): Promise<unknown> {
  queue = queue
    .then(work)
    .then(
      () => "",
      (error) => (error instanceof Refused ? `${say("live.refused")} ${error.message}` : say("live.unreached")),
    )
    .then((problem) => {
      sync.problem = problem;
      redraw();
    });
  return queue;
}

async function settle(): Promise<void> {
  // First, so that the wounds are worked out from the files as they are now.
  await exchange();
  for (const kept of held().reverse()) {
    if (isUnsent(kept) || (kept.id === session.id && lacksSomeone())) await send(kept);
  }
}

export function saveSoon(): void {
  if (!page.workbench || timer !== undefined || sync.problem || !held().some(isUnsent)) return;
  timer = setTimeout(async () => {
    await inTurn(settle);
    timer = undefined;
    saveSoon();
  }, PAUSE_MILLISECONDS);
}

/** With its file, and so with its wounds. */
export async function deleteFight(kept: Kept): Promise<void> {
  if (kept.home !== HOME || !filed.has(kept.id)) forget(kept);
  else await inTurn(() => exchange({ delete: kept.id }).then(() => forget(kept)));
  recount();
}

async function followNews(): Promise<never> {
  for (;;) {
    await inTurn(settle);
    if (sync.problem) await pause(RETRY_MILLISECONDS);
    else
      await fetch(`/api/news?tick=${tick}`, { headers: { "X-Token": token() } }).then(
        ({ ok }) => ok || pause(RETRY_MILLISECONDS),
        () => {},
      );
    await pause(PAUSE_MILLISECONDS);
  }
}

export function startSync(onChange: () => void): void {
  if (!page.workbench) return;
  takeToken();
  redraw = onChange;
  void followNews();
  // The browser keeps what is unsent, but the campaign would lack it until this screen is next opened.
  addEventListener("beforeunload", (event) => !sync.problem && isSaving() && event.preventDefault());
}

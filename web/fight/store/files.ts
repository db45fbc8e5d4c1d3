// A fight as a file, which another browser can open and from which a campaign takes wounds.
import { changesIn, toSave } from "../model/changes";
import { attempt, type Change, page } from "../page";
import { say } from "../words";
import { noteFiled } from "./folder";
import { onScreen, open, session } from "./session";
import { areChanges, isLog, isRecord } from "./shapes";
import { type Kept, keptHere } from "./shelf";

const FORMAT = 2;
const MOST_MEGABYTES = 5;

/** With the changes of `others` that the campaign lacks, so that an evening's last fight is enough. */
export function fileOf({ id, log, brought = [] }: Kept, when: number, others: Change[] = []) {
  const saved = new Date(when).toISOString();
  const about = { vttbridge: "fight", format: FORMAT, game: page.game, campaign: page.campaign, id, saved };
  return { ...about, changes: toSave(changesIn(log, brought), others), events: log };
}

export const fileOnScreen = () => fileOf(onScreen(), Date.now(), session.changes);

export function saveFile(): void {
  const file = fileOnScreen();
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([JSON.stringify(file), "\n"], { type: "application/json" }));
  link.download = `${page.campaign}-${file.saved.slice(0, 16).replace(/[T:]/g, "-")}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Gives the reason for a refusal, or nothing once the fight is on screen. */
export async function openFile(file: File): Promise<string> {
  const { name } = file;
  if (file.size > MOST_MEGABYTES * 2 ** 20) return say("live.file-too-large", { name, most: MOST_MEGABYTES });
  const text = await file.text().catch(() => "");
  const saved: unknown = attempt(() => JSON.parse(text), null);
  if (!isRecord(saved) || saved.vttbridge !== "fight") return say("live.not-a-fight", { name });
  if (Number(saved.format) > FORMAT) return say("live.newer-fight", { name });
  if (typeof saved.game !== "string") return say("live.damaged-fight", { name });
  if (saved.game !== page.game) return say("live.other-game", { name, game: String(saved.game) });
  const { id, events, campaign, changes = [] } = saved;
  if (typeof id !== "string" || !isLog(events) || !areChanges(changes)) return say("live.damaged-fight", { name });
  // Or one that was taken out of the campaign would be dropped again.
  noteFiled(id, 0);
  const logged = new Set(changesIn(events).map((one) => one.id));
  const brought = changes.filter((one) => !logged.has(one.id));
  open({ ...keptHere(id, events, Date.parse(String(saved.saved)) || 0), campaign: String(campaign), brought });
  return "";
}

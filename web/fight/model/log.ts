// Which steps of a log stand, and how two logs become one.
import type { Step } from "./events";

export interface History {
  standing: Step[];
  /** The last is the next to redo. */
  undone: Step[];
}

export function historyOf(log: Step[]): History {
  const fallen = new Set<string>();
  let undone: string[] = [];
  for (const { undo, redo, events } of log) {
    if (!(undo || redo || events.length)) continue;
    undone = undo || redo ? undone.filter((id) => id !== undo && id !== redo) : [];
    if (redo) fallen.delete(redo);
    if (undo) {
      fallen.add(undo);
      undone.push(undo);
    }
  }
  return {
    standing: log.filter(({ id, events }) => events.length && !fallen.has(id)),
    undone: undone.flatMap((id) => log.filter((step) => step.id === id)),
  };
}

export const eventsOf = (log: Step[]) => historyOf(log).standing.flatMap(({ events }) => events);

/** The same whichever comes first, so that all tabs agree. */
export function merged(one: Step[], other: Step[]): Step[] {
  const byId = new Map([...one, ...other].map((step) => [step.id, step]));
  return [...byId.values()].sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));
}

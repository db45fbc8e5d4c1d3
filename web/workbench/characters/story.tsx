// What has happened to a character's wounds, each change of which the GM may take back.
import { save } from "../bench";
import { Button } from "../parts/controls";
import { message } from "../words";
import type { Happened } from "./types";

function Line({ id, one }: { id: string; one: Happened }) {
  const when =
    one.at &&
    new Date(one.at).toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
  const isBack = one.state === "counts";
  const notes = [
    when,
    one.file,
    one.state === "overruled" && message("no longer counts"),
    one.left && one.left !== one.after && message("with the others: {wounds}", { wounds: one.left }),
  ];
  return (
    <li class={one.state}>
      <span>
        <strong>{one.what}</strong> <span class="wounds">{[one.before, one.after].filter(Boolean).join(" → ")}</span>
        <small class="hint">{notes.filter(Boolean).join(" · ")}</small>
      </span>
      {one.before && one.state !== "overruled" && (
        <Button kind="quiet" onPress={() => save("/api/characters/take-back", { id, change: one.id, is_back: isBack })}>
          {isBack ? message("Take back") : message("Restore")}
        </Button>
      )}
    </li>
  );
}

export function Story({ id, lines }: { id: string; lines: Happened[] }) {
  return (
    <section id="story" class="card">
      <h2>{message("What has happened")}</h2>
      <p class="hint">{message("To heal or correct them, change the wounds above and save.")}</p>
      <ul class="rows">
        {lines.map((one) => (
          <Line key={one.id} {...{ id, one }} />
        ))}
      </ul>
    </section>
  );
}

// Saving this fight, beginning another, and going back to an earlier one.
import { useState } from "preact/hooks";
import { fold } from "../model/fold";
import { eventsOf } from "../model/log";
import { type Fight, present } from "../model/state";
import { page } from "../page";
import { newFight } from "../store/commands";
import { openFile, saveFile } from "../store/files";
import { open, session } from "../store/session";
import { HOME, type Kept, shelved } from "../store/shelf";
import { deleteFight, sync } from "../store/sync";
import { say } from "../words";
import { Button, Dialog, Field, Problem } from "./controls";

export function earlierFights(): Kept[] {
  return shelved().filter(({ id, home, log }) => log.length && !(id === session.id && home === HOME));
}

function Earlier({ kept, onOpen, onForget }: { kept: Kept; onOpen(): void; onForget(): void }) {
  const [isAsked, ask] = useState(false);
  const [fight] = useState(() => fold(eventsOf(kept.log)));
  const when =
    kept.opened && new Date(kept.opened).toLocaleString(page.language, { dateStyle: "medium", timeStyle: "short" });
  const about = [kept.title, when, say("live.round", fight), kept.home !== HOME && say("live.other-page")];
  return (
    <li class="heading">
      <span>
        <b>{about.filter(Boolean).join(" · ")}</b>
        <br />
        <span class="note">{fight.fighters.map(({ name }) => name).join(", ")}</span>
      </span>
      <Button class="reopen" onClick={onOpen}>
        {say("live.reopen")}
      </Button>
      {kept.opened > 0 && (
        <Button class="forget quiet" onClick={isAsked ? onForget : () => ask(true)}>
          {say(isAsked ? "live.forget-for-good" : "live.forget")}
        </Button>
      )}
    </li>
  );
}

export function FightsDialog({ fight, onClose }: { fight: Fight; onClose(): void }) {
  const [problem, setProblem] = useState("");
  const [earlier, setEarlier] = useState(earlierFights);
  const party = present(fight).filter(({ side }) => side === "players");
  const waiting = fight.results.filter(({ waits }) => waits).length;
  const closing = (work: () => void) => () => {
    work();
    onClose();
  };
  async function read(input: HTMLInputElement) {
    if (!input.files?.length) return;
    const refusal = await openFile(input.files[0]);
    input.value = "";
    setProblem(refusal);
    if (!refusal) onClose();
  }
  async function drop(kept: Kept) {
    await deleteFight(kept);
    setProblem(sync.problem);
    setEarlier(earlierFights());
  }
  return (
    <Dialog title={say("live.fights")} onClose={onClose}>
      <Problem id="unapplied" text={waiting ? say("live.waiting", { count: waiting }) : ""} />
      <div class="columns">
        <section>
          <h3>{say("live.file")}</h3>
          <Button id="save-file" class="main" onClick={saveFile}>
            {say("live.save-file")}
          </Button>
          <p class="note">{say("live.save-hint")}</p>
          <Field label={say("live.open-file")}>
            <input
              id="open-file"
              type="file"
              accept=".json,application/json"
              onChange={({ currentTarget }) => read(currentTarget)}
            />
          </Field>
          <Problem id="bad-file" text={problem} />
        </section>
        <section>
          <h3>{say("live.new-fight")}</h3>
          <div class="row">
            <Button id="next-fight" isOff={!party.length} onClick={closing(() => newFight(party))}>
              {say("live.same-party")}
            </Button>
            <Button id="new-fight" onClick={closing(() => newFight([]))}>
              {say("live.from-nothing")}
            </Button>
          </div>
          <p class="note">{say("live.new-hint")}</p>
        </section>
      </div>
      {earlier.length > 0 && <h3>{say("live.earlier")}</h3>}
      <ul id="earlier">
        {earlier.map((kept) => (
          <Earlier
            key={kept.id + kept.home}
            kept={kept}
            onOpen={closing(() => open(kept))}
            onForget={() => drop(kept)}
          />
        ))}
      </ul>
    </Dialog>
  );
}

// The tables to roll on. What comes up goes into the log.
import { useState } from "preact/hooks";
import type { Dice } from "../../engine";
import { settle } from "../model/dice";
import { engine, page } from "../page";
import { act } from "../store/session";
import { say } from "../words";
import { Button, Dialog, Field, Problem } from "./controls";

function Table({ table: { title, dice, rows } }: { table: (typeof page.randomTables)[number] }) {
  const [typed, setTyped] = useState("");
  const [told, tell] = useState({ text: "", problem: "" });

  /** Of the faces that were typed, or of a result. NaN where they are neither. */
  function resultOf(thrown: Dice): number {
    const { faces, wrong } = settle(
      (had) => engine.nextDice("roll", thrown, had.roll),
      { roll: typed },
      () => true,
    );
    const isResult = /^-?\d+$/.test(typed.trim()) && Number(typed) !== 0;
    return wrong || isResult ? Number(typed) : engine.total(thrown, faces.roll ?? []);
  }

  function roll() {
    const thrown = engine.storedDice(dice);
    const result = thrown ? resultOf(thrown) : 0;
    const row = rows.find(({ low, high }) => low <= result && result <= high);
    if (!row) return tell({ text: "", problem: say("live.no-such-result", { dice }) });
    act({ type: "note", title: say("live.table-rolled", { title, roll: result, text: row.text }) });
    tell({ text: `${result} · ${row.text}`, problem: "" });
    setTyped("");
  }

  return (
    <section class="random-table">
      <h3>{title}</h3>
      <div class="row">
        <Field label={`${say("live.result")} (${dice})`}>
          <input
            value={typed}
            autocomplete="off"
            placeholder={say("live.faces-or-total")}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </Field>
        <Button class="main" onClick={roll}>
          {say(typed.trim() ? "live.resolve" : "live.roll")}
        </Button>
      </div>
      <Problem text={told.problem} />
      <p role="status">{told.text}</p>
    </section>
  );
}

export function RandomTables({ onClose }: { onClose(): void }) {
  return (
    <Dialog title={say("live.roll-tables")} onClose={onClose}>
      <div class="columns">
        {page.randomTables.map((table) => (
          <Table key={table.title} table={table} />
        ))}
      </div>
    </Dialog>
  );
}

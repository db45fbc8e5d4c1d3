// The tables to roll on. What comes up goes into the log.
import { useState } from "preact/hooks";
import { rolledTotal } from "../model/dice";
import { engine, page } from "../page";
import { act } from "../store/session";
import { say } from "../words";
import { Button, Dialog, Numbers, Problem } from "./controls";

const MOST = 99_999;

function Table({ table: { title, dice, rows } }: { table: (typeof page.randomTables)[number] }) {
  const [typed, setTyped] = useState<number[]>([]);
  const [told, tell] = useState({ text: "", problem: "" });

  function roll() {
    const thrown = engine.storedDice(dice);
    const result = typed[0] ?? (thrown ? rolledTotal(thrown) : 0);
    const row = rows.find(({ low, high }) => low <= result && result <= high);
    if (!row) return tell({ text: "", problem: say("live.no-such-result", { dice }) });
    act({ type: "note", title: say("live.table-rolled", { title, roll: result, text: row.text }) });
    tell({ text: `${result} · ${row.text}`, problem: "" });
    setTyped([]);
  }

  return (
    <section class="random-table">
      <h3>{title}</h3>
      <div class="row">
        <Numbers
          label={`${say("live.result")} (${dice})`}
          values={typed}
          low={-MOST}
          high={MOST}
          onChange={setTyped}
          isLive
        />
        <Button class="main" onClick={roll}>
          {say(typed.length ? "live.resolve" : "live.roll")}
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

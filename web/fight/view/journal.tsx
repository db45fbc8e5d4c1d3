// What has happened, and what it comes to.
import { isHarmful } from "../model/fold";
import type { Fight, Note } from "../model/state";
import { say } from "../words";
import { HealthBar } from "./badges";

function Line({ text, lines }: Note) {
  if (!lines.length) return <p>{text}</p>;
  return (
    <details>
      <summary>{text}</summary>
      {lines.map((line) => (
        <p class="note">{line}</p>
      ))}
    </details>
  );
}

/** The latest first. */
export function Journal({ notes }: { notes: Note[] }) {
  return (
    <div class="journal">
      {notes.toReversed().map((note, position, all) => (
        <div key={all.length - position}>
          {note.round !== all[position - 1]?.round && <h3>{say("live.round", note)}</h3>}
          <Line {...note} />
        </div>
      ))}
    </div>
  );
}

const COLUMNS = ["attacks", "hits", "dealt", "taken"];

function tallyOf({ results }: Fight, key: string): number[] {
  const own = results.filter(
    ({ setup }) => setup.attacker === key && !setup.targets.every((one) => setup.action && one === key),
  );
  const lost = (changes: Fight["results"][0]["changes"]) =>
    changes.reduce((sum, { before, after }) => sum + before.value - after.value, 0);
  const taken = results.flatMap(({ changes }) => changes).filter((change) => change.key === key);
  return [own.length, own.filter(isHarmful).length, lost(own.flatMap(({ changes }) => changes)), lost(taken)];
}

export function Summary({ fight }: { fight: Fight }) {
  return (
    <div class="sideways">
      <table id="summary">
        <thead>
          <tr>
            <th scope="col" class="prose">
              {say("live.fighters")}
            </th>
            {COLUMNS.map((id) => (
              <th key={id} scope="col">
                {say(`live.${id}`)}
              </th>
            ))}
            <th scope="col">{say("scores.health")}</th>
          </tr>
        </thead>
        <tbody>
          {fight.fighters.map(({ key, name, sheet }) => (
            <tr key={key}>
              <th scope="row" class="prose">
                {name}
              </th>
              {tallyOf(fight, key).map((count) => (
                <td>{count}</td>
              ))}
              <td>
                <HealthBar sheet={sheet} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

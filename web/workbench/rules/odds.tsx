// One attack and one duel, before and after the changes.

import { useState } from "preact/hooks";
import { usePost } from "../asking";
import { FaultList, Field } from "../parts/controls";
import type { Pair } from "../replies";
import { message } from "../words";
import { type Cast, FighterOptions, WeaponOptions } from "./choices";
import type { Changes } from "./form";

interface Attack {
  outcomes: Pair[];
  out: Pair;
  scores: { name: string; rows: { label: string; before: string; after: string }[] }[];
}

export const ORDINARY = "*";
const ATTACK_PAUSE = 200;
const DUEL_PAUSE = 500;

export function Odds({ cast, changes }: { cast: Cast; changes: Changes }) {
  const { fighters, weapons } = cast;
  const first = fighters.find(({ role }) => role === "pc") ?? fighters[0];
  const second = fighters.find((one) => one.role !== "pc" && one !== first) ?? fighters.find((one) => one !== first);
  const [picked, pick] = useState({ attacker: first?.id ?? ORDINARY, defender: second?.id ?? ORDINARY, weapon: "" });
  const [wanted, setBaseline] = useState("saved");
  const isEdited = Object.keys(changes).length > 0;
  // With nothing unsaved, only the game's own rules can differ.
  const baseline = isEdited ? wanted : "game";
  const body = { ...picked, baseline, changes };
  const attack = usePost<Attack>("/api/rules/odds", body, ATTACK_PAUSE);
  const isSettled = !attack.isStale && !attack.faults.length;
  const duel = usePost<{ endings: Pair[]; rounds: string }>("/api/rules/duel", isSettled ? body : null, DUEL_PAUSE);
  const heads = [
    baseline === "game" ? message("The game’s rules") : message("As saved"),
    isEdited ? message("As edited") : message("Your rules"),
  ];
  const fighter = (side: "attacker" | "defender", label: string) => (
    <Field label={label}>
      {(control) => (
        <select
          {...control}
          name={side}
          value={picked[side]}
          onChange={(event) =>
            pick({ ...picked, [side]: event.currentTarget.value, weapon: side === "attacker" ? "" : picked.weapon })
          }
        >
          <FighterOptions fighters={fighters} />
          <option value={ORDINARY}>{message("Ordinary fighter")}</option>
        </select>
      )}
    </Field>
  );
  return (
    <section class="card odds" aria-label={message("The odds, before and after")}>
      <h2>{message("The odds, before and after")}</h2>
      <div class="bout">
        {fighter("attacker", message("Attacker"))}
        <Field label={message("Weapon")}>
          {(control) => (
            <select
              {...control}
              value={picked.weapon}
              onChange={(event) => pick({ ...picked, weapon: event.currentTarget.value })}
            >
              <WeaponOptions
                fighter={fighters.find(({ id }) => id === picked.attacker)}
                weapons={weapons}
                chosen={picked.weapon}
              />
            </select>
          )}
        </Field>
        {fighter("defender", message("Defender"))}
      </div>
      {isEdited && (
        <label class="tick">
          <input
            type="checkbox"
            checked={wanted === "game"}
            onChange={(event) => setBaseline(event.currentTarget.checked ? "game" : "saved")}
          />
          {message("Compare with the game’s own rules")}
        </label>
      )}
      <FaultList faults={attack.faults.slice(0, 1)} hasPlaces={false} />
      {attack.answer && !attack.faults.length && (
        <div class="stack" id="attack-odds" aria-busy={attack.isStale}>
          <Pairs title={message("One attack")} heads={heads} pairs={attack.answer.outcomes} total={attack.answer.out} />
          {attack.answer.scores.map(({ name, rows }, side) => (
            <p key={side} class="changed-scores">
              <b>{name}</b>
              {rows.map(({ label, before, after }) => (
                <span key={label}>
                  {label} {before} → <b>{after}</b>
                </span>
              ))}
            </p>
          ))}
        </div>
      )}
      <FaultList faults={duel.faults.slice(0, 1).map((fault) => ({ ...fault, isWarning: true }))} hasPlaces={false} />
      {duel.answer && !attack.faults.length && !duel.faults.length && (
        <div id="duel-odds" aria-busy={!isSettled || duel.isStale}>
          <Pairs title={message("A duel to the end")} heads={heads} pairs={duel.answer.endings} />
          <p class="hint">{duel.answer.rounds}</p>
        </div>
      )}
      <p class="hint">{message("Differences are in points.")}</p>
    </section>
  );
}

export const Pairs = ({
  title,
  heads,
  pairs,
  total,
}: {
  title: string;
  heads: string[];
  pairs: Pair[];
  total?: Pair;
}) => (
  <table class="pairs">
    <thead>
      <tr>
        <th colSpan={2}>{title}</th>
        <th class="before">{heads[0]}</th>
        <th class="after">{heads[1]}</th>
        <th>
          <span class="hidden-label">{message("Difference")}</span>±
        </th>
      </tr>
    </thead>
    <tbody>
      {[...pairs, ...(total ? [total] : [])].map((pair) => (
        <tr key={pair.label} class={pair === total ? "total" : ""}>
          <th scope="row">{pair.label}</th>
          <td class="bars">
            <span class="before" style={{ width: `${pair.chances[0] * 100}%` }} />
            <span class="after" style={{ width: `${pair.chances[1] * 100}%` }} />
          </td>
          <td>{pair.shown[0]}</td>
          <td>{pair.shown[1]}</td>
          <td class="difference">{pair.difference}</td>
        </tr>
      ))}
    </tbody>
  </table>
);

// Several encounters in a row, with a rest between.
import { useState } from "preact/hooks";
import { usePost } from "../asking";
import { Button, Field, Waiting } from "../parts/controls";
import type { DayTables } from "../replies";
import { type Choice, Options } from "../rules/choices";
import { message } from "../words";
import { Figures, Margin } from "./risk";

const MOST_FIGHTS = 12;

export function Day({ encounters, rests }: { encounters: Choice[]; rests: Choice[] }) {
  const [ids, setIds] = useState<string[]>([]);
  const [rest, setRest] = useState("");
  const { answer, faults, isStale } = usePost<DayTables>("/api/encounter/day", ids.length ? { ids, rest } : null);
  return (
    <section class="card" id="day">
      <h2>{message("A whole day")}</h2>
      <div class="fields">
        <Field label={message("Add a fight to the day")}>
          {(control) => (
            <select
              {...control}
              name="fight"
              value=""
              disabled={ids.length >= MOST_FIGHTS}
              onChange={({ currentTarget }) => setIds([...ids, currentTarget.value])}
            >
              <Options choices={[{ id: "", name: "–" }, ...encounters]} />
            </select>
          )}
        </Field>
        {rests.length > 0 && (
          <Field label={message("Between two fights")}>
            {(control) => (
              <select
                {...control}
                name="rest"
                value={rest}
                onChange={({ currentTarget }) => setRest(currentTarget.value)}
              >
                <Options choices={[{ id: "", name: "–" }, ...rests]} />
              </select>
            )}
          </Field>
        )}
      </div>
      {ids.length > 0 && (!answer || faults.length > 0) && <Waiting faults={faults} />}
      {ids.length > 0 && answer && !faults.length && (
        <div class="stack" aria-busy={isStale}>
          <Figures rows={answer.fights} kind="fighters" />
          <h3>{message("What the party has left, on average")}</h3>
          <Figures rows={answer.left} kind="copies" />
          {answer.dry.length > 0 && <p class="verdict">{answer.dry.join(" ")}</p>}
          <Margin points={answer.margin} />
        </div>
      )}
      {ids.length > 0 && <Button onPress={() => setIds(ids.slice(0, -1))}>{message("Take out the last fight")}</Button>}
    </section>
  );
}

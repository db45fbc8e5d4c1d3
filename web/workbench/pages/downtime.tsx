// Between evenings: the party rests, and is given loot and experience.
import { useState } from "preact/hooks";
import { useGet } from "../asking";
import { link, save } from "../bench";
import { Button, Field, PageHead, Waiting } from "../parts/controls";
import type { Downtime } from "../replies";
import { message } from "../words";

type Give = (what: string, body: object) => Promise<unknown>;

function Amount(props: { id: string; label: string; low: number; text: string; onInput(text: string): void }) {
  const { id, label, low, text, onInput } = props;
  return (
    <Field label={label}>
      {(control) => (
        <input
          {...control}
          name={id}
          type="number"
          min={low}
          max={999}
          value={text}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

const isWhole = (text: string, low: number) => /^-?\d{1,3}$/.test(text) && Number(text) >= low && Number(text) !== 0;

function Loot({ shelves, give }: Pick<Downtime, "shelves"> & { give: Give }) {
  const [picked, pick] = useState("");
  const [count, setCount] = useState("1");
  const [table, entry] = picked.split("/");
  return (
    <section class="card">
      <h2>{message("Loot")}</h2>
      <div class="fields">
        <Field label={message("What each of them gets")}>
          {(control) => (
            <select {...control} name="loot" value={picked} onChange={(event) => pick(event.currentTarget.value)}>
              <option value="">–</option>
              {shelves.map((shelf) => (
                <optgroup key={shelf.id} label={shelf.name}>
                  {shelf.entries.map(({ id, name }) => (
                    <option key={id} value={`${shelf.id}/${id}`}>
                      {name}
                    </option>
                  ))}
                </optgroup>
              ))}
            </select>
          )}
        </Field>
        <Amount id="count" label={message("How many")} low={1} text={count} onInput={setCount} />
      </div>
      <div class="actions">
        <Button
          id="give-loot"
          disabled={!entry || !isWhole(count, 1)}
          onPress={() => give("loot", { table, entry, count: Number(count) })}
        >
          {message("Give")}
        </Button>
      </div>
    </section>
  );
}

function Experience({ label, give }: { label: string; give: Give }) {
  const [amount, setAmount] = useState("1");
  return (
    <section class="card">
      <h2>{label}</h2>
      <div class="fields">
        <Amount id="amount" label={message("What each of them gets")} low={-999} text={amount} onInput={setAmount} />
      </div>
      <div class="actions">
        <Button
          id="give-experience"
          disabled={!isWhole(amount, -999)}
          onPress={() => give("experience", { amount: Number(amount) })}
        >
          {message("Give")}
        </Button>
      </div>
    </section>
  );
}

export function DowntimePage() {
  const { answer, faults } = useGet<Downtime>("/api/downtime");
  const [ticked, tick] = useState<Record<string, boolean>>({});
  if (!answer) return <Waiting faults={faults} />;
  const { party, rests, shelves, experience } = answer;
  const isTicked = ({ id, isPlayer }: (typeof party)[number]) => (Object.hasOwn(ticked, id) ? ticked[id] : isPlayer);
  const give: Give = (what, body) =>
    save(`/api/downtime/${what}`, { ids: party.filter(isTicked).map(({ id }) => id), ...body });
  return (
    <>
      <PageHead
        title={message("Between evenings")}
        lead={message("Tick who it is for. Each step can be undone from the history.")}
      />
      {!party.length && <p class="empty">{message("Nobody here yet.")}</p>}
      <ul class="rows" id="party">
        {party.map((one) => (
          <li key={one.id}>
            <span>
              <label>
                <input
                  type="checkbox"
                  name={one.id}
                  checked={isTicked(one)}
                  onChange={(event) => tick({ ...ticked, [one.id]: event.currentTarget.checked })}
                />{" "}
                <strong>{one.name}</strong>
              </label>
              <small class="hint">{one.state.join(" · ")}</small>
            </span>
            <a href={link("characters", one.id)}>{message("What has happened")}</a>
          </li>
        ))}
      </ul>
      <div class="tiles">
        <section class="card">
          <h2>{message("Rest")}</h2>
          <div class="actions">
            {rests.map(({ id, name }) => (
              <Button key={id} id={`rest-${id}`} onPress={() => give("rest", { action: id })}>
                {name}
              </Button>
            ))}
          </div>
        </section>
        <Loot {...{ shelves, give }} />
        {experience && <Experience label={experience} give={give} />}
      </div>
    </>
  );
}

// One encounter's form, beside its risk.
import { useState } from "preact/hooks";
import { useGet, usePost } from "../asking";
import { link } from "../bench";
import { draftOf } from "../drafts";
import { Button, FaultList, Field, PageHead, SaveBar, Waiting } from "../parts/controls";
import { DownloadPdf, Preview } from "../parts/preview";
import type { Saved } from "../replies";
import { type Cast, type Choice, Options } from "../rules/choices";
import { isSame } from "../rules/form";
import { message } from "../words";
import { NEW, RunLink, remove } from "./list";
import { Figures, Gauges, HealthChart, type Risk } from "./risk";
import { type Line, lineOf, Side } from "./side";
import { OneFight } from "./story";
import { Tuning } from "./tuning";

interface Form {
  name: string;
  /** Null stands for every player character. */
  party: Line[] | null;
  foes: Line[];
  tactic: string;
  notes: string;
  own_tactics: Record<string, string[]>;
  area: number;
}

interface Answer extends Cast {
  file: string | null;
  form: Form;
  tactics: (Choice & { meaning: string })[];
  ownTactics: Choice[];
  hasAreas: boolean;
}

const PAUSE_MILLISECONDS = 400;

export function EncounterEditor({ place }: { place: string }) {
  const id = place === NEW ? "" : place;
  const { answer, faults } = useGet<Answer>("/api/encounter", { id });
  const draft = draftOf<Partial<Form>>(`encounters/${place}`, {});
  const form = answer && !faults.length ? { ...answer.form, ...draft.changes } : undefined;
  // The name and the notes change no odds.
  const { name: _, notes: __, ...fight } = draft.changes;
  const body = form?.foes.length ? { id, changes: fight } : null;
  const risk = usePost<Risk>("/api/encounter/risk", body, PAUSE_MILLISECONDS);
  const [view, setView] = useState("fighters");
  const back = (
    <a class="button quiet" href={link("encounters")}>
      ‹ {message("All the encounters")}
    </a>
  );
  if (!answer || !form) {
    return (
      <>
        <PageHead title={message("Encounter")}>{back}</PageHead>
        <Waiting faults={faults} />
        {faults.length > 0 && <a href={link("faults")}>{message("Faults")}</a>}
        <SaveBar draft={draft} faults={faults} onSave={save} />
      </>
    );
  }

  function set<Key extends keyof Form>(key: Key, value: Form[Key]) {
    const { [key]: _, ...others } = draft.changes;
    draft.set(isSame(value, answer?.form[key]) ? others : { ...draft.changes, [key]: value });
  }

  async function save() {
    const saved = await draft.save<Saved & { id: string }>("/api/encounter", { id });
    // In place of the blank form, to which Back should not lead.
    if (!id) location.replace(link("encounters", saved.id));
  }

  const players = answer.fighters.filter(({ role }) => role === "pc");
  const ids = [...(form.party ?? players), ...form.foes].map((one) => one.id);
  const taking = answer.fighters.filter((one) => ids.includes(one.id));
  const isSound = body && !risk.faults.length;
  const views = {
    fighters: message("Each fighter"),
    tuning: message("How many foes?"),
    story: message("One fight"),
    page: message("Printed page"),
  };
  return (
    <>
      <PageHead title={form.name || message("New encounter")} lead={answer.file ?? undefined}>
        {back}
        {id && !draft.isDirty && <RunLink id={id} />}
        {id && <DownloadPdf document="encounter" subject={id} disabled={draft.isDirty || !isSound} />}
        {id && (
          <Button kind="danger" icon="bin" id="delete" onPress={() => remove(id)}>
            {message("Delete")}
          </Button>
        )}
      </PageHead>
      <div class="beside">
        <div class="card">
          <Field label={message("Name")} isChanged={"name" in draft.changes}>
            {(control) => (
              <input
                {...control}
                name="name"
                maxLength={200}
                value={form.name}
                onInput={(event) => set("name", event.currentTarget.value)}
              />
            )}
          </Field>
          <h2>{message("The foes")}</h2>
          <Side lines={form.foes} cast={answer} adds="npc" onChange={(lines) => set("foes", lines)} />
          <h2>{message("The party")}</h2>
          <label class="tick">
            <input
              type="checkbox"
              checked={!form.party}
              onChange={(event) =>
                set(
                  "party",
                  event.currentTarget.checked ? null : (answer.form.party ?? players.slice(0, 32).map(lineOf)),
                )
              }
            />
            {message("Every player character")}
          </label>
          {form.party && <Side lines={form.party} cast={answer} adds="pc" onChange={(lines) => set("party", lines)} />}
          <Field
            label={message("Tactic")}
            hint={answer.tactics.find((one) => one.id === form.tactic)?.meaning}
            isChanged={"tactic" in draft.changes}
          >
            {(control) => (
              <select {...control} value={form.tactic} onChange={(event) => set("tactic", event.currentTarget.value)}>
                <Options choices={answer.tactics} />
              </select>
            )}
          </Field>
          <details id="own-tactics" open={Object.keys(form.own_tactics).length > 0}>
            <summary>{message("Other tactics for some")}</summary>
            <div class="fields">
              {taking.map(({ id: who, name }) => (
                <Field key={who} label={name}>
                  {(control) => (
                    <select
                      {...control}
                      value={form.own_tactics[who]?.[0] ?? ""}
                      onChange={({ currentTarget: { value } }) =>
                        set("own_tactics", { ...form.own_tactics, [who]: value ? [value] : [] })
                      }
                    >
                      <Options choices={[{ id: "", name: "–" }, ...answer.ownTactics]} />
                    </select>
                  )}
                </Field>
              ))}
              {answer.hasAreas && (
                <Field label={message("Enemies that an area strikes")}>
                  {(control) => (
                    <input
                      {...control}
                      type="number"
                      min={1}
                      max={32}
                      value={form.area}
                      onChange={({ currentTarget }) => set("area", Math.round(Number(currentTarget.value)) || 1)}
                    />
                  )}
                </Field>
              )}
            </div>
          </details>
          <Field label={message("GM notes")} isChanged={"notes" in draft.changes}>
            {(control) => (
              <textarea
                {...control}
                rows={5}
                value={form.notes}
                onInput={(event) => set("notes", event.currentTarget.value)}
              />
            )}
          </Field>
        </div>
        <section class="card" aria-label={message("The risk")}>
          <h2>{message("The risk")}</h2>
          {!body && <p class="empty">{message("Add a foe to see who wins.")}</p>}
          <FaultList faults={risk.faults} hasPlaces={false} />
          {isSound && !risk.answer && <Waiting />}
          {isSound && risk.answer && (
            <>
              <div class="stack" id="risk" aria-busy={risk.isStale}>
                <Gauges risk={risk.answer} />
                <FaultList faults={risk.answer.warnings} hasPlaces={false} />
              </div>
              <div class="rule-tabs">
                {Object.entries(views).map(([key, title]) => (
                  <button
                    key={key}
                    type="button"
                    id={`view-${key}`}
                    aria-current={view === key}
                    onClick={() => setView(key)}
                  >
                    {title}
                  </button>
                ))}
              </div>
              {view === "fighters" && <EachFighter risk={risk.answer} isStale={risk.isStale} />}
              {view === "tuning" && (
                <Tuning
                  body={risk.isStale ? null : body}
                  foes={form.foes}
                  fighters={answer.fighters}
                  onChange={(lines) => set("foes", lines)}
                />
              )}
              {view === "story" && <OneFight body={risk.isStale ? null : body} />}
              {view === "page" && (
                <Preview
                  path="/api/encounter/preview"
                  body={risk.isStale ? null : { id, changes: draft.changes }}
                  label={views.page}
                />
              )}
            </>
          )}
        </section>
      </div>
      <SaveBar draft={draft} faults={risk.faults} onSave={save} />
    </>
  );
}

const EachFighter = ({ risk, isStale }: { risk: Risk; isStale: boolean }) => (
  <div class="stack" aria-busy={isStale}>
    <p>{risk.summary.join(" ")}</p>
    <HealthChart health={risk.health} />
    {risk.tables.map((rows, side) => (
      <Figures key={side} rows={rows} kind="fighters" />
    ))}
    <p class="hint">{risk.notes.join(" ")}</p>
  </div>
);

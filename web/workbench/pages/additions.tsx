// What a campaign adds to its game: fields on the sheets, tables of its own, and handouts.
import { useState } from "preact/hooks";
import { useGet } from "../asking";
import { go, link, place, save } from "../bench";
import { draftOf } from "../drafts";
import { Button, Field, Input, PageHead, SaveBar, Select, Waiting } from "../parts/controls";
import type { Additions, OwnPage, SheetField } from "../replies";
import { message } from "../words";

export function AdditionsPage() {
  const { answer, faults } = useGet<Additions>("/api/additions");
  const opened = answer?.pages.find(({ name }) => name === place()[1]);
  if (opened) return <PageText page={opened} />;
  return (
    <>
      <PageHead title={message("Fields, tables, handouts")} lead={message("What this campaign adds to its game.")} />
      {answer ? (
        <>
          <Fields saved={answer.fields} />
          <Pages pages={answer.pages} />
        </>
      ) : (
        <Waiting faults={faults} />
      )}
    </>
  );
}

function Fields({ saved }: { saved: SheetField[] }) {
  const draft = draftOf<SheetField[] | null>("additions", null);
  const fields = draft.changes ?? saved;
  const types = {
    text: message("A line of text"),
    notes: message("A longer text"),
    number: message("A number"),
    dots: message("Dots"),
    track: message("Boxes to tick"),
    formula: message("A formula"),
  };
  return (
    <section class="card" id="sheet-fields">
      <h2>{message("On every sheet")}</h2>
      {fields.map((field, at) => {
        const set = (part: Partial<SheetField>) =>
          draft.set(fields.map((one) => (one === field ? { ...one, ...part } : one)));
        return (
          <div key={at} class="adding">
            <Input label={message("Name")} name="name" value={field.name} onInput={(name) => set({ name })} />
            <Select
              label={message("It holds")}
              name="type"
              value={field.type}
              choices={types}
              onChange={(type) => set({ type: type as SheetField["type"] })}
            />
            {field.type === "formula" && (
              <Input
                label={message("A formula")}
                name="formula"
                value={field.formula}
                onInput={(formula) => set({ formula })}
              />
            )}
            {["dots", "track"].includes(field.type) && (
              <Input
                label={message("How many")}
                name="most"
                type="number"
                value={field.most || ""}
                onInput={(most) => set({ most: Math.round(Number(most)) })}
              />
            )}
            <Input
              label={message("Under the title")}
              name="section"
              value={field.section}
              onInput={(section) => set({ section })}
            />
            <Button
              kind="quiet"
              icon="bin"
              label={message("Remove {name}", { name: field.name })}
              onPress={() => draft.set(fields.filter((one) => one !== field))}
            />
          </div>
        );
      })}
      <div class="actions">
        <Button
          id="add-field"
          icon="plus"
          onPress={() => draft.set([...fields, { name: "", type: "text", section: "", most: 0, formula: "" }])}
        >
          {message("Add a field")}
        </Button>
      </div>
      <SaveBar draft={draft} onSave={() => draft.save("/api/additions/fields")} />
    </section>
  );
}

function Pages({ pages }: { pages: OwnPage[] }) {
  const [added, setAdded] = useState({ kind: "handout", name: "" });
  const kinds = {
    handout: message("A handout"),
    random: message("A table to roll on"),
    things: message("A table of things to carry"),
  };
  return (
    <section class="card" id="own-pages">
      <h2>{message("Your tables and handouts")}</h2>
      <ul class="rows">
        {pages.map(({ name, text }) => (
          <li key={name}>
            {text === null ? <span>{name}</span> : <a href={link("additions", name)}>{name}</a>}
            <Button
              kind="quiet"
              icon="bin"
              label={message("Remove {name}", { name })}
              onPress={() => save("/api/additions/page", { name, changes: null })}
            />
          </li>
        ))}
      </ul>
      <div class="adding">
        <Select
          label={message("One more")}
          name="kind"
          value={added.kind}
          choices={kinds}
          onChange={(kind) => setAdded({ ...added, kind })}
        />
        <Input
          label={message("Title")}
          name="title"
          value={added.name}
          onInput={(name) => setAdded({ ...added, name })}
        />
        <Button
          id="add-page"
          icon="plus"
          disabled={!added.name.trim()}
          onPress={() => save("/api/additions/new", added).then(() => setAdded({ ...added, name: "" }))}
        >
          {message("Add")}
        </Button>
      </div>
    </section>
  );
}

function PageText({ page }: { page: OwnPage }) {
  const draft = draftOf<string | null>(`additions/${page.name}`, null);
  const hint = page.isHandout
    ? message("Players get it once its first line says “secret: no”. **Stars** make bold.")
    : message("One row on each line, with a bar between two cells.");
  return (
    <>
      <PageHead title={page.name}>
        <Button onPress={() => go("additions")}>{message("Close")}</Button>
      </PageHead>
      <Field label={message("Text")} hint={hint}>
        {(control) => (
          <textarea
            {...control}
            class="code"
            rows={22}
            value={draft.changes ?? page.text ?? ""}
            onInput={({ currentTarget: { value } }) => draft.set(value === page.text ? null : value)}
          />
        )}
      </Field>
      <SaveBar draft={draft} onSave={() => draft.save("/api/additions/page", { name: page.name })} />
    </>
  );
}

// One character: the form, and beside it the scores and the sheet that it gives.
import { useEffect, useRef, useState } from "preact/hooks";
import { useGet, usePost } from "../asking";
import { go, link, save } from "../bench";
import { draftOf } from "../drafts";
import { Button, Dialog, FaultList, PageHead, SaveBar, Waiting } from "../parts/controls";
import { PictureField } from "../parts/picture-field";
import { DownloadPdf, Preview } from "../parts/preview";
import { message } from "../words";
import { DerivedScores } from "./derived";
import { Naming } from "./naming";
import { fieldsOf, SectionCard } from "./section";
import { Story } from "./story";
import type { Derived, Form, Trial, Value, Values, Whole } from "./types";

export function Editor({ id }: { id: string }) {
  const { answer, faults } = useGet<Whole>("/api/character", { id });
  useEffect(() => window.scrollTo(0, 0), []);
  return (
    <>
      <a class="back" href={link("characters")}>
        ← {message("All characters")}
      </a>
      {answer && !faults.length ? <Loaded whole={answer} /> : <Waiting faults={faults} />}
    </>
  );
}

/** An item's parts come in any order, and an empty one is as good as none. */
const spelt = (value: Value) =>
  JSON.stringify(
    typeof value === "string"
      ? value
      : value.map((one) =>
          typeof one === "string"
            ? one
            : Object.entries(one)
                .filter(([, part]) => part)
                .sort(),
        ),
  );

function Loaded({ whole }: { whole: Whole }) {
  const { id, name } = whole;
  const draft = draftOf<Values>(`characters/${id}`, {});
  const { changes } = draft;
  const [asking, setAsking] = useState<"" | "copy" | "delete">("");
  const trial = usePost<Trial>("/api/characters/try", { id, changes });
  const lastGood = useRef<Derived>(whole.scores);
  lastGood.current = draft.isDirty ? (trial.answer?.scores ?? lastGood.current) : whole.scores;
  const faults = [...(trial.answer?.faults ?? []), ...trial.faults.map((fault) => ({ ...fault, key: "" }))];
  const isBroken = faults.some((fault) => !fault.isWarning);

  function put(key: string, value: Value | undefined) {
    // Read again, since a picture's upload ends later than it began.
    const now = draftOf<Values>(`characters/${id}`, {});
    const { [key]: _, ...others } = now.changes;
    now.set(value === undefined ? others : { ...now.changes, [key]: value });
  }

  const form: Form = {
    whole,
    changes,
    faults,
    derived: lastGood.current,
    value: (key) => changes[key] ?? whole.values[key] ?? "",
    set: (key, value) => put(key, spelt(value) === spelt(whole.values[key] ?? "") ? undefined : value),
  };
  const shown = new Set([
    ...whole.sections.flatMap((section) => (section.columns ? [section.id] : [])),
    ...whole.sections.flatMap(fieldsOf).map((field) => field.key),
    ...Object.keys(changes).filter((key) => key.includes("/")),
  ]);
  const elsewhere = faults.filter(
    ({ key }) => !shown.has(key) && !(/\/\d+$/.test(key) && shown.has(key.split("/")[0])),
  );
  const upload = changes.portrait as string | undefined;
  return (
    <>
      <PageHead title={name} lead={whole.origin}>
        <Button id="duplicate" icon="copy" onPress={() => setAsking("copy")}>
          {message("Duplicate")}
        </Button>
        <Button
          id="delete"
          kind="danger"
          icon="bin"
          onPress={() => (whole.encounters.length || draft.isDirty ? setAsking("delete") : remove())}
        >
          {message("Delete")}
        </Button>
      </PageHead>
      <FaultList faults={elsewhere} hasPlaces={false} />
      <div class="beside">
        <div class="stack">
          {whole.sections.flatMap((section) => [
            <SectionCard key={section.id} form={form} section={section}>
              {section.id === "identity" && (
                <PictureField
                  label={message("Portrait")}
                  saved={whole.values.portrait ? { portrait: id } : null}
                  change={upload === "" ? null : upload}
                  onChange={(change) => put("portrait", change === null ? "" : change)}
                />
              )}
              {["notes", "extra"].includes(section.id) && <p class="hint">{message("Printed on the sheet.")}</p>}
              {section.hint && <p class="hint">{section.hint}</p>}
            </SectionCard>,
            section.id === "wounds" && whole.story.length > 0 && <Story key="story" id={id} lines={whole.story} />,
          ])}
        </div>
        <div class="stack outcome">
          <DerivedScores now={lastGood.current} saved={whole.scores} isBehind={isBroken} />
          <div class="actions">
            <DownloadPdf id="pdf" document="sheet" subject={id} disabled={draft.isDirty} />
            <DownloadPdf document="sheet" subject={id} fillable disabled={draft.isDirty} />
            {draft.isDirty && <span class="hint">{message("Save first, to download the sheet.")}</span>}
          </div>
          <Preview
            path="/api/characters/preview"
            body={isBroken ? null : { id, changes }}
            label={message("Character sheet")}
          />
        </div>
      </div>
      <SaveBar draft={draft} faults={faults} onSave={() => draft.save("/api/characters/save", { id })} />
      {asking === "copy" && (
        <Naming
          title={message("Duplicate {name}", { name })}
          suggested={message("{name} (copy)", { name })}
          like={{ original: id, changes }}
          onClose={() => setAsking("")}
        />
      )}
      {asking === "delete" && (
        <Dialog title={message("Delete {name}?", { name })} onClose={() => setAsking("")}>
          {whole.encounters.length > 0 && (
            <p>
              {message("These encounters name them, and cannot be played until you mend them: {names}.", {
                names: whole.encounters.join(", "),
              })}
            </p>
          )}
          {draft.isDirty && <p>{message("Your unsaved changes to them will be lost.")}</p>}
          <footer class="actions">
            <Button id="delete-anyway" kind="danger" icon="bin" onPress={remove}>
              {message("Delete")}
            </Button>
          </footer>
        </Dialog>
      )}
    </>
  );

  async function remove() {
    await save("/api/characters/delete", { id });
    draft.discard();
    go("characters");
  }
}

// The game's files as text, beside a bench that plays one action.
import { useState } from "preact/hooks";
import { useGet, usePost } from "../asking";
import { draftOf } from "../drafts";
import { Button, FaultList, SaveBar, Select, Waiting } from "../parts/controls";
import type { BenchResult, FileText, GameForm, Word } from "../replies";
import { ORDINARY, Pairs } from "../rules/odds";
import { message } from "../words";
import { Editor } from "./editor";

const PAUSE_MILLISECONDS = 40;
const byId = (words: Word[]) => Object.fromEntries(words.map(({ id, name }) => [id, name]));

export function RulesText({ form }: { form: GameForm }) {
  const draft = draftOf<Record<string, string>>("game", {});
  const [file, setFile] = useState(form.files[0]);
  const [first = ORDINARY, second = ORDINARY] = form.fighters.map(({ id }) => id);
  const [bout, setBout] = useState({ attacker: first, defender: second, action: "attack", seed: 1 });
  const saved = useGet<FileText>("/api/game/text", { file });
  const tried = usePost<BenchResult>("/api/game/try", { ...bout, changes: draft.changes }, PAUSE_MILLISECONDS);
  const faults = [...tried.faults, ...(tried.answer?.faults ?? [])];
  const fighters = { ...byId(form.fighters), [ORDINARY]: message("Ordinary fighter") };
  const picker = (name: "attacker" | "action" | "defender", label: string, choices: Record<string, string>) => (
    <Select
      label={label}
      name={name}
      value={bout[name]}
      choices={choices}
      onChange={(id) => setBout({ ...bout, [name]: id })}
    />
  );
  function type(text: string) {
    const { [file]: _, ...others } = draft.changes;
    draft.set(text === saved.answer?.text ? others : { ...others, [file]: text });
  }
  return (
    <div class="beside">
      <div class="stack">
        <Select
          label={message("File")}
          name="file"
          value={file}
          choices={Object.fromEntries(form.files.map((one) => [one, one]))}
          onChange={setFile}
        />
        {saved.answer?.file === file ? (
          <Editor
            key={file}
            label={file}
            text={draft.changes[file] ?? saved.answer.text}
            names={form.names}
            faults={faults.filter((fault) => fault.file === file && fault.line)}
            onInput={type}
          />
        ) : (
          <Waiting faults={saved.faults} />
        )}
        <p class="hint">{message("Ctrl+Space offers names. Escape, then Tab, leaves the editor.")}</p>
      </div>
      <section class="card odds" id="bench" aria-label={message("Try it")} aria-busy={tried.isStale}>
        <h2>{message("Try it")}</h2>
        <div class="bout">
          {picker("attacker", message("Attacker"), fighters)}
          {picker("action", message("Action"), byId(form.actions))}
          {picker("defender", message("Defender"), fighters)}
        </div>
        <FaultList faults={faults} />
        {tried.answer?.title && (
          <>
            <h3>{tried.answer.title}</h3>
            <ol>
              {tried.answer.steps.map((step, at) => (
                <li key={at}>{step}</li>
              ))}
            </ol>
            <Button id="again" onPress={() => setBout({ ...bout, seed: bout.seed + 1 })}>
              {message("Roll again")}
            </Button>
            <Pairs
              title={message("The odds")}
              heads={[message("As saved"), message("As edited")]}
              pairs={tried.answer.odds}
            />
          </>
        )}
      </section>
      <SaveBar draft={draft} faults={faults} onSave={() => draft.save("/api/game/text")} />
    </div>
  );
}

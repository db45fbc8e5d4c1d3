// From the GM's own files to the campaign's, checked before anything is saved.
import { useState } from "preact/hooks";
import type { Fault } from "../api";
import { usePost } from "../asking";
import { bench, go } from "../bench";
import { type Change, Changes, Differences } from "../import/changes";
import { type Departure, Departures } from "../import/departures";
import { FileCard, type ReviewedFile } from "../import/file-card";
import type { Desk, Review, Views } from "../import/review";
import { importCells, importFiles, restage, staging, takeDrops } from "../import/staging";
import { Words } from "../import/words";
import { Button, Dialog, FaultList, Field, FileButton, PageHead, Waiting } from "../parts/controls";
import { Icon } from "../parts/icons";
import { message, plural } from "../words";

interface ImportReview extends Review {
  files: ReviewedFile[];
  faults: Fault[];
  changes: Change[];
  departures: Departure[];
  isNews: boolean;
}

const PAUSE_MILLISECONDS = 120;

takeDrops();

export function ImportPage() {
  const [isPasting, setPasting] = useState(false);
  const isEmpty = staging().changes.files.length === 0;
  return (
    <>
      <PageHead
        title={message("Import")}
        lead={message("Bring your files as they are. Nothing is saved until you have seen how they are read.")}
      />
      <div class={isEmpty ? "drop-zone" : "drop-zone small"}>
        <Icon name="import" />
        <h2>{isEmpty ? message("Drop your files here") : message("Drop more files here")}</h2>
        {isEmpty && (
          <p class="lead">
            {message(
              "Spreadsheets of weapons, armour or characters (xlsx, ods, xls, csv), filled PDF sheets, actors exported from Foundry, YAML or Markdown.",
            )}
          </p>
        )}
        <div class="actions">
          <FileButton multiple onFiles={importFiles}>
            {message("Choose files")}
          </FileButton>
          <Button id="paste" icon="copy" onPress={() => setPasting(true)}>
            {message("Paste cells or a stat block")}
          </Button>
        </div>
      </div>
      {!isEmpty && <Staged />}
      {isPasting && <Paste onClose={() => setPasting(false)} />}
    </>
  );
}

function Staged() {
  const draft = staging();
  const [views, setViews] = useState<Views>({});
  const asked = usePost<ImportReview>("/api/import/review", { changes: draft.changes, views }, PAUSE_MILLISECONDS);
  const review = asked.answer;
  const discard = (
    <Button kind="quiet" id="discard" onPress={draft.discard}>
      {message("Discard")}
    </Button>
  );
  if (!review || asked.faults.length) {
    return (
      <>
        <Waiting faults={asked.faults} />
        {asked.faults.length > 0 && <div>{discard}</div>}
      </>
    );
  }
  const { files } = draft.changes;
  const fileAt = (name: string) =>
    files.find(({ id }) => id === review.files.find(({ target }) => target === name)?.id);
  const desk: Desk = {
    review,
    choices: draft.changes,
    choose: restage,
    mendsOf: (name) => fileAt(name)?.mends ?? {},
    setMends: (name, mends) => restage({ files: files.map((one) => (one === fileAt(name) ? { ...one, mends } : one)) }),
    views,
    setViews,
  };
  const errors = review.faults.filter((fault) => !fault.isWarning).length;
  const elsewhere = review.faults.filter((fault) => !review.files.some(({ target }) => target === fault.file));
  const isSeen = files.every((file) => review.files.some(({ id }) => id === file.id));
  async function save() {
    await draft.save("/api/import");
    go(bench.campaign?.contents ? "" : "faults");
  }
  return (
    <>
      {review.changes.length > 0 && <Changes changes={review.changes} />}
      <Differences changes={review.changes} />
      <FaultList faults={elsewhere} />
      <Departures departures={review.departures} />
      <Words desk={desk} />
      {review.files.map((file) => (
        <FileCard
          key={file.id}
          file={file}
          faults={review.faults.filter((fault) => fault.file === file.target)}
          desk={desk}
        />
      ))}
      <section class="save-bar" aria-label={message("Import")} aria-busy={asked.isStale}>
        <p class={errors ? "fault-text" : ""} role="status">
          {errors ? plural("{count} error to mend first.", "{count} errors to mend first.", errors) : readiness(review)}
        </p>
        {discard}
        <Button kind="main" id="import" icon="check" disabled={errors > 0 || !review.isNews || !isSeen} onPress={save}>
          {message("Import")}
        </Button>
      </section>
    </>
  );
}

function readiness({ isNews, words, grids }: ImportReview): string {
  if (!isNews) return message("There is nothing to import.");
  const hasGuess = [...words, ...grids.flatMap((grid) => grid.columns)].some((one) => one.isGuess);
  return hasGuess ? message("Ready. Check the guesses, in gold, then import.") : message("Ready to import.");
}

function Paste({ onClose }: { onClose: () => void }) {
  const [text, setText] = useState("");
  return (
    <Dialog title={message("Paste cells or a stat block")} onClose={onClose} isWide>
      <Field label={message("Paste cells from your spreadsheet, with their header, or stat blocks from a book")}>
        {(control) => (
          <textarea
            {...control}
            class="code"
            rows={12}
            wrap="off"
            autofocus
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        )}
      </Field>
      <footer class="actions">
        <Button kind="main" id="read-cells" disabled={!text.trim()} onPress={() => importCells(text).then(onClose)}>
          {message("Read these cells")}
        </Button>
      </footer>
    </Dialog>
  );
}

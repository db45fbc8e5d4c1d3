// The faults of one file, with what can be done about each.
import type { Fault } from "../api";
import { link, save } from "../bench";
import { SheetGrid } from "../import/grid";
import type { Desk } from "../import/review";
import { Button, FaultList } from "../parts/controls";
import { message, plural } from "../words";

export interface FaultyFile {
  name: string;
  isText: boolean;
  canSetAside: boolean;
  /** What its button says. */
  setAside: string;
}

export interface OpenFault extends Fault {
  /** The lines of `accepted` that would silence it. */
  accept?: string[];
}

interface Props {
  file: FaultyFile;
  faults: OpenFault[];
  /** Those that go once the meanings are saved. */
  mended: Fault[];
  note?: string;
  desk: Desk | null;
}

export function FileFaults({ file: { name, isText, canSetAside, setAside }, faults, mended, note, desk }: Props) {
  const title = name && name !== "." ? name : message("The whole campaign");
  return (
    <section class="card staged-file" aria-label={title}>
      <header>
        <div>
          <h2>{title}</h2>
          {note && <p class="hint">{note}</p>}
        </div>
        {canSetAside && (
          <Button kind="quiet" onPress={() => save("/api/faults/set-aside", { name })}>
            {setAside}
          </Button>
        )}
      </header>
      {desk?.review.grids.map((grid) => grid.file === name && <SheetGrid key={grid.id} grid={grid} desk={desk} />)}
      {faults.map((fault) => (
        <div key={fault.place + fault.message} class="fault-row">
          <FaultList faults={[fault]} />
          {isText && (
            <a class="button plain" href={link("faults", name, String(fault.line ?? 1))}>
              {message("Edit")}
            </a>
          )}
          {Boolean(fault.accept?.length) && (
            <Button icon="check" onPress={() => save("/api/faults/accept", { added: fault.accept })}>
              {message("Accept")}
            </Button>
          )}
        </div>
      ))}
      {mended.length > 0 && (
        <details>
          <summary>
            {plural("{count} fault goes once you save", "{count} faults go once you save", mended.length)}
          </summary>
          <FaultList faults={mended} />
        </details>
      )}
    </section>
  );
}

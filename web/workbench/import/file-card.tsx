// One file that waits to be imported.

import type { Fault } from "../api";
import { bench } from "../bench";
import { Button, FaultList, Field } from "../parts/controls";
import { message } from "../words";
import { SheetGrid, tableName } from "./grid";
import type { Desk, Table } from "./review";
import { restage, type StagedFile, staging } from "./staging";

export interface ReviewedFile {
  id: string;
  name: string;
  refusal: string | null;
  target?: string;
  /** By sheet, or under "" for the whole file. */
  tables?: [sheet: string, table: Table | ""][];
  older?: string;
  replaces?: boolean;
  isUnchanged?: boolean;
  onlyCorrects?: boolean;
  blocks?: { text: string; understood: [label: string, text: string][] }[];
}

const tables = (): Table[] => [
  "weapons",
  "armour",
  ...(bench.campaign?.contents?.kinds ?? []).map(({ id }) => id),
  "characters",
];

function destination({ isUnchanged, onlyCorrects, target: name = "" }: ReviewedFile): string {
  if (isUnchanged) return message("The campaign already has this file, as {name}.", { name });
  if (onlyCorrects) return message("These rows correct some that the campaign has. The others stay as they are.");
  return message("It will be copied, unchanged, to {name}.", { name });
}

export function FileCard({ file, faults, desk }: { file: ReviewedFile; faults: Fault[]; desk: Desk }) {
  const { files } = staging().changes;
  const staged = files.find(({ id }) => id === file.id);
  if (!staged) return null;
  const change = (changes: Partial<StagedFile>) =>
    restage({ files: files.map((one) => (one === staged ? { ...one, ...changes } : one)) });
  return (
    <section class="card staged-file" aria-label={file.name}>
      <header>
        <div>
          <h2>{file.name}</h2>
          {file.refusal ? (
            <p class="fault-text">{message("Left out. {reason}", { reason: file.refusal })}</p>
          ) : (
            <p class="hint">{destination(file)}</p>
          )}
        </div>
        <Button
          kind="quiet"
          icon="close"
          label={message("Do not import {name}", { name: file.name })}
          onPress={() => restage({ files: files.filter((one) => one !== staged) })}
        />
      </header>
      <div class="fields">
        {file.tables?.map(([sheet, table]) => (
          <Field key={sheet} label={sheet ? message("The sheet {sheet} holds", { sheet }) : message("It holds")}>
            {(control) => (
              <select
                {...control}
                value={staged.tables?.[sheet] ?? table}
                onChange={(event) => change({ tables: { ...staged.tables, [sheet]: event.currentTarget.value } })}
              >
                {tables().map((one) => (
                  <option key={one} value={one}>
                    {tableName(one)}
                  </option>
                ))}
                {sheet && <option value="">{message("Nothing to import")}</option>}
              </select>
            )}
          </Field>
        ))}
      </div>
      {file.older && !file.isUnchanged && (
        <label class="tick">
          <input
            type="checkbox"
            checked={staged.replaces ?? file.replaces}
            onChange={(event) => change({ replaces: event.currentTarget.checked })}
          />
          {message("It is a newer version of {name}: replace that file", { name: file.older })}
        </label>
      )}
      {desk.review.grids.map(
        (grid) => grid.file === file.target && <SheetGrid key={grid.id} grid={grid} desk={desk} />,
      )}
      {file.blocks?.map(({ text, understood }, at) => (
        <div key={at} class="stat-block">
          <pre>{text}</pre>
          <table aria-label={message("What was understood")}>
            <tbody>
              {understood.map(([label, value], row) => (
                <tr key={row}>
                  <th scope="row">{label}</th>
                  <td>{value}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      ))}
      <FaultList faults={faults} />
    </section>
  );
}

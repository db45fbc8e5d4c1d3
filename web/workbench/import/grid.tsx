// A spreadsheet as it is understood: a meaning above each column, and the faults at their cells.

import { useState } from "preact/hooks";
import { bench } from "../bench";
import { Button } from "../parts/controls";
import { message, plural } from "../words";
import type { Column, Desk, Grid, Meaning, Said, Table } from "./review";
import { RowMender } from "./row-mender";
import { optionsOf } from "./words";

export const tableName = (table: Table) =>
  ({ weapons: message("Weapons"), armour: message("Armour"), characters: message("Characters") })[table] ??
  bench.campaign?.contents?.kinds.find(({ id }) => id === table)?.title ??
  table;

const severity = (faults: Said[]) =>
  faults.some((fault) => !fault.isWarning) ? "has-error" : faults.length ? "has-warning" : "";
const said = (faults: Said[]) => faults.map((fault) => fault.message).join("\n") || undefined;

function meaningOf(column: Column, grid: Grid, desk: Desk): string {
  const options = desk.review.columnOptions[grid.table].flatMap((group) => group.options);
  return options.find(([key]) => key === column.key)?.[1] ?? column.key;
}

export function SheetGrid({ grid, desk }: { grid: Grid; desk: Desk }) {
  const view = { page: grid.page, onlyFaulty: desk.views[grid.id]?.onlyFaulty ?? false };
  const show = (changes: Partial<typeof view>) => desk.setViews({ ...desk.views, [grid.id]: { ...view, ...changes } });
  const [opened, setOpened] = useState<{ number: number; at: number | null } | null>(null);
  const openRow = grid.rows.find((row) => row.number === opened?.number);
  // In a wide table, most columns are out of sight.
  const guesses = grid.columns
    .filter((column) => column.isGuess)
    .map((column) => `${column.title} → ${meaningOf(column, grid, desk)}`);
  return (
    <div class="sheet-grid">
      {opened && openRow && (
        <RowMender grid={grid} row={openRow} at={opened.at} desk={desk} onClose={() => setOpened(null)} />
      )}
      {grid.sheet && <h3>{grid.sheet}</h3>}
      {guesses.length > 0 && (
        <p class="guesses">
          <span class="badge">{message("A guess")}</span> {guesses.join(" · ")}
        </p>
      )}
      <div class="scrolls">
        <table aria-label={grid.sheet ?? grid.file}>
          <thead>
            <tr>
              <td />
              {grid.columns.map((column, at) => (
                <Heading key={at} column={column} grid={grid} desk={desk} />
              ))}
            </tr>
          </thead>
          <tbody>
            {grid.rows.map((row) => (
              <tr key={row.number} class={row.isLeftOut ? "left-out" : ""}>
                <th scope="row" class={severity(row.faults)} title={said(row.faults)}>
                  {row.named ? (
                    <button
                      type="button"
                      aria-label={message("Mend row {row}", { row: row.label })}
                      onClick={() => setOpened({ number: row.number, at: null })}
                    >
                      {row.label}
                    </button>
                  ) : (
                    row.label
                  )}
                </th>
                {row.cells.map((cell) => (
                  <td
                    key={cell.at}
                    class={severity(cell.faults) || (cell.isMended ? "mended" : "")}
                    title={said(cell.faults)}
                  >
                    {row.named ? (
                      <button
                        type="button"
                        // By keyboard, the row's own button leads to each of its cells.
                        tabIndex={cell.faults.length ? 0 : -1}
                        aria-label={`${cell.address} ${cell.text} ${said(cell.faults) ?? ""}`}
                        onClick={() => setOpened({ number: row.number, at: cell.at })}
                      >
                        {cell.text}
                      </button>
                    ) : (
                      cell.text
                    )}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div class="actions">
        <span class="hint">
          {plural("{count} row", "{count} rows", grid.count)}
          {grid.faultyCount > 0 && ` · ${message("Click a cell to mend it, or to leave its row out.")}`}
        </span>
        {grid.faultyCount > 0 && (grid.pages > 1 || view.onlyFaulty) && (
          <label class="tick">
            <input
              type="checkbox"
              checked={view.onlyFaulty}
              onChange={(event) => show({ page: 0, onlyFaulty: event.currentTarget.checked })}
            />
            {message("Only the rows with a fault ({count})", { count: grid.faultyCount })}
          </label>
        )}
        {grid.pages > 1 && (
          <>
            <Button disabled={grid.page === 0} onPress={() => show({ page: grid.page - 1 })}>
              {message("Previous")}
            </Button>
            <span role="status">
              {grid.page + 1} / {grid.pages}
            </span>
            <Button disabled={grid.page + 1 === grid.pages} onPress={() => show({ page: grid.page + 1 })}>
              {message("Next")}
            </Button>
          </>
        )}
      </div>
    </div>
  );
}

function Heading({ column, grid, desk }: { column: Column; grid: Grid; desk: Desk }) {
  const chosen = desk.choices.meanings[column.id];
  const choose = (to: string, audience: Meaning["audience"]) =>
    desk.choose({ meanings: { ...desk.choices.meanings, [column.id]: { how: "same", to, fields: {}, audience } } });
  // A column of one's own is private until it is ticked.
  const mean = (to: string) => choose(to, to === "extra" ? chosen?.audience || "private" : "");
  const groups = desk.review.columnOptions[grid.table];
  const name = meaningOf(column, grid, desk);
  return (
    <th scope="col" class={severity(column.faults)} title={said(column.faults)}>
      {column.id && (
        <select
          class={column.isGuess || chosen ? "guessed" : column.key === "extra" ? "own" : ""}
          aria-label={message("Meaning of the column {title}", { title: column.title })}
          value={chosen?.to || column.key}
          onChange={(event) => mean(event.currentTarget.value)}
        >
          {groups.map((group) => (
            <optgroup key={group.label} label={group.label}>
              {optionsOf(group.options)}
            </optgroup>
          ))}
        </select>
      )}
      <span>
        {column.title || message("No header")} {column.isGuess && <span class="badge">{message("A guess")}</span>}
      </span>
      {column.id && (column.canBePrivate || column.isPrivate) && (
        <label class="tick" title={column.reason}>
          <input
            type="checkbox"
            aria-label={message("Players see {name}", { name: column.title })}
            checked={chosen?.audience ? chosen.audience === "public" : !column.isPrivate}
            disabled={!column.canBePrivate}
            onChange={(event) =>
              choose(
                chosen?.to ?? (column.isGuess ? column.key : ""),
                event.currentTarget.checked ? "public" : "private",
              )
            }
          />
          <small>{message("Players see it")}</small>
        </label>
      )}
      {column.isOverruled && (
        <small class="fault-text">{message("Still read as {name}: another column comes first.", { name })}</small>
      )}
    </th>
  );
}

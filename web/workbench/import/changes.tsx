// What an import would do to the campaign.

import { Heads } from "../parts/controls";
import { message, plural } from "../words";
import { tableName } from "./grid";

import type { Table } from "./review";

export interface Change {
  table: Table;
  how: "new" | "changed" | "removed";
  count: number;
  /** The first few. */
  names: string[];
  differences: [name: string, field: string, was: string, now: string][];
}

function title({ table, how, count }: Change): string {
  return (
    {
      weapons: {
        new: plural("{count} new weapon", "{count} new weapons", count),
        changed: plural("{count} weapon changed", "{count} weapons changed", count),
        removed: plural("{count} weapon removed", "{count} weapons removed", count),
      },
      armour: {
        new: plural("{count} new armour", "{count} new armours", count),
        changed: plural("{count} armour changed", "{count} armours changed", count),
        removed: plural("{count} armour removed", "{count} armours removed", count),
      },
      characters: {
        new: plural("{count} new character", "{count} new characters", count),
        changed: plural("{count} character updated", "{count} characters updated", count),
        removed: plural("{count} character removed", "{count} characters removed", count),
      },
    }[table]?.[how] ??
    `${tableName(table)} · ${
      {
        new: plural("{count} new entry", "{count} new entries", count),
        changed: plural("{count} entry changed", "{count} entries changed", count),
        removed: plural("{count} entry removed", "{count} entries removed", count),
      }[how]
    }`
  );
}

export const Changes = ({ changes }: { changes: Change[] }) => (
  <ul class="import-changes">
    {changes.map((change) => (
      <li key={change.table + change.how} class={change.how}>
        <strong>{title(change)}</strong>
        {change.names.join(", ")}
        {change.count > change.names.length && "…"}
      </li>
    ))}
  </ul>
);

export function Differences({ changes }: { changes: Change[] }) {
  const rows = changes.flatMap((change) => change.differences);
  if (!rows.length) return null;
  return (
    <div class="scrolls before-after">
      <table aria-label={message("Before and after")}>
        <Heads of={[message("Name"), message("Field"), message("Before"), message("After")]} />
        <tbody>
          {rows.map(([name, field, was, now], at) => (
            <tr key={at}>
              <th scope="row">{name}</th>
              <td>{field}</td>
              <td>{was}</td>
              <td>
                <strong>{now}</strong>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

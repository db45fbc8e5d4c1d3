// The entries of one kind: a table to type in, beside the selected entry's card.
import { useEffect, useState } from "preact/hooks";
import { post, Refusal } from "../api";
import { useGet, usePost } from "../asking";
import { link, place, update } from "../bench";
import { draftOf } from "../drafts";
import { Entry } from "../gear/entry";
import { focusCell, Grid } from "../gear/grid";
import {
  type Changes,
  changed,
  isNew,
  type Listing,
  nameOf,
  newRow,
  OWN,
  originOf,
  ownColumn,
  type Row,
  type RowChanges,
  type RowFaults,
  type Table,
  valueIn,
  without,
} from "../gear/model";
import { OwnColumnDialog } from "../gear/own-column";
import { Removed } from "../gear/removed";
import { Button, FaultList, PageHead, SaveBar, Search, Waiting } from "../parts/controls";
import type { Kind, Saved } from "../replies";
import { message, plural } from "../words";

type Faults = Record<string, RowFaults | undefined>;

export function GearPage({ table, kind }: { table: Table; kind?: Kind }) {
  const pageId = kind ? `kind-${table}` : table;
  const [query, setQuery] = useState({ search: "", page: 0, at: place()[1] ?? "" });
  const [columnKey, setColumnKey] = useState("name");
  const [addedColumns, setAddedColumns] = useState<string[]>([]);
  const [isNaming, setNaming] = useState(false);
  const [toFocus, setToFocus] = useState<[string, string] | null>(null);
  const { answer: listing, faults: refusals } = useGet<Listing>("/api/gear", { table, ...query });
  const draft = draftOf<Changes>(pageId, {});
  const { changes, revision } = draft;
  const rows = [...Object.keys(changes).filter(isNew).reverse().map(newRow), ...(listing?.rows ?? [])];
  const row = rows.find(({ id }) => id === place()[1]) ?? rows[0];
  const asked = { table, revision, changes: row ? { [row.id]: {}, ...changes } : changes };
  const checked = usePost<Faults>("/api/gear/check", listing ? asked : null, 120);
  useEffect(() => {
    if (toFocus) focusCell(...toFocus);
  }, [toFocus]);
  if (!listing) return <Waiting faults={refusals} />;

  const faults = checked.answer ?? {};
  const errorsOf = (id: string) =>
    Object.values(faults[id] ?? {}).flatMap((some) => some?.filter((fault) => !fault.isWarning) ?? []);
  const typedColumns = Object.values(changes).flatMap((one) => Object.keys(one.cells ?? {}));
  const own = typedColumns.filter((key) => key.startsWith(OWN)).map((key) => key.slice(OWN.length));
  const columns = [
    ...listing.columns,
    ...[...new Set([...listing.ownColumns, ...addedColumns, ...own])]
      .map(ownColumn)
      .map((one) =>
        listing.privateColumns.includes(one.label)
          ? { ...one, label: message("{label} (private)", { label: one.label }) }
          : one,
      ),
  ];
  const title = kind?.title ?? (table === "weapons" ? message("Weapons") : message("Armour"));
  const change = (target: Row, more: RowChanges) =>
    draft.set(changed(draftOf<Changes>(pageId, {}).changes, target, more));
  const isDeleted = Boolean(row) && changes[row.id]?.action === "delete";

  // Moving from row to row leaves no trail for the Back button.
  function select(id: string) {
    history.replaceState(null, "", link(pageId, id));
    update();
  }

  function add(cells: RowChanges["cells"] = {}, upload?: string) {
    const id = `+${Date.now()}`;
    change(newRow(id), { cells, upload });
    setToFocus([id, "name"]);
  }

  function duplicate() {
    const keys = [...Object.keys(row.cells), ...Object.keys(changes[row.id]?.cells ?? {})];
    const cells = Object.fromEntries(keys.map((key) => [key, valueIn(row, changes[row.id], key)]));
    add({ ...cells, name: message("Copy of {name}", { name: nameOf(row, changes[row.id]) }) }, changes[row.id]?.upload);
  }

  async function remove() {
    if (isNew(row.id)) return draft.set(without(changes, row.id));
    if (isDeleted) return change(row, { action: undefined });
    const tried = await post<Faults>("/api/gear/check", {
      table,
      revision,
      changes: { [row.id]: { action: "delete" } },
    });
    const refused = tried[row.id]?.name;
    if (refused) throw new Refusal(refused);
    change(row, { action: "delete" });
  }

  async function save() {
    const { ids } = await draft.save<Saved & { ids: Record<string, string> }>("/api/gear/save", { table });
    const id = row && ids[row.id];
    if (!id || !isNew(row.id)) return;
    setQuery({ search: "", page: 0, at: id });
    select(id);
  }

  const cell = row?.cells[columnKey];
  const unseen = Object.keys(changes).filter(
    (id) => changes[id].action !== "restore" && !rows.some((one) => one.id === id),
  );
  return (
    <>
      <PageHead
        title={title}
        lead={message("Type in any cell. Your spreadsheets are never rewritten: edits are kept beside them.")}
      >
        <Button kind="main" id="add" icon="plus" onPress={() => add()}>
          {kind ? kind.name : table === "weapons" ? message("New weapon") : message("New armour")}
        </Button>
      </PageHead>
      <div class="beside gear">
        <div class="stack">
          <div class="actions">
            <Search value={query.search} onInput={(search) => setQuery({ search, page: 0, at: "" })} />
            <Button id="duplicate" icon="copy" disabled={!row} onPress={duplicate}>
              {message("Duplicate")}
            </Button>
            <Button
              id="delete"
              kind={isDeleted ? "plain" : "danger"}
              icon={isDeleted ? "undo" : "bin"}
              disabled={!row}
              onPress={remove}
            >
              {isDeleted ? message("Keep it") : message("Delete")}
            </Button>
            <Button kind="quiet" id="add-column" icon="plus" onPress={() => setNaming(true)}>
              {message("Add a column")}
            </Button>
          </div>
          <FaultList faults={[...refusals, ...checked.faults]} />
          <Grid
            {...{ columns, rows, changes, faults }}
            label={title}
            selected={row?.id ?? ""}
            onSelect={(id, key) => {
              setColumnKey(key);
              select(id);
            }}
            onChange={(target, key, value) => change(target, { cells: { [key]: value } })}
          />
          <div class="gear-foot">
            <p class="hint" id="origin">
              {row && originOf(changes[row.id]?.cells?.[columnKey] === undefined ? (cell ?? row) : newRow(""))}
            </p>
            <span role="status">{plural("{count} entry", "{count} entries", listing.count)}</span>
            {listing.pages > 1 && (
              <select
                aria-label={message("Page")}
                value={listing.page}
                onChange={(event) => setQuery({ ...query, page: Number(event.currentTarget.value), at: "" })}
              >
                {Array.from({ length: listing.pages }, (_, page) => (
                  <option key={page} value={page}>
                    {message("Page {page} of {count}", { page: page + 1, count: listing.pages })}
                  </option>
                ))}
              </select>
            )}
          </div>
          {unseen.length > 0 && (
            <div class="actions">
              <span class="hint">{message("Also changed:")}</span>
              {unseen.map((id) => (
                <span key={id} class="unseen">
                  <Button
                    kind="quiet"
                    onPress={() => {
                      setQuery({ search: "", page: 0, at: id });
                      select(id);
                    }}
                  >
                    {changes[id].name || id}
                  </Button>
                  <Button
                    kind="quiet"
                    icon="close"
                    label={message("Discard the changes to {name}", { name: changes[id].name || id })}
                    onPress={() => draft.set(without(changes, id))}
                  />
                </span>
              ))}
            </div>
          )}
          <Removed removed={listing.removed} changes={changes} onChange={change} />
        </div>
        {row && (
          <Entry
            {...{ row, columns }}
            details={listing.details}
            changes={changes[row.id]}
            faults={faults[row.id] ?? {}}
            cardBody={
              errorsOf(row.id).length || checked.isStale
                ? null
                : { table, revision, changes: { [row.id]: { ...changes[row.id], action: undefined } } }
            }
            onChange={(more) => change(row, more)}
          />
        )}
      </div>
      <SaveBar draft={draft} onSave={save} faults={Object.keys(changes).flatMap(errorsOf)} />
      {isNaming && (
        <OwnColumnDialog
          taken={[...columns, ...listing.details].map(({ label }) => label)}
          onClose={() => setNaming(false)}
          onAdd={(name) => {
            setAddedColumns([...addedColumns, name]);
            setNaming(false);
            if (row) setToFocus([row.id, OWN + name]);
          }}
        />
      )}
    </>
  );
}

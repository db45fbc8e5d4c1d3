// House rules, beside the odds that they change.
import type { JSX } from "preact";
import type { Fault } from "../api";
import { useGet, usePost } from "../asking";
import { bench, link, place } from "../bench";
import { draftOf } from "../drafts";
import { FaultList, Field, PageHead, SaveBar, Waiting } from "../parts/controls";
import { AddedWords } from "../rules/added";
import { ConstantField, FormulaField, RulingField } from "../rules/fields";
import { type Changes, type Editor, editorOf, type Form, isSame, type Value } from "../rules/form";
import { Odds } from "../rules/odds";
import { FigureTable } from "../rules/table";
import { message } from "../words";

interface Section {
  id: string;
  title: string;
  hint: string;
  rules: { key: string; value: Value; usual: Value }[];
  view: JSX.Element | JSX.Element[];
}

const CHECK_PAUSE = 200;

function sectionsOf(form: Form, editor: Editor): Section[] {
  const prose = { key: "house_rules", value: form.prose, usual: "" };
  const sections = [
    {
      id: "switches",
      title: message("Switches"),
      hint: message("Where the rules can be read in several ways, choose yours."),
      rules: form.rulings,
      view: form.rulings.map((ruling) => <RulingField key={ruling.key} ruling={ruling} editor={editor} />),
    },
    {
      id: "constants",
      title: message("Constants"),
      hint: message("The numbers, dice and scores that the rules rest on."),
      rules: form.constants.flatMap(({ parts }) => parts),
      view: (
        <div class="fields">
          {form.constants.map((constant, at) => (
            <ConstantField key={at} constant={constant} editor={editor} />
          ))}
        </div>
      ),
    },
    {
      id: "formulas",
      title: message("Formulas"),
      hint: message("Use + - * /, min, max and if(test, yes, no). Numbers are whole, and / rounds down."),
      rules: form.formulas,
      view: form.formulas.map((formula) => <FormulaField key={formula.key} formula={formula} editor={editor} />),
    },
    {
      id: "tables",
      title: message("Tables"),
      hint: message("Change a figure here. Open a table to add, rename or remove a row."),
      rules: form.tables.flatMap(({ rows }) => rows.flatMap(({ figures }) => figures)),
      view: [
        <div key="links" class="actions">
          {bench.campaign?.contents?.tables.map(({ id, title }) => (
            <a key={id} id={`open-${id}`} class="button plain" href={link(`kind-${id}`)}>
              {title}
            </a>
          ))}
        </div>,
        ...form.tables.map((table) => <FigureTable key={table.key} table={table} editor={editor} />),
      ],
    },
    {
      id: "additions",
      title: message("Additions"),
      hint: message("What you add here can be used by weapons, armour and characters."),
      rules: form.added.map((added) => ({ ...added, usual: [] })),
      view: form.added.map((added) => <AddedWords key={added.key} added={added} editor={editor} />),
    },
    {
      id: "prose",
      title: message("In your words"),
      hint: message("This is printed with the rules, and players can read it. **Stars** make bold."),
      rules: [prose],
      view: (
        <Field label={message("House rules")} fault={editor.fault(prose)} isChanged={editor.isUnsaved(prose)}>
          {(control) => (
            <textarea
              {...control}
              rows={14}
              value={editor.value(prose)}
              onInput={(event) => editor.set(prose, event.currentTarget.value)}
            />
          )}
        </Field>
      ),
    },
  ];
  return sections.filter(({ id, rules }) => rules.length || id === "tables");
}

export function RulesPage() {
  const { answer: form, faults } = useGet<Form>("/api/rules");
  const draft = draftOf<Changes>("rules", {});
  const body = draft.isDirty ? { changes: draft.changes } : null;
  const check = usePost<{ byField: Record<string, string>; faults: Fault[] }>("/api/rules/check", body, CHECK_PAUSE);
  const found = check.faults.length || !draft.isDirty ? check.faults : (check.answer?.faults ?? []);
  const editor = editorOf(draft, check.answer?.byField ?? {});
  const sections = form ? sectionsOf(form, editor) : [];
  const shown = sections.find(({ id }) => id === place()[1]) ?? sections[0];
  // Prose changes no odds.
  const { house_rules: _, ...changes } = draft.changes;
  return (
    <>
      <PageHead
        title={message("Rules")}
        lead={message("Change a rule, and see what it does to a fight before you save.")}
      />
      {form ? (
        <div class="beside">
          <div class="card">
            <nav class="rule-tabs" aria-label={message("Rules")}>
              {sections.map((section) => (
                <Tab key={section.id} section={section} editor={editor} isShown={section === shown} />
              ))}
            </nav>
            <p class="hint">{shown.hint}</p>
            {shown.view}
            <FaultList faults={found.filter(({ isWarning }) => isWarning)} hasPlaces={false} />
          </div>
          <Odds cast={form} changes={changes} />
        </div>
      ) : (
        <Waiting faults={faults} />
      )}
      <SaveBar draft={draft} faults={found} onSave={() => draft.save("/api/rules")} />
    </>
  );
}

function Tab({ section, editor, isShown }: { section: Section; editor: Editor; isShown: boolean }) {
  const count = section.rules.filter((rule) => !isSame(editor.value(rule), rule.usual)).length;
  return (
    <a id={`tab-${section.id}`} href={link("rules", section.id)} aria-current={isShown ? "true" : undefined}>
      {section.title}
      {count > 0 && (
        <span
          class={section.rules.some(editor.fault) ? "badge faulty" : "badge house"}
          title={message("Differs from the game")}
        >
          {count}
        </span>
      )}
    </a>
  );
}

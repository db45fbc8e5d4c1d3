// A game's file in CodeMirror: colours, completion, and each fault under its line.
import { autocompletion, type CompletionContext } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { HighlightStyle, indentUnit, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers, WidgetType } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Fault, Word } from "../replies";

const KEYWORDS =
  `act add among and as assume by chooses do each end error for from give in mod need no not nothing of or
  otherwise outcome refuse remove rolls row say set show spend usually warning when where with yes`.split(/\s+/);
const PARTIES = ["actor", "attacker", "defender", "modifiers", "option", "target", "targets", "weapon"];

const language = StreamLanguage.define({
  token(stream) {
    if (stream.match(/^#.*/)) return "comment";
    if (stream.match(/^"[^"]*"?/)) return "string";
    if (stream.match(/^(\d*d(\d+|F)!?|\d+)(?![\p{L}_])/u)) return "number";
    const isFirst = stream.sol();
    if (!stream.match(/^[\p{L}_][\p{L}\d_]*/u)) {
      stream.next();
      return null;
    }
    return isFirst ? "heading" : KEYWORDS.includes(stream.current()) ? "keyword" : null;
  },
});

const colours = HighlightStyle.define([
  { tag: tags.comment, color: "#5c6670", fontStyle: "italic" },
  { tag: tags.string, color: "#1d6b34" },
  { tag: tags.number, color: "#9c4a12" },
  { tag: tags.keyword, color: "#1f5f9e", fontWeight: "700" },
  { tag: tags.heading, fontWeight: "700" },
]);

const look = EditorView.theme({
  "&": { height: "68vh", fontSize: "0.9rem", background: "#fff", border: "1px solid #9aa0a6" },
  ".cm-gutters": { color: "#5c6670" },
  ".fault": { padding: "0.2rem 0.6rem", background: "#fbe9e7", color: "#8c1d18", whiteSpace: "pre-wrap" },
});

class FaultLine extends WidgetType {
  constructor(readonly text: string) {
    super();
  }
  override eq = (other: FaultLine) => other.text === this.text;
  toDOM = () => Object.assign(document.createElement("div"), { className: "fault", textContent: this.text });
}

const showFaults = StateEffect.define<Fault[]>();
const faultLines = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(shown, { effects, changes, newDoc }) {
    const faults = effects.find((effect) => effect.is(showFaults))?.value;
    if (!faults) return shown.map(changes);
    const under = ({ line, message }: Fault) =>
      Decoration.widget({ widget: new FaultLine(message), block: true, side: 1 }).range(
        newDoc.line(Math.min(line ?? 1, newDoc.lines)).to,
      );
    return Decoration.set(faults.map(under), true);
  },
  provide: (field) => EditorView.decorations.from(field),
});

function completing(names: Word[]) {
  return (context: CompletionContext) => {
    const typed = context.matchBefore(/[\p{L}_][\p{L}\d_]*/u);
    if (!typed && !context.explicit) return null;
    // The formulas and values that the text itself names.
    const own = [...context.state.doc.toString().matchAll(/^ *([\p{L}_][\p{L}\d_]*)(?:\(.*?\))? =/gmu)].map(
      (found) => found[1],
    );
    const details = new Map([...KEYWORDS, ...PARTIES, ...own].map((label) => [label, ""]));
    for (const { id, name } of names) details.set(id, name);
    return { from: typed?.from ?? context.pos, options: [...details].map(([label, detail]) => ({ label, detail })) };
  };
}

interface EditorProps {
  label: string;
  text: string;
  names: Word[];
  faults: Fault[];
  onInput(text: string): void;
}

export function Editor({ label, text, names, faults, onInput }: EditorProps) {
  const holder = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | null>(null);
  const typed = useRef(onInput);
  typed.current = onInput;
  useEffect(() => {
    // In a shadow root its styles are made by script, which the page's policy allows.
    const root = holder.current?.attachShadow({ mode: "open" });
    const extensions = [
      lineNumbers(),
      history(),
      keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
      indentUnit.of("    "),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": label }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && typed.current(state.doc.toString())),
      autocompletion({ override: [completing(names)] }),
      language,
      syntaxHighlighting(colours),
      look,
      faultLines,
    ];
    view.current = new EditorView({ doc: text, parent: root, root, extensions });
    return () => view.current?.destroy();
  }, []);
  // After Discard or Undo.
  useLayoutEffect(() => {
    const shown = view.current?.state.doc;
    if (shown && shown.toString() !== text)
      view.current?.dispatch({ changes: { from: 0, to: shown.length, insert: text } });
  }, [text]);
  useEffect(() => view.current?.dispatch({ effects: showFaults.of(faults) }), [JSON.stringify(faults)]);
  return <div id="editor" ref={holder} />;
}

// What every page is built from.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import type { Fault } from "../api";
import { complain } from "../bench";
import type { Draft } from "../drafts";
import { message } from "../words";
import { Icon, type IconName } from "./icons";

interface ButtonProps {
  /** While its promise is out, the button takes no other click. What it throws is shown as a notice. */
  onPress: () => unknown;
  kind?: "main" | "plain" | "quiet" | "danger";
  icon?: IconName;
  /** Needed where there is only an icon. */
  label?: string;
  id?: string;
  disabled?: boolean;
  children?: ComponentChildren;
}

export function Button({ onPress, kind = "plain", icon, label, id, disabled, children }: ButtonProps) {
  const [isBusy, setBusy] = useState(false);
  const isOut = useRef(false);
  async function press(event: MouseEvent) {
    // The second click of a double click would act again, or reach what the first put in its place.
    if (isOut.current || event.detail > 1) return;
    isOut.current = true;
    setBusy(true);
    try {
      await onPress();
    } catch (error) {
      complain(error);
    }
    isOut.current = false;
    setBusy(false);
  }
  return (
    <button
      type="button"
      id={id}
      class={`button ${kind}`}
      aria-label={label}
      title={label}
      aria-busy={isBusy}
      disabled={disabled}
      onClick={press}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function PageHead({ title, lead, children }: { title: string; lead?: string; children?: ComponentChildren }) {
  useEffect(() => {
    document.title = `${title} – vttbridge`;
  }, [title]);
  return (
    <header class="page-head">
      <div>
        <h1>{title}</h1>
        {lead && <p class="lead">{lead}</p>}
      </div>
      {children && <div class="actions">{children}</div>}
    </header>
  );
}

interface FieldProps {
  label: string;
  hint?: string;
  fault?: string;
  isChanged?: boolean;
  /** Spread these on the control. */
  children: (control: { id: string; "aria-describedby": string; "aria-invalid": boolean }) => JSX.Element;
}

export function Field({ label, hint, fault, isChanged, children }: FieldProps) {
  const id = useId();
  return (
    <div class={isChanged ? "field changed" : "field"}>
      <label for={id}>{label}</label>
      {children({ id, "aria-describedby": `${id}-note`, "aria-invalid": Boolean(fault) })}
      <small id={`${id}-note`} class={fault ? "fault-text" : "hint"}>
        {fault || hint}
      </small>
    </div>
  );
}

export function FaultList({ faults, hasPlaces = true }: { faults: Fault[]; hasPlaces?: boolean }) {
  if (!faults.length) return null;
  return (
    <ul class="fault-list">
      {faults.map((fault) => (
        <li key={fault.place + fault.message} class={fault.isWarning ? "warning" : "error"}>
          <Icon name="alert" />
          <span>
            <span class="hidden-label">{fault.isWarning ? message("Warning") : message("Error")} </span>
            {hasPlaces && fault.place && <span class="place">{fault.place}</span>}
            {fault.message}
          </span>
        </li>
      ))}
    </ul>
  );
}

/** In place of a page whose answer has not come. */
export function Waiting({ faults = [] }: { faults?: Fault[] }) {
  return faults.length ? <FaultList faults={faults} /> : <progress class="waiting" aria-label={message("Loading")} />;
}

interface SaveBarProps {
  draft: Pick<Draft<unknown>, "isDirty" | "discard">;
  onSave: () => Promise<unknown>;
  /** Why it cannot be saved as it is. */
  faults?: Fault[];
}

export function SaveBar({ draft, onSave, faults = [] }: SaveBarProps) {
  if (!draft.isDirty) return null;
  const [error] = faults.filter((fault) => !fault.isWarning);
  return (
    <section class="save-bar" aria-label={message("Unsaved changes")}>
      <p class={error ? "fault-text" : ""} role="status">
        {error ? error.message : message("Unsaved changes")}
      </p>
      <Button kind="quiet" id="discard" onPress={draft.discard}>
        {message("Discard")}
      </Button>
      <Button kind="main" id="save" icon="check" onPress={onSave}>
        {message("Save")}
      </Button>
    </section>
  );
}

interface DialogProps {
  title: string;
  onClose: () => void;
  isWide?: boolean;
  children: ComponentChildren;
}

/** It is open for as long as it is drawn. */
export function Dialog({ title, onClose, isWide, children }: DialogProps) {
  const element = useRef<HTMLDialogElement>(null);
  const id = useId();
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    element.current?.showModal();
    return () => queueMicrotask(() => opener?.focus());
  }, []);
  return (
    <dialog ref={element} class={isWide ? "wide" : ""} aria-labelledby={id} onClose={onClose}>
      <header>
        <h2 id={id}>{title}</h2>
        <Button kind="quiet" icon="close" label={message("Close")} onPress={onClose} />
      </header>
      {children}
    </dialog>
  );
}

interface FileButtonProps {
  accept?: string;
  multiple?: boolean;
  onFiles: (files: File[]) => unknown;
  children: ComponentChildren;
}

export function FileButton({ accept, multiple, onFiles, children }: FileButtonProps) {
  async function chosen(input: HTMLInputElement) {
    const files = [...(input.files ?? [])];
    // Or the same file could not be chosen twice.
    input.value = "";
    try {
      if (files.length) await onFiles(files);
    } catch (error) {
      complain(error);
    }
  }
  return (
    <label class="button plain">
      <Icon name="upload" />
      {children}
      <input
        type="file"
        class="hidden-label"
        accept={accept}
        multiple={multiple}
        onChange={(event) => chosen(event.currentTarget)}
      />
    </label>
  );
}

export const Heads = ({ of }: { of: string[] }) => (
  <thead>
    <tr>
      {of.map((head) => (
        <th scope="col">{head}</th>
      ))}
    </tr>
  </thead>
);

export function Search({ value, onInput }: { value: string; onInput: (text: string) => void }) {
  const named = { "aria-label": message("Search"), placeholder: message("Search") };
  return (
    <input type="search" id="search" {...named} value={value} onInput={(event) => onInput(event.currentTarget.value)} />
  );
}

interface InputProps {
  label: string;
  name: string;
  value: string | number;
  onInput: (text: string) => void;
  hint?: string;
  type?: "text" | "number";
}

/** In a row that adds something, Enter presses its button. */
function addOnEnter({ key, currentTarget }: { key: string; currentTarget: Element }) {
  if (key === "Enter") currentTarget.closest(".adding")?.querySelector<HTMLElement>("button.plain")?.click();
}

export const Input = ({ label, hint, onInput, type = "text", ...rest }: InputProps) => (
  <Field label={label} hint={hint}>
    {(control) => (
      <input
        {...control}
        {...rest}
        {...({ type } as object)}
        onKeyDown={addOnEnter}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    )}
  </Field>
);

interface SelectProps {
  label: string;
  name: string;
  value: string;
  /** Each label, by its value. */
  choices: Record<string, string>;
  onChange: (value: string) => void;
}

export const Select = ({ label, choices, onChange, ...rest }: SelectProps) => (
  <Field label={label}>
    {(control) => (
      <select {...control} {...rest} onChange={(event) => onChange(event.currentTarget.value)}>
        {Object.entries(choices).map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    )}
  </Field>
);

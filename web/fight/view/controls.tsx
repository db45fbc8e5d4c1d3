// The controls that every part of the screen uses.
import type { ComponentChildren, TargetedEvent } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { say } from "../words";

interface ButtonProps {
  onClick(): void;
  children: ComponentChildren;
  id?: string;
  class?: string;
  label?: string;
  isOff?: boolean;
}

/** It is never `disabled`, which would drop the keyboard's focus. */
export function Button({ onClick, children, label, isOff, ...rest }: ButtonProps) {
  const click = () => !isOff && onClick();
  return (
    <button type="button" aria-label={label} title={label} aria-disabled={isOff} onClick={click} {...rest}>
      {children}
    </button>
  );
}

export function Field({ label, children, style }: { label: string; children: ComponentChildren; style?: string }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label class="field" style={style}>
      <span>{label}</span>
      {children}
    </label>
  );
}

export type Choice = [value: string, label: string];

export const choicesOf = (choices: Choice[]) =>
  choices.map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));

interface MenuProps {
  label: string;
  value: string;
  choices: Choice[];
  onChange(value: string): void;
  id?: string;
  children?: ComponentChildren;
}

export function Menu({ label, value, choices, onChange, id, children }: MenuProps) {
  return (
    <Field label={label}>
      <select id={id} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {choicesOf(choices)}
        {children}
      </select>
    </Field>
  );
}

export function Flag(props: { label: string; checked: boolean; onChange(checked: boolean): void; id?: string }) {
  const { label, onChange, ...rest } = props;
  return (
    <label class="flag">
      <input type="checkbox" onChange={({ currentTarget }) => onChange(currentTarget.checked)} {...rest} />
      {label}
    </label>
  );
}

interface AnswersProps {
  id: string;
  label: string;
  answers: string[];
  /** A position from 0, or -1 for none. */
  chosen: number;
  onChoose(position: number): void;
}

/** One of a few, in one press. */
export function Answers({ id, label, answers, chosen, onChoose }: AnswersProps) {
  return (
    <fieldset id={id} class="answers" tabIndex={-1}>
      <legend>{label}</legend>
      {answers.map((text, position) => (
        <button key={position} type="button" aria-pressed={position === chosen} onClick={() => onChoose(position)}>
          {text}
        </button>
      ))}
    </fieldset>
  );
}

interface NumbersProps {
  label: string;
  values: number[];
  low: number;
  high: number;
  onChange(values: number[]): void;
  many?: boolean;
  id?: string;
  placeholder?: string;
  /** Takes each keystroke, where others wait for the field to be left. */
  isLive?: boolean;
  /** The label is for screen readers only. */
  isBare?: boolean;
}

function numbersIn(text: string, { low, high, many }: NumbersProps): number[] | null {
  const parts = text
    .replaceAll("\u2212", "-")
    .split(many ? /[\s,;.+]+/ : /\s+/)
    .filter(Boolean);
  const fits = (part: string) => /^[-+]?\d+$/.test(part) && Number(part) >= low && Number(part) <= high;
  return parts.every(fits) && (many || parts.length < 2) ? parts.map(Number) : null;
}

/** Whole numbers. What is wrong stays in the field, with the reason under it. */
export function Numbers(props: NumbersProps) {
  const { label, values, low, high, many, id, placeholder, isLive, isBare, onChange } = props;
  const [typed, setTyped] = useState<string | null>(null);
  const [isLeft, setLeft] = useState(false);
  const problemId = useId();
  const shown = values.join(" ");
  const isWrong = typed !== null && !numbersIn(typed, props) && (isLeft || typed !== "-");
  useLayoutEffect(
    () => setTyped((text) => (text && numbersIn(text, props)?.join(" ") === shown ? text : null)),
    [shown],
  );

  function take({ currentTarget: { value }, type }: TargetedEvent<HTMLInputElement>) {
    const [numbers, isDone] = [numbersIn(value, props), type === "change"];
    setLeft(isDone);
    setTyped(numbers && isDone ? null : value);
    if (numbers && (isLive || isDone) && numbers.join(" ") !== shown) onChange(numbers);
  }

  const input = (
    <input
      id={id}
      value={typed ?? shown}
      // A phone's number pad has no minus sign.
      inputMode={low >= 0 || isBare ? (many ? "decimal" : "numeric") : "text"}
      autocomplete="off"
      placeholder={placeholder}
      aria-label={isBare ? label : undefined}
      aria-invalid={isWrong}
      aria-describedby={isWrong ? problemId : undefined}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onInput={take}
      onChange={take}
    />
  );
  return (
    <>
      {isBare ? input : <Field label={label}>{input}</Field>}
      {isWrong && (
        <p id={problemId} class="problem wide" role="alert">
          {say(many ? "live.bad-parts" : "live.bad-number", { field: label, low, high })}
        </p>
      )}
    </>
  );
}

/** A mistyped number never reaches the rules, so nothing is done until it is mended. */
export function isMistyped(within: string): boolean {
  const wrong = document.querySelector<HTMLElement>(`${within} [aria-invalid=true]:not(.faces)`);
  wrong?.closest("details")?.setAttribute("open", "");
  wrong?.focus();
  return Boolean(wrong);
}

export function Problem({ text, id }: { text: string; id?: string }) {
  return (
    <p id={id} class="problem" role="alert">
      {text}
    </p>
  );
}

export function Dialog({ title, onClose, children }: { title: string; onClose(): void; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    return () => queueMicrotask(() => (opener?.isConnected ? opener : document.getElementById("next"))?.focus());
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby="dialog-title" onClose={onClose}>
      <div class="heading">
        <h2 id="dialog-title">{title}</h2>
        <Button id="close" onClick={onClose}>
          {say("live.close")}
        </Button>
      </div>
      {children}
    </dialog>
  );
}

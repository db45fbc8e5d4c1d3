// Asks for the name of a new character, or of a copy.
import { useEffect, useRef, useState } from "preact/hooks";
import { faultsOf } from "../api";
import { go, save } from "../bench";
import { Button, Dialog, Field } from "../parts/controls";
import type { Saved } from "../replies";
import { message } from "../words";

interface Props {
  title: string;
  suggested?: string;
  /** A role, or whom to copy. */
  like: { role: string } | { original: string; changes: object };
  onClose: () => void;
}

export function Naming({ title, suggested = "", like, onClose }: Props) {
  const [name, setName] = useState(suggested);
  const [fault, setFault] = useState("");
  const input = useRef<HTMLInputElement>(null);
  const isOut = useRef(false);
  useEffect(() => {
    // After the dialog has opened, which gives the focus to its first button.
    queueMicrotask(() => {
      input.current?.focus();
      input.current?.select();
    });
  }, []);

  async function create() {
    if (isOut.current) return;
    isOut.current = true;
    try {
      const { id } = await save<Saved & { id: string }>("/api/characters/add", { name, ...like });
      onClose();
      go("characters", id);
    } catch (error) {
      setFault(faultsOf(error)[0].message);
      isOut.current = false;
    }
  }

  function submit(event: Event) {
    event.preventDefault();
    create();
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <Field label={message("Name")} fault={fault}>
          {(control) => (
            <input {...control} ref={input} value={name} onInput={(event) => setName(event.currentTarget.value)} />
          )}
        </Field>
        <footer class="actions">
          <Button kind="main" id="create" icon="plus" onPress={create}>
            {message("Create")}
          </Button>
        </footer>
      </form>
    </Dialog>
  );
}

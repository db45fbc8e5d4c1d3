// @ts-check
// A sheet that loses nothing. It is not drawn again under a finger or a half-typed word, and it saves only what its
// user has changed, so that what others change meanwhile stays.
import { merged, same } from "./merge.mjs";

/** @typedef {Record<string, any>} Data */

/** @param {unknown} value */
const isRecord = (value) => value !== null && typeof value === "object" && !Array.isArray(value);

/**
 * What differs in `typed` from `shown`. A list is written whole.
 * @param {Data} shown
 * @param {Data} typed
 * @returns {Data}
 */
function changesIn(shown, typed) {
  const changed = Object.entries(typed).filter(([key, value]) => !same(shown[key], value));
  return Object.fromEntries(
    changed.map(([key, value]) => [
      key,
      isRecord(value) && isRecord(shown[key]) ? changesIn(shown[key], value) : value,
    ]),
  );
}

/**
 * Each list of `changes` with the lines that others have added to it, or taken from it, since it was `shown`.
 * @param {Data} changes
 * @param {Data} shown
 * @param {Data[]} held The latest first.
 * @returns {Data}
 */
function withOthers(changes, shown, held) {
  const pairs = Object.entries(changes).map(([key, value]) => {
    const inner = held.map((each) => each[key]).filter((each) => each !== undefined && each !== null);
    if (isRecord(value)) return [key, withOthers(value, shown[key] ?? {}, inner)];
    const isShared = Array.isArray(value) && shown[key] && inner.length && !same(shown[key], inner[0]);
    return [key, isShared ? merged(shown[key], value, inner[0]) : value];
  });
  return Object.fromEntries(pairs);
}

/**
 * The sheet gives `read(data)`, which turns its form's values into an update, and `keepNotes(text)` for the GM's own.
 * @param {any} Base
 * @returns {any}
 */
export function Saving(Base) {
  return class extends Base {
    /** @type {Data} The form, as it was drawn or last saved. */
    #shown = {};
    /** @type {Data[]} What is on its way to the server, the latest first. */
    #sent = [];
    /** @type {[number | null, number | null]} In the control that has the focus. */
    #selection = [null, null];
    #isPressed = false;
    #isTyping = false;
    #writes = 0;
    #isBehind = false;
    /** @type {HTMLElement | null} */
    #watched = null;

    get #isBusy() {
      return this.#watched === this.element && (this.#isPressed || this.#isTyping || this.#writes > 0);
    }

    #catchUp() {
      // After the click that a release brings.
      setTimeout(() => this.#isBehind && !this.#isBusy && this.render());
    }

    /** @param {HTMLElement} element */
    #watch(element) {
      this.#watched = element;
      this.#isPressed = this.#isTyping = false;
      /** @type {(names: string[], target: EventTarget, change: (event: Event) => void) => void} */
      const on = (names, target, change) => {
        for (const name of names) target.addEventListener(name, change, { capture: true, once: target !== element });
      };
      const release = () => {
        this.#isPressed = false;
        this.#catchUp();
      };
      on(["pointerdown"], element, ({ target }) => {
        // An open menu keeps the release to itself.
        this.#isPressed = !(/** @type {Element} */ (target).closest("select"));
        on(["pointerup", "pointercancel"], element.ownerDocument, release);
      });
      on(["input"], element, () => {
        this.#isTyping = true;
      });
      on(["change", "focusout"], element, () => {
        this.#isTyping = false;
        this.#catchUp();
      });
    }

    /** @param {unknown[]} given */
    _replaceHTML(...given) {
      this.#isBehind = this.#isBusy;
      if (this.#isBehind) return;
      const { selectionStart = null, selectionEnd = null } = this.element?.querySelector(":focus") ?? {};
      this.#selection = [selectionStart, selectionEnd];
      super._replaceHTML(...given);
    }

    /** Foundry gives the focus back with nothing selected, so a digit typed after Tab would join the old value. */
    #reselect() {
      const focused = this.element.querySelector("input:focus, textarea:focus");
      if (this.#selection[0] === null) focused?.select();
      else focused?.setSelectionRange(...this.#selection);
    }

    /** @param {unknown[]} given */
    async _onRender(...given) {
      if (this.#isBehind) return;
      if (this.#watched !== this.element) this.#watch(this.element);
      this.#reselect();
      const rendered = super._onRender(...given);
      const values = new foundry.applications.ux.FormDataExtended(this.form);
      this.#shown = this.isEditable ? this.#typed(null, this.form, values) : {};
      await rendered;
    }

    /**
     * @param {Event | null} event
     * @param {HTMLFormElement} form
     * @param {unknown} values
     */
    #typed(event, form, values) {
      const data = super._processFormData(event, form, values);
      // A list whose last row has just gone has no control left.
      for (const { dataset } of /** @type {NodeListOf<HTMLElement>} */ (form.querySelectorAll("[data-blank]"))) {
        let holder = data;
        for (const key of String(dataset.list).split(".")) holder = holder[key] ??= {};
      }
      return this.read(data);
    }

    /**
     * @param {Event} event
     * @param {HTMLFormElement} form
     * @param {unknown} values
     */
    _processFormData(event, form, values) {
      const typed = this.#typed(event, form, values);
      const { notes, ...changes } = changesIn(this.#shown, typed);
      const update = withOthers(changes, this.#shown, [...this.#sent, this.document.toObject()]);
      this.#shown = typed;
      this.#sent.unshift(structuredClone(update));
      if (notes !== undefined) void this.#written(this.keepNotes(notes));
      return update;
    }

    /** @param {unknown[]} given */
    _processSubmitData(...given) {
      return this.#written(super._processSubmitData(...given));
    }

    /** @param {Promise<unknown>} write */
    async #written(write) {
      this.#writes += 1;
      try {
        await write;
      } finally {
        this.#writes -= 1;
        if (!this.#writes) this.#sent = [];
        // The form may hold a row that was only added to it, or a value that was refused.
        this.#isBehind = true;
        this.#catchUp();
      }
    }
  };
}

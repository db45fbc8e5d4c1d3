// Windows, forms and Handlebars templates.
import { bindDrags, dragItem } from "./drops.js";
import { Strict, fail, merge, only } from "./strict.js";

export const windows = new Set();
const templates = new Map();

function templateAt(path) {
  if (!templates.has(path)) {
    templates.set(path, fetch(path).then(async (response) => Handlebars.compile(await response.text(), { preventIndent: true })));
  }
  return templates.get(path);
}

export const partials = [];
export const handlebars = {
  renderTemplate: async (path, context) => (await templateAt(path))(context),
  loadTemplates(paths) {
    for (const [name, path] of Object.entries(paths)) partials.push(templateAt(path).then((made) => Handlebars.registerPartial(name, made)));
    return Promise.all(partials);
  },
};

export class FormDataExtended extends Strict {
  constructor(form) {
    super();
    const read = ({ type, checked, value }) => (type === "checkbox" ? checked : type !== "number" ? value : value === "" ? null : Number(value));
    this.object = Object.fromEntries([...form.elements].filter((each) => each.name && !each.disabled).map((each) => [each.name, read(each)]));
  }
}

export class ApplicationV2 extends Strict {
  static DEFAULT_OPTIONS = { tag: "div", window: { title: "" }, position: {}, form: {}, actions: {} };

  constructor(options = {}) {
    super();
    const chain = [options];
    for (let type = this.constructor; type !== Strict; type = Object.getPrototypeOf(type)) {
      if (Object.hasOwn(type, "DEFAULT_OPTIONS")) chain.unshift(type.DEFAULT_OPTIONS);
    }
    this.options = chain.reduce(merge, {});
    only(this.options, ["tag", "classes", "window", "position", "form", "actions", "document"]);
    only(this.options.form, ["handler", "submitOnChange", "closeOnSubmit"]);
    this.element = null;
  }

  get form() {
    return this.options.tag === "form" ? this.element : null;
  }

  async _prepareContext() {
    return {};
  }

  _onChangeForm({ submitOnChange }, event) {
    if (submitOnChange) this.#submit(event);
  }

  _onClose() {}

  _onRender() {}

  async #submit(event) {
    event.preventDefault();
    await this.options.form.handler.call(this, event, this.form, new FormDataExtended(this.form));
    if (this.options.form.closeOnSubmit) await this.close();
  }

  #frame() {
    const { tag, classes, position, window, actions, form } = this.options;
    const element = Object.assign(document.createElement(tag), { className: ["application", ...classes].join(" ") });
    element.style.width = `${position.width}px`;
    element.innerHTML = '<header class="window-header"></header><section class="window-content"></section>';
    element.firstChild.textContent = window.title && game.i18n.localize(window.title);
    element.addEventListener("submit", (event) => this.#submit(event));
    element.addEventListener("change", (event) => this._onChangeForm(form, event));
    element.addEventListener("click", (event) => {
      const target = event.target.closest("[data-action]");
      if (target) (actions[target.dataset.action] ?? fail(`no action ${target.dataset.action}`)).call(this, event, target);
    });
    windows.add(this);
    return document.querySelector("#windows").appendChild(element);
  }

  async render(options = {}) {
    only(options, ["force", "parts"]);
    if (!this.element && !options.force) return this;
    const [context, { PARTS }] = [await this._prepareContext(options), this.constructor];
    const ids = options.parts ?? Object.keys(PARTS);
    const texts = await Promise.all(ids.map((id) => handlebars.renderTemplate(PARTS[id].template, context)));
    if (!this.element && !options.force) return this;
    this._replaceHTML({ ids, texts }, (this.element ??= this.#frame()).lastChild);
    await this._onRender();
    return this;
  }

  /** As in the core, the control that had the focus gets it back, with the value that was drawn. */
  _replaceHTML({ ids, texts }, content) {
    const focused = content.querySelector(":focus")?.name;
    for (const [index, id] of ids.entries()) {
      const { children } = Object.assign(document.createElement("div"), { innerHTML: texts[index] });
      if (children.length !== 1) fail(`the part ${id} must be one element`);
      const [part, old] = [children[0], content.querySelector(`[data-application-part="${id}"]`)];
      part.dataset.applicationPart = id;
      if (old) old.replaceWith(part);
      else content.append(part);
    }
    if (focused) content.querySelector(`[name="${CSS.escape(focused)}"]`)?.focus();
  }

  submit() {
    return this.#submit(new SubmitEvent("submit"));
  }

  async close() {
    windows.delete(this);
    this.element?.remove();
    this.element = null;
    this._onClose({});
  }
}

export class DocumentSheet extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    tag: "form",
    form: {
      handler(event, form, data) {
        return this.isEditable && this._processSubmitData(event, form, this._processFormData(event, form, data));
      },
    },
  };

  get document() {
    return this.options.document;
  }

  get isEditable() {
    return this.document.isOwner;
  }

  _processSubmitData(event, form, changes) {
    return this.document.update(changes);
  }

  _processFormData(event, form, { object }) {
    return merge({}, object);
  }

  _onRender() {
    for (const control of this.form.elements) control.disabled = !this.isEditable;
    if (this.document.documentName === "Actor") bindDrags(this);
  }

  async _onDragStart(event) {
    dragItem(this.document, event);
  }
}

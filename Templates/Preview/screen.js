import { button, byId, data, element, keepCaret } from "./dom.js";

/** The words that HTML's `enterkeyhint` has. */
const enterKeyHints = {
  done: "done",
  go: "go",
  send: "send",
  search: "search",
  next: "next",
  return: "enter",
};
const dateTypes = { date: "date", time: "time", both: "datetime-local" };

/** A labelled switch, menu or date for a control. It reports each new value. */
export function controlView(control, value, onChange) {
  const change = () => onChange(input.type === "checkbox" ? input.checked : input.value);
  const shared = { name: control.name, change };
  let input = element("input", { ...shared, type: "checkbox", role: "switch", mousedown: keepCaret });
  if (control.kind === "date") input = element("input", { ...shared, type: dateTypes[control.parts] });
  if (control.options.length > 0) {
    input = element(
      "select",
      shared,
      ...control.options.map((option) => element("option", { value: option.name }, option.label)),
    );
  }
  input[input.type === "checkbox" ? "checked" : "value"] = value;
  return { input, label: element("label", { class: "control" }, element("span", {}, control.label), input) };
}

/** The form on the phone. Its elements are made once and then updated, so the caret stays put. */
export class Screen {
  /** By the key of a stop, or the name of a control. */
  items = new Map();
  #conditional = [];
  #repeats = new Map();
  #errorCount = 0;

  constructor(session) {
    const { form } = session;
    this.session = session;
    byId("title").textContent = form.title;
    const controls = new Map(form.controls.map((control) => [control.name, control]));
    const draw = (name) => {
      if (controls.has(name)) return this.#control(controls.get(name));
      const { repeats, fields } = session.navigation;
      return repeats.has(name) ? this.#repeat(repeats.get(name)) : this.#field(fields.get(name), name);
    };
    const submit = button(
      { id: "submit", class: "item action", click: () => session.submit() },
      data.phrases.submit,
    );
    byId("screen").replaceChildren(
      ...form.sections.map((section) => this.#section(section, section.items.map(draw))),
      this.#section({ shown: true }, [submit]),
    );
  }

  update(errors) {
    const { navigation, focused } = this.session;
    for (const { node, shown } of this.#conditional) node.hidden = !navigation.holds(shown);
    for (const [key, { node, input, error, model }] of this.items) {
      const stop = navigation.byKey.get(key);
      node.hidden = !navigation.holds(model.shown);
      node.classList.toggle("focused", key === focused?.key);
      input.disabled = !navigation.holds(model.enabled);
      input.ariaInvalid = String(errors.has(key));
      if (error.textContent !== (errors.get(key) ?? "")) error.textContent = errors.get(key) ?? "";
      if (stop) input.dataset.stop = stop.name;
      else delete input.dataset.stop;
      if (stop) input.enterKeyHint = enterKeyHints[navigation.label(stop)] ?? "enter";
    }
    for (const { repeat, list, add } of this.#repeats.values()) {
      add.disabled = list.childElementCount >= (repeat.rows.max ?? Infinity);
      for (const row of list.children) row.lastChild.disabled = list.childElementCount <= repeat.rows.min;
    }
  }

  addRow(name, id) {
    const { repeat, list } = this.#repeats.get(name);
    const keys = repeat.fields.map((field) => `${field}:${id}`);
    const click = () => {
      this.session.deleteRow(name, id, () => {
        for (const key of keys) this.items.delete(key);
        row.remove();
      });
    };
    const fields = repeat.fields.map((field, index) =>
      this.#field(this.session.navigation.fields.get(field), keys[index]),
    );
    const row = element(
      "div",
      { class: "row" },
      ...fields,
      button({ class: "delete", "aria-label": data.phrases["rows.delete"], click }, "⊖"),
    );
    list.append(row);
  }

  #section(section, nodes) {
    const node = element(
      "div",
      { class: "section" },
      section.title ? element("h3", {}, section.title) : null,
      element("div", { class: "card" }, ...nodes),
      section.footer ? element("p", { class: "footer" }, section.footer) : null,
    );
    this.#conditional.push({ node, shown: section.shown });
    return node;
  }

  #repeat(repeat) {
    const list = element("div");
    const add = button(
      { class: "item action", click: () => this.session.addRow(repeat.name) },
      repeat.addLabel,
    );
    const heading = element("p", { class: "item" }, element("b", {}, repeat.label));
    const node = element(
      "div",
      { role: "group", "aria-label": repeat.label, "data-repeat": repeat.name },
      heading,
      list,
      add,
    );
    this.#repeats.set(repeat.name, { repeat, list, add });
    this.#conditional.push({ node, shown: repeat.shown });
    return node;
  }

  #control(control) {
    const { session } = this;
    const { input, label } = controlView(control, session.values.get(control.name), (value) =>
      session.set(control.name, value),
    );
    return this.#item(control.name, control, input, label);
  }

  #field(field, key) {
    const { session } = this;
    const input = element(field.multiline ? "textarea" : "input", {
      ...field.html,
      autocomplete: field.html.autocomplete ?? "off",
      autocorrect: field.autocorrect ? "on" : "off",
      spellcheck: field.autocorrect,
      type: field.multiline ? null : field.secure ? "password" : "text",
      rows: field.multiline ? Math.min(field.lines?.min ?? 2, 12) : null,
      placeholder: field.prompt,
      "aria-required": field.required,
      focus: () => session.didFocus(key),
      input: () => session.update(),
      keydown: (event) => session.didPress(event),
    });
    return this.#item(
      key,
      field,
      input,
      element("label", { class: "field" }, element("span", {}, field.label), input),
    );
  }

  #item(key, model, input, label) {
    this.#errorCount += 1;
    const error = element("p", { class: "error", id: `error${this.#errorCount}`, "aria-live": "polite" });
    const node = element("div", { class: "item" }, label, error);
    input.setAttribute("aria-describedby", error.id);
    this.items.set(key, { node, input, error, model });
    return node;
  }
}

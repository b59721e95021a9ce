import { drawChain } from "./diagram.js";
import { byId, element } from "./dom.js";
import { Keyboard } from "./keyboard.js";
import { Navigation } from "./navigation.js";
import { controlView, Screen } from "./screen.js";
import { problemOf, submittedValue, wording } from "./validation.js";

/** More rows than this would hang the page. */
const mostInitialRows = 200;

function today(parts) {
  const local = new Date(Date.now() - new Date().getTimezoneOffset() * 60000).toISOString();
  return local.slice(parts === "time" ? 11 : 0, parts === "date" ? 10 : 16);
}

/** One form in use: its state, its focus, and what each action does to them. */
export class Session {
  /** The focused stop. As on a phone, it keeps focus while other controls are used. */
  focused;
  #revealed = new Set();
  #lastRow = 0;
  /** The fields with their own `autofocus` that have been offered focus since they appeared. */
  #offered = new Set();

  constructor(form) {
    this.form = form;
    this.values = new Map(
      form.controls.map((control) => [control.name, control.default ?? today(control.parts)]),
    );
    this.rows = new Map(form.repeats.map((repeat) => [repeat.name, []]));
    this.navigation = new Navigation(form, this.values, this.rows);
    this.screen = new Screen(this);
    this.keyboard = new Keyboard(this);
    for (const repeat of form.repeats) {
      for (let row = 0; row < Math.min(repeat.initialRows, mostInitialRows); row += 1)
        this.#appendRow(repeat.name);
    }
    const inputs = form.controls.filter((control) => control.kind === "input");
    const views = inputs.map(
      (input) => controlView(input, input.default, (value) => this.set(input.name, value)).label,
    );
    byId("inputs").replaceChildren(...views);
    byId("submitted").replaceChildren();
    this.#stateChanged();
    this.appear();
  }

  appear() {
    this.focus(undefined);
    this.#revealed.clear();
    this.focus(this.navigation.initial);
    byId("status").textContent = `Initial focus: ${this.focused?.name ?? "none"}`;
  }

  set(name, value) {
    this.values.set(name, value);
    this.#stateChanged();
  }

  addRow(name) {
    const id = this.#appendRow(name);
    this.#stateChanged();
    this.focus(this.navigation.live.find((stop) => stop.key.endsWith(`:${id}`)) ?? this.focused);
  }

  deleteRow(name, id, removeElements) {
    this.rows.set(
      name,
      this.rows.get(name).filter((other) => other !== id),
    );
    removeElements();
    this.#stateChanged();
  }

  focus(stop) {
    const input = this.#input(stop);
    if (!input) this.#input(this.focused)?.blur();
    this.didFocus(stop?.key);
    input?.focus({ preventScroll: true });
  }

  didFocus(key) {
    if (this.focused && this.focused.key !== key) this.#revealed.add(this.focused.key);
    this.focused = this.navigation.byKey.get(key);
    if (this.focused) this.#offered = new Set(this.navigation.autofocusFields);
    this.update();
    this.screen.items.get(key)?.node.scrollIntoView({ block: "nearest" });
  }

  moveFocus(step) {
    this.focus(this.navigation.neighbour(this.focused, step) ?? this.focused);
  }

  didPress(event) {
    if (event.isComposing) return;
    if (event.key === "Escape") this.focus(undefined);
    if (event.key !== "Enter") return;
    event.preventDefault();
    this.pressReturn();
  }

  pressReturn() {
    const stop = this.focused;
    const action = this.navigation.action(stop);
    if (action === "focus") this.moveFocus(1);
    if (action === "addRow") this.addRow(stop.field.repeat);
    if (action === "newline") this.keyboard.type("\n");
    if (action === "dismiss") this.focus(undefined);
    if (action === "submit") this.submit();
    byId("status").textContent = `Return in ${stop.name}: ${action}`;
  }

  submit() {
    const errors = this.#errors();
    for (const key of errors.keys()) this.#revealed.add(key);
    this.focus(this.navigation.live.find((stop) => errors.has(stop.key)));
    if (errors.size > 0) return;
    const fields = this.navigation.live.map(({ field, name, key }) => {
      const text = this.screen.items.get(key).input.value;
      const value = submittedValue(field, text);
      if (field.secret && text !== "") return [name, "••••••••"];
      return [name, field.value === "text" ? JSON.stringify(value) : (value ?? "nil")];
    });
    const controls = this.#liveControls().map(({ name }) => [name, String(this.values.get(name))]);
    byId("submitted").replaceChildren(
      ...[...fields, ...controls].flatMap(([name, value]) => [
        element("dt", {}, name),
        element("dd", {}, value),
      ]),
    );
  }

  update() {
    this.screen.update(new Map([...this.#errors()].filter(([key]) => this.#revealed.has(key))));
    this.keyboard.draw(this.focused, this.#input(this.focused));
    drawChain(this);
  }

  #input(stop) {
    return this.screen.items.get(stop?.key)?.input;
  }

  #appendRow(name) {
    this.#lastRow += 1;
    this.rows.set(name, [...this.rows.get(name), this.#lastRow]);
    this.screen.addRow(name, this.#lastRow);
    return this.#lastRow;
  }

  #stateChanged() {
    const [old, stop] = [this.navigation, this.focused];
    this.navigation = new Navigation(this.form, this.values, this.rows);
    for (const { key } of old.live) if (!this.navigation.byKey.has(key)) this.#revealed.delete(key);
    this.focused = this.navigation.byKey.get(stop?.key);
    const { due, autofocusFields } = this.navigation;
    const appeared = due.find(({ field }) => !this.#offered.has(field));
    this.#offered = new Set(
      autofocusFields.filter((field) => this.#offered.has(field) || this.navigation.isLive(field)),
    );
    if (this.focused) this.didFocus(this.focused.key);
    else if (appeared || stop) this.focus(appeared ?? this.navigation.replacement(stop, old));
    else this.update();
  }

  #liveControls() {
    return this.form.controls.filter(
      (control) => control.kind !== "input" && this.navigation.isLive(control),
    );
  }

  #errors() {
    const text = (key) => this.#input(this.navigation.byKey.get(key))?.value;
    const fields = this.navigation.live.map(({ field, key }) => {
      const other = this.navigation.byKey.get(field.matches);
      return [key, problemOf(field, text(key), other && { field: other.field, text: text(other.key) })];
    });
    const toggles = this.#liveControls().map(({ name, required }) => [
      name,
      required && !this.values.get(name) && wording("mustBeOn"),
    ]);
    return new Map([...fields, ...toggles].filter(([, problem]) => typeof problem === "string"));
  }
}

/**
 * Where focus goes in one state. `values` maps each control's name to its value, and `rows` maps
 * each repeat's name to its row ids.
 */
export class Navigation {
  #parts = [];

  constructor(form, values, rows) {
    this.form = form;
    this.values = values;
    this.rows = rows;
    this.fields = new Map(form.fields.map((field) => [field.name, field]));
    this.repeats = new Map(form.repeats.map((repeat) => [repeat.name, repeat]));
    for (const part of form.conditionParts) this.#parts.push(this.holds(part));

    const inSource = form.sections
      .flatMap((section) => section.items)
      .flatMap((name) => this.#liveStops(name));
    this.chain = this.#walk();
    this.live = [...this.chain, ...inSource.filter((stop) => stop.field.skip)];
    this.byKey = new Map(this.live.map((stop) => [stop.key, stop]));
    this.due = inSource.filter((stop) => this.holds(stop.field.autofocus));
    this.initial =
      this.byKey.get(this.due[0]?.key) ?? (this.holds(form.autofocus) ? this.chain[0] : undefined);
    this.autofocusFields = form.fields.filter(
      (field) => field.autofocus !== false && this.holds(field.shown) && rows.get(field.repeat)?.length !== 0,
    );
  }

  holds(condition) {
    if (typeof condition === "boolean") return condition;
    if ("name" in condition) return this.values.get(condition.name) === condition.is;
    if ("not" in condition) return !this.holds(condition.not);
    if ("all" in condition) return condition.all.every((operand) => this.holds(operand));
    if ("any" in condition) return condition.any.some((operand) => this.holds(operand));
    return this.#parts[condition.part];
  }

  isLive(item) {
    return this.holds(item.shown) && this.holds(item.enabled);
  }

  /** One step forwards or backwards, as the bar's arrows take it. */
  neighbour(stop, step, mayWrap = true) {
    const index = this.chain.indexOf(stop);
    if (index < 0) return undefined;
    const wraps = mayWrap && this.form.wrap && this.chain.length > 1;
    return wraps ? this.chain.at((index + step) % this.chain.length) : this.chain[index + step];
  }

  action(stop) {
    if (stop.field.return !== "next") return stop.field.return;
    const repeat = this.repeats.get(stop.field.repeat);
    const hasRoom = repeat?.grow && this.rows.get(repeat.name).length < (repeat.rows.max ?? Infinity);
    if (hasRoom && this.#liveStops(repeat.name).at(-1).key === stop.key) return "addRow";
    return this.neighbour(stop, 1, false) ? "focus" : this.form.end;
  }

  label(stop) {
    const derived = { focus: "next", addRow: "next", submit: this.form.submit, dismiss: "done" };
    return stop.field.submit ?? derived[this.action(stop)] ?? "return";
  }

  /** Where focus goes when its field is gone: to an alternative, a nearby row, or a nearby field. */
  replacement(stop, old) {
    const { field } = stop;
    if (field.repeat) {
      const index = old.live.indexOf(stop);
      const around = [...old.live.slice(index), ...old.live.slice(0, index).reverse()];
      const left = around.flatMap((other) => this.byKey.get(other.key) ?? []);
      return left.find((other) => other.field.repeat === field.repeat) ?? left[0];
    }
    const position = this.form.order.indexOf(field.name);
    const stops = (names) => this.byKey.get(names.flatMap((name) => this.#liveStops(name)).at(0)?.key);
    const before = this.form.order.slice(0, position).flatMap((name) => this.#liveStops(name));
    const nearest =
      position < 0
        ? undefined
        : (stops(this.form.order.slice(position)) ?? this.byKey.get(before.at(-1)?.key));
    return this.live.find((other) => other.field.focus === field.focus) ?? nearest;
  }

  /** A stop's `key` holds its row's id, and its `name` the row's place, as `formc walk` shows it. */
  #liveStops(name) {
    const repeat = this.repeats.get(name);
    const fields = (repeat?.fields ?? [name])
      .flatMap((each) => this.fields.get(each) ?? [])
      .filter((field) => this.isLive(field));
    if (!repeat) return fields.map((field) => ({ field, key: field.name, name: field.name }));
    return this.rows
      .get(name)
      .flatMap((id, row) =>
        fields.map((field) => ({ field, key: `${field.name}:${id}`, name: `${field.name}[${row}]` })),
      );
  }

  #walk() {
    const { order } = this.form;
    const chain = [];
    for (let position = 0; position < order.length; ) {
      const stops = this.#liveStops(order[position]);
      chain.push(...stops);
      const next = stops.at(-1)?.field.next;
      if (next === "none") break;
      position = next ? order.indexOf(next) : position + 1;
    }
    return chain;
  }
}

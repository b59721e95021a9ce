import { button, byId, data, element } from "./dom.js";
import { decimalPoint } from "./numbers.js";

const letterRows = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const symbolRows = ["1234567890", '-/:;()$&@"', ".,?!'+_"];
/** The bottom left key of each pad. A pad has no Return key. */
const padCorners = { numberPad: "", asciiCapableNumberPad: "", decimalPad: decimalPoint, phonePad: "+" };
/** The keys between the layout switch and Return. */
const bottomKeys = {
  emailAddress: [" ", "@", "."],
  URL: [".", "/", ".com"],
  twitter: [" ", "@", "#"],
  webSearch: [" ", "."],
};

/** The drawn keyboard and its bar. */
export class Keyboard {
  #input;
  #showsSymbols = false;
  #shift;

  constructor(session) {
    this.session = session;
    const arrow = (step, name, style) =>
      button({ class: style, "aria-label": name, click: () => session.moveFocus(step) });
    const { phrases } = data;
    this.arrows = [arrow(-1, phrases["bar.previous"], "arrow"), arrow(1, phrases["bar.next"], "arrow down")];
    const done = button({ click: () => session.focus(undefined) }, phrases["bar.done"]);
    byId("bar").replaceChildren(...this.arrows, done);
  }

  draw(stop, input) {
    const { navigation, form } = this.session;
    byId("keyboard").hidden = !stop;
    if (!stop) return;
    if (input !== this.#input)
      [this.#showsSymbols, this.#shift] = [stop.field.keyboard === "numbersAndPunctuation", undefined];
    this.#input = input;

    // An app's own bar is not in the spec, so the standard one stands in for it.
    byId("bar").hidden = !form.showsBar && form.toolbar !== "custom";
    this.arrows[0].disabled = !navigation.neighbour(stop, -1);
    this.arrows[1].disabled = !navigation.neighbour(stop, 1);
    const isPad = stop.field.keyboard in padCorners;
    const rows = isPad ? this.#padRows(stop.field) : this.#fullRows(stop);
    byId("keys").className = isPad ? "pad" : "";
    byId("keys").replaceChildren(...rows.map((keys) => element("div", { class: "keys" }, ...keys)));
  }

  #padRows(field) {
    const corner = padCorners[field.keyboard];
    const digits = ["123", "456", "789"].map((row) => [...row].map((digit) => this.#typing(digit)));
    return [
      ...digits,
      [this.#key(corner, "special", () => this.type(corner)), this.#typing("0"), this.#backspace()],
    ];
  }

  #fullRows(stop) {
    const isShifted = this.#shift ?? this.#shiftsByItself(stop.field);
    const rows = (this.#showsSymbols ? symbolRows : letterRows).map((row) =>
      [...(isShifted ? row.toUpperCase() : row)].map((letter) => this.#typing(letter)),
    );
    const shift = this.#key(isShifted ? "⬆" : "⇧", "special", () => {
      this.#shift = !isShifted;
      this.session.update();
    });
    const layout = this.#key(this.#showsSymbols ? "ABC" : "123", "special", () => {
      this.#showsSymbols = !this.#showsSymbols;
      this.session.update();
    });
    const word = this.session.navigation.label(stop);
    const style = `key special return ${["next", "return", "continue"].includes(word) ? "" : "final"}`;
    const returnKey = button(
      {
        id: "return",
        class: style,
        "aria-label": `Return key: ${word}`,
        click: () => this.session.pressReturn(),
      },
      word,
    );
    const middle = (bottomKeys[stop.field.keyboard] ?? [" "]).map((text) => this.#typing(text));
    return [rows[0], rows[1], [shift, ...rows[2], this.#backspace()], [layout, ...middle, returnKey]];
  }

  #shiftsByItself(field) {
    const before = this.#input.value.slice(0, this.#input.selectionStart);
    const patterns = { words: /(^|\s)$/, sentences: /(^|[.?!]\s+|\n)$/, characters: /$/ };
    return patterns[field.capitalization]?.test(before) ?? false;
  }

  /** People with a real keyboard or a screen reader type into the field itself. */
  #key(face, style, click) {
    return button({ class: `key ${style}`, tabindex: -1, "aria-hidden": true, click }, face);
  }

  #typing(text) {
    const style = text === " " ? "space" : text.length > 1 ? "special" : "";
    return this.#key(text === " " ? "space" : text, style, () => this.type(text));
  }

  #backspace() {
    return this.#key("⌫", "special", () => {
      const { value, selectionStart, selectionEnd } = this.#input;
      const last = [...new Intl.Segmenter().segment(value.slice(0, selectionStart))].at(-1);
      this.type("", selectionStart === selectionEnd ? (last?.index ?? 0) : selectionStart);
    });
  }

  type(text, start = this.#input.selectionStart) {
    this.#shift = undefined;
    this.#input.focus();
    this.#input.setRangeText(text, start, this.#input.selectionEnd, "end");
    this.#input.dispatchEvent(new Event("input"));
  }
}

/** Makes an element. Strings become text nodes, so a spec's text is never read as markup. */
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value !== null && value !== undefined) node.setAttribute(name, value);
  }
  node.append(...children.filter((child) => child !== null));
  return node;
}

/** As on a phone, pressing it leaves the caret in the focused field. */
export function button(attributes, ...children) {
  return element("button", { type: "button", mousedown: keepCaret, ...attributes }, ...children);
}

export function keepCaret(event) {
  event.preventDefault();
}

export function byId(id) {
  return document.getElementById(id);
}

/** What formc put in the page: the model, its warnings, the rules of validation, and the phrases. */
export const data = JSON.parse(byId("data").textContent);

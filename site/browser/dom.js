// Elements are built from nodes and strings, never from markup, so text always stays text.

/** @typedef {Record<string, string | number>} Attributes */
/** @typedef {Node | string} Child */

/** @type {<Made extends Element>(made: Made, attributes: Attributes, children: Child[]) => Made} */
function furnish(made, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    made.setAttribute(name, String(value));
  }
  made.append(...children);
  return made;
}

/** @type {(tag: string, attributes?: Attributes, ...children: Child[]) => HTMLElement} */
export function element(tag, attributes = {}, ...children) {
  return furnish(document.createElement(tag), attributes, children);
}

/** @type {(tag: string, attributes?: Attributes, ...children: Child[]) => SVGElement} */
export function shape(tag, attributes = {}, ...children) {
  return furnish(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/** @type {(label: string, action: () => void, attributes?: Attributes) => HTMLElement} */
export function button(label, action, attributes = {}) {
  const made = element('button', { type: 'button', ...attributes }, label);
  made.addEventListener('click', action);
  return made;
}

/** @type {<Kind extends Element>(id: string, kind: new () => Kind) => Kind} */
export function byId(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) {
    throw new Error(`the page has no ${kind.name} with the id ${id}`);
  }
  return found;
}

/** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
export function all(selector, within = document) {
  return [...within.querySelectorAll(selector)].filter((found) => found instanceof HTMLElement);
}

/**
 * Redraws a group of buttons without losing the keyboard's place in it.
 * @type {(group: HTMLElement, children: Child[]) => void}
 */
export function refill(group, children) {
  const place = all('button', group).findIndex((each) => each === document.activeElement);
  group.replaceChildren(...children);
  if (place >= 0) {
    const buttons = all('button', group);
    (buttons[place] ?? buttons.at(-1))?.focus({ preventScroll: true });
  }
}

/** @type {(form: HTMLFormElement, action: () => void) => void} */
export function onSubmit(form, action) {
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    action();
  });
}

/**
 * The game's colour codes become classes.
 * @type {(text: string) => Child[]}
 */
export function painted(text) {
  // eslint-disable-next-line no-control-regex -- a colour code starts with one
  const [plain, ...rest] = text.split(/\x1b\[(\d+)m/);
  /** @type {Child[]} */
  const children = [plain];
  for (let index = 0; index < rest.length; index += 2) {
    const [code, piece] = rest.slice(index, index + 2);
    children.push(code === '0' ? piece : element('span', { class: `ansi-${code}` }, piece));
  }
  return children;
}

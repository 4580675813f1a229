// The form that edits a price. The tables' source is the only place where prices are kept.

import { byId } from '../dom.js';
import { findPrice } from './balance.js';

/** @import { Workspace } from './workspace.js' */
/** @import { Place } from './material.js' */

const RESOURCES = ['metal', 'gas', 'crystal'];
const MAX_PRICE = 9999;

/** @param {Workspace} workspace */
function chosenPrice(workspace) {
  const path = workspace.editable.find((each) => /\/rules\/tables_generated\./.test(each)) ?? '';
  const item = byId('item', HTMLSelectElement).value;
  const tables = workspace.read(path);
  const price = findPrice(tables, item);
  byId('price-complaint', HTMLElement).textContent = price
    ? ''
    : `The price of the ${item} is no longer three numbers in ${path}. Edit it there, or reset that file.`;
  return price && { path, tables, ...price };
}

/** @param {Workspace} workspace */
export function showPrice(workspace) {
  const price = chosenPrice(workspace);
  RESOURCES.forEach(
    (id, index) => (byId(id, HTMLInputElement).value = price?.amounts[index] ?? ''),
  );
}

/**
 * Writes the form's price into the source and returns its place; or complains, and returns null.
 * @type {(workspace: Workspace) => Place | null}
 */
export function applyPrice(workspace) {
  const price = chosenPrice(workspace);
  if (price === null) {
    return null;
  }
  const typed = RESOURCES.map((id) => byId(id, HTMLInputElement).value.trim());
  const bad = typed.findIndex((text) => !/^\d+$/.test(text) || Number(text) > MAX_PRICE);
  if (bad >= 0) {
    byId('price-complaint', HTMLElement).textContent =
      `The price in ${RESOURCES[bad]} must be a whole number from 0 to ${MAX_PRICE}, not “${typed[bad]}”.`;
    return null;
  }
  const { path, tables, start, end } = price;
  workspace.write(path, tables.slice(0, start) + typed.map(Number).join(', ') + tables.slice(end));
  return { path, line: tables.slice(0, start).split('\n').length };
}

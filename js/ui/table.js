import { widthOf } from '../core/unicode.js';
import { STYLE_HEADING, padLeft, padRight } from './screen.js';

/** @import { MessageKey } from './catalogue_generated.js' */
/** @import { Printable, Screen } from './screen.js' */

/** @typedef {readonly Printable[]} Row */

/** @type {(screen: Screen, key: MessageKey) => string[]} */
export function columnTitles(screen, key) {
  return screen.fill(key).split('|');
}

/**
 * A row of fixed widths with nothing between its cells: the first to the left, the rest right.
 * @type {(cells: Row, widths: readonly number[]) => string}
 */
export function fixedRow(cells, widths) {
  return cells.map((cell, column) => (column ? padLeft : padRight)(cell, widths[column])).join('');
}

/**
 * `alignments` has an `l` or an `r` for each column.
 * @type {(screen: Screen, titles: MessageKey | null, alignments: string, body: Row[]) => void}
 */
export function printTable(screen, titles, alignments, body) {
  const rows = [...body];
  if (titles !== null) {
    rows.unshift(columnTitles(screen, titles).map((title) => screen.paint(STYLE_HEADING, title)));
  }
  const columns = [...alignments].map((alignment, column) => ({
    pad: alignment === 'r' ? padLeft : padRight,
    width: Math.max(...rows.map((row) => widthOf(String(row[column])))),
  }));
  for (const row of rows) {
    screen.printLine(columns.map(({ pad, width }, column) => pad(row[column], width)).join('  '));
  }
}

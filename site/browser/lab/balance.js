// Changing a price in a port's generated tables, and the balance table before and after.

import { element } from '../dom.js';
import { material } from './material.js';

/** @typedef {{ line: string, seats: string[], winner: string, kind: string, turn: number }} Game */

/**
 * The first row of that name belongs to the first edition.
 * @type {(tables: string, item: string) => { amounts: string[], start: number, end: number } | null}
 */
export function findPrice(tables, item) {
  const found = new RegExp(`\\b${item}\\b.*?\\bprice\\W+(\\d+, *\\d+, *\\d+)`, 'di').exec(tables);
  if (!found?.indices?.[1]) {
    return null;
  }
  const [start, end] = found.indices[1];
  return { amounts: found[1].split(/, */), start, end };
}

/** @type {(csv: string) => Game[]} */
function readGames(csv) {
  const [, ...lines] = csv.trimEnd().split('\n');
  return lines.map((line) => {
    const [, , seated = '', winner, kind, turn] = line.split(',');
    const seats = seated.split('+');
    return { line, seats, winner: seats[Number(winner)], kind, turn: Number(turn) };
  });
}

/** @type {(games: Game[], counts: (game: Game) => number) => number} */
function total(games, counts) {
  return games.reduce((sum, game) => sum + counts(game), 0);
}

/**
 * Each row's label, and its figure for some games. Shares round down, as `--simulate` does.
 * @type {(games: Game[]) => [string, string, (games: Game[]) => number][]}
 */
function measures(everyGame) {
  const personalities = [...new Set(everyGame.flatMap(({ seats }) => seats))];
  const kinds = [...new Set(everyGame.map(({ kind }) => kind))].sort();
  /** @type {(name: string) => ReturnType<typeof measures>[number]} */
  const wins = (name) => [
    `The ${name} wins`,
    '%',
    (games) =>
      (100 * total(games, ({ winner }) => Number(winner === name))) /
      total(games, ({ seats }) => seats.filter((seat) => seat === name).length),
  ];
  /** @type {(name: string) => ReturnType<typeof measures>[number]} */
  const endings = (name) => [
    `Ends by ${name}`,
    '%',
    (games) => (100 * total(games, ({ kind }) => Number(kind === name))) / games.length,
  ];
  return [
    ...personalities.map(wins),
    ...kinds.map(endings),
    ['Average last turn', '', (games) => total(games, ({ turn }) => turn) / games.length],
  ];
}

/** @type {(label: string, unit: string, figures: number[]) => HTMLElement} */
function row(label, unit, [before, after]) {
  const change =
    after === before ? '0' : `${after > before ? '+' : '−'}${Math.abs(after - before)}`;
  const cells = [`${before}${unit}`, `${after}${unit}`, change].map((text) =>
    element('td', {}, text),
  );
  const bars = [before, after].map((figure) =>
    element('div', { class: 'lab-bar', style: `width: ${Math.min(figure, 100)}%` }),
  );
  return element(
    'tr',
    {},
    element('th', { scope: 'row' }, label),
    ...cells,
    element('td', {}, ...bars),
  );
}

/** @type {(csv: string) => { summary: string, parts: HTMLElement[] }} */
export function compareBalance(csv) {
  const after = readGames(csv);
  const before = readGames(material.balance.games).slice(0, after.length);
  const changed = after.filter(({ line }, index) => line !== before[index]?.line).length;
  const rows = measures([...before, ...after]).map(([label, unit, measure]) =>
    row(
      label,
      unit,
      [before, after].map((games) => Math.floor(measure(games))),
    ),
  );
  const titles = ['Figure', 'Before', 'Yours', 'Change'].map((title) =>
    element('th', { scope: 'col' }, title),
  );
  const head = element('thead', {}, element('tr', {}, ...titles, element('td')));
  // Two standard errors of a share near a half.
  const noise = Math.round(100 / Math.sqrt(after.length));
  const caution = `Wins are a share of that character's own games. With ${after.length} games, luck alone can move a share by about ${noise} points.`;
  return {
    summary: `${changed} of ${after.length} games went differently.`,
    parts: [
      element('table', { class: 'lab-balance' }, head, element('tbody', {}, ...rows)),
      element('p', { class: 'quiet small' }, caution),
    ],
  };
}

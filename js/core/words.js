// JavaScript's own ideas of white space, letter case and numbers are all wider than the game's.

import { minBy, range } from './numbers.js';

const WORD = /[^ \t\u00a0\u202f]+/g;
const NUMBER = /^-?[0-9]{1,10}$/;
const MAX_TYPOS = 2;

/** @type {(text: string) => string} */
export function lowerCase(text) {
  return text.replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase());
}

/**
 * With the Latin and the Cyrillic capitals in lower case, to compare a word with a title.
 * @type {(text: string) => string}
 */
export function fold(text) {
  return text.replace(/[A-ZÀ-ÖØ-Þ\u0410-\u042f]+/g, (capitals) => capitals.toLowerCase());
}

/** @type {(line: string) => string[]} */
export function splitWords(line) {
  return lowerCase(line).match(WORD) ?? [];
}

/**
 * The words as they were written. Columns count characters from 1.
 * @param {string} line
 */
export function* locateWords(line) {
  let column = 1;
  let previous = 0;
  for (const { 0: text, index } of line.matchAll(WORD)) {
    column += [...line.slice(previous, index)].length;
    previous = index;
    yield { text, column };
  }
}

/**
 * The line as it was typed, from the start of its second word to the end of its last.
 * @type {(line: string) => string}
 */
export function afterFirstWord(line) {
  const [, ...rest] = line.matchAll(WORD);
  const last = rest.at(-1);
  return last ? line.slice(rest[0].index, last.index + last[0].length) : '';
}

/** @type {(words: readonly string[]) => boolean} */
export function isComment(words) {
  return words.length > 0 && words[0].startsWith('#');
}

/**
 * Null if the word is malformed or out of range.
 * @type {(word: string, lowest: number, highest: number) => number | null}
 */
export function parseNumber(word, lowest, highest) {
  const number = Number(word);
  const isWellFormed = NUMBER.test(word) && !Object.is(number, -0);
  return isWellFormed && number >= lowest && number <= highest ? number : null;
}

/** @type {<Name extends string>(word: string, names: readonly Name[]) => Name | null} */
export function findName(word, names) {
  return names.find((name) => name === word) ?? null;
}

/** @type {(word: string, name: string) => number} */
function editDistance(word, name) {
  const letters = [...name];
  let above = range(letters.length + 1);
  for (const character of word) {
    const row = [above[0] + 1];
    for (const [index, letter] of letters.entries()) {
      const replaced = above[index] + (letter === character ? 0 : 1);
      row.push(Math.min(replaced, above[index + 1] + 1, row[index] + 1));
    }
    above = row;
  }
  return above[letters.length];
}

/**
 * The name that was most likely meant.
 * @type {(word: string, names: readonly string[]) => string | null}
 */
export function findNearest(word, names) {
  let nearest = null;
  let shortest = MAX_TYPOS + 1;
  for (const name of names) {
    const distance = editDistance(word, name);
    if (distance < shortest && distance < name.length) {
      nearest = name;
      shortest = distance;
    }
  }
  return nearest ?? names.find((name) => name.startsWith(word) || word.startsWith(name)) ?? null;
}

/** @type {(word: string, name: string) => boolean} */
function swapsNeighbours(word, name) {
  return range(name.length - 1).some(
    (at) => word === name.slice(0, at) + name[at + 1] + name[at] + name.slice(at + 2),
  );
}

/**
 * Two swapped neighbours are one typo, and so is stopping short after three letters or more.
 * @type {(word: string, name: string) => number}
 */
function countTypos(word, name) {
  const isSlip = swapsNeighbours(word, name) || (word.length >= 3 && name.startsWith(word));
  return isSlip ? 1 : editDistance(word, name);
}

/**
 * The name with the fewest typos, of which it may have one for every three of its letters.
 * @type {(word: string, names: readonly string[]) => string | null}
 */
export function findClose(word, names) {
  const close = names
    .map((name) => ({ name, typos: countTypos(word, name) }))
    .filter(({ name, typos }) => typos <= MAX_TYPOS && 3 * typos <= name.length);
  return close.length === 0 ? null : minBy(close, ({ typos }) => typos).name;
}

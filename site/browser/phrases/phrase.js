// The site's own words, in the language of the page. The game's words are in data/messages.

import { EDITOR_PHRASES } from './editor.js';
import { FRAME_PHRASES } from './frame.js';
import { GAMES_PHRASES } from './games.js';
import { PANEL_PHRASES } from './panels.js';

/**
 * One text in each of the languages below. `{0}` is the first value. The translations are
 * model-written.
 * @typedef {Record<string, [string, string, string, string]>} Phrases
 */

export const LANGUAGE_NAMES = { en: 'English', de: 'Deutsch', es: 'Español', bg: 'Български' };

const PHRASES = { ...EDITOR_PHRASES, ...FRAME_PHRASES, ...GAMES_PHRASES, ...PANEL_PHRASES };

/** @typedef {keyof typeof PHRASES} PhraseKey */

/** @type {(key: PhraseKey, ...values: (string | number)[]) => string} */
export function phrase(key, ...values) {
  const text = PHRASES[key][Object.keys(LANGUAGE_NAMES).indexOf(document.documentElement.lang)];
  return text.replace(/\{(\d)\}/g, (_, place) => String(values[place]));
}

// The language of the game, which is also that of the page and of the header above it.

import { all } from '../dom.js';
import { phrase } from '../phrases/phrase.js';
import { preferences } from '../shelf.js';
import { SETUP_CHOICES } from './port/session.js';
import { readName } from './setup.js';

/** @import { Session } from './port/session.js' */

/** @type {[string, import('../phrases/phrase.js').PhraseKey][]} */
const LINKS = [
  ['#main', 'skip'],
  ['play', 'sitePlay'],
  ['turn', 'siteTurn'],
  ['read', 'siteRead'],
  ['lessons', 'siteLessons'],
  ['lab', 'siteLab'],
  ['projects', 'siteProjects'],
];

/** @type {(session: Session, text: string) => void} */
export function speak({ say, screen }, text) {
  const language = readName(say, 'language', text, SETUP_CHOICES.languages);
  screen.language = language;
  preferences.put('language', language);
  document.documentElement.lang = language;
  document.title = `${phrase('sitePlay')} · Epic Cosmos`;
  document.querySelector('.masthead nav')?.setAttribute('aria-label', phrase('site'));
  for (const [start, key] of LINKS) {
    for (const link of all(`:is(.skip, .masthead nav a)[href^="${start}"]`)) {
      link.textContent = phrase(key);
    }
  }
}

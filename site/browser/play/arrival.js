// Which game, in which language, the page opens with.

import { BadInput } from '../fields.js';
import { phrase } from '../phrases/phrase.js';
import { preferences } from '../shelf.js';
import { speak } from './language.js';
import { SETUP_CHOICES } from './port/session.js';
import { SETUP_FIELDS, readSetup } from './setup.js';

/** @import { Keeper } from './keeper.js' */

/** A reload then goes on with the game, and does not start it again. */
function takeQuery() {
  const address = new URL(location.href);
  const query = new URLSearchParams(address.search);
  address.search = '';
  history.replaceState(null, '', address);
  return query;
}

/**
 * Starts the game of the address, or goes on with the last one. `complaint` is what is wrong with
 * the address, and `damage` is why the last game did not open.
 * @type {(keeper: Keeper) => { complaint?: string, damage?: string }}
 */
export function arrive(keeper) {
  const { session, games } = keeper;
  const query = takeQuery();
  speak(session, SETUP_CHOICES.languages.find((id) => id === preferences.get('language')) ?? 'en');
  let complaint;
  try {
    speak(session, query.get('lang') ?? session.screen.language);
    if (SETUP_FIELDS.some((name) => query.has(name))) {
      keeper.start(readSetup(session.say, query));
      return {};
    }
  } catch (error) {
    if (!(error instanceof BadInput)) {
      throw error;
    }
    complaint = phrase('badAddress', error.message);
  }
  const last = games.last();
  const refusal = last && keeper.resume(last);
  if (refusal !== null) {
    keeper.start(readSetup(session.say, new FormData()), { isStandIn: last !== undefined });
  }
  return { complaint, damage: refusal ? phrase('lastGameDamaged', refusal) : undefined };
}

// What the bar beside End turn says: the gist of the last answer, whose whole is in the console.

import { phrase } from '../phrases/phrase.js';

/** @import { Reply } from './port/session.js' */
/** @import { View } from './port/view.js' */

/** @typedef {{ lines: string[], isRefusal: boolean }} Gist */

const MOST_NEWS = 4;

/** @type {(view: View) => string[]} */
function reminders({ warnings, researching, victory, open_techs }) {
  const isIdle = victory === null && researching === null && open_techs.length > 0;
  return [...(isIdle ? [phrase('chooseResearch')] : []), ...warnings.map(({ text }) => text)];
}

/** @type {(view: View) => Gist} */
export function greeting(view) {
  const isUntouched = view.turn === 1 && view.researching === null;
  const lines = isUntouched ? [phrase('firstSteps')] : reminders(view);
  return {
    lines: view.commands.has('undo') ? lines : [...lines, phrase('firstEdition')],
    isRefusal: false,
  };
}

/** @type {(view: View, reply: Reply) => Gist} */
export function gistOf(view, { ok, text, published, endsTurn, onlyShows }) {
  const news = published.filter(({ kind }) => kind !== 'battle_round').map((line) => line.text);
  if (endsTurn) {
    const lines = [...reminders(view), ...news.slice(-MOST_NEWS)];
    return { lines: lines.length > 0 ? lines : [phrase('quietTurn')], isRefusal: false };
  }
  const [paragraph] = text.trim().split('\n\n');
  const answer = ok && onlyShows ? [] : [paragraph];
  return { lines: news.length > 0 ? news : answer, isRefusal: !ok };
}

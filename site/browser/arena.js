// The port's own arena, with the editor's doctrine as A.

import { runArena } from '../../js/cli/arena.js';
import { Screen } from '../../js/ui/screen.js';
import { diagnose } from './diagnosis.js';
import { byId, onSubmit } from './dom.js';
import { OWN_DOCTRINE, findDoctrineFile, mountEditor } from './editor.js';
import { BadInput, seedFrom, tryInput, wholeNumber } from './fields.js';
import { readText } from './play/storage.js';

/** The page waits for the fights, so there are no more than it can finish in a moment. */
const MAX_FIGHTS = 10_000;

/** @type {(games: number) => string} */
function stageMatch(games) {
  const screen = new Screen();
  /** @type {import('../../js/cli/arena.js').Match} */
  const match = {
    paths: [OWN_DOCTRINE, byId('opponent', HTMLSelectElement).value],
    read: (path) => readText(findDoctrineFile(path)),
    seed: seedFrom(byId('seed', HTMLInputElement).value),
    games,
  };
  const refusals = runArena(screen, match);
  if (refusals.length > 0) {
    throw new BadInput(refusals.join('\n'));
  }
  byId('diagnosis', HTMLElement).textContent = diagnose(match).join('\n');
  return screen.take();
}

/** @type {(fights: string) => void} */
function showMatch(fights) {
  const report = byId('report', HTMLElement);
  report.textContent = '';
  byId('diagnosis', HTMLElement).textContent = '';
  report.hidden = !tryInput(byId('complaint', HTMLElement), () => {
    report.textContent = stageMatch(wholeNumber('Fights', fights, 1, MAX_FIGHTS));
  });
}

export function mountArena() {
  mountEditor();
  onSubmit(byId('match', HTMLFormElement), () => showMatch(byId('fights', HTMLInputElement).value));
  byId('watch', HTMLElement).addEventListener('click', () => showMatch('1'));
}

// The port's own arena, with the editor's doctrine as A.

import { runArena } from '../../js/cli/arena.js';
import { Screen } from '../../js/ui/screen.js';
import { diagnose } from './diagnosis.js';
import { byId, onSubmit } from './dom.js';
import { DoctrineEditor } from './editor.js';
import { BadInput, seedFrom, tryInput, wholeNumber } from './fields.js';
import { readText } from './play/storage.js';

/** The page waits for the fights, so there are no more than it can finish in a moment. */
const MAX_FIGHTS = 10_000;

/** @type {(editor: DoctrineEditor, games: number) => string} */
function stageMatch(editor, games) {
  const screen = new Screen();
  /** @type {import('../../js/cli/arena.js').Match} */
  const match = {
    paths: [editor.path, byId('opponent', HTMLSelectElement).value],
    read: (path) => readText(editor.findFile(path)),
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

/** @type {(editor: DoctrineEditor, fights: string) => void} */
function showMatch(editor, fights) {
  const report = byId('report', HTMLElement);
  report.textContent = '';
  byId('diagnosis', HTMLElement).textContent = '';
  report.hidden = !tryInput(byId('complaint', HTMLElement), () => {
    report.textContent = stageMatch(editor, wholeNumber('Fights', fights, 1, MAX_FIGHTS));
  });
}

export function mountArena() {
  const editor = new DoctrineEditor(byId('editor', HTMLElement));
  editor.show();
  onSubmit(byId('match', HTMLFormElement), () =>
    showMatch(editor, byId('fights', HTMLInputElement).value),
  );
  byId('watch', HTMLElement).addEventListener('click', () => showMatch(editor, '1'));
}

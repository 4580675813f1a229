// Beside the editor: the task, its hints, the learner's progress and the terminal's commands.

import { all, byId } from '../dom.js';
import { preferences } from '../shelf.js';
import { material } from './material.js';
import { Workspace } from './workspace.js';

/** @param {Workspace} workspace */
function showHints({ port, exercise, hintsShown }) {
  for (const list of all('[data-hints]')) {
    list.hidden = list.dataset.hints !== port;
  }
  const hints = all(`[data-task="${exercise}"] [data-hints="${port}"] > li`);
  hints.forEach((hint, index) => (hint.hidden = index >= hintsShown));
  const next = byId('hint', HTMLButtonElement);
  next.disabled = hintsShown >= hints.length;
  next.textContent = next.disabled
    ? 'No more hints'
    : `Show hint ${hintsShown + 1} of ${hints.length}`;
}

/** @param {string} port */
function showProgress(port) {
  const options = [...byId('exercise', HTMLSelectElement).options].filter(({ value }) => value);
  const solved = options.filter(({ value }) => new Workspace(port, value).isSolved);
  for (const option of options) {
    option.text = option.text.replace(/( ✓)?$/, solved.includes(option) ? ' ✓' : '');
  }
  byId('progress', HTMLElement).textContent = `${solved.length} of ${options.length} solved`;
}

/** @param {string} exercise */
function showCommands(exercise) {
  const port = byId('terminal-port', HTMLSelectElement).value;
  const folder = `~/${exercise}-${port}`;
  byId('terminal-commands', HTMLElement).textContent = [
    'make build/bin/exercise',
    `build/bin/exercise start ${exercise} --port ${port} ${folder}`,
    `build/bin/exercise check ${folder}`,
    `build/bin/exercise hint ${folder}`,
  ].join('\n');
}

/** @param {Workspace} workspace */
export function showBrief(workspace) {
  for (const section of all('[data-task]')) {
    section.hidden = section.dataset.task !== workspace.exercise;
  }
  byId('task-tools', HTMLElement).hidden = workspace.exercise === '';
  showHints(workspace);
  showProgress(workspace.port);
  showCommands(workspace.exercise);
}

/** @param {() => Workspace} current */
export function mountBrief(current) {
  const language = byId('terminal-port', HTMLSelectElement);
  const preferred = preferences.get('port');
  if ([...language.options].some(({ value }) => value === preferred)) {
    language.value = preferred ?? '';
    // A reader of Java, C# or C can only do the exercise there.
    byId('terminal', HTMLDetailsElement).open = !Object.hasOwn(material.ports, language.value);
  }
  language.addEventListener('change', () => {
    preferences.put('port', language.value);
    showCommands(current().exercise);
  });
  byId('hint', HTMLElement).addEventListener('click', () => {
    current().showAnotherHint();
    showHints(current());
  });
}

// The lab's page. It is a script of its own, so that other pages do not load the editor.

import { all, byId, element, onSubmit } from '../dom.js';
import { preferences } from '../shelf.js';
import { mountBrief, showBrief } from './brief.js';
import { CodeEditor } from './code-editor.js';
import { clearFinder, mountFinder } from './finder.js';
import { material } from './material.js';
import { applyPrice, showPrice } from './price-form.js';
import { needsServer } from './runner.js';
import { Trials } from './trials.js';
import { Workspace, hasUnkeptWork, shelf } from './workspace.js';

/** @import { Place } from './material.js' */

/** @type {(id: string, event: string, action: () => unknown) => void} */
function on(id, event, action) {
  byId(id, HTMLElement).addEventListener(event, action);
}

class LabPage {
  #exercise = byId('exercise', HTMLSelectElement);
  #file = byId('file', HTMLSelectElement);
  #workspace = new Workspace('js', '');
  #path = '';

  /** @type {Map<string, string>} the texts that resets in this workspace took away */
  #beforeReset = new Map();

  #trials = new Trials((place) => this.#goTo(place));

  #editor = new CodeEditor(byId('editor', HTMLElement), {
    edited: (text) => {
      this.#workspace.write(this.#path, text);
      // Bringing back the old text would now lose the new.
      this.#beforeReset.delete(this.#path);
      this.#showState();
    },
    run: () => this.#runCases(),
  });

  async open() {
    mountBrief(() => this.#workspace);
    mountFinder(
      () => this.#workspace,
      (place) => this.#goTo(place),
    );
    this.#listen();
    const asked = new URLSearchParams(location.search);
    const ports = [asked.get('port'), preferences.get('port')];
    const port = ports.find((each) => Object.hasOwn(material.ports, each ?? '')) ?? 'js';
    const exercise = asked.get('exercise') ?? '';
    const isKnown = Object.hasOwn(material.casesOf, exercise);
    await this.#choose(port, isKnown ? exercise : '');
    if (!isKnown) {
      byId('verdict', HTMLElement).textContent =
        `No exercise is named “${exercise}”, so this is the whole port.`;
    }
  }

  #listen() {
    for (const tab of all('[data-lab-port]')) {
      tab.addEventListener('click', () => {
        preferences.put('port', tab.dataset.labPort ?? '');
        this.#choose(tab.dataset.labPort ?? '', this.#workspace.exercise);
      });
    }
    on('exercise', 'change', () => this.#choose(this.#workspace.port, this.#exercise.value));
    on('file', 'change', () => this.#openFile(this.#file.value));
    on('run', 'click', () => this.#runCases());
    on('stop', 'click', () => this.#trials.stop());
    on('reset-file', 'click', () => this.#reset([this.#path]));
    on('reset-all', 'click', () => this.#reset(this.#workspace.editable));
    on('undo-reset', 'click', () => this.#undoReset());
    on('download', 'click', () => this.#download());
    on('item', 'change', () => showPrice(this.#workspace));
    onSubmit(byId('prices', HTMLFormElement), () => this.#playGames());
    // Another tab may have edited the same file.
    window.addEventListener('storage', ({ key }) => {
      if (key?.includes(`lab.${this.#workspace.port}.`)) {
        this.#openFile(this.#path);
        showBrief(this.#workspace);
      }
    });
    window.addEventListener('beforeunload', (event) => {
      if (hasUnkeptWork()) {
        event.preventDefault();
      }
    });
  }

  /**
   * @param {string} port
   * @param {string} exercise
   */
  async #choose(port, exercise) {
    await this.#trials.stop();
    this.#workspace = new Workspace(port, exercise);
    this.#beforeReset.clear();
    this.#exercise.value = exercise;
    history.replaceState(
      null,
      '',
      `?${new URLSearchParams(exercise ? { exercise, port } : { port })}`,
    );
    for (const tab of all('[data-lab-port]')) {
      tab.ariaPressed = String(tab.dataset.labPort === port);
    }
    byId('needs-server', HTMLElement).hidden = !needsServer(port);
    this.#file.replaceChildren(
      ...this.#workspace.editable.map((value) => element('option', { value })),
    );
    this.#trials.clear(exercise ? material.casesOf[exercise] : []);
    clearFinder();
    showBrief(this.#workspace);
    this.#show(this.#workspace.opensAt);
  }

  /** @param {Place} place */
  #goTo(place) {
    this.#show(place);
    this.#editor.focus();
  }

  /** @param {Place} place */
  #show({ path, line }) {
    this.#openFile(path);
    const code = this.#workspace.read(path).split('\n')[line - 1] ?? '';
    this.#editor.goTo(line, code.includes('is not written yet'));
  }

  /** @param {string} path */
  #openFile(path) {
    const { port, exercise } = this.#workspace;
    this.#path = this.#file.value = path;
    this.#editor.open(`${port} ${exercise}`, path, this.#workspace.read(path));
    this.#showState();
  }

  #showState() {
    const workspace = this.#workspace;
    for (const option of this.#file.options) {
      const name = option.value.split('/').slice(-2).join('/');
      option.text = workspace.isEdited(option.value) ? `${name} (edited)` : name;
    }
    byId('outdated', HTMLElement).hidden = !workspace.isOutdated(this.#path);
    byId('undo-reset', HTMLElement).hidden = this.#beforeReset.size === 0;
    byId('storage-trouble', HTMLElement).textContent = hasUnkeptWork()
      ? `${shelf.trouble} Download your edits before you leave the page.`
      : '';
    showPrice(workspace);
  }

  async #runCases() {
    await this.#trials.runCases(this.#workspace);
    showBrief(this.#workspace);
  }

  #playGames() {
    const place = applyPrice(this.#workspace);
    if (place !== null) {
      this.#show(place);
      this.#trials.playGames(this.#workspace, Number(byId('games', HTMLSelectElement).value));
    }
  }

  /** @param {string[]} paths */
  #reset(paths) {
    const workspace = this.#workspace;
    for (const path of paths.filter((each) => workspace.isEdited(each))) {
      this.#beforeReset.set(path, workspace.read(path));
      workspace.write(path, workspace.given[path]);
    }
    this.#openFile(this.#path);
  }

  #undoReset() {
    this.#beforeReset.forEach((text, path) => this.#workspace.write(path, text));
    this.#beforeReset.clear();
    this.#openFile(this.#path);
    this.#editor.focus();
  }

  #download() {
    const file = this.#workspace.toZip();
    element('a', { href: URL.createObjectURL(file), download: file.name }).click();
  }
}

new LabPage().open();

// The Play page. Whatever is clicked or typed becomes a command for the port.

import { LANGUAGE_IDS } from '../../../js/ui/catalogue_generated.js';
import { quoted } from '../../../js/ui/screen.js';
import { all, byId, onSubmit, refill } from '../dom.js';
import { OWN_DOCTRINE, findDoctrineFile, mountEditor } from '../editor.js';
import { oneOf, tryInput } from '../fields.js';
import { Shelf, preferences } from '../shelf.js';
import { Bridge } from './bridge.js';
import { exportGame, slotRows } from './saves.js';
import { SETUP_FIELDS, readSetup } from './setup.js';
import { Sitting } from './sitting.js';
import { readUpload } from './storage.js';
import { Terminal } from './terminal.js';

class PlayPage {
  #sitting = new Sitting(findDoctrineFile);
  #terminal = new Terminal(new Shelf('sessionStorage'), (lines) => this.#run(...lines));
  #bridge = new Bridge(this.#sitting, (command) => this.#run(command));
  #language = byId('language', HTMLSelectElement);

  /** The game as it was last opened or exported, which leaving the page would not lose. */
  #safeCopy = '';

  open() {
    const query = new URLSearchParams(location.search);
    const remembered = LANGUAGE_IDS.find((id) => id === preferences.get('language'));
    this.#speak(remembered ?? 'en');
    const isAsked = SETUP_FIELDS.some((name) => query.has(name));
    const isUnderstood = tryInput(byId('address-complaint', HTMLElement), () => {
      this.#speak(query.get('lang') ?? this.#language.value);
      if (isAsked) {
        this.#sitting.start(readSetup(query));
      }
    });
    if (!(isAsked && isUnderstood) && !this.#sitting.resume()) {
      this.#sitting.start(readSetup(new URLSearchParams()));
    }
    // A reload then goes on with the game, and does not start it again.
    history.replaceState(null, '', location.pathname);
    this.#showNewGame();
    this.#wireGame();
    this.#wireDialogs();
  }

  /** @param {string} language */
  #speak(language) {
    this.#sitting.screen.language = oneOf('The language', language, LANGUAGE_IDS);
    this.#language.value = language;
    preferences.put('language', language);
  }

  #wireGame() {
    this.#language.addEventListener('change', () => {
      this.#speak(this.#language.value);
      this.#run('map');
    });
    for (const shortcut of all('[data-command]')) {
      shortcut.addEventListener('click', () => this.#run(shortcut.dataset.command ?? ''));
    }
    for (const exporter of all('[data-export]')) {
      exporter.addEventListener('click', () => {
        exportGame(this.#sitting);
        this.#safeCopy = this.#sitting.toSave();
      });
    }
    window.addEventListener('beforeunload', (event) => {
      if (this.#sitting.trouble && this.#sitting.toSave() !== this.#safeCopy) {
        event.preventDefault();
      }
    });
  }

  #wireDialogs() {
    for (const opener of all('[data-opens]')) {
      opener.addEventListener('click', () => {
        this.#showSlots();
        byId('saves-answer', HTMLElement).textContent = '';
        byId(opener.dataset.opens ?? '', HTMLDialogElement).showModal();
      });
    }
    const setup = byId('setup', HTMLFormElement);
    onSubmit(setup, () =>
      tryInput(byId('setup-complaint', HTMLElement), () => {
        this.#sitting.start(readSetup(new FormData(setup)));
        byId('new-game', HTMLDialogElement).close();
        this.#showNewGame();
      }),
    );
    byId('import', HTMLInputElement).addEventListener('change', () => this.#import());
    mountEditor();
    const answer = byId('doctrine-answer', HTMLElement);
    byId('adopt', HTMLElement).addEventListener('click', () =>
      this.#runInDialog(answer, `doctrine ${OWN_DOCTRINE}`),
    );
    byId('dismiss', HTMLElement).addEventListener('click', () =>
      this.#runInDialog(answer, 'doctrine off'),
    );
  }

  async #import() {
    const chooser = byId('import', HTMLInputElement);
    const file = chooser.files?.[0];
    if (file === undefined) {
      return;
    }
    const refusal = this.#sitting.open(await readUpload(file));
    chooser.value = '';
    if (refusal === null) {
      byId('saves', HTMLDialogElement).close();
      this.#showNewGame();
    } else {
      byId('saves-answer', HTMLElement).textContent =
        `${quoted(file.name)}: ${refusal}\nYour game goes on unchanged.`;
    }
  }

  #showSlots() {
    const rows = slotRows(this.#sitting, (command) => {
      this.#runInDialog(byId('saves-answer', HTMLElement), command);
      this.#showSlots();
    });
    refill(byId('slots', HTMLElement), rows);
  }

  /**
   * A dialog covers the transcript, so it repeats the first paragraph of the answer.
   * @param {HTMLElement} answer
   * @param {string} command
   */
  #runInDialog(answer, command) {
    this.#run(command);
    const entry = byId('transcript', HTMLElement).lastElementChild?.textContent ?? '';
    answer.textContent = entry.trim().split('\n\n')[0].split('\n').slice(1).join('\n');
  }

  /** @param {string[]} lines */
  #run(...lines) {
    for (const line of lines) {
      this.#sitting.obey(line);
      this.#flush();
    }
    this.#show();
  }

  #flush() {
    const { screen } = this.#sitting;
    this.#terminal.print(screen.take(), screen.language);
  }

  #showNewGame() {
    this.#safeCopy = this.#sitting.toSave();
    this.#terminal.clear();
    this.#flush();
    this.#show();
  }

  #show() {
    this.#sitting.keep();
    const { trouble, world } = this.#sitting;
    byId('trouble', HTMLElement).hidden = trouble === undefined;
    byId('trouble-cause', HTMLElement).textContent = trouble ?? '';
    byId('seed-shown', HTMLElement).textContent = `Seed ${world.galaxy.seed}`;
    this.#bridge.show();
    this.#terminal.scrollToEnd();
  }
}

export function mountPlay() {
  new PlayPage().open();
}

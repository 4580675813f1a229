// The Play page. Whatever is clicked or typed becomes a command for the port.

import { render } from 'lit-html';
import { all, byId } from '../dom.js';
import { DoctrineEditor } from '../editor.js';
import { phrase } from '../phrases/phrase.js';
import { Shelf } from '../shelf.js';
import { gistOf, greeting } from './answers.js';
import { arrive } from './arrival.js';
import { ignoreSecondClick } from './clicks.js';
import { selecting } from './controls.js';
import { doctrineDialog, isInForce } from './dialogs/doctrine.js';
import { endingDialog } from './dialogs/ending.js';
import { gamesDialog } from './dialogs/games.js';
import { newGameDialog } from './dialogs/new-game.js';
import { frame } from './frame.js';
import { present, shipsToSend } from './holdings.js';
import { Keeper } from './keeper.js';
import { speak } from './language.js';
import { GalaxyMap } from './map/map.js';
import { notices } from './notices.js';
import { quoted } from './port/session.js';
import { readUpload } from './storage.js';
import { Terminal } from './terminal.js';

/** @import { Gist } from './answers.js' */
/** @import { Choices, Controls, DialogId } from './controls.js' */
/** @import { Reply, Setup } from './port/session.js' */
/** @import { View } from './port/view.js' */

class PlayPage {
  #root = byId('game', HTMLElement);
  #editor = new DoctrineEditor(document.createElement('div'));
  #keeper = new Keeper((path) => this.#editor.findFile(path));
  #session = this.#keeper.session;
  #say = this.#session.say;

  /** @type {Choices} */
  #choices = { ...selecting(0), tab: 'system', batches: {} };

  /** @type {Gist} */
  #answer = { lines: [], isRefusal: false };

  /** @type {DialogId | null} */
  #dialog = null;

  /** What the open dialog has to tell, since it covers the answer. */
  #message = '';
  #notice = '';

  /** @type {View} */
  #view;
  #map;
  #terminal;

  constructor() {
    const { complaint = '', damage } = arrive(this.#keeper);
    this.#notice = complaint;
    this.#view = this.#session.view();
    this.#drawFrame();
    this.#map = new GalaxyMap(
      byId('galaxy', SVGSVGElement),
      () => this.#controls(),
      (system) => this.#tap(system),
    );
    this.#terminal = new Terminal(new Shelf('sessionStorage'), (lines) => this.#type(lines));
    this.#listen();
    this.#enterGame();
    if (damage !== undefined) {
      this.#open('games', damage);
    }
  }

  #listen() {
    this.#root.addEventListener('click', ignoreSecondClick, { capture: true });
    this.#root.addEventListener('close', () => this.#noteClosed(), { capture: true });
    document.addEventListener('keydown', ({ key }) => {
      if (key === 'Escape' && this.#choices.isSending) {
        this.#choose({ isSending: false });
      }
    });
    this.#keeper.onNotice = (notice) => (this.#notice = notice);
    this.#keeper.games.folder.watch(() => this.#draw());
    this.#editor.isInForce = (doctrine) => isInForce(this.#controls(), doctrine);
    this.#editor.onChange = () => this.#draw();
    byId('editor', HTMLElement).append(this.#editor.frame);
  }

  /** @returns {Controls} */
  #controls() {
    return {
      view: this.#view,
      choices: this.#choices,
      say: this.#say,
      run: (...commands) => this.#run(commands),
      ask: (command) => this.#session.ask(command),
      choose: (changes) => this.#choose(changes),
      look: (system) => {
        this.#choose({ ...selecting(system), tab: 'system' });
        this.#map.reveal(system);
      },
      open: (dialog) => this.#open(dialog),
    };
  }

  /** @param {Partial<Choices>} changes */
  #choose(changes) {
    this.#choices = { ...this.#choices, ...changes };
    this.#draw();
    if (changes.isSending) {
      this.#map.focusOn(this.#choices.selected);
    }
  }

  /** @param {number} system */
  #tap(system) {
    const { selected, isSending, staying } = this.#choices;
    if (isSending && system !== selected) {
      const ships = present(shipsToSend(this.#view, selected, staying));
      this.#run([['go', selected, system, ...ships.flat()].join(' ')]);
    } else {
      this.#choose({ ...selecting(system), tab: 'system' });
    }
  }

  /** @param {string[]} lines */
  #type(lines) {
    this.#choices.tab = 'console';
    this.#run(lines);
  }

  /** @param {string[]} lines */
  #run(lines) {
    const wasOver = this.#view.victory !== null;
    const replies = lines.flatMap((line) => this.#keeper.obey(line) ?? []);
    const last = replies.at(-1);
    if (last === undefined) {
      this.#draw();
      return;
    }
    for (const { echo, text } of replies) {
      this.#terminal.print(echo + text, this.#session.screen.language);
    }
    this.#view = this.#session.view();
    this.#choices = { ...this.#choices, ...selecting(this.#choices.selected) };
    this.#answer = gistOf(this.#view, last);
    this.#message = last.ok ? '' : last.text.trim();
    if (replies.some(({ ok, command }) => ok && command === 'load')) {
      this.#showNewWorld();
    }
    this.#follow(last);
    byId('answer', HTMLElement).scrollTop = 0;
    if (!wasOver && this.#view.victory !== null) {
      this.#open('ending');
    }
  }

  /**
   * Turns the page to what a command was about.
   * @param {Reply} reply
   */
  #follow({ command, system, isAlert, published }) {
    // Idle research is an alert too, but has a tab of its own.
    const hasFought = published.some(({ kind }) => kind === 'battle_start');
    const isUrgent = hasFought || (isAlert && this.#view.researching !== null);
    if (isUrgent && this.#choices.tab !== 'console') {
      this.#choices.tab = 'news';
    }
    this.#choose(system === null ? {} : selecting(system));
    if (system !== null) {
      this.#map.centreOn(system);
    } else if (command === 'quit') {
      this.#open('games');
    }
  }

  #showNewWorld() {
    this.#choices = { ...this.#choices, ...selecting(this.#view.home), batches: {} };
    this.#open(this.#view.victory === null ? null : 'ending');
    this.#map.goHome();
  }

  #enterGame() {
    const { screen } = this.#session;
    this.#terminal.clear();
    this.#terminal.print(screen.take(), screen.language);
    this.#view = this.#session.view();
    this.#answer = greeting(this.#view);
    this.#choices.tab = 'system';
    this.#showNewWorld();
  }

  /** @param {Setup} setup */
  #start(setup) {
    this.#notice = '';
    this.#keeper.start(setup);
    this.#enterGame();
  }

  /** @param {string | null} refusal */
  #enterUnless(refusal, subject = '') {
    if (refusal === null) {
      this.#notice = '';
      this.#enterGame();
    } else {
      this.#open('games', `${subject}${refusal}\n${phrase('unchanged')}`);
    }
  }

  /** @param {DialogId | null} dialog */
  #open(dialog, message = '') {
    this.#dialog = dialog;
    this.#message = message;
    this.#draw();
    byId('menu', HTMLElement).togglePopover(false);
    for (const other of all(`dialog[open]:not(#${dialog})`, this.#root)) {
      /** @type {HTMLDialogElement} */ (other).close();
    }
    if (dialog !== null) {
      byId(dialog, HTMLDialogElement).showModal();
    }
  }

  #noteClosed() {
    if (this.#root.querySelector('dialog[open]') === null) {
      this.#dialog = null;
    }
  }

  /** @param {Controls} controls */
  #dialogs(controls) {
    /** @type {import('./dialogs/games.js').Actions} */
    const actions = {
      resume: (entry) => this.#enterUnless(this.#keeper.resume(entry)),
      upload: async (file) =>
        this.#enterUnless(this.#keeper.open(await readUpload(file)), `${quoted(file.name)}: `),
      redraw: () => this.#draw(),
    };
    return [
      newGameDialog(this.#say, (setup) => this.#start(setup)),
      gamesDialog(controls, this.#keeper, actions, this.#dialog === 'games' ? this.#message : null),
      doctrineDialog(controls, this.#dialog === 'doctrine' ? this.#editor : null, this.#message),
      endingDialog(controls, () => this.#start(this.#session.setup())),
    ];
  }

  #drawFrame() {
    const controls = this.#controls();
    const table = frame(controls, {
      answer: this.#answer,
      notices: notices(controls, this.#keeper, this.#notice, () => {
        this.#notice = '';
        this.#draw();
      }),
      map: () => this.#map,
      speak: (language) => {
        speak(this.#session, language);
        this.#view = this.#session.view();
        this.#answer = greeting(this.#view);
        this.#draw();
      },
    });
    render([table, this.#dialogs(controls)], this.#root);
  }

  #draw() {
    this.#drawFrame();
    this.#map.show();
    this.#terminal.scrollToEnd();
    this.#editor.show();
  }
}

export function mountPlay() {
  new PlayPage();
}

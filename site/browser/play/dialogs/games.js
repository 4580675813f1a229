// The list of games, the slots, and the files that every port reads and writes.

import { mdiDeleteOutline, mdiTrayArrowDown } from '@mdi/js';
import { html, nothing } from 'lit-html';
import { confirmFirst } from '../../confirm.js';
import { phrase } from '../../phrases/phrase.js';
import { NUMBERED_SLOTS } from '../port/session.js';
import { icon } from '../widgets.js';
import { dialog } from './dialog.js';

/** @import { TemplateResult } from 'lit-html' */
/** @import { Slot } from '../../../../js/save/slots.js' */
/** @import { Controls } from '../controls.js' */
/** @import { Entry } from '../games.js' */
/** @import { Keeper } from '../keeper.js' */

/**
 * @typedef {object} Actions
 * @property {(entry: Entry) => void} resume
 * @property {(file: File) => void} upload
 * @property {() => void} redraw
 */

/** @type {(time: number) => string} */
function describeTime(time) {
  const { lang } = document.documentElement;
  const parts = /** @type {const} */ ({ year: 'numeric', month: 'short', day: 'numeric' });
  return new Date(time).toLocaleTimeString(lang, { ...parts, hour: 'numeric', minute: '2-digit' });
}

/** @type {(controls: Controls, keeper: Keeper, save: string) => { name: string, notes: string[], opens: boolean }} */
function describeSave({ say }, { session }, save) {
  const facts = session.inspect(save);
  if (typeof facts === 'string') {
    return { name: phrase('damaged'), notes: [facts], opens: false };
  }
  const notes = [
    `${phrase('edition')} ${facts.edition}`,
    ...(facts.difficulty ? [say(`difficulty.${facts.difficulty}`)] : []),
    ...(facts.isOver ? [phrase('finished')] : []),
  ];
  return {
    name: `${phrase('seed')} ${facts.seed} · ${say('status.turn', facts.turn)}`,
    notes,
    opens: true,
  };
}

/** @type {(keeper: Keeper, save: string, name: string, remove: () => void) => TemplateResult} */
function fileButtons(keeper, save, name, remove) {
  const askFirst = () => confirmFirst(phrase('askDeleteGame', name), phrase('delete'), remove);
  return html`
    <button title=${phrase('export')} @click=${() => keeper.export(save)}>
      ${icon(mdiTrayArrowDown, `${phrase('export')}: ${name}`)}
    </button>
    <button title=${phrase('delete')} @click=${askFirst}>
      ${icon(mdiDeleteOutline, `${phrase('delete')}: ${name}`)}
    </button>
  `;
}

/** @type {(controls: Controls, keeper: Keeper, actions: Actions, entry: Entry) => TemplateResult} */
function gameRow(controls, keeper, { resume, redraw }, entry) {
  const remove = () => {
    keeper.games.folder.remove(entry.id);
    redraw();
  };
  const { name, notes, opens } = describeSave(controls, keeper, entry.save);
  const isCurrent = entry.id === keeper.games.currentId;
  return html`
    <li>
      <span class="grow">
        <b>${name}</b>
        ${
          isCurrent
            ? html`
                <span class="badge">${phrase('playing')}</span>
              `
            : nothing
        }
        <small>
          ${[...notes, ...(entry.time > 0 ? [describeTime(entry.time)] : [])].join(' · ')}
        </small>
      </span>
      <button
        aria-label="${phrase('open')}: ${name}"
        ?disabled=${!opens}
        @click=${() => resume(entry)}
      >
        ${phrase('open')}
      </button>
      ${fileButtons(keeper, entry.save, name, remove)}
    </li>
  `;
}

/** @type {(controls: Controls, keeper: Keeper, actions: Actions, slot: Slot) => TemplateResult} */
function slotRow(controls, keeper, { redraw }, slot) {
  const { say, run } = controls;
  const name = say('slot.name', slot);
  const save = keeper.storage.textOf(slot);
  const held = save === null ? null : describeSave(controls, keeper, save);
  const write = () => run(`save ${slot}`);
  const askFirst = () => confirmFirst(phrase('askReplace', name), phrase('replace'), write);
  const clear = () => {
    keeper.storage.clear(slot);
    redraw();
  };
  return html`
    <li>
      <span class="grow">
        <b>${name}</b>
        <small>${held ? [held.name, ...held.notes].join(' · ') : say('slot.empty')}</small>
      </span>
      <button
        aria-label="${phrase('load')}: ${name}"
        ?hidden=${!held}
        ?disabled=${!held?.opens}
        @click=${() => run(`load ${slot}`)}
      >
        ${phrase('load')}
      </button>
      ${save === null ? nothing : fileButtons(keeper, save, name, clear)}
      <button aria-label="${phrase('save')}: ${name}" @click=${held ? askFirst : write}>
        ${phrase('save')}
      </button>
    </li>
  `;
}

/** @type {(controls: Controls, keeper: Keeper, actions: Actions, message: string) => TemplateResult} */
function contents(controls, keeper, actions, message) {
  /** @param {Event} event */
  function upload({ target }) {
    const chooser = /** @type {HTMLInputElement} */ (target);
    const [file] = chooser.files ?? [];
    chooser.value = '';
    if (file !== undefined) {
      actions.upload(file);
    }
  }
  return html`
    <p class="quiet small">${phrase('aboutGames')}</p>
    <div class="row">
      <button class="primary" @click=${() => controls.open('new-game')}>
        ${phrase('newGame')}
      </button>
      <button @click=${() => keeper.export()}>${phrase('exportThis')}</button>
      <label class="button">
        ${phrase('import')}
        <input type="file" id="import" class="unseen" @change=${upload} />
      </label>
    </div>
    <p id="games-answer" class="answer" role="status">${message}</p>
    <ul id="game-list" class="saves">
      ${keeper.games.entries().map((entry) => gameRow(controls, keeper, actions, entry))}
    </ul>
    <h3>${phrase('slots')}</h3>
    <p class="quiet small">${phrase('aboutSlots')}</p>
    <ul id="slots" class="saves">
      ${NUMBERED_SLOTS.map((slot) => slotRow(controls, keeper, actions, slot))}
    </ul>
  `;
}

/**
 * `message` is null while the dialog is closed, which spares reading every save.
 * @type {(controls: Controls, keeper: Keeper, actions: Actions, message: string | null) => TemplateResult}
 */
export function gamesDialog(controls, keeper, actions, message) {
  return dialog(
    'games',
    phrase('games'),
    message === null ? nothing : contents(controls, keeper, actions, message),
  );
}

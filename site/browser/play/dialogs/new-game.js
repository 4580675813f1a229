import { html } from 'lit-html';
import { byId } from '../../dom.js';
import { tryInput } from '../../fields.js';
import { phrase } from '../../phrases/phrase.js';
import { SETUP_CHOICES } from '../port/session.js';
import { readSetup } from '../setup.js';
import { dialog } from './dialog.js';

/** @import { TemplateResult } from 'lit-html' */
/** @import { Say, Setup } from '../port/session.js' */

/** @type {(name: 'seed' | 'systems' | 'empires', placeholder: string) => TemplateResult} */
function numberField(name, placeholder) {
  const range = name === 'seed' ? '' : SETUP_CHOICES[name].join('–');
  return html`
    <label>
      <span>
        ${phrase(name)}
        <small>${range}</small>
      </span>
      <input name=${name} placeholder=${placeholder} inputmode="numeric" autocomplete="off" />
    </label>
  `;
}

/** @type {(say: Say, start: (setup: Setup) => void) => TemplateResult} */
export function newGameDialog(say, start) {
  const { editions, fogs } = SETUP_CHOICES;
  const newest = editions[editions.length - 1];
  const levels = newest.difficulties.map(
    ({ id, bonus }) => html`
      <label class="level">
        <input type="radio" name="difficulty" value=${id} ?checked=${id === 'normal'} />
        <b>${say(`difficulty.${id}`)}</b>
        <small>${phrase(`about_${id}`)} ${bonus > 0 ? phrase('rivalBonus', bonus) : ''}</small>
      </label>
    `,
  );
  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    const fields = new FormData(byId('setup', HTMLFormElement));
    tryInput(byId('setup-complaint', HTMLElement), () => start(readSetup(say, fields)));
  }
  const form = html`
    <form id="setup" @submit=${submit}>
      <fieldset class="levels">
        <legend>${phrase('difficulty')}</legend>
        ${levels}
      </fieldset>
      <div class="fields">
        ${numberField('seed', phrase('byChance'))}
        <label>
          <span>${phrase('fog')}</span>
          <select name="fog">
            ${fogs.map(
              (id) => html`
                <option value=${id}>${phrase(`fog_${id}`)}</option>
              `,
            )}
          </select>
        </label>
        ${numberField('systems', phrase('bySeed'))} ${numberField('empires', phrase('bySeed'))}
      </div>
      <p id="setup-complaint" class="complaint" role="alert"></p>
      <div class="line">
        <span class="grow quiet">${phrase('gameStays')}</span>
        <button class="primary">${phrase('start')}</button>
      </div>
    </form>
  `;
  return dialog('new-game', phrase('newGame'), form);
}

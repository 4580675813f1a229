// The top of the table: the player's figures, the menu, and the game's title with its empires.

import { mdiMenu, mdiSwordCross } from '@mdi/js';
import { html, nothing } from 'lit-html';
import { LANGUAGE_NAMES, phrase } from '../phrases/phrase.js';
import { RESOURCES, YOU } from './holdings.js';
import { ICONS, empireTag, icon, meter, turns } from './widgets.js';

/** @import { TemplateResult } from 'lit-html' */
/** @import { Controls } from './controls.js' */

/** @type {(controls: Controls) => TemplateResult} */
export function figures(controls) {
  const { view, say } = controls;
  const { researching, progress, goal } = view;
  const [{ produced }] = view.empires;
  const project = view.open_techs.find(({ id }) => id === researching);
  const stocks = RESOURCES.map(
    (id) => html`
      <div class=${id}>
        <dt>${icon(ICONS[id])} ${say(`resource.${id}`)}</dt>
        <dd>
          ${view.resources[id]}
          <small>+${view.income[id]}</small>
        </dd>
      </div>
    `,
  );
  return html`
    <dl id="figures">
      <div class="turn">
        <dt>${phrase('turn')}</dt>
        <dd id="turn">${view.victory?.turn ?? view.turn}</dd>
      </div>
      ${stocks}
      <div class="science long">
        <dt>${icon(ICONS.science)} ${phrase('science')} +${view.science}</dt>
        <dd>
          ${project ? say(`tech.${project.id}`) : '–'}
          <small>${project && turns(controls, project.turns)}</small>
          ${meter(project ? progress / project.cost : 0)}
        </dd>
      </div>
      <div class="long">
        <dt>${phrase('produced')}</dt>
        <dd>
          ${produced}
          <small>/ ${goal}</small>
          ${meter(produced / goal)}
        </dd>
      </div>
    </dl>
  `;
}

/** @type {(controls: Controls, speak: (language: string) => void) => TemplateResult} */
export function menu({ open }, speak) {
  const { lang } = document.documentElement;
  const options = Object.entries(LANGUAGE_NAMES).map(
    ([id, name]) => html`
      <option value=${id} lang=${id} .selected=${id === lang}>${name}</option>
    `,
  );
  const choose = (/** @type {Event} */ { target }) =>
    speak(/** @type {HTMLSelectElement} */ (target).value);
  return html`
    <button id="menu-opener" popovertarget="menu">${icon(mdiMenu, phrase('menu'))}</button>
    <div id="menu" popover>
      <button @click=${() => open('new-game')}>${phrase('newGame')}</button>
      <button @click=${() => open('games')}>${phrase('games')}</button>
      <button @click=${() => open('doctrine')}>${phrase('doctrine')}</button>
      <select
        id="language"
        aria-label=${phrase('language')}
        title=${phrase('modelWritten')}
        @change=${choose}
      >
        ${options}
      </select>
    </div>
  `;
}

/** @type {(controls: Controls) => TemplateResult} */
export function title(controls) {
  const { view, say } = controls;
  const facts = [
    `${phrase('seed')} ${view.seed}`,
    view.difficulty ? say(`difficulty.${view.difficulty}`) : `${phrase('edition')} ${view.edition}`,
  ];
  const legend = view.empires.map(
    ({ letter, alive, wars }) => html`
      <span class=${alive ? '' : 'fallen'}>
        ${empireTag(controls, letter)}
        ${wars.includes(YOU) ? icon(mdiSwordCross, phrase('atWar')) : nothing}
      </span>
    `,
  );
  return html`
    <div class="title">
      <h1>${facts.join(' · ')}</h1>
      ${legend}
    </div>
  `;
}

// The ships in the selected system, and the orders that leave it.

import { mdiArrowRight } from '@mdi/js';
import { html, nothing } from 'lit-html';
import { phrase } from '../../phrases/phrase.js';
import { YOU, present, shipsToSend, total } from '../holdings.js';
import { ICONS, empireTag, icon, order, stepper, systemLink, unitsOf } from '../widgets.js';

/** @import { TemplateResult } from 'lit-html' */
/** @import { Controls } from '../controls.js' */
/** @import { Counts, Order, System } from '../port/state.js' */

/** @type {(controls: Controls, order: Order) => TemplateResult} */
export function voyage(controls, { from, destination, ships }) {
  return html`
    <div class="line">
      <span class="grow">
        ${systemLink(controls, from)} ${icon(mdiArrowRight)} ${systemLink(controls, destination)}
      </span>
      ${unitsOf(controls, ships)} ${order(controls, `stop ${from}`, phrase('hold'))}
    </div>
  `;
}

/** @type {(controls: Controls, system: System) => TemplateResult | typeof nothing} */
export function ownFleet(controls, { number, fleets }) {
  const { view, choices, choose, say } = controls;
  const kinds = present(fleets?.[YOU] ?? {});
  if (kinds.length === 0) {
    return nothing;
  }
  /** @type {Counts} */
  const idle = view.idleShips.get(number) ?? {};
  const chosen = shipsToSend(view, number, choices.staying);
  const rows = kinds.map(([unit]) => {
    const most = idle[unit] ?? 0;
    const set = (/** @type {number} */ count) =>
      choose({ staying: { ...choices.staying, [unit]: most - count }, isSending: false });
    return html`
      <div class="line">
        <span class="grow">
          ${icon(ICONS[unit])} ${say(`unit.${unit}`)}
          <small>${most}</small>
        </span>
        ${stepper(say(`unit.${unit}`), chosen[unit] ?? 0, [0, most], set)}
      </div>
    `;
  });
  return html`
    <section class="card" role="group" aria-label=${phrase('yourFleet')}>
      <div class="line">
        <h3 class="grow">${phrase('yourFleet')}</h3>
        <button
          id="send"
          aria-pressed=${choices.isSending}
          ?disabled=${total(chosen) === 0 || view.victory !== null}
          @click=${() => choose({ isSending: !choices.isSending })}
        >
          ${phrase('send', total(chosen))}
        </button>
      </div>
      ${rows}
      ${view.orders.filter(({ from }) => from === number).map((each) => voyage(controls, each))}
    </section>
  `;
}

/** @type {(controls: Controls, system: System) => TemplateResult[]} */
export function rivalFleets(controls, { fleets }) {
  return Object.entries(fleets ?? {})
    .filter(([letter]) => letter !== YOU)
    .map(
      ([letter, ships]) => html`
        <div class="card line spread">
          ${empireTag(controls, letter)} ${unitsOf(controls, ships)}
        </div>
      `,
    );
}

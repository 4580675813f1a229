// One planet of the selected system, with all that can be bought for it.

import { mdiFlagVariant } from '@mdi/js';
import { html, nothing } from 'lit-html';
import { phrase } from '../../phrases/phrase.js';
import { RESOURCES, total } from '../holdings.js';
import {
  ICONS,
  amountsOf,
  construction,
  empireTag,
  icon,
  isBuilding,
  purchase,
  stepper,
  turns,
} from '../widgets.js';

/** @import { TemplateResult } from 'lit-html' */
/** @import { Controls } from '../controls.js' */
/** @import { Place } from '../holdings.js' */
/** @import { Building, Planet, Price, Unit } from '../port/state.js' */
/** @import { Offer } from '../port/view.js' */

/** @type {(offer: Offer) => string | undefined} */
function capOf({ refusal }) {
  if (refusal === 'no_room') {
    return phrase('noRoom');
  }
  return refusal === 'top_level' ? phrase('topLevel') : undefined;
}

/** @type {(controls: Controls, planet: Planet, offers: Offer[]) => TemplateResult} */
export function buildingButtons(controls, { number, levels }, offers) {
  const buttons = offers.map((offer) => {
    const { building, price, refusal } = offer;
    return purchase(controls, {
      command: `b ${building} ${number}`,
      icon: ICONS[building],
      name: controls.say(`building.${building}`),
      aside: String(levels[building]),
      price,
      fits: refusal === null,
      work: controls.view.queue.find(
        ({ planet, project }) => planet === number && project === building,
      ),
      obstacle: capOf(offer),
    });
  });
  return html`
    <div class="purchases">${buttons}</div>
  `;
}

/** @type {(controls: Controls, planet: Planet) => TemplateResult} */
export function settleButton(controls, { number }) {
  const { view } = controls;
  return purchase(controls, {
    command: `col ${number}`,
    icon: mdiFlagVariant,
    name: phrase('settle'),
    price: view.prices.colony,
    fits: view.settleable.has(number),
  });
}

/** @type {(controls: Controls, planet: Planet, offers: Offer[]) => TemplateResult} */
function builders(controls, { number }, offers) {
  const { queue, prices } = controls.view;
  const work = queue.find(({ planet, project }) => planet === number && isBuilding(project));
  const payback = prices.planets.find(({ planet }) => planet === number)?.mine_payback;
  const takesMine = offers.some((offer) => offer.building === 'mine' && !capOf(offer));
  const idle =
    payback && takesMine ? phrase('payback', turns(controls, payback)) : phrase('buildersIdle');
  return html`
    <div class="line">
      ${
        work
          ? construction(controls, work)
          : html`
              <span class="quiet">${idle}</span>
            `
      }
    </div>
  `;
}

/** @type {(controls: Controls, planet: Planet) => TemplateResult} */
function yard(controls, { number }) {
  const { view, choices, choose, say } = controls;
  const work = view.queue.find(({ planet, project }) => planet === number && !isBuilding(project));
  const capacity = view.prices.planets.find(({ planet }) => planet === number)?.ships_at_once ?? 0;
  const count = Math.min(choices.batches[number] ?? 1, capacity || Infinity);
  const ships = /** @type {[Unit, Price][]} */ (Object.entries(view.prices.ships));
  const buttons = ships.map(([unit, each]) => {
    const { needs } = view.units[unit];
    const price = Object.fromEntries(RESOURCES.map((id) => [id, each[id] * count]));
    return purchase(controls, {
      command: `ship ${unit} ${count} ${number}`,
      icon: ICONS[unit],
      name: say(`unit.${unit}`),
      aside: count > 1 ? `×${count}` : '',
      price: /** @type {Price} */ (price),
      fits: needs === null && !work,
      obstacle: needs === null ? undefined : say('research.needs', say(`tech.${needs}`)),
    });
  });
  const size = html`
    <span class="grow quiet">${phrase('shipsAtOnce')}</span>
    ${stepper(phrase('shipsAtOnce'), count, [1, capacity], (chosen) =>
      choose({ batches: { ...choices.batches, [number]: chosen } }),
    )}
  `;
  return html`
    <div class="purchases ships">${buttons}</div>
    <div class="line">${work ? construction(controls, work) : size}</div>
  `;
}

/** @type {(controls: Controls, planet: Planet) => TemplateResult} */
function rivalLevels({ say }, { levels }) {
  const built = /** @type {[Building, number][]} */ (Object.entries(levels));
  const parts = built.map(
    ([id, level]) => html`
      <span class="amount">${icon(ICONS[id], say(`building.${id}`))}${level}</span>
    `,
  );
  return html`
    <span class="amounts units">${parts}</span>
  `;
}

/** @type {(controls: Controls, place: Place, title?: unknown) => TemplateResult} */
export function planetHeading(controls, { system, planet, name }, title = name) {
  const { view, say } = controls;
  const isBesieged = system.besieged?.includes(planet.number);
  return html`
    <span class="globe kind-${planet.kind}"></span>
    <div class="grow">
      <h3>
        ${title}
        <small>#${planet.number} ${say(`planet_kind.${planet.kind}`)}</small>
        ${
          isBesieged
            ? html`
                <span class="badge alarm">${phrase('besieged')}</span>
              `
            : nothing
        }
      </h3>
      <div class="facts">
        ${amountsOf(controls, planet.richness)}
        <span class="amount science">
          ${icon(ICONS.science, phrase('science'))}${view.labYields[planet.kind]}
        </span>
        <span class="quiet">${phrase('room', total(planet.levels), planet.room)}</span>
      </div>
    </div>
  `;
}

/** @type {(controls: Controls, place: Place) => TemplateResult} */
export function planetCard(controls, place) {
  const { planet, name } = place;
  const offers = controls.view.offers.get(planet.number);
  let body;
  if (offers !== undefined) {
    body = html`
      ${buildingButtons(controls, planet, offers)} ${builders(controls, planet, offers)}
      ${planet.levels.yard > 0 ? yard(controls, planet) : nothing}
    `;
  } else if (planet.owner !== null) {
    body = html`
      <div class="line spread">
        ${empireTag(controls, planet.owner)} ${rivalLevels(controls, planet)}
      </div>
    `;
  }
  return html`
    <section class="card" role="group" aria-label=${name}>
      <div class="heading">
        ${planetHeading(controls, place)}
        ${planet.owner === null ? settleButton(controls, planet) : nothing}
      </div>
      ${body}
    </section>
  `;
}

// How a battle in the selected system would end, with the fleets that the player ticks.

import { html, nothing } from 'lit-html';
import { phrase } from '../../phrases/phrase.js';
import { YOU, findSystem, systemName } from '../holdings.js';
import { empireTag, unitsOf } from '../widgets.js';

/** @import { TemplateResult } from 'lit-html' */
/** @import { Controls } from '../controls.js' */
/** @import { Battle, Sides } from '../port/state.js' */

/** @type {(controls: Controls, rows: [string | number, Sides][]) => TemplateResult} */
export function forcesTable(controls, rows) {
  const lines = rows.map(
    ([label, { yours, theirs }]) => html`
      <tr>
        <th scope="row">${label}</th>
        <td>${unitsOf(controls, yours)}</td>
        <td>${unitsOf(controls, theirs)}</td>
      </tr>
    `,
  );
  return html`
    <table class="forces">
      <thead>
        <tr>
          <td></td>
          <th scope="col">${phrase('yours')}</th>
          <th scope="col">${phrase('theirs')}</th>
        </tr>
      </thead>
      <tbody>${lines}</tbody>
    </table>
  `;
}

/** @type {(controls: Controls, battle: Battle) => TemplateResult} */
function verdict(controls, { against, outcome, before, after }) {
  const isAtWar = controls.view.empires[0].wars.includes(against);
  return html`
    <div class="line">${phrase('against')} ${empireTag(controls, against)}</div>
    <p class="verdict ${outcome}">
      ${controls.say(`forecast.${outcome}`)}
      <small>${isAtWar ? '' : phrase('onlyAtWar')}</small>
    </p>
    ${forcesTable(controls, [
      [phrase('before'), before],
      [phrase('after'), after],
    ])}
  `;
}

/**
 * Where the player has nothing, only an attack is worth a forecast, so it starts with every fleet.
 * @type {(controls: Controls, system: number) => number[]}
 */
function originsFor({ view, choices }, system) {
  const { fleets, planets = [] } = findSystem(view, system) ?? {};
  const isPresent = fleets?.[YOU] !== undefined || planets.some(({ owner }) => owner === YOU);
  return choices.origins ?? (isPresent ? [] : [...view.idleShips.keys()]);
}

/** @type {(controls: Controls, system: number) => TemplateResult | typeof nothing} */
function reinforcements(controls, system) {
  const { view, choose, run } = controls;
  const origins = originsFor(controls, system);
  const others = [...view.idleShips].filter(([from]) => from !== system);
  if (others.length === 0) {
    return nothing;
  }
  const toggles = others.map(([from, ships]) => {
    const isTicked = origins.includes(from);
    const toggled = isTicked ? origins.filter((each) => each !== from) : [...origins, from];
    return html`
      <button aria-pressed=${isTicked} @click=${() => choose({ origins: toggled })}>
        ${systemName(view, from)} ${unitsOf(controls, ships)}
      </button>
    `;
  });
  return html`
    <div class="line">
      <span class="grow quiet">${phrase('withShipsFrom')}</span>
      <button
        ?disabled=${origins.length === 0}
        @click=${() => run(...origins.map((from) => `go ${from} ${system}`))}
      >
        ${phrase('sendThese')}
      </button>
    </div>
    <div class="row">${toggles}</div>
  `;
}

/** @type {(controls: Controls, system: number) => TemplateResult | typeof nothing} */
export function forecastCard(controls, system) {
  const { view, ask, say } = controls;
  if (!view.commands.has('forecast') || view.victory !== null) {
    return nothing;
  }
  // Naming the system itself adds no ship, but keeps the game from assuming the whole navy.
  const { battles = [], sees_fleets } = ask(
    ['forecast', system, system, ...originsFor(controls, system)].join(' '),
  );
  if (battles.length === 0) {
    return nothing;
  }
  return html`
    <section class="card" id="forecast" role="group" aria-label=${phrase('forecast')}>
      <h3>${phrase('forecast')}</h3>
      ${reinforcements(controls, system)} ${battles.map((battle) => verdict(controls, battle))}
      ${
        sees_fleets
          ? nothing
          : html`
              <p class="quiet">${say('forecast.unseen')}</p>
            `
      }
      ${
        view.doctrine
          ? html`
              <p class="quiet">${say('forecast.tactics')}</p>
            `
          : nothing
      }
    </section>
  `;
}

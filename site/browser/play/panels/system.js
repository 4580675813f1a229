// The selected system: its fleets, its planets and the forecast of a battle there.

import { html, nothing } from 'lit-html';
import { phrase } from '../../phrases/phrase.js';
import { findSystem, placesIn } from '../holdings.js';
import { order } from '../widgets.js';
import { ownFleet, rivalFleets } from './fleet.js';
import { forecastCard } from './forecast.js';
import { planetCard } from './planet.js';

/** @import { TemplateResult } from 'lit-html' */
/** @import { Controls } from '../controls.js' */

/** @type {(controls: Controls, system: number) => TemplateResult | typeof nothing} */
function standingOrders(controls, system) {
  const { commands, rally, idleShips } = controls.view;
  if (!commands.has('rally')) {
    return nothing;
  }
  const works = [...idleShips.keys()].some((from) => from !== system);
  const command = `rally ${rally === system ? 'off' : system}`;
  return html`
    <div class="row halves">
      ${order(controls, `go all ${system}`, phrase('gatherHere'), { works })}
      <button
        aria-pressed=${rally === system}
        ?disabled=${controls.view.victory !== null}
        @click=${() => controls.run(command)}
      >
        ${phrase('rallyHere')}
      </button>
    </div>
  `;
}

/** @type {(controls: Controls) => TemplateResult} */
export function systemPanel(controls) {
  const { view, choices, say } = controls;
  const system = findSystem(view, choices.selected);
  if (system === undefined) {
    return html`
      <h2>
        ?
        <small>${choices.selected}</small>
      </h2>
      <p class="quiet">${say('system.unknown', choices.selected)}</p>
      ${standingOrders(controls, choices.selected)}
    `;
  }
  const places = placesIn(system);
  const forecast = forecastCard(controls, system.number);
  const holders = [
    ...Object.keys(system.fleets ?? {}),
    ...system.planets.map(({ owner }) => owner),
  ];
  const isHostile = view.empires[0].wars.some((enemy) => holders.includes(enemy));
  return html`
    <h2>
      ${system.name}
      <small>${system.number}</small>
    </h2>
    ${
      system.fleets === null
        ? html`
            <p class="quiet">${say('system.fleets_hidden')}</p>
          `
        : nothing
    }
    ${rivalFleets(controls, system)} ${isHostile ? forecast : nothing} ${ownFleet(controls, system)}
    ${places.map((place) => planetCard(controls, place))} ${standingOrders(controls, system.number)}
    ${isHostile ? nothing : forecast}
  `;
}

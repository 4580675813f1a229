// The side of the page that is clicked: the figures, the map and the orders for a chosen system.

import { income } from '../../../js/rules/economy.js';
import { PLAYER } from '../../../js/rules/limits.js';
import { RESOURCE_IDS } from '../../../js/rules/tables_generated.js';
import { isOver } from '../../../js/rules/victory.js';
import { describePrice, systemName } from '../../../js/ui/names.js';
import { chartOf } from '../chart.js';
import { button, byId, element, refill } from '../dom.js';
import { legendOf } from '../legend.js';
import { GalaxyMap } from './map.js';
import { fleetIn, purchasesIn, suggestions } from './orders.js';

/** @import { Sitting } from './sitting.js' */

/** @type {(label: string, value: number, aside: string) => HTMLElement} */
function figure(label, value, aside) {
  const amount = element('dd', {}, `${value} `, element('small', {}, aside));
  return element('div', {}, element('dt', {}, label), amount);
}

export class Bridge {
  #sitting;
  #run;
  #map = new GalaxyMap(byId('map', HTMLElement), (system) => this.#choose(system));
  #selected = 0;

  /** @type {object | null} the galaxy that the selection belongs to */
  #galaxy = null;

  /** @type {string | null} while a destination is awaited: the words that will follow it */
  #sending = null;

  /**
   * @param {Sitting} sitting
   * @param {(command: string) => void} run
   */
  constructor(sitting, run) {
    this.#sitting = sitting;
    this.#run = run;
    document.addEventListener('keydown', ({ key }) => {
      if (key === 'Escape' && this.#sending !== null) {
        this.show();
      }
    });
  }

  show() {
    const { world, screen } = this.#sitting;
    const isNewGalaxy = world.galaxy !== this.#galaxy;
    if (isNewGalaxy) {
      this.#galaxy = world.galaxy;
      this.#selected = world.galaxy.seats[PLAYER].home;
    }
    this.#sending = null;
    this.#showFigures();
    this.#map.show(chartOf(screen, world, [PLAYER]), this.#selected);
    if (isNewGalaxy) {
      this.#map.centreOn(this.#selected);
    }
    byId('legend', HTMLElement).replaceChildren(...legendOf(screen, world));
    this.#showOrders();
    const hints = suggestions(world).map((command) => button(command, () => this.#run(command)));
    refill(byId('suggestions', HTMLElement), hints);
    byId('end-turn', HTMLButtonElement).disabled = isOver(world);
  }

  #showFigures() {
    const { world, screen } = this.#sitting;
    const player = world.empires[PLAYER];
    byId('figures', HTMLElement).replaceChildren(
      figure('turn', world.victory?.turn ?? world.turn, isOver(world) ? 'the end' : ''),
      ...RESOURCE_IDS.map((id, kind) =>
        figure(screen.fill(`resource.${id}`), player.resources[kind], `+${income(player, kind)}`),
      ),
      figure('produced', player.produced, `/${world.edition.economicGoal}`),
    );
  }

  /** @param {number} system */
  #choose(system) {
    const from = this.#selected;
    if (this.#sending !== null && system !== from) {
      this.#run(`go ${from + 1} ${system + 1}${this.#sending}`);
    } else {
      this.#selected = system;
      this.#run(`sys ${system + 1}`);
    }
  }

  /** @param {string} ships */
  #awaitDestination(ships) {
    this.#sending = ships;
    this.#showOrders();
    this.#map.focusOn(this.#selected);
  }

  #fleetButtons() {
    if (this.#sending !== null) {
      return [
        element('strong', { role: 'status' }, 'Choose a destination on the map.'),
        button('Cancel', () => this.show()),
      ];
    }
    const { idle, total, isLeaving } = fleetIn(this.#sitting.world, this.#selected);
    const singles = idle.map((id) =>
      button(`Send 1 ${id}`, () => this.#awaitDestination(` ${id} 1`)),
    );
    return [
      ...(total > 1 ? [button(`Send all ${total}`, () => this.#awaitDestination(''))] : []),
      ...singles,
      ...(isLeaving ? [button('Hold', () => this.#run(`stop ${this.#selected + 1}`))] : []),
    ];
  }

  #showOrders() {
    const { world, screen } = this.#sitting;
    const groups = [
      { name: 'Fleet', buttons: this.#fleetButtons() },
      ...purchasesIn(screen, world, this.#selected).map(({ name, purchases }) => ({
        name,
        buttons: purchases.map(({ label, command, price }) =>
          button(label, () => this.#run(command), { title: describePrice(screen, price) }),
        ),
      })),
    ];
    const rows = groups
      .filter(({ buttons }) => buttons.length > 0)
      .map(({ name, buttons }) =>
        element(
          'div',
          { class: 'row', role: 'group', 'aria-label': name },
          element('span', {}, name),
          ...buttons,
        ),
      );
    const nothing = element('p', { class: 'quiet' }, 'You can give no orders here now.');
    refill(byId('orders', HTMLElement), [
      element('h2', {}, systemName(screen, world, this.#selected)),
      ...(rows.length > 0 ? rows : [nothing]),
    ]);
  }
}

// The listener that turns published facts into lines of news, which are kept in the journal and
// shown at once.

import { battleWinner, countUnits, unitsLost } from '../rules/combat.js';
import { PLAYER } from '../rules/limits.js';
import { seesFleets, seesSystem } from '../rules/sight.js';
import {
  BUILDING_IDS,
  EVENT_IDS,
  FACT_IDS,
  FOG_IDS,
  NEWS_IDS,
  NEWS_TABLE,
  Overrun,
  RESOURCE_IDS,
  UNIT_IDS,
} from '../rules/tables_generated.js';
import { empireName, planetName, systemName, techName } from './names.js';

/** @import { Battle, Facts } from '../rules/facts.js' */
/** @import { ArgumentId, FactId, NewsId } from '../rules/tables_generated.js' */
/** @import { World } from '../rules/world.js' */
/** @import { Journal, NewsLine } from '../save/journal.js' */
/** @import { Screen } from './screen.js' */

const NEWS_INDENT = 4;

/** @type {Record<ArgumentId, (screen: Screen, world: World, value: number) => string>} */
const DESCRIBERS = {
  none: () => '',
  number: (_screen, _world, number) => String(number),
  seat: (screen, world, seat) => empireName(screen, world.empires[seat]),
  system: systemName,
  planet: (screen, world, planet) => planetName(screen, world, world.planets[planet]),
  tech: (screen, _world, tech) => techName(screen, tech),
  resource: (screen, _world, resource) => screen.fill(`resource.${RESOURCE_IDS[resource]}`),
  building: (screen, _world, building) => screen.fill(`building.${BUILDING_IDS[building]}`),
  unit: (screen, _world, unit) => screen.fill(`unit.${UNIT_IDS[unit]}`),
};

/**
 * A line of the journal in words, without its turn.
 * @type {(screen: Screen, world: World, line: NewsLine) => string}
 */
export function describeNews(screen, world, { kind, values }) {
  const { id, arguments: kinds } = NEWS_TABLE[kind];
  const described = kinds.map((each, place) => DESCRIBERS[each](screen, world, values[place]));
  return screen.fill(`news.${id}`, ...described);
}

/** @type {(screen: Screen, world: World, line: NewsLine) => void} */
function showLine(screen, world, line) {
  screen.printProse(`${line.turn}: ${describeNews(screen, world, line)}`, NEWS_INDENT);
}

/** @type {(screen: Screen, world: World, journal: Journal) => void} */
export function showNews(screen, world, { news }) {
  const heard = news.filter(({ hiddenBy }) => !hiddenBy.has(screen.fog));
  for (const line of heard) {
    showLine(screen, world, line);
  }
  if (heard.length === 0) {
    screen.say('history.no_news');
  }
}

/** Writes the journal of one world. */
class Reporter {
  #screen;
  #world;
  #journal;
  #onShown;

  /**
   * @param {Screen} screen
   * @param {World} world
   * @param {Journal} journal
   * @param {(line: NewsLine) => void} [onShown]
   */
  constructor(screen, world, journal, onShown) {
    this.#screen = screen;
    this.#world = world;
    this.#journal = journal;
    this.#onShown = onShown;
  }

  /**
   * A line keeps every fog mode that would have hidden it, because a save may be opened in any.
   * @param {NewsId} id
   * @param {number[]} values
   * @param {number} [system] where it happened, which only news that fog can hide needs
   */
  tell(id, values, system) {
    const world = this.#world;
    const kind = NEWS_IDS.indexOf(id);
    const { sight } = NEWS_TABLE[kind];
    const sees = sight === 'place' ? seesSystem : seesFleets;
    const isPublic = sight === 'public' || system === undefined;
    const hiddenBy = new Set(isPublic ? [] : FOG_IDS.filter((fog) => !sees(world, fog, system)));
    const line = { turn: world.turn, kind, hiddenBy, values };
    this.#journal.addNews(line);
    if (!hiddenBy.has(this.#screen.fog)) {
      showLine(this.#screen, world, line);
      this.#onShown?.(line);
    }
  }

  /**
   * The player has the lowest seat, and so is always a battle's first side.
   * @param {number} system
   * @param {number | null} enemy
   * @param {Battle} battle
   */
  #keepReport(system, enemy, { forces, exchanges }) {
    const rounds = forces.map(([own, theirs]) => ({ own: own.units, theirs: theirs.units }));
    this.#journal.report = { turn: this.#world.turn, system, enemy, rounds, exchanges };
    if (exchanges?.some(({ moves: [own] }) => own.overrun !== Overrun.NONE)) {
      this.tell('overrun', [system]);
    }
  }

  /** @param {Facts['battle']} fact */
  #tellOwnBattle({ other, system, battle }) {
    this.#keepReport(system, other, battle);
    const [start, ...later] = battle.forces.map((sides) => sides.map(countUnits));
    this.tell('battle_start', [system, other, ...start]);
    let [own, theirs] = start;
    for (const [index, [ownLeft, theirsLeft]] of later.entries()) {
      this.tell('battle_round', [index + 1, own - ownLeft, theirs - theirsLeft]);
      [own, theirs] = [ownLeft, theirsLeft];
    }
    const winner = battleWinner(battle);
    if (winner === null) {
      this.tell('battle_drawn', [own, theirs]);
    } else if (winner === 0) {
      this.tell('battle_won', [own]);
    } else {
      this.tell('battle_lost', [theirs]);
    }
  }

  /** @param {Facts['battle']} fact */
  tellBattle(fact) {
    const { seat, other, system, battle } = fact;
    if (seat === PLAYER) {
      this.#tellOwnBattle(fact);
    } else {
      this.tell(
        'battle',
        [system, seat, unitsLost(battle, 0), other, unitsLost(battle, 1)],
        system,
      );
    }
  }

  /**
   * The event's row names its line, and the line's row says which parts of the fact it shows.
   * @param {Facts['event']} fact
   */
  tellEvent({ event, seat, planet, system, amount, battle }) {
    if (battle !== null && seat === PLAYER) {
      this.#keepReport(system, null, battle);
    }
    if (battle !== null && battleWinner(battle) === 0) {
      this.tell('pirates_beaten', [seat, system], system);
      return;
    }
    const row = NEWS_TABLE[this.#world.edition.events[EVENT_IDS.indexOf(event)].news];
    /** @type {Partial<Record<ArgumentId, number>>} */
    const parts = { seat, system, planet };
    const values = row.arguments.map((argument) => parts[argument] ?? amount);
    this.tell(row.id, values, system);
  }

  /** @param {Facts['warning']} fact */
  tellWarning({ seat, victory }) {
    const { goals, empires } = this.#world;
    if (victory === 'science') {
      this.tell('stargate', [seat]);
    } else {
      this.tell('riches', [seat, empires[seat].produced, goals.economy]);
    }
  }
}

/** @type {(screen: Screen, world: World, journal: Journal, onShown?: (line: NewsLine) => void) => void} */
export function subscribeNews(screen, world, journal, onShown) {
  const reporter = new Reporter(screen, world, journal, onShown);
  /** @type {{ [Kind in FactId]: (fact: Facts[Kind]) => void }} */
  const listeners = {
    battle: (fact) => reporter.tellBattle(fact),
    event: (fact) => reporter.tellEvent(fact),
    warning: (fact) => reporter.tellWarning(fact),
    colony: ({ seat, planet, system }) => reporter.tell('colony', [seat, planet], system),
    war: ({ seat, other }) => reporter.tell('war', [seat, other]),
    peace: ({ seat, other }) => reporter.tell('peace', [seat, other]),
    offer: ({ seat }) => reporter.tell('offer', [seat]),
    eliminated: ({ seat }) => reporter.tell('eliminated', [seat]),
    siege: ({ seat, planet, other, system }) =>
      reporter.tell('siege', [seat, planet, other], system),
    conquest: ({ seat, planet, other, system }) =>
      reporter.tell('conquest', [seat, planet, other], system),
    tech: ({ seat, tech }) => {
      if (seat === PLAYER) {
        reporter.tell('tech', [tech]);
      }
    },
    built: ({ seat, planet, project, amount }) => {
      if (seat === PLAYER) {
        reporter.tell(project.isShip ? 'launched' : 'built', [planet, project.kind, amount]);
      }
    },
  };
  /** @type {<Kind extends FactId>(kind: Kind) => void} */
  const subscribe = (kind) => world.bus.subscribe(kind, listeners[kind], 'subscribeNews');
  FACT_IDS.forEach(subscribe);
}

// What a panel is given: what the player knows, what they have chosen, and what it may ask for.

/** @import { Say, Session } from './port/session.js' */
/** @import { Counts } from './port/state.js' */
/** @import { View } from './port/view.js' */

/** @typedef {'system' | 'planets' | 'research' | 'empires' | 'news' | 'console'} Tab */
/** @typedef {'new-game' | 'games' | 'doctrine' | 'ending'} DialogId */

/**
 * What the player has picked on the page, and the game knows nothing of.
 * @typedef {object} Choices
 * @property {Tab} tab
 * @property {number} selected a system
 * @property {Counts} staying of the selected system's idle ships, those that an order leaves out
 * @property {boolean} isSending whether the next system that is chosen is a destination
 * @property {number[] | null} origins systems whose ships join the forecast, once any is picked
 * @property {Record<number, number>} batches by planet, how many ships a button buys
 */

/**
 * @typedef {object} Controls
 * @property {View} view
 * @property {Choices} choices
 * @property {Say} say
 * @property {(...commands: string[]) => void} run
 * @property {Session['ask']} ask
 * @property {(changes: Partial<Choices>) => void} choose
 * @property {(system: number) => void} look selects a system, and brings it into view
 * @property {(dialog: DialogId) => void} open
 */

/** @type {(selected: number) => Omit<Choices, 'tab' | 'batches'>} */
export function selecting(selected) {
  return { selected, staying: {}, isSending: false, origins: null };
}

import { EMPIRE_IDS } from '../../js/rules/tables_generated.js';
import { capitalLetter } from '../../js/ui/names.js';
import { element } from './dom.js';

/** @import { World } from '../../js/rules/world.js' */
/** @import { Screen } from '../../js/ui/screen.js' */

/**
 * A list item for each empire, struck through once it is destroyed.
 * @type {(screen: Screen, world: World) => HTMLElement[]}
 */
export function legendOf(screen, world) {
  return world.empires.map((empire) => {
    const letter = capitalLetter(empire);
    const name = screen.fill(`empire.${EMPIRE_IDS[empire.identity]}`);
    return element(
      'li',
      { class: `empire-${letter}` },
      element('b', {}, letter),
      element(world.isAlive(empire.seat) ? 'span' : 's', { lang: screen.language }, name),
    );
  });
}

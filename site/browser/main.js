// The one script of every page. A page names what it needs in `data-mount` attributes.

import { mountArena } from './arena.js';
import { all } from './dom.js';
import { mountLanguage } from './language.js';
import { mountPlay } from './play/page.js';
import { mountReader } from './reader/page.js';
import { mountGalaxy, mountShowcase } from './showcase.js';
import { mountTurn } from './turn/page.js';

/** @type {Record<string, () => void>} */
const MOUNTS = {
  arena: mountArena,
  galaxy: mountGalaxy,
  play: mountPlay,
  reader: mountReader,
  showcase: mountShowcase,
  turn: mountTurn,
};

mountLanguage();
for (const { dataset } of all('[data-mount]')) {
  MOUNTS[dataset.mount ?? '']();
}

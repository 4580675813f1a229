// The layout of the table, with what is always in view: the tabs, the map's buttons and End turn.

import {
  mdiConsoleLine,
  mdiCrownOutline,
  mdiEarth,
  mdiFitToScreenOutline,
  mdiFlaskOutline,
  mdiHome,
  mdiMinus,
  mdiNewspaperVariantOutline,
  mdiOrbit,
  mdiPlus,
  mdiUndo,
} from '@mdi/js';
import { html, nothing } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { phrase } from '../phrases/phrase.js';
import { figures, menu, title } from './header.js';
import { canPay } from './holdings.js';
import { empiresPanel } from './panels/empires.js';
import { newsPanel } from './panels/news.js';
import { planetsPanel } from './panels/planets.js';
import { researchPanel } from './panels/research.js';
import { systemPanel } from './panels/system.js';
import { icon, prose } from './widgets.js';

/** @import { TemplateResult } from 'lit-html' */
/** @import { Controls, Tab } from './controls.js' */
/** @import { GalaxyMap } from './map/map.js' */
/** @import { View } from './port/view.js' */

/**
 * `calls` is whether something there waits for the player.
 * @type {{ id: Tab, path: string, panel?: (controls: Controls) => TemplateResult, calls?: (view: View) => boolean }[]}
 */
const TABS = [
  { id: 'system', path: mdiOrbit, panel: systemPanel },
  {
    id: 'planets',
    path: mdiEarth,
    panel: planetsPanel,
    calls: (view) => view.settleable.size > 0 && canPay(view, view.prices.colony),
  },
  {
    id: 'research',
    path: mdiFlaskOutline,
    panel: researchPanel,
    calls: (view) => view.researching === null,
  },
  {
    id: 'empires',
    path: mdiCrownOutline,
    panel: empiresPanel,
    calls: (view) => view.empires.some((empire) => empire.offers_peace),
  },
  {
    id: 'news',
    path: mdiNewspaperVariantOutline,
    panel: newsPanel,
    calls: (view) => view.warnings.length > 0,
  },
  { id: 'console', path: mdiConsoleLine },
];

/** @type {(controls: Controls) => TemplateResult} */
function tabs({ view, choices, choose }) {
  const buttons = TABS.map(
    ({ id, path, calls }) => html`
      <button
        id="tab-${id}"
        aria-pressed=${id === choices.tab}
        @click=${() => choose({ tab: id, isSending: false })}
      >
        ${icon(path)} ${phrase(`tab_${id}`)}
        ${
          view.victory === null && calls?.(view)
            ? html`
                <i class="call" aria-hidden="true" title=${phrase('needsAttention')}></i>
              `
            : nothing
        }
      </button>
    `,
  );
  return html`
    <div class="panel-tabs" role="group" aria-label=${phrase('panels')}>${buttons}</div>
  `;
}

/** @type {(map: () => GalaxyMap) => TemplateResult} */
function mapFrame(map) {
  /** @type {(path: string, label: string, action: () => void) => TemplateResult} */
  const button = (path, label, action) => html`
    <button data-repeats title=${label} @click=${action}>${icon(path, label)}</button>
  `;
  return html`
    <div class="sky">
      <svg id="galaxy" role="group" aria-label=${phrase('map')}></svg>
      <div class="camera">
        ${button(mdiPlus, phrase('zoomIn'), () => map().step(1))}
        ${button(mdiMinus, phrase('zoomOut'), () => map().step(-1))}
        ${button(mdiHome, phrase('goHome'), () => map().goHome())}
        ${button(mdiFitToScreenOutline, phrase('wholeGalaxy'), () => map().showAll())}
      </div>
    </div>
  `;
}

/** @type {(controls: Controls, answer: Parts['answer']) => TemplateResult} */
function bar({ view, choices, run, open }, { lines, isRefusal }) {
  const isOver = view.victory !== null;
  const shown = choices.isSending ? [phrase('chooseDestination')] : lines;
  return html`
    <div class="bar">
      <div
        id="answer"
        role="status"
        aria-label=${phrase('answer')}
        tabindex="0"
        class=${choices.isSending ? 'asks' : isRefusal ? 'refused' : ''}
      >
        ${shown.map(
          (line) => html`
            <span>${prose(line)}</span>
          `,
        )}
      </div>
      <button
        id="undo"
        data-repeats
        title=${phrase('undo')}
        ?hidden=${!view.commands.has('undo')}
        ?disabled=${!view.canUndo}
        @click=${() => run('undo')}
      >
        ${icon(mdiUndo, phrase('undo'))}
      </button>
      <button
        id="end-turn"
        class="primary"
        @click=${() => (isOver ? open('new-game') : run('end'))}
      >
        ${phrase(isOver ? 'newGame' : 'endTurn')}
      </button>
    </div>
  `;
}

/**
 * @typedef {object} Parts
 * @property {{ lines: string[], isRefusal: boolean }} answer
 * @property {unknown} notices
 * @property {() => GalaxyMap} map
 * @property {(language: string) => void} speak
 */

/** @type {(controls: Controls, parts: Parts) => TemplateResult} */
export function frame(controls, { answer, notices, map, speak }) {
  const { tab, selected, isSending } = controls.choices;
  const panel = TABS.find(({ id }) => id === tab)?.panel;
  // A panel starts at its top, and keeps its place for as long as it shows the same thing.
  const body = keyed(
    tab === 'system' ? selected : tab,
    html`
      <section id="panel" aria-labelledby="tab-${tab}" tabindex="0">${panel?.(controls)}</section>
    `,
  );
  return html`
    <div class="table showing-${tab} ${isSending ? 'sending' : ''}">
      <div class="hud">${figures(controls)} ${menu(controls, speak)}</div>
      ${title(controls)} ${mapFrame(map)} ${tabs(controls)} ${panel ? body : nothing}
      <pre
        id="transcript"
        role="log"
        aria-label=${phrase('transcript')}
        tabindex="0"
        ?hidden=${tab !== 'console'}
      ></pre>
      <form id="prompt">
        <span aria-hidden="true">&gt;</span>
        <input
          id="command"
          aria-label=${phrase('command')}
          placeholder=${phrase('commandHint')}
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          enterkeyhint="send"
        />
      </form>
      ${bar(controls, answer)}
      <div class="notices">${notices}</div>
    </div>
  `;
}

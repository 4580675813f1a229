// What the page has to say about keeping games. It lies over the map, so that it moves nothing.

import { html, nothing } from 'lit-html';
import { phrase } from '../phrases/phrase.js';

/** @import { Controls } from './controls.js' */
/** @import { Keeper } from './keeper.js' */

/** @type {(controls: Controls, keeper: Keeper, notice: string, dismiss: () => void) => unknown[]} */
export function notices({ open }, { failure }, notice, dismiss) {
  const trouble =
    failure &&
    html`
      <p id="trouble" class="notice" role="alert">
        <span>
          <b>${phrase(`storage_${failure}`)}</b>
          ${phrase('exportFirst')}
        </span>
        <button @click=${() => open('games')}>${phrase('games')}</button>
      </p>
    `;
  const told = html`
    <p id="notice" class="notice" role="alert">
      <span>${notice}</span>
      <button @click=${dismiss}>${phrase('close')}</button>
    </p>
  `;
  return [trouble, notice ? told : nothing];
}

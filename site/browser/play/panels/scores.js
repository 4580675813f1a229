// The chart of scores. Its lines stretch, and its labels are text that keeps its size.

import { html, svg } from 'lit-html';
import { empireName } from '../widgets.js';

/** @import { TemplateResult } from 'lit-html' */
/** @import { Controls } from '../controls.js' */

const SCORE_STEP = 20;

/** @type {(controls: Controls) => TemplateResult} */
export function scoreChart(controls) {
  const { view, say } = controls;
  const turns = view.history[0].length;
  if (turns === 0) {
    return html`
      <p class="quiet">${say('history.none')}</p>
    `;
  }
  const top = Math.ceil(Math.max(1, ...view.history.flat()) / SCORE_STEP) * SCORE_STEP;
  const lines = view.empires.map(({ letter }, seat) => {
    const scores = turns === 1 ? view.history[seat].concat(view.history[seat]) : view.history[seat];
    const points = scores.map((score, turn) => `${turn / (scores.length - 1)},${top - score}`);
    return svg`<polyline class="empire-${letter.toUpperCase()} seat-${seat}" points=${points.join(' ')} />`;
  });
  const keys = view.empires.map(
    ({ letter }, seat) => html`
      <li class="empire-${letter.toUpperCase()} seat-${seat}">
        <svg viewBox="0 0 24 2" aria-hidden="true"><polyline points="0,1 24,1" /></svg>
        ${empireName(controls, letter)} ${view.history[seat].at(-1)}
      </li>
    `,
  );
  return html`
    <figure class="card scores">
      <figcaption>${say('history.title', 1, turns)}</figcaption>
      <div class="scale" aria-hidden="true">
        <span>${top}</span>
        <span>${top / 2}</span>
        <span>0</span>
      </div>
      <svg class="plot" viewBox="0 0 1 ${top}" preserveAspectRatio="none" aria-hidden="true">
        <path d="M0 0H1M0 ${top / 2}H1M0 ${top}H1" />
        ${lines}
      </svg>
      <ul>
        ${keys}
      </ul>
    </figure>
  `;
}

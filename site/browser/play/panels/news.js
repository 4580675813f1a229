// What needs attention, the last battle, and the news, the latest turn first.

import { mdiAlert, mdiCrosshairsGps } from '@mdi/js';
import { html, nothing } from 'lit-html';
import { painted } from '../../dom.js';
import { phrase } from '../../phrases/phrase.js';
import { systemName } from '../holdings.js';
import { empireName, icon, order, prose } from '../widgets.js';
import { forcesTable } from './forecast.js';

/** @import { TemplateResult } from 'lit-html' */
/** @import { Controls } from '../controls.js' */
/** @import { Report, Tiding, Warning } from '../port/view.js' */

const WAIT_TURNS = 5;

/** @type {(controls: Controls, tiding: Tiding) => TemplateResult} */
function newsLine({ view, look }, { text, system }) {
  const link =
    system === undefined
      ? nothing
      : html`
          <button class="plain" aria-label=${systemName(view, system)} @click=${() => look(system)}>
            ${icon(mdiCrosshairsGps)}
          </button>
        `;
  return html`
    <li>
      <span class="grow">${prose(text)}</span>
      ${link}
    </li>
  `;
}

/** @type {(controls: Controls, warning: Warning) => TemplateResult} */
function warningButton({ look, choose }, { text, system }) {
  const follow = () => (system === undefined ? choose({ tab: 'empires' }) : look(system));
  return html`
    <button class="warning" @click=${follow}>
      ${icon(mdiAlert)}
      <span>${prose(text)}</span>
    </button>
  `;
}

/** @type {(controls: Controls, report: Report) => TemplateResult} */
function battleReport(controls, { turn, system, enemy, rounds, moves }) {
  const { view, say } = controls;
  const name = enemy === null ? say('report.pirates') : empireName(controls, enemy);
  return html`
    <h2>${phrase('lastBattle')}</h2>
    <section class="card" id="battle">
      <h3>${say('report.title', systemName(view, system), turn, name)}</h3>
      ${forcesTable(
        controls,
        rounds.map((sides, round) => [round || say('report.start'), sides]),
      )}
      ${
        moves
          ? html`
              <pre tabindex="0">${painted(moves)}</pre>
            `
          : nothing
      }
    </section>
  `;
}

/** @type {(controls: Controls) => TemplateResult} */
export function newsPanel(controls) {
  const { view, say } = controls;
  const turns = [...new Set(view.news.map(({ turn }) => turn))].reverse();
  const news = turns.map(
    (turn) => html`
      <h2>${say('status.turn', turn)}</h2>
      <ul class="card news">
        ${view.news.filter((line) => line.turn === turn).map((line) => newsLine(controls, line))}
      </ul>
    `,
  );
  const report = view.report ? battleReport(controls, view.report) : nothing;
  const isFresh = view.report !== null && view.report.turn >= view.turn - 1;
  return html`
    <div class="row halves">
      ${order(controls, `wait ${WAIT_TURNS}`, phrase('wait', WAIT_TURNS))}
      ${order(controls, 'auto 1', phrase('auto'))}
    </div>
    ${view.warnings.map((warning) => warningButton(controls, warning))}
    ${isFresh ? report : nothing} ${news.slice(0, 1)} ${isFresh ? nothing : report} ${news.slice(1)}
    ${
      view.turn === 1
        ? html`
            <p>${say('welcome.story', view.goal, view.turnLimit)}</p>
          `
        : nothing
    }
  `;
}

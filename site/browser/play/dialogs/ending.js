import { html } from 'lit-html';
import { phrase } from '../../phrases/phrase.js';
import { YOU } from '../holdings.js';
import { scoreChart } from '../panels/scores.js';
import { empireName } from '../widgets.js';
import { dialog } from './dialog.js';

/** @import { TemplateResult } from 'lit-html' */
/** @import { Controls } from '../controls.js' */

/** @type {(controls: Controls, restart: () => void) => TemplateResult} */
export function endingDialog(controls, restart) {
  const { view, say, open } = controls;
  const { victory } = view;
  const body =
    victory &&
    html`
      <p class="lead">${say(`victory.${victory.kind}`, empireName(controls, victory.winner))}</p>
      ${scoreChart(controls)}
      <p class="quiet small">${say('ending.title', victory.turn)}. ${view.totals}</p>
      <div class="row">
        <button class="primary" @click=${() => open('new-game')}>${phrase('newGame')}</button>
        <button @click=${restart}>${phrase('playAgain')}</button>
      </div>
    `;
  return dialog('ending', phrase(victory?.winner === YOU ? 'victory' : 'defeat'), body);
}

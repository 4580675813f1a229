// The empires, how near each is to winning, and war and peace with each.

import { html, nothing } from 'lit-html';
import { confirmFirst } from '../../confirm.js';
import { phrase } from '../../phrases/phrase.js';
import { YOU } from '../holdings.js';
import { empireName, empireTag, meter, order, turns } from '../widgets.js';
import { scoreChart } from './scores.js';

/** @import { TemplateResult } from 'lit-html' */
/** @import { Controls } from '../controls.js' */
/** @import { Empire, Relation } from '../port/state.js' */

/** @type {(controls: Controls, relation: Relation) => TemplateResult} */
function atPeace(controls, { letter, truce_turns: truce }) {
  const { view, run } = controls;
  const question = phrase('askWar', empireName(controls, letter));
  /** @type {Controls['run']} */
  const askFirst = (command) => confirmFirst(question, phrase('declareWar'), () => run(command));
  const isFinal = !view.commands.has('undo') && truce === 0;
  return html`
    <span class="grow quiet">${truce > 0 ? phrase('truceLeft', turns(controls, truce)) : ''}</span>
    ${order({ ...controls, run: isFinal ? askFirst : run }, `war ${letter}`, phrase('declareWar'), { works: truce === 0, style: 'danger' })}
  `;
}

/** @type {(controls: Controls, empire: Empire, relation: Relation) => TemplateResult} */
function atWar(
  controls,
  { letter, offers_peace },
  { turns_until_talks: wait, would_accept_peace },
) {
  const mood = controls.say(would_accept_peace ? 'empires.willing' : 'empires.unwilling');
  const label = phrase(offers_peace ? 'acceptPeace' : 'proposePeace');
  return html`
    <span class="grow quiet">${wait > 0 ? phrase('talksIn', turns(controls, wait)) : mood}</span>
    ${order(controls, `peace ${letter}`, label, { works: wait === 0 })}
  `;
}

/** @type {(controls: Controls, empire: Empire) => TemplateResult} */
function figures({ view }, { planets, techs, power, score, produced }) {
  const cells = /** @type {const} */ ([
    ['planets', planets],
    ['techs', techs],
    ['power', power],
    ['score', score],
  ]).map(
    ([key, value]) => html`
      <div>
        <dt>${phrase(key)}</dt>
        <dd>${value}</dd>
      </div>
    `,
  );
  return html`
    <dl class="figures">
      ${cells}
      <div class="wide">
        <dt>${phrase('produced')}</dt>
        <dd>
          ${produced}
          <small>/ ${view.goal}</small>
          ${meter(produced / view.goal)}
        </dd>
      </div>
    </dl>
  `;
}

/** @type {(controls: Controls, empire: Empire) => string} */
export function characterOf({ say }, { alive, letter, personality }) {
  if (!alive) {
    return say('empires.destroyed');
  }
  return say(letter === YOU ? 'empires.you' : `personality.${personality}`);
}

/** @type {(controls: Controls, empire: Empire) => TemplateResult} */
function empireCard(controls, empire) {
  const { view, say } = controls;
  const name = empireName(controls, empire.letter);
  const relation = view.relations.find(({ letter }) => letter === empire.letter);
  const notes = (empire.letter === YOU ? [] : empire.wars)
    .filter((enemy) => enemy !== YOU)
    .map((enemy) => say('empires.other_war', name, empireName(controls, enemy)));
  if (typeof relation?.stargate_percent === 'number') {
    notes.push(say('status.stargate', name, relation.stargate_percent));
  }
  return html`
    <section class="card" role="group" aria-label=${name}>
      <div class="line">
        <h3 class="grow">
          ${empireTag(controls, empire.letter)}
          <small>${characterOf(controls, empire)}</small>
        </h3>
        ${
          relation &&
          html`
            <span class="badge ${relation.at_war ? 'alarm' : ''}">
              ${phrase(relation.at_war ? 'atWar' : 'atPeace')}
            </span>
          `
        }
      </div>
      ${empire.alive ? figures(controls, empire) : nothing}
      ${notes.map(
        (note) => html`
          <p class="quiet">${note}</p>
        `,
      )}
      ${
        relation &&
        html`
          <div class="line">
            ${relation.at_war ? atWar(controls, empire, relation) : atPeace(controls, relation)}
          </div>
        `
      }
    </section>
  `;
}

/** @type {(controls: Controls) => TemplateResult} */
export function empiresPanel(controls) {
  return html`
    <h2>${phrase('empires')}</h2>
    ${controls.view.empires.map((empire) => empireCard(controls, empire))} ${scoreChart(controls)}
    <p class="quiet">
      ${controls.say('welcome.story', controls.view.goal, controls.view.turnLimit)}
    </p>
  `;
}

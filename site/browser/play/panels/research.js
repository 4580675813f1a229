// The technology tree. Each branch is a grid in which a technology stands below what it needs.

import { mdiCheck, mdiFlagCheckered } from '@mdi/js';
import { html, nothing, svg } from 'lit-html';
import { phrase } from '../../phrases/phrase.js';
import { ICONS, icon, meter, turns } from '../widgets.js';

/** @import { TemplateResult } from 'lit-html' */
/** @import { Controls } from '../controls.js' */
/** @import { Tech } from '../port/view.js' */

/** @typedef {{ tech: Tech, row: number, across: number, parents: Node[] }} Node */

/** @type {(nodes: Node[]) => number} */
function between(nodes) {
  return nodes.length === 0
    ? 0.5
    : nodes.reduce((sum, { across }) => sum + across, 0) / nodes.length;
}

/**
 * `across` is the middle of a node, from 0 to 1.
 * @type {(techs: Tech[]) => Node[]}
 */
function layOut(techs) {
  /** @type {Node[]} */
  const nodes = [];
  for (let row = 0; nodes.length < techs.length; row++) {
    const waiting = techs.filter((tech) => !nodes.some((node) => node.tech === tech));
    const ready = waiting
      .filter(({ requires }) => !waiting.some(({ id }) => requires.includes(id)))
      .map((tech) => ({
        tech,
        parents: nodes.filter((node) => tech.requires.includes(node.tech.id)),
      }))
      .sort((first, second) => (first.parents[0]?.across ?? 0) - (second.parents[0]?.across ?? 0));
    nodes.push(
      ...ready.map((each, place) => ({
        ...each,
        row,
        across: ready.length === 1 ? between(each.parents) : (place + 0.5) / ready.length,
      })),
    );
  }
  return nodes;
}

/** @type {(controls: Controls, tech: Tech) => { state: string, note: string }} */
function standingOf(controls, { id, requires }) {
  const { view, say } = controls;
  const open = view.open_techs.find((each) => each.id === id);
  if (view.techs.includes(id)) {
    return { state: 'known', note: say('research.known') };
  }
  if (open !== undefined) {
    return {
      state: view.researching === id ? 'current' : 'open',
      note: turns(controls, open.turns),
    };
  }
  const missing = requires.filter((needed) => !view.techs.includes(needed));
  const names = missing.map((needed) => say(`tech.${needed}`));
  return { state: 'locked', note: say('research.needs', names.join(', ')) };
}

/** @type {(controls: Controls, node: Node, inRow: number) => TemplateResult} */
function techButton(controls, { tech, row, across }, inRow) {
  const { view, say, run } = controls;
  const { state, note } = standingOf(controls, tech);
  const isGoal = view.research_goal === tech.id;
  const takesGoals = view.research_goal !== undefined;
  return html`
    <button
      class="tech ${state}"
      style="--row: ${row}; --across: ${across}; --span: ${across === 0.5 && inRow === 1 ? 0.7 : 1 / Math.max(2, inRow)}"
      data-command="r ${tech.id}"
      aria-pressed=${state === 'current' || isGoal}
      aria-disabled=${state === 'known' || (state === 'locked' && !takesGoals)}
      ?disabled=${view.victory !== null}
      @click=${() => run(`r ${tech.id}`)}
    >
      <b>
        ${state === 'known' ? icon(mdiCheck) : nothing}
        ${isGoal ? icon(mdiFlagCheckered, phrase('researchGoal')) : nothing}
        ${say(`tech.${tech.id}`)}
      </b>
      <span>${tech.effect}</span>
      <small>
        <span class="amount science">${icon(ICONS.science, phrase('science'))}${tech.cost}</span>
        · ${note}
      </small>
      ${state === 'current' ? meter(view.progress / tech.cost) : nothing}
    </button>
  `;
}

/** @type {(controls: Controls, branch: Tech['branch']) => TemplateResult} */
function branchTree(controls, branch) {
  const { view, say } = controls;
  const nodes = layOut(view.tree.filter((tech) => tech.branch === branch));
  const rows = nodes[nodes.length - 1].row + 1;
  const links = nodes.flatMap(({ row, across, parents }) =>
    parents.map((parent) => {
      const style = view.techs.includes(parent.tech.id) ? 'known' : '';
      return svg`<path class=${style} d="M${parent.across} ${parent.row + 0.5}V${row}H${across}V${row + 0.5}" />`;
    }),
  );
  const inRow = (/** @type {Node} */ { row }) => nodes.filter((node) => node.row === row).length;
  return html`
    <section class="branch ${branch}">
      <h2>${say(`branch.${branch}`)}</h2>
      <div class="tree" style="--rows: ${rows}">
        <svg viewBox="0 0 1 ${rows}" preserveAspectRatio="none" aria-hidden="true">${links}</svg>
        ${nodes.map((node) => techButton(controls, node, inRow(node)))}
      </div>
    </section>
  `;
}

/** @type {(controls: Controls) => TemplateResult} */
export function researchPanel(controls) {
  const branches = new Set(controls.view.tree.map(({ branch }) => branch));
  return html`
    <div class="branches">${[...branches].map((branch) => branchTree(controls, branch))}</div>
    <p class="quiet hint" ?hidden=${controls.view.research_goal === undefined}>
      ${phrase('aboutGoals')}
    </p>
  `;
}

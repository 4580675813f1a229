// Running a workspace on its cases or on many games, and showing what came of it.

import { button, byId, element } from '../dom.js';
import { compareBalance } from './balance.js';
import { firstDifference, firstDrift, traced } from './comparing.js';
import { findInFiles } from './finder.js';
import { material } from './material.js';
import {
  describeCase,
  describeCrash,
  describeDifference,
  describeDrift,
  isOneSimulation,
  linkToStepper,
} from './report.js';
import { Runner, Stopped, needsServer } from './runner.js';

/** @import { Case, Outcome, Place } from './material.js' */
/** @import { Workspace } from './workspace.js' */

const MARKS = { waits: '·', passes: '✓', fails: '✗' };
const GAMES_FOR_A_CASE = 10;

/** @type {(text: string, tone?: 'right' | 'wrong' | 'plain') => void} */
function announce(text, tone = 'plain') {
  const verdict = byId('verdict', HTMLElement);
  verdict.textContent = text;
  verdict.dataset.tone = tone;
}

/** @type {(ids: string[], passed: number, hasFailed?: boolean) => void} */
function listCases(ids, passed, hasFailed = false) {
  const items = ids.map((id, index) => {
    const state = index < passed ? 'passes' : index === passed && hasFailed ? 'fails' : 'waits';
    return element('li', { 'data-state': state }, `${MARKS[state]} ${id}`);
  });
  byId('cases', HTMLElement).replaceChildren(...items);
}

/** @param {string} text */
function showPrinted(text) {
  byId('printed-text', HTMLElement).textContent = text;
  byId('printed', HTMLElement).hidden = text === '';
}

export class Trials {
  #report = byId('report', HTMLElement);
  #goTo;

  /** @type {Record<string, Runner>} `sound` runs the unedited JavaScript port, for its states */
  #runners = { js: new Runner('js'), python: new Runner('python'), sound: new Runner('js') };

  /** @type {Promise<void> | null} */
  #underWay = null;

  /** @param {(place: Place) => void} goTo */
  constructor(goTo) {
    this.#goTo = goTo;
  }

  async stop() {
    Object.values(this.#runners).forEach((runner) => runner.stop());
    await this.#underWay;
  }

  /** @param {string[]} ids the cases that a run would take */
  clear(ids) {
    announce('');
    showPrinted('');
    this.#report.replaceChildren();
    listCases(ids, 0);
  }

  /**
   * Stops at the first failure, since later ones mostly follow from it.
   * @param {Workspace} workspace
   */
  runCases(workspace) {
    const ids = material.casesOf[workspace.exercise];
    return this.#try(workspace, async (runner) => {
      for (const [index, id] of ids.entries()) {
        announce(`Running ${id}…`);
        listCases(ids, index);
        const outcome = await runner.run(material.cases[id]);
        showPrinted(outcome.printed);
        const explanation = await this.#explain(runner, workspace, id, outcome);
        if (explanation.length > 0) {
          this.#report.replaceChildren(...explanation, describeCase(material.cases[id]));
          listCases(ids, index, true);
          announce(`${id} fails, after ${index} of ${ids.length} cases passed.`, 'wrong');
          return;
        }
      }
      listCases(ids, ids.length);
      workspace.markSolved();
      announce(`All ${ids.length} cases pass.`, 'right');
    });
  }

  /**
   * @param {Workspace} workspace
   * @param {number} games
   */
  playGames(workspace, games) {
    return this.#try(workspace, async (runner) => {
      announce(`Playing ${games} games…`);
      const args = [`--simulate=${games}`, ...material.balance.options];
      const length = Math.ceil(games / GAMES_FOR_A_CASE);
      const { crash, status, stdout, stderr, printed } = await runner.run(
        { args, stdin: '', given: {} },
        length,
      );
      showPrinted(printed);
      if (crash || status !== 0 || stdout.trimEnd().split('\n').length !== games + 1) {
        const refusal = [
          element('pre', { tabindex: 0 }, stderr || stdout || 'It printed nothing.'),
        ];
        this.#report.replaceChildren(...(crash ? describeCrash(crash, this.#goTo) : refusal));
        announce('The games could not be played.', 'wrong');
        return;
      }
      const { summary, parts } = compareBalance(stdout);
      this.#report.replaceChildren(...parts);
      announce(summary);
    });
  }

  /**
   * Empty if the outcome is right.
   * @param {Runner} runner
   * @param {Workspace} workspace
   * @param {string} id of the case
   * @param {Outcome} outcome
   */
  async #explain(runner, workspace, id, outcome) {
    const golden = material.cases[id];
    if (outcome.crash) {
      return describeCrash(outcome.crash, this.#goTo);
    }
    const difference = firstDifference(golden, outcome);
    if (difference === null) {
      return [];
    }
    announce('A case fails. Looking for the first difference…');
    const drift = await this.#findDrift(runner, golden);
    if (drift === null) {
      return describeDifference(difference);
    }
    const link = linkToStepper(id, drift);
    const stepper = link ? [link] : await this.#offerSimulatedDrift(runner);
    return describeDrift(drift, golden, [...stepper, this.#offerCode(workspace, drift.phase)]);
  }

  /**
   * @param {Runner} runner
   * @param {Case} golden
   */
  async #findDrift(runner, golden) {
    const game = traced(golden);
    if (game === null) {
      return null;
    }
    const { sound } = this.#runners;
    await sound.load(material.ports.js.files);
    return firstDrift(await sound.run(game), await runner.run(game));
  }

  /**
   * For a drift that the stepper cannot show.
   * @param {Runner} runner
   */
  async #offerSimulatedDrift(runner) {
    const excuse = 'The stepper cannot show this step.';
    for (const [id, golden] of Object.entries(material.cases)) {
      const drift = isOneSimulation(golden) && (await this.#findDrift(runner, golden));
      if (drift) {
        return [`${excuse} A simulated game drifts too.`, linkToStepper(id, drift) ?? ''];
      }
    }
    return [`${excuse} No simulated game of the lab drifts.`];
  }

  /**
   * @param {Workspace} workspace
   * @param {string} phase
   */
  #offerCode(workspace, phase) {
    const name = material.phaseFunctions[phase];
    const [match] = name ? findInFiles(workspace, name) : [];
    if (!match) {
      return '';
    }
    const opener = button(`${match.path}, line ${match.line}`, () => this.#goTo(match));
    return element('span', { id: 'phase-code' }, 'The code of this phase starts at ', opener);
  }

  /**
   * One trial runs at a time, and a new one replaces it.
   * @param {Workspace} workspace
   * @param {(runner: Runner) => Promise<void>} trial
   */
  async #try(workspace, trial) {
    while (this.#underWay) {
      await this.stop();
    }
    this.#underWay = this.#supervise(workspace, trial).finally(() => {
      this.#underWay = null;
    });
    await this.#underWay;
  }

  /**
   * @param {Workspace} workspace
   * @param {(runner: Runner) => Promise<void>} trial
   */
  async #supervise({ port, sources }, trial) {
    this.clear([]);
    if (needsServer(port)) {
      announce(
        'Python cannot run from file://. Run “make serve-site”, and open its address.',
        'wrong',
      );
      return;
    }
    const runner = this.#runners[port];
    const stopButton = byId('stop', HTMLButtonElement);
    stopButton.disabled = false;
    try {
      announce(port === 'python' && !runner.isStarted ? 'Loading Python…' : 'Starting…');
      await runner.load(sources);
      await trial(runner);
    } catch (error) {
      announce(error instanceof Stopped ? 'Stopped.' : `The worker failed: ${error}`, 'wrong');
    } finally {
      if (document.activeElement === stopButton) {
        byId('run', HTMLElement).focus();
      }
      stopButton.disabled = true;
    }
    byId('results', HTMLElement).scrollIntoView({ block: 'nearest' });
  }
}

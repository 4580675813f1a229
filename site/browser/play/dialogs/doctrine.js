// The doctrine editor in a game, where the one in force is the game's own copy.

import { html, nothing } from 'lit-html';
import { painted } from '../../dom.js';
import { phrase } from '../../phrases/phrase.js';
import { wordsOfDoctrine } from '../port/session.js';
import { order } from '../widgets.js';
import { dialog } from './dialog.js';

/** @import { TemplateResult } from 'lit-html' */
/** @import { Doctrine } from '../../doctrines.js' */
/** @import { DoctrineEditor } from '../../editor.js' */
/** @import { Controls } from '../controls.js' */

/** @type {(controls: Controls, doctrine: Doctrine) => boolean} */
export function isInForce({ view }, { text }) {
  return view.doctrine !== undefined && wordsOfDoctrine(text) === view.doctrine;
}

/** @type {(controls: Controls, editor: DoctrineEditor) => unknown} */
function standing(controls, editor) {
  const { doctrine } = controls.view;
  if (doctrine === undefined) {
    return controls.say('doctrine.none');
  }
  const names = editor.all.filter((each) => isInForce(controls, each)).map(({ name }) => name);
  return names.length > 0
    ? phrase('namedInForce', names.join(', '))
    : html`
        ${phrase('unlistedInForce')}
        <button class="link" @click=${() => editor.add(`${doctrine}\n`)}>
          ${phrase('listIt')}
        </button>
      `;
}

/**
 * `editor` is null while the dialog is closed, and `refusal` is why the last order failed.
 * @type {(controls: Controls, editor: DoctrineEditor | null, refusal: string) => TemplateResult}
 */
export function doctrineDialog(controls, editor, refusal) {
  const orders =
    editor &&
    html`
      <div class="row">
        ${order(controls, `doctrine ${editor.path}`, phrase('adopt'), { style: 'primary' })}
        ${order(controls, 'doctrine off', phrase('dismiss'))}
      </div>
      <p id="in-force" class="answer" role="status">${standing(controls, editor)}</p>
      <p id="doctrine-answer" class="complaint" role="alert">${refusal}</p>
      <details>
        <summary>${phrase('tactics')}</summary>
        <pre tabindex="0">${painted(controls.ask('doctrine').text)}</pre>
      </details>
    `;
  const body = html`
    <p class="quiet small">
      ${phrase('aboutDoctrines')}
      <a href="lesson-doctrines.html">${phrase('doctrineLesson')}</a>
    </p>
    <div id="editor"></div>
    ${orders ?? nothing}
  `;
  return dialog('doctrine', phrase('doctrine'), body);
}

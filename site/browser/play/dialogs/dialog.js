import { html } from 'lit-html';
import { phrase } from '../../phrases/phrase.js';

/** @import { TemplateResult } from 'lit-html' */
/** @import { DialogId } from '../controls.js' */

/** @type {(id: DialogId, title: string, body: unknown) => TemplateResult} */
export function dialog(id, title, body) {
  return html`
    <dialog id=${id} aria-labelledby="${id}-title">
      <form method="dialog" class="toolbar">
        <h2 id="${id}-title">${title}</h2>
        <button>${phrase('close')}</button>
      </form>
      ${body}
    </dialog>
  `;
}

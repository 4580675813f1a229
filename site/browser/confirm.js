import { html, render } from 'lit-html';
import { phrase } from './phrases/phrase.js';

/**
 * Asks before something is destroyed. The browser's own question could not be translated.
 * @type {(question: string, answer: string, action: () => void) => void}
 */
export function confirmFirst(question, answer, action) {
  const dialog = document.createElement('dialog');
  dialog.className = 'question';
  dialog.setAttribute('aria-label', question);
  dialog.addEventListener('close', () => dialog.remove());
  /** @param {MouseEvent} click */
  const agree = ({ detail }) => {
    // The second half of the double click that asked the question is no answer to it.
    if (detail < 2) {
      dialog.close();
      action();
    }
  };
  render(
    html`
      <p>${question}</p>
      <div class="row">
        <button @click=${() => dialog.close()}>${phrase('cancel')}</button>
        <button class="danger" @click=${agree}>${answer}</button>
      </div>
    `,
    dialog,
  );
  document.body.append(dialog);
  dialog.showModal();
}

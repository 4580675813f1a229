// The doctrine editor, which Play and the arena share. Every keystroke is kept.

import { html, nothing, render } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { confirmFirst } from './confirm.js';
import { Doctrines, pathOf } from './doctrines.js';
import { phrase } from './phrases/phrase.js';
import { Shelf, preferences } from './shelf.js';

/** @import { Doctrine } from './doctrines.js' */

const MAX_NAME_LENGTH = 30;

/** @type {(event: Event) => string} */
const typedIn = ({ target }) => /** @type {HTMLInputElement} */ (target).value;

export class DoctrineEditor {
  #doctrines = new Doctrines();
  #tab = new Shelf('sessionStorage');
  #open;
  #remark = '';

  /** @type {string | null} a name that is still being typed */
  #newName = null;

  /**
   * In the arena it is the open one that fights. A game knows better.
   * @type {(doctrine: Doctrine) => boolean}
   */
  isInForce = ({ name }) => name === this.#open.name;

  onChange = () => this.show();

  /** @param {HTMLElement} frame */
  constructor(frame) {
    this.frame = frame;
    const last = this.#tab.get('open-doctrine') ?? preferences.get('open-doctrine');
    this.#open = this.all.find(({ name }) => name === last) ?? this.all[0];
    this.#doctrines.folder.watch(() => this.onChange());
    window.addEventListener('beforeunload', (event) => {
      if (this.#doctrines.folder.unkept.length > 0) {
        event.preventDefault();
      }
    });
  }

  get all() {
    return this.#doctrines.all();
  }

  /** The file name of the doctrine that is open. */
  get path() {
    return pathOf(this.#open);
  }

  /** @param {string} path */
  findFile(path) {
    return path === this.path ? this.#open.text : this.#doctrines.findFile(path);
  }

  /**
   * Adds a doctrine and opens it.
   * @param {string} text
   */
  add(text) {
    const name = this.#doctrines.freeName(phrase('newDoctrineName'));
    this.#choose(this.#doctrines.revise({ name, text, isExample: false }, text));
  }

  /**
   * @param {Doctrine} doctrine
   * @param {string} [remark]
   */
  #choose(doctrine, remark = '') {
    this.#open = doctrine;
    this.#remark = remark;
    this.#newName = null;
    this.#tab.put('open-doctrine', doctrine.name);
    preferences.put('open-doctrine', doctrine.name);
    this.onChange();
  }

  /** @param {string} text */
  #edit(text) {
    const { name, isExample } = this.#open;
    const revised = this.#doctrines.revise(this.#open, text);
    const remark = phrase(isExample ? 'exampleCopied' : 'doctrineForked', revised.name);
    this.#choose(revised, revised.name === name ? this.#remark : remark);
  }

  /** @param {string} typed */
  #rename(typed) {
    const name = typed.trim().replace(/\s+/g, ' ');
    if (name === '' || name === this.#open.name) {
      this.#choose(this.#open);
    } else if (this.#doctrines.isTaken(name)) {
      this.#choose(this.#open, phrase('nameTaken', name));
    } else {
      this.#choose(this.#doctrines.rename(this.#open, name));
    }
  }

  #remove() {
    const { name } = this.#open;
    confirmFirst(phrase('askDeleteDoctrine', name), phrase('delete'), () => {
      this.#doctrines.folder.remove(name);
      this.#choose(this.all[0]);
    });
  }

  /** @param {Doctrine} doctrine */
  #choice(doctrine) {
    const current = () => this.all.find(({ name }) => name === doctrine.name) ?? doctrine;
    return html`
      <button
        type="button"
        aria-pressed=${doctrine.name === this.#open.name}
        @click=${() => this.#choose(current())}
      >
        ${doctrine.name}
        ${
          this.isInForce(doctrine)
            ? html`
                <small>${phrase('inForce')}</small>
              `
            : nothing
        }
      </button>
    `;
  }

  show() {
    const { name, text, isExample } = this.#open;
    const { examples, folder } = this.#doctrines;
    const trouble = folder.failure && `${phrase(`storage_${folder.failure}`)} ${phrase('copyIt')}`;
    const editor = html`
      <div class="editor">
        <div class="doctrine-list" role="group" aria-label=${phrase('doctrines')}>
          <span>${phrase('yourDoctrines')}</span>
          ${this.#doctrines.own().map((each) => this.#choice(each))}
          <span>${phrase('examples')}</span>
          ${examples.map((each) => this.#choice(each))}
        </div>
        <div class="doctrine-sheet">
          <div class="row">
            <input
              id="doctrine-name"
              aria-label=${phrase('doctrineName')}
              maxlength=${MAX_NAME_LENGTH}
              autocomplete="off"
              .value=${live(this.#newName ?? name)}
              @input=${(/** @type {Event} */ event) => (this.#newName = typedIn(event))}
              @change=${(/** @type {Event} */ event) => this.#rename(typedIn(event))}
            />
            <button type="button" @click=${() => this.add('')}>${phrase('newDoctrine')}</button>
            <button type="button" ?disabled=${isExample} @click=${() => this.#remove()}>
              ${phrase('delete')}
            </button>
          </div>
          <textarea
            id="doctrine-text"
            aria-label=${phrase('doctrineText')}
            rows="10"
            spellcheck="false"
            autocapitalize="off"
            .value=${live(text)}
            @input=${(/** @type {Event} */ event) => this.#edit(typedIn(event))}
          ></textarea>
        </div>
        <p id="doctrine-remark" class=${trouble ? 'complaint' : 'quiet'} role="status">
          ${trouble ?? this.#remark}
        </p>
      </div>
    `;
    render(editor, this.frame);
  }
}

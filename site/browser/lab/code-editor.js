// CodeMirror, showing one file at a time. Each file keeps its own cursor and history.

import { indentWithTab } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { python } from '@codemirror/lang-python';
import { HighlightStyle, indentUnit, syntaxHighlighting } from '@codemirror/language';
import { EditorState, Prec } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { basicSetup } from 'codemirror';

const THEME = EditorView.theme(
  {
    '&': { backgroundColor: 'var(--deep)', color: 'var(--text)' },
    '.cm-scroller': {
      fontFamily: 'var(--mono)',
      lineHeight: '1.5',
      scrollbarColor: 'var(--line) var(--deep)',
    },
    '.cm-gutters': { backgroundColor: 'var(--panel)', color: 'var(--quiet)', border: 'none' },
    '.cm-activeLine': { backgroundColor: '#5fd4f418' },
    '.cm-activeLineGutter': { backgroundColor: 'var(--raised)' },
    '.cm-selectionBackground': { background: '#2f4580 !important' },
  },
  { dark: true },
);

const COLOURS = HighlightStyle.define([
  { tag: tags.comment, color: 'var(--quiet)', fontStyle: 'italic' },
  { tag: tags.keyword, color: 'var(--violet)' },
  { tag: [tags.string, tags.regexp], color: 'var(--green)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--gold)' },
  {
    tag: [tags.function(tags.variableName), tags.function(tags.propertyName)],
    color: 'var(--accent)',
  },
]);

// CodeMirror's own way of centring a line would scroll the page too.
const CENTRING = EditorView.scrollHandler.of((view, { head }, { y }) => {
  if (y === 'center') {
    view.scrollDOM.scrollTo(0, view.lineBlockAt(head).top - view.scrollDOM.clientHeight / 2);
  }
  return y === 'center';
});

export class CodeEditor {
  #view;
  #extensions;
  #key = '';

  /** @type {Map<string, EditorState>} */
  #states = new Map();

  /**
   * @param {HTMLElement} parent
   * @param {{ edited: (text: string) => void, run: () => void }} listeners
   */
  constructor(parent, { edited, run }) {
    this.#view = new EditorView({ parent });
    this.#extensions = [
      basicSetup,
      THEME,
      CENTRING,
      syntaxHighlighting(COLOURS),
      Prec.high(keymap.of([{ key: 'Mod-Enter', run: () => (run(), true) }])),
      keymap.of([indentWithTab]),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) {
          edited(state.doc.toString());
        }
      }),
    ];
  }

  /**
   * @param {string} workspace which of the copies of this file it is
   * @param {string} path
   * @param {string} text
   */
  open(workspace, path, text) {
    this.#states.set(this.#key, this.#view.state);
    this.#key = `${workspace} ${path}`;
    const earlier = this.#states.get(this.#key);
    const isPython = path.endsWith('.py');
    const extensions = [
      this.#extensions,
      isPython ? python() : javascript(),
      indentUnit.of(isPython ? '    ' : '  '),
      EditorView.contentAttributes.of({ 'aria-label': `The code of ${path}`, tabindex: '0' }),
    ];
    const isCurrent = earlier?.doc.toString() === text;
    this.#view.setState(isCurrent ? earlier : EditorState.create({ doc: text, extensions }));
    this.#centre();
  }

  /**
   * Brings a line to the middle of the editor.
   * @param {number} number
   * @param {boolean} selects its code, so that typing replaces it
   */
  goTo(number, selects) {
    const { doc } = this.#view.state;
    const { to, text } = doc.line(Math.min(number, doc.lines));
    const anchor = to - text.trimStart().length;
    this.#view.dispatch({ selection: { anchor, head: selects ? to : anchor } });
    this.#centre();
  }

  #centre() {
    const { head } = this.#view.state.selection.main;
    this.#view.dispatch({ effects: EditorView.scrollIntoView(head, { y: 'center' }) });
  }

  focus() {
    this.#view.focus();
    this.#view.dom.scrollIntoView({ block: 'nearest' });
  }
}

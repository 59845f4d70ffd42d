import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  StreamLanguage,
  syntaxHighlighting,
} from '@codemirror/language';
import { shader } from '@codemirror/legacy-modes/mode/clike';
import { setDiagnostics } from '@codemirror/lint';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { CoreError } from '../../params/core-check';
import { clamp } from '../../params/math';

const theme = EditorView.theme({
  '&': { maxHeight: '360px', fontSize: 'var(--text-xs)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--font-mono)', fontVariantLigatures: 'none', lineHeight: '18px' },
  '.cm-content': { minHeight: '120px', padding: '8px 0', caretColor: 'var(--ink)' },
  // A wrapped line hangs under its start.
  '.cm-line': { padding: '0 8px 0 calc(4px + 4ch)', textIndent: '-4ch' },
  '.cm-gutters': { border: '0', background: 'none', color: 'var(--ink-faint)' },
  '.cm-lineNumbers .cm-gutterElement': { minWidth: '28px', padding: '0 6px 0 4px' },
  '&.cm-focused .cm-matchingBracket': { background: 'var(--fill-hover)' },
  '.cm-lintRange-error': {
    backgroundImage: 'none',
    textDecoration: 'underline wavy var(--danger) 1px',
    textUnderlineOffset: '3px',
    textDecorationSkipInk: 'none',
  },
  '.cm-tooltip': { border: '0', background: 'var(--raised)', boxShadow: 'var(--shadow)' },
});

const colours = HighlightStyle.define([
  { tag: tags.comment, color: 'var(--ink-faint)' },
  { tag: [tags.keyword, tags.typeName], color: 'var(--focus)' },
  { tag: [tags.operator, tags.punctuation], color: 'var(--ink-soft)' },
]);

// Left to type over a selection itself, Chromium writes a style attribute, which the CSP reports.
const typeOverSelection = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== 'insertText' || !data || view.state.selection.main.empty) return false;
    view.dispatch(view.state.replaceSelection(data), { userEvent: 'input.type', scrollIntoView: true });
    return true;
  },
});

/** In a shadow root CodeMirror adopts its style sheet, where a style element would break the CSP. */
export function createEditor(host: HTMLElement, doc: string, onType: (text: string) => void) {
  const root = host.attachShadow({ mode: 'open' });
  const view = new EditorView({
    root,
    parent: root,
    doc,
    extensions: [
      lineNumbers(),
      history(),
      indentOnInput(),
      bracketMatching(),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      StreamLanguage.define(shader),
      syntaxHighlighting(colours),
      theme,
      typeOverSelection,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': 'Core source', tabindex: '0' }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions.some((change) => change.isUserEvent('replace')))
          onType(state.doc.toString());
      }),
    ],
  });
  const lineAt = (line: number) => view.state.doc.line(clamp(line, 1, view.state.doc.lines));

  return {
    setText(insert: string): void {
      const { doc: current } = view.state;
      if (current.toString() !== insert)
        view.dispatch({ changes: { from: 0, to: current.length, insert }, userEvent: 'replace' });
    },
    setErrors(errors: readonly CoreError[]): void {
      const diagnostics = errors.flatMap(({ line, message }) => {
        if (!line) return [];
        const { to, text } = lineAt(line);
        return { from: to - text.trimStart().length, to, severity: 'error' as const, message };
      });
      view.dispatch(setDiagnostics(view.state, diagnostics));
    },
    goToLine(line: number): void {
      view.dispatch({ selection: { anchor: lineAt(line).to }, scrollIntoView: true });
      view.focus();
    },
    destroy: () => view.destroy(),
  };
}

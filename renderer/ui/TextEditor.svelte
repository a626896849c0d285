<!--
  @component A CodeMirror plain-text editor. It has no history, because the studio handles undo.
-->
<script lang="ts">
  import { defaultKeymap } from '@codemirror/commands';
  import { setDiagnostics } from '@codemirror/lint';
  import { Annotation, EditorState, type Text } from '@codemirror/state';
  import { EditorView, keymap, lineNumbers } from '@codemirror/view';
  import { onMount } from 'svelte';
  import type { TextChange } from '#shared/core/kind';
  import type { SourceLocation, ParseError } from '#shared/core/parse-error';
  import { describeCause } from './i18n';
  import { createSyntaxExtension, type Syntax } from './syntax';

  interface Props {
    text: string;
    label: string;
    parseError: ParseError | undefined;
    syntax: Syntax | undefined;
    /**
     * Called for each run of typing. The result returns the automatic changes for each new `text`.
     */
    createAmender: () => (text: string) => TextChange[];
    ontype: (text: string) => void;
  }

  const { text, label, parseError, syntax, createAmender, ontype }: Props = $props();

  const externalChange = Annotation.define<boolean>();
  let parent: HTMLElement;
  let view: EditorView;
  /**
   * True from a keystroke until `text` reflects it. The parent may amend other lines in response.
   */
  let isTyping = false;

  function getOffset({ line, column }: SourceLocation, doc: Text): number {
    const { from, to } = doc.line(Math.min(line, doc.lines));
    return Math.min(from + column - 1, to);
  }

  export function revealLocation(sourceLocation: SourceLocation): void {
    view.dispatch({
      selection: { anchor: getOffset(sourceLocation, view.state.doc) },
      scrollIntoView: true,
    });
    view.focus();
  }

  /**
   * Replaces only the range that differs from `newText`, so that an undo moves the cursor there.
   */
  function setDocumentText(newText: string): void {
    const oldText = view.state.doc.toString();
    if (oldText === newText) return;
    const minLength = Math.min(oldText.length, newText.length);
    let prefixLength = 0;
    let suffixLength = 0;
    while (prefixLength < minLength && oldText[prefixLength] === newText[prefixLength])
      prefixLength++;
    while (
      suffixLength < minLength - prefixLength &&
      oldText.at(-1 - suffixLength) === newText.at(-1 - suffixLength)
    )
      suffixLength++;
    view.dispatch({
      changes: {
        from: prefixLength,
        to: oldText.length - suffixLength,
        insert: newText.slice(prefixLength, newText.length - suffixLength),
      },
      selection: isTyping ? undefined : { anchor: newText.length - suffixLength },
      annotations: externalChange.of(true),
      scrollIntoView: view.hasFocus,
    });
  }

  const getCursorLine = ({ doc, selection }: EditorState): number =>
    doc.lineAt(selection.main.head).number;

  onMount(() => {
    let amendText = createAmender();
    view = new EditorView({
      parent,
      doc: text,
      extensions: [
        lineNumbers(),
        syntax ? createSyntaxExtension(syntax) : [],
        keymap.of(defaultKeymap),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of(() => ({ 'aria-label': label, tabindex: '0' })),
        EditorState.transactionFilter.of((transaction) => {
          if (!transaction.docChanged || transaction.annotation(externalChange)) return transaction;
          const changes = amendText(transaction.newDoc.toString());
          return changes.length > 0 ? [transaction, { changes, sequential: true }] : transaction;
        }),
        EditorView.updateListener.of(
          ({ docChanged, focusChanged, transactions, startState, state }) => {
            const wasTyped =
              docChanged &&
              !transactions.some((transaction) => transaction.annotation(externalChange));
            const hasLeftLine = !wasTyped && getCursorLine(state) !== getCursorLine(startState);
            if (focusChanged || hasLeftLine || (docChanged && !wasTyped))
              amendText = createAmender();
            if (!wasTyped) return;
            isTyping = true;
            ontype(state.doc.toString());
          },
        ),
      ],
    });
    return () => view.destroy();
  });

  $effect(() => {
    setDocumentText(view.state.toText(text).toString());
    isTyping = false;
    const { state } = view;
    const diagnostics = (parseError ? [parseError] : []).map((error) => {
      const from = getOffset(error, state.doc);
      const to = state.wordAt(from)?.to ?? Math.min(from + 1, state.doc.lineAt(from).to);
      return { from, to, severity: 'error' as const, message: describeCause(error) };
    });
    view.dispatch(setDiagnostics(state, diagnostics));
  });
</script>

<div bind:this={parent}></div>

<style>
  div {
    flex: 1;
    min-height: 0;

    :global {
      .cm-editor {
        height: 100%;
        font-size: 13px;
      }

      .cm-editor.cm-focused {
        outline: none;
      }

      .cm-scroller {
        font-family: var(--mono);
        line-height: 1.6;
      }

      .cm-content {
        padding: 10px 0;
        caret-color: var(--ink);
      }

      .cm-gutters {
        border: 0;
        background: var(--paper);
        color: var(--faint-ink);
      }

      .cm-lineNumbers .cm-gutterElement {
        min-width: 34px;
        padding-right: 8px;
      }

      .cm-lintRange-error {
        background-color: var(--bad-wash);
      }

      .syntax-keyword {
        color: var(--accent);
        font-weight: 600;
      }

      .syntax-number {
        color: var(--doubt);
      }

      .syntax-text {
        color: var(--good);
      }

      .syntax-comment {
        color: var(--faint-ink);
        font-style: italic;
      }

      .cm-tooltip-autocomplete [aria-selected] {
        background: var(--accent);
        color: var(--on-accent);
      }

      .cm-tooltip {
        border-color: var(--rule);
        background: var(--sheet);
      }
    }
  }
</style>

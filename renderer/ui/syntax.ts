import {
  autocompletion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import type { Extension } from '@codemirror/state';
import { Decoration, EditorView } from '@codemirror/view';
import type { HighlightSpan } from '#shared/core/kind';

export interface Syntax {
  highlightLine(line: string): readonly HighlightSpan[];
  /** Returns the words that can be completed in the current puzzle. */
  listCompletions(): readonly string[];
}

const WORD_PREFIX = /[^\s,:;(){}<>=!+*#"]+$/;

function completeWord(syntax: Syntax, context: CompletionContext): CompletionResult | null {
  const line = context.state.doc.lineAt(context.pos);
  const column = context.pos - line.from;
  const isProse = syntax
    .highlightLine(line.text)
    .some(
      ({ from, to, role }) =>
        (role === 'text' || role === 'comment') && from < column && column <= to,
    );
  const prefix = context.matchBefore(WORD_PREFIX);
  const completions = syntax.listCompletions();
  // No completion after a complete word, so that Enter inserts a newline instead of a longer word.
  if (isProse || (prefix ? completions.includes(prefix.text) : !context.explicit)) return null;
  return {
    from: prefix?.from ?? context.pos,
    options: [...new Set(completions)].map((label) => ({ label })),
  };
}

/** Returns a CodeMirror extension with the highlighting and autocompletion of `syntax`. */
export function createSyntaxExtension(syntax: Syntax): Extension {
  const highlighting = EditorView.decorations.compute(['doc'], ({ doc }) => {
    const decorations = [];
    for (let lineNumber = 1; lineNumber <= doc.lines; lineNumber++) {
      const { from: lineStart, text } = doc.line(lineNumber);
      for (const { from, to, role } of syntax.highlightLine(text)) {
        if (from < to)
          decorations.push(
            Decoration.mark({ class: `syntax-${role}` }).range(lineStart + from, lineStart + to),
          );
      }
    }
    return Decoration.set(decorations, true);
  });
  return [
    highlighting,
    autocompletion({ icons: false, override: [(context) => completeWord(syntax, context)] }),
  ];
}

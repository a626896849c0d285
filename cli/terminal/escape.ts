/** C0 except tab, DEL, C1, the Unicode line separators and the bidirectional controls. */
const CONTROL_CHARACTERS = /[^\P{Cc}\t]|[\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/**
 * Replaces each character of `line` that could move the cursor or reorder text with `\uXXXX`.
 * JSON has the same escape sequence, so serialized JSON stays valid and parses to the same value.
 */
export const escapeControls = (line: string): string =>
  line.replace(
    CONTROL_CHARACTERS,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** Applies `escapeControls` to each line of `text`, and keeps the line feeds. */
export const escapeLines = (text: string): string =>
  text.split('\n').map(escapeControls).join('\n');

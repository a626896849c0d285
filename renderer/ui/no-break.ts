const EXPRESSION_PATTERN = /[\d□()/]+(?: [+−×÷] [\d□()/]+)+/g;
/** The number of characters that fit on a line of the narrowest step list. */
const MAX_NO_BREAK_LENGTH = 28;

/**
 * Replaces the spaces of each short expression in `text` with U+00A0, so lines break only at `=`.
 */
export const insertNoBreakSpaces = (text: string): string =>
  text.replace(EXPRESSION_PATTERN, (expression) =>
    expression.length > MAX_NO_BREAK_LENGTH ? expression : expression.replaceAll(' ', '\u00a0'),
  );

/** Whether `text` is Japanese with spaces between its phrases, as it is written for children. */
export const isSpacedJapanese = (text: string): boolean =>
  /\p{sc=Hira} [\p{sc=Hira}\p{sc=Kana}\p{sc=Han}]/u.test(text);

/** Returns `text` in English quotation marks, with those inside it changed to single ones. */
export const quoteEnglish = (text: string): string =>
  `“${text.replaceAll('“', '‘').replaceAll('”', '’')}”`;

/** Returns `text` in corner brackets, with those inside it changed to double ones. */
export const quoteJapanese = (text: string): string =>
  `「${text.replaceAll('「', '『').replaceAll('」', '』')}」`;

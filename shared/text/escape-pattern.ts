/** Returns the source of a regular expression that matches `text` literally. */
export const escapePattern = (text: string): string => text.replace(/[$()*+./?[\\\]^{|}]/g, '\\$&');

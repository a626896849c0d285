const SETTING_LINE = /^(?:type|reading|assumptions|unconfirmed|sought)[ \t]*:.*/;
const FIELD_KEY = /^[ \t]*(?:title|intro|question|reveal)[ \t]*:/;
const LINE_KEYWORDS =
  /^(?:(?:category|ordered|circular|ranked|attribute|group|trait|scale|about|mystery|clue|off|draft)\b[ \t]*)+/;
/** A statement has only keywords and the names that a declaration has too. */
const STATEMENT = /^[ \t]+[^#\n]*/;
const PICTURE = /\bpicture "[^"\n]*"/;
const PHRASE_KEY = /(?<=[(,] ?)[a-z]+(?= ")/;

/** Matches the parts of a text that are not its author's words. It is much faster than parsing. */
export const SYNTAX_PATTERN = new RegExp(
  [SETTING_LINE, FIELD_KEY, LINE_KEYWORDS, STATEMENT, PICTURE, PHRASE_KEY]
    .map(({ source }) => source)
    .join('|'),
  'gim',
);

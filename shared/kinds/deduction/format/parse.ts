import { parseField, type Field } from '../../../text/fields';
import { canBeHeading, parseHeading } from '../../../text/heading';
import { getLocation, splitNonEmptyLines, splitWords, type Line } from '../../../text/lines';
import { findNearestName } from '../../../text/names';
import { catchParseError, throwParseError } from '../../../core/parse-error';
import { MAX_CARDS, MAX_STATEMENTS } from '../limits';
import {
  listDeclarations,
  READING_LEVELS,
  STORY_FIELDS,
  type StoryField,
  type Card,
  type Claim,
  type DeductionPuzzle,
} from '../model';
import { findMisusedSharedItem } from '../multiplicity';
import { TokenCursor } from './token-cursor';
import { rejectHashInDeclaration, rejectHashInStatements } from './hash-sign';
import {
  DECLARATION_KEYWORDS,
  parseDeclarations,
  isAtItemPhrases,
  isAtContextualKeyword,
  type SourceEntry,
} from './parse-declarations';
import { parseStatement, isAtSubject } from './parse-statement';
import { getStoryKeywords, parseSoughtItem, parseStoryLines } from './parse-story';
import { Scope } from './scope';
import { tokenize, type TokenLine } from './tokens';

export const FIELD_KEYS = [
  ...STORY_FIELDS,
  'sought',
  'story',
  'type',
  'reading',
  'assumptions',
  'unconfirmed',
];
/** The values of each field that takes one of a fixed list. */
const FIELD_CHOICES: Readonly<Partial<Record<string, readonly string[]>>> = {
  type: ['puzzle', 'theme'],
  reading: READING_LEVELS,
  assumptions: ['on', 'off'],
};
const LINE_KEYWORDS = [
  'title',
  'intro',
  'question',
  'assumptions',
  ...DECLARATION_KEYWORDS,
  'clue',
];

/** The lines of a text, grouped by role. */
interface Outline {
  readonly fields: Map<string, string>;
  readonly declarations: SourceEntry[];
  /** The `about` and `mystery` lines, and those under the latter. */
  readonly storyLines: TokenCursor[];
  /** Each is a `clue` line and the lines under it. */
  readonly cards: SourceEntry[][];
  /** The lines after the first `clue` that have a comment. */
  readonly commentedLines: TokenLine[];
  readonly openingComments: string[];
  closingComments: string[];
  unconfirmedFields?: StoryField[];
  /** The value of `sought:`. */
  soughtCursor?: TokenCursor;
  /** A first line that matches no other role, and so may be a title. */
  heading?: Line;
}

/** Returns a cursor on the value of a field, and adds the comment after it to `comments`. */
function tokenizeValue(line: Line, { offset }: Field, comments: string[]): TokenCursor {
  const valueTokenLine = tokenize({
    ...line,
    normalized: line.normalized.slice(offset).padStart(line.normalized.length),
  });
  if (valueTokenLine.comment !== undefined) comments.push(valueTokenLine.comment);
  return new TokenCursor(valueTokenLine);
}

function parseFieldValue(line: Line, field: Field, comments: string[]): string {
  const choices = FIELD_CHOICES[field.key];
  if (!choices) return field.text;
  const cursor = tokenizeValue(line, field, comments);
  const choice =
    choices.find((candidate) => cursor.accept(candidate)) ??
    throwParseError(cursor.location, 'unknownChoice', choices, cursor.peek()?.text ?? '');
  cursor.expectEnd();
  return choice;
}

function parseStoryFields(line: Line, { offset }: Field): StoryField[] | undefined {
  const fields = splitWords(line, offset).map(
    (word) =>
      STORY_FIELDS.find((field) => field === word.text.toLowerCase()) ??
      throwParseError(word, 'unknownChoice', STORY_FIELDS, word.text),
  );
  return fields.length > 0 ? fields : undefined;
}

/** Returns the word that opens a line, or '' if it is a name: an item may be `scale` or `Group 1`. */
export function getLineKeyword(cursor: TokenCursor): string {
  const isNumbered = cursor.isAtInteger(1) && cursor.peekKeyword(2) === 'is';
  const isName = isAtSubject(cursor) || cursor.peekKeyword(1) === '(' || isNumbered;
  return isName ? '' : (cursor.peekKeyword() ?? '');
}

function parseOutline(text: string): Outline {
  const outline: Outline = {
    fields: new Map(),
    declarations: [],
    storyLines: [],
    cards: [],
    commentedLines: [],
    openingComments: [],
    closingComments: [],
  };
  let commentsAbove: string[] = [];
  let statementCount = 0;
  for (const line of splitNonEmptyLines(text)) {
    const field = parseField(line);
    if (field && FIELD_KEYS.includes(field.key)) {
      if (outline.fields.has(field.key))
        throwParseError(getLocation(line), 'repeatedField', field.key);
      outline.fields.set(field.key, parseFieldValue(line, field, commentsAbove));
      if (field.key === 'sought') outline.soughtCursor = tokenizeValue(line, field, commentsAbove);
      if (field.key === 'unconfirmed') outline.unconfirmedFields = parseStoryFields(line, field);
      outline.openingComments.push(...commentsAbove.splice(0));
      continue;
    }

    const tokenLine = tokenize(line);
    const cursor = new TokenCursor(tokenLine);
    const trailingComment = tokenLine.comment;
    if (trailingComment !== undefined && outline.cards.length > 0)
      outline.commentedLines.push(tokenLine);
    if (cursor.isAtEnd) {
      commentsAbove.push(trailingComment ?? '');
      continue;
    }
    const commentFields =
      commentsAbove.length > 0 || trailingComment !== undefined
        ? { comments: { above: commentsAbove, beside: trailingComment } }
        : {};
    commentsAbove = [];

    const keyword = getLineKeyword(cursor);
    const card = outline.cards.at(-1);
    const isFirstLine = !outline.heading && outline.fields.size + outline.declarations.length === 0;
    const isDeclaration =
      DECLARATION_KEYWORDS.includes(keyword) ||
      (keyword !== '' && (isAtContextualKeyword(cursor) || isAtItemPhrases(cursor)));
    if (isDeclaration) {
      rejectHashInDeclaration(tokenLine);
      outline.declarations.push({ cursor, commentFields });
    } else if (keyword === 'clue') {
      outline.cards.push([{ cursor, commentFields }]);
      if (outline.cards.length > MAX_CARDS)
        throwParseError(getLocation(line), 'tooMany', 'card', MAX_CARDS);
    } else if (card) {
      statementCount++;
      if (statementCount > MAX_STATEMENTS)
        throwParseError(getLocation(line), 'tooMany', 'statement', MAX_STATEMENTS);
      card.push({ cursor, commentFields });
    } else if (!isFirstLine && getStoryKeywords(outline.storyLines).includes(keyword)) {
      outline.storyLines.push(cursor);
      const { above = [], beside = [] } = commentFields.comments ?? {};
      outline.openingComments.push(...above.concat(beside));
    } else if (isFirstLine && canBeHeading(line, LINE_KEYWORDS)) {
      outline.heading = line;
      outline.openingComments.push(...(commentFields.comments?.above ?? []));
    } else {
      throwParseError(
        getLocation(line),
        'strayLine',
        keyword ? findNearestName(keyword, LINE_KEYWORDS) : undefined,
      );
    }
  }
  outline.closingComments = commentsAbove;
  return outline;
}

function parseClaim({ cursor, commentFields }: SourceEntry, scope: Scope): Claim {
  const assumed = !isAtSubject(cursor, scope) && cursor.accept('assume');
  const location = cursor.location;
  const statement = parseStatement(cursor, scope);
  cursor.expectEnd();
  const misusedId = findMisusedSharedItem(statement, scope);
  if (misusedId !== undefined) {
    const item = scope.categories.flatMap(({ items }) => items).find(({ id }) => id === misusedId);
    throwParseError(location, 'sharedItem', item?.name ?? '');
  }
  return { statement, assumed, ...commentFields };
}

function parseCard(
  [{ cursor, commentFields }, ...claims]: readonly SourceEntry[],
  scope: Scope,
): Card {
  cursor.expect('clue');
  const enabled = !cursor.accept('off');
  const hasDraftKeyword = cursor.accept('draft');
  const isConfirmed = cursor.accept('confirmed');
  const parseText = (): string => (cursor.peek()?.type === 'quoted' ? cursor.takeName().text : '');
  const text = parseText();
  const heldText = cursor.accept('was') ? parseText() : '';
  if (!cursor.isAtEnd) throwParseError(cursor.location, 'cardText');
  const isDraft = hasDraftKeyword && (claims.length === 0 || text !== '');
  return {
    text,
    ...(heldText && { heldText }),
    ...(isDraft && { isDraft }),
    ...(isConfirmed && { isConfirmed }),
    enabled,
    claims: claims.map((entry) => parseClaim(entry, scope)),
    ...commentFields,
  };
}

function parseTitle({ fields, heading }: Outline, scope: Scope): string {
  if (!heading) return fields.get('title') ?? '';
  // A statement misplaced above the declarations must be an error, not a title.
  const claimResult = catchParseError(() =>
    parseClaim({ cursor: new TokenCursor(tokenize(heading)), commentFields: {} }, scope),
  );
  if (claimResult.ok || fields.has('title'))
    throwParseError(getLocation(heading), 'strayLine', undefined);
  return parseHeading(heading);
}

export function parsePuzzle(text: string): DeductionPuzzle {
  const outline = parseOutline(text);
  const { fields, declarations, cards, openingComments, closingComments, unconfirmedFields } =
    outline;
  const parsedDeclarations = parseDeclarations(declarations);
  rejectHashInStatements(outline.commentedLines, listDeclarations(parsedDeclarations));
  const scope = new Scope(parsedDeclarations);
  const story = fields.get('story');
  const readingLevel = READING_LEVELS.find((level) => level === fields.get('reading'));
  return {
    title: parseTitle(outline, scope),
    intro: fields.get('intro') ?? '',
    question: fields.get('question') ?? '',
    reveal: fields.get('reveal') ?? '',
    ...(outline.soughtCursor && { sought: parseSoughtItem(outline.soughtCursor, scope) }),
    ...(story && { story }),
    ...(fields.get('type') === 'theme' && { isTheme: true }),
    ...(unconfirmedFields && { unconfirmedFields }),
    ...(readingLevel && { readingLevel }),
    ...parseStoryLines(outline.storyLines, parsedDeclarations, scope),
    cards: cards.map((entries) => parseCard(entries, scope)),
    useAssumptions: fields.get('assumptions') !== 'off',
    openingComments,
    closingComments,
  };
}

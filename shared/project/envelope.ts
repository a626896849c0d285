// The JSON envelope of project files and library files, with `format` and `version` fields.
import * as v from 'valibot';
import { getLocationInText } from '../text/lines';
import { throwParseError, START_LOCATION, type SourceLocation } from '../core/parse-error';
import { findSyntaxError, findValueOffset, type JsonPath } from './json-position';

export const PROJECT_EXTENSION = 'hitotsu';

const VERSIONS = { 'hitotsu-project': 2, 'hitotsu-library': 2 };

type FormatName = keyof typeof VERSIONS;

const HeaderSchema = v.object({
  format: v.picklist(Object.keys(VERSIONS) as FormatName[]),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
});

/** A JSON file. Its `text` is kept to locate errors in its `data`. */
interface JsonFile {
  readonly text: string;
  readonly data: unknown;
}

export type Envelope = JsonFile & v.InferOutput<typeof HeaderSchema>;

export const locateValue = ({ text }: JsonFile, path: JsonPath): SourceLocation =>
  getLocationInText(text, findValueOffset(text, path));

/**
 * Returns the data of `file` parsed by `schema`. Throws a parse error at the first invalid field.
 */
export function parseFields<T>(file: JsonFile, schema: v.GenericSchema<unknown, T>): T {
  const result = v.safeParse(schema, file.data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = issue.path?.map(({ key }) => (typeof key === 'number' ? key : String(key))) ?? [];
  const location = locateValue(file, path);
  const field = path.findLast((key) => typeof key === 'string');
  if (field === undefined) return throwParseError(location, 'notProject');
  if (issue.input === undefined) return throwParseError(location, 'missingJsonField', field);
  const choices = issue.type === 'picklist' ? issue.expected : null;
  return throwParseError(location, 'invalidJsonField', field, JSON.stringify(issue.input), choices);
}

/** A parsed value takes many times the memory of its text, so a file size limit is insufficient. */
const MAX_VALUES = 4_000_000;

function hasTooManyValues(json: string): boolean {
  let valueCount = 0;
  let isInString = false;
  for (let i = 0; i < json.length; i++) {
    const character = json[i];
    if (character === '\\') i++;
    else if (character === '"') isInString = !isInString;
    else if (!isInString && ',[{'.includes(character)) valueCount++;
    if (valueCount > MAX_VALUES) return true;
  }
  return false;
}

function parseJson(text: string): unknown {
  if (hasTooManyValues(text)) throwParseError(START_LOCATION, 'tooManyValues', MAX_VALUES);
  const result = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (result.success) return result.output;
  if (!/^\s*\{|"hitotsu-(project|library)"/.test(text))
    throwParseError(START_LOCATION, 'notProject');
  const { offset, isTruncated } = findSyntaxError(text);
  if (isTruncated) throwParseError(getLocationInText(text, text.trimEnd().length), 'truncatedFile');
  const [excerpt] = text.slice(offset, offset + 20).split(/[\r\n]/);
  return throwParseError(getLocationInText(text, offset), 'invalidJson', excerpt);
}

export function parseEnvelope(text: string): Envelope {
  const file = { text, data: parseJson(text) };
  if (!v.is(v.object({ format: v.unknown() }), file.data))
    throwParseError(START_LOCATION, 'notProject');
  const { format, version } = parseFields(file, HeaderSchema);
  if (version > VERSIONS[format])
    throwParseError(locateValue(file, ['version']), 'newerProject', version);
  return { ...file, format, version };
}

export const serializeEnvelope = (format: FormatName, contents: object): string =>
  JSON.stringify({ format, version: VERSIONS[format], ...contents }, null, 2) + '\n';

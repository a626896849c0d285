import { escapeUTF8 } from 'entities/escape';
import * as v from 'valibot';
import { stripReadings } from '../text/furigana';
import type { PictureSet } from '../text/picture-set';
import type { ClassList } from '../classes/class-list';
import { computeFingerprint } from '../core/fingerprint';
import { LANGUAGES, type Language } from '../core/language';
import type { Result } from '../core/result';
import { PackedLessonSchema, type PackedLesson } from '../course/packed-lesson';
import { IdSchema, type HandoutReference } from './attempt';
import { decodePayload, encodePayload, type DecodeError } from './codec';
import { NonNegativeIntegerSchema } from './events';
import {
  V1SerializedPuzzleSchema,
  SerializedPuzzleSchema,
  type SerializedPuzzle,
} from './game-rules';
import { extractPersonalSets, type PersonalSet } from './personal-sets';
import { loadPuzzlePictures } from './puzzle-pictures';
import { assignPersonalSets } from './set-owners';

const VERSION = 2;

/** The file name of the built player, in the same directory as the studio's page. */
export const PLAYER_PAGE = 'play.html';

/** A set of puzzles for pupils. It contains no solutions: the player page computes them. */
export interface Handout extends HandoutReference {
  readonly puzzles: readonly SerializedPuzzle[];
  /** The teacher's language, in which the page starts. If absent, it starts in the browser's. */
  readonly language?: Language;
  /** If the handout is a part of the course, the lesson that leads to each of `puzzles`. */
  readonly lessons?: readonly PackedLesson[];
  /** Which of `puzzles` are for whom, if the project has a set for each pupil. */
  readonly personalSets?: readonly PersonalSet[];
  /** The pictures that it uses. If absent, as in a link, the page fetches them from its site. */
  readonly pictures?: PictureSet;
}

/**
 * Derives the id from the contents, so that sharing an unchanged project again resumes its games,
 * and any other project, title, hint setting or puzzle list starts with none.
 */
export function createHandout(contents: Omit<Handout, 'id'>): Handout {
  const { projectId, title, hints, puzzles } = contents;
  const texts = puzzles.map(({ text }) => text);
  const id = computeFingerprint(JSON.stringify([projectId, title, hints, texts]));
  return { id, ...contents, ...extractPersonalSets(puzzles) };
}

/** Returns `handout` for `classList`. Each class gets its own id, and so its own games. */
export const addressHandout = (handout: Handout, classList: ClassList): Handout => ({
  ...handout,
  id: computeFingerprint(`${handout.id} ${classList.id}`),
  classId: classList.id,
  personalSets: assignPersonalSets(handout, classList),
});

export const V2HandoutSchema: v.GenericSchema<Handout> = v.pipe(
  v.object({
    id: IdSchema,
    projectId: v.optional(v.string()),
    classId: v.optional(IdSchema),
    title: v.string(),
    hints: v.boolean(),
    language: v.optional(v.picklist(LANGUAGES)),
    puzzles: v.array(SerializedPuzzleSchema),
    lessons: v.optional(v.array(PackedLessonSchema)),
    personalSets: v.optional(
      v.array(
        v.object({
          id: IdSchema,
          nameHashes: v.array(IdSchema),
          puzzleIndices: v.array(NonNegativeIntegerSchema),
        }),
      ),
    ),
    pictures: v.optional(v.record(v.string(), v.string())),
  }),
  v.check(({ puzzles, lessons }) => lessons === undefined || lessons.length === puzzles.length),
  v.check(({ puzzles, personalSets = [] }) =>
    personalSets.every(({ puzzleIndices }) =>
      puzzleIndices.every((index) => index < puzzles.length),
    ),
  ),
);

export const encodeHandout = (handout: Handout): string =>
  encodePayload({ version: VERSION, ...handout });

export function parseHandout(code: string): Result<Handout, DecodeError> {
  // Version 1 has no id. A hash of `code` serves as one, as it does not depend on the printer.
  const V1HandoutSchema = v.pipe(
    v.object({
      version: v.literal(1),
      title: v.string(),
      hints: v.boolean(),
      puzzles: v.array(V1SerializedPuzzleSchema),
    }),
    v.transform(({ title, hints, puzzles }) => ({
      id: computeFingerprint(code),
      title,
      hints,
      puzzles,
    })),
  );
  return decodePayload<Handout>(code, VERSION, v.union([V1HandoutSchema, V2HandoutSchema]));
}

/** Returns the code in a pasted link, which mail may have wrapped, quoted or put in a sentence. */
export function extractHandoutCode(link: string): string {
  const fragment = link.slice(link.lastIndexOf('#') + 1);
  return /^[\w\s>-]+\.\w+/.exec(fragment)?.[0].replace(/[\s>]/g, '') ?? '';
}

/** Returns `handout` with the pictures that its puzzles and drills use, for a page with no site. */
export async function embedPictures(
  handout: Handout,
  loadPictureSet: () => Promise<PictureSet>,
): Promise<Handout> {
  const drills = handout.lessons?.flatMap((lesson) => lesson.drills) ?? [];
  const pictures = await loadPuzzlePictures([...handout.puzzles, ...drills], loadPictureSet);
  return { ...handout, pictures };
}

/** Embeds `handout` in `playerHtml`. Author text appears only encoded, or escaped in the title. */
export function createHandoutPage(playerHtml: string, handout: Handout): string {
  const title = escapeUTF8(stripReadings(handout.title) || 'Hitotsu');
  return playerHtml
    .replace('<title>Hitotsu</title>', () => `<title>${title}</title>`)
    .replace(
      /<meta name="handout" content="" ?\/?>/,
      `<meta name="handout" content="${encodeHandout(handout)}" />`,
    );
}

/** `URL.canParse` needs Chrome 120 or Safari 17. */
function parseUrl(text: string): URL | undefined {
  try {
    return new URL(text);
  } catch {
    return undefined;
  }
}

/**
 * Returns a link to the player hosted at `address`, or `undefined` if `address` is invalid.
 * `handout` is in the fragment, which browsers never send to the server.
 */
export function createHandoutLink(address: string, handout: Handout): string | undefined {
  const normalizedAddress = address.normalize('NFKC').trim();
  // With `https://` prepended, a file path or a mistyped scheme would parse as a host name.
  const lacksScheme =
    /^(?!https?\b[:/])[^\s/\\:]+(:\d+)?([/?#]|$)/i.test(normalizedAddress) ||
    normalizedAddress.startsWith('[');
  const absoluteAddress = lacksScheme ? `https://${normalizedAddress}` : normalizedAddress;
  const baseUrl = /^https?:/i.test(absoluteAddress) ? parseUrl(absoluteAddress) : undefined;
  if (!baseUrl) return undefined;
  // User info indicates an email address, or a password that pupils must not receive.
  if (baseUrl.username || baseUrl.password) return undefined;
  if (!/(\/|\.html?)$/i.test(baseUrl.pathname)) baseUrl.pathname += '/';
  return new URL(`${PLAYER_PAGE}#${encodeHandout(handout)}`, baseUrl).href;
}

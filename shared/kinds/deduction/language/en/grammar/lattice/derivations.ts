// Relates a word to an item of which it is a derivative: “violinist” to violin, “knits” to knitting.
import { getSingular } from '../vocabulary/singular';
import { listBaseForms } from '../vocabulary/verbs';
import type { Sort } from './tokens';

const AGENT_SUFFIX =
  /(?<=...)(?:monger|maker|seller|smith|keeper|grower|ist|ian|eer|er|or|man|woman|ast|ete)$/;
const FIELD_SUFFIX = /(?<=...)(?:ing|ery|ry|ics|ic|astic|etic|ism|ure|y|e|o|a)$/;

const IRREGULAR_AGENTS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    flautist: 'flute',
    lawyer: 'law',
    surgeon: 'surgery',
    physicist: 'physics',
    mathematician: 'math',
    scientist: 'science',
    historian: 'history',
    architect: 'architecture',
    vocalist: 'vocal',
    skier: 'skiing',
    chef: 'cooking',
    poet: 'poetry',
    comedian: 'comedy',
  }),
);

const trimStem = (stem: string): string =>
  stem.replace(/(.)\1$/, '$1').replace(/(?<=...)[ei]$/, '');

/** Returns the stems under which an item named `name`, a single word, is indexed. */
export function listStems(name: string): string[] {
  const singular = getSingular(name);
  const forms = [singular, singular.replace(FIELD_SUFFIX, ''), singular.replace(/y$/, '')];
  return [...new Set([...forms, singular.replace(AGENT_SUFFIX, '')].map(trimStem))];
}

/** Returns the stems of the activity of `word`, if it is a noun for someone who does something. */
export function listAgentStems(word: string): string[] {
  const singular = getSingular(word);
  // A winner has nothing to do with wine.
  if (singular === 'winner') return [];
  const field = IRREGULAR_AGENTS.get(singular);
  if (field) return [trimStem(getSingular(field))];
  return AGENT_SUFFIX.test(singular) ? [trimStem(singular.replace(AGENT_SUFFIX, ''))] : [];
}

/** Returns the stems of the verbs of which `word` may be a form. */
export const listVerbStems = (word: string): string[] => listBaseForms(word).map(trimStem);

/** Whether an item named `name` is an activity or its agent, so that a verb can stand for it. */
export const isActivity = (name: string, sort: Sort): boolean =>
  /...(ing|ery)$|^(dance|ski)$/.test(name) || (sort === 'person' && /...[eo]r$/.test(name));

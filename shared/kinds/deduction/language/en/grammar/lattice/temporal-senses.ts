// The senses in which a conjunction of time, such as “when” or “until”, compares two individuals.
import {
  ADVERB,
  BLOCKED,
  includesAny,
  LOGICAL,
  PREPOSITION,
  NEGATION,
  type Sense,
  type WordContext,
} from './word-context';

const EARLIER = { ...LOGICAL, text: 'before the time' } as const;
const LATER = { ...LOGICAL, text: 'after the time' } as const;

const CONJUNCTION = /^(when|by the time)$/;

/** Returns the words of the main clause and of the clause that the word of `context` introduces. */
function splitClauses({ before, after }: WordContext): { main: string; subordinate: string } {
  const rest = after.join(' ');
  if (before.length > 0) return { main: before.toReversed().join(' '), subordinate: rest };
  const [subordinate, ...others] = rest.split(' , ');
  return { main: others.at(-1) ?? '', subordinate };
}

/** “Was already there when Bo came” and “had left by the time Bo did” mean before Bo. */
const precedence: Sense = (context) => {
  const { text } = context.word;
  if (!CONJUNCTION.test(text)) return false;
  const { main } = splitClauses(context);
  const isPerfect = text === 'by the time' && /\bha(s|d|ve) (not )?(\w+ed|left|gone)\b/.test(main);
  return (isPerfect || /\b(already|not yet)\b/.test(main)) && EARLIER;
};

/** The “yet” of “had not yet left when Bo did”. */
const pendingEvent: Sense = ({ word, before, after }) =>
  word.text === 'yet' &&
  before[0] === 'not' &&
  includesAny([...before, ...after], CONJUNCTION) &&
  ADVERB;

const FINAL_EVENT =
  /\b(leaves?|left|depart(s|ed)?|sail(s|ed)?|launch(es|ed)?|finish(es|ed)?|cross(es|ed)?|(lift(s|ed)?|takes?|took|sets?|casts?|blast(s|ed)?) off|pull(s|ed)? (out|away)|g(ets?|ot) (off|out))\b/;
const STATE_BEFORE_ARRIVAL = /\bstill (be )?(on (his|her|their|its|the) way|en route|in bed)\b/;

/** “Was still in port when Bo left” means after Bo. “Was still there when Bo arrived” does not. */
const continuation: Sense = (context) => {
  if (!CONJUNCTION.test(context.word.text)) return false;
  const { main, subordinate } = splitClauses(context);
  if (!/\b(is|are|was|were|will) still\b/.test(main) || /\b(not|never|no)\b/.test(main))
    return false;
  return (FINAL_EVENT.test(subordinate) || STATE_BEFORE_ARRIVAL.test(main)) && LATER;
};

/** “Had to wait until Monday” gives that day, and “until Bo had finished” a later turn than Bo's. */
const endOfWait: Sense = ({ word, before, after, followingMention }) => {
  const isWaiting =
    /^(until|till)$/.test(word.text) &&
    /^wait(s|ed)?$/.test(before[0] ?? '') &&
    !includesAny(before, NEGATION);
  if (!isWaiting) return false;
  if (/\bha[sd] (finished|performed|spoken)$/.test(after.join(' '))) return LATER;
  const isValue = followingMention?.form === 'value' && !/^(after|before)$/.test(after[0] ?? '');
  return (isValue || after[0] === 'last') && PREPOSITION;
};

/** Any other “was there when Bo left” bounds a time in a way that no rule reads. */
const copresence: Sense = ({ word, before }) =>
  word.text === 'when' && /^(there|here|present|in)$/.test(before[0] ?? '') && BLOCKED;

export const TEMPORAL_SENSES: readonly Sense[] = [
  precedence,
  pendingEvent,
  continuation,
  copresence,
  endOfWait,
];

// The verbs and agent nouns that imply an item with an unrelated name: “flew” and plane, “singer” and vocals.
import { createWordSet } from '../vocabulary/patterns';
import { getSingular } from '../vocabulary/singular';
import { findLemma } from '../vocabulary/verbs';
import type { MentionToken, Word } from './tokens';

interface Implication {
  /** Matches the names of the items that the word may imply. */
  readonly item: RegExp;
  /** Matches the name of their category. */
  readonly category: RegExp;
  readonly fields: Partial<MentionToken>;
}

const TRANSPORT = /transport|travel|vehicle|commute|journey|\b(mode|means|method|way)s?\b/i;
const MUSICAL_PART = /instrument|part|role|position/i;

/** Each row has verbs, nouns for their subject, the items that both imply, and the items' category. */
const ROWS = (
  [
    ['fly', 'flyer flier', 'plane|aeroplane|airplane|air|jet|helicopter|balloon', TRANSPORT],
    ['drive', 'motorist', 'car|van|truck|lorry|jeep|tractor|camper ?van', TRANSPORT],
    ['cycle bike pedal', 'cyclist', 'bike|bicycle|tandem|tricycle', TRANSPORT],
    ['walk', 'walker pedestrian', 'foot', TRANSPORT],
    ['sail', 'sailor', 'boat|ferry|ship|yacht|sea', TRANSPORT],
    ['sing', 'singer', '(lead )?vocals|voice', MUSICAL_PART],
  ] as const
).map(([verbs, agents, items, category]) => ({
  verbs: createWordSet(verbs),
  agents: createWordSet(agents),
  item: new RegExp(`^(by |on |an? )?(${items})$`, 'i'),
  category,
}));

/** Whether `next` gives the verb before it another sense, as in “flew a kite” and “walked in”. */
const changesSense = (next: Word | undefined): boolean =>
  next?.wordClass === 'determiner' || /^(in|into|off|out|up|through)$/.test(next?.text ?? '');

/** Returns what `word`, which `next` follows, implies. */
export function findImplication(
  { text, wordClass }: Word,
  next: Word | undefined,
): Implication | undefined {
  if (wordClass !== 'open') return undefined;
  const agentRow = ROWS.find(({ agents }) => agents.has(getSingular(text)));
  if (agentRow) return { ...agentRow, fields: { form: 'common', sort: 'person' } };
  const verbRow = changesSense(next) ? undefined : ROWS.find(({ verbs }) => findLemma(verbs, text));
  return verbRow && { ...verbRow, fields: { form: 'verb' } };
}

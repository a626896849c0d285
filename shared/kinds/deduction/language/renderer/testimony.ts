// Prepares a testimony's content for the first person.
import type { Id, IndividualSet, Statement } from '../../model';
import { getParts, replaceParts } from '../../statement-forms';

/** Returns `statement` with `speaker` last in each list of subjects, as in “Bo and I”. */
export function moveSpeakerLast(statement: Statement, speaker: Id): Statement {
  const isSpeaker = (set: IndividualSet): boolean => set.type === 'item' && set.id === speaker;
  const sortSet = (set: IndividualSet): IndividualSet =>
    set.type === 'union'
      ? { ...set, parts: set.parts.toSorted((a, b) => +isSpeaker(a) - +isSpeaker(b)) }
      : set;
  switch (statement.type) {
    case 'is':
      return { ...statement, subject: sortSet(statement.subject) };
    case 'count':
      return { ...statement, of: { ...statement.of, subject: sortSet(statement.of.subject) } };
    case 'are':
      return { ...statement, left: sortSet(statement.left) };
    case 'different':
      return { ...statement, items: sortSet(statement.items) };
    case 'same':
      return {
        ...statement,
        items: statement.items.toSorted((a, b) => +(a === speaker) - +(b === speaker)),
      };
    default: {
      const parts = getParts(statement)?.map((part) => moveSpeakerLast(part, speaker));
      return parts ? replaceParts(statement, parts) : statement;
    }
  }
}

// Finds the other party of a comparison that does not stand just before it, as in `AよりBが高い`.
import { bindRelation } from './attachments';
import { findArgument, isMarked, isTopic, listTerms, type Argument, type Frame } from './frames';
import type { List, Nominal, Relation } from './nominals';
import { findOthers } from './restrictions';
import type { Antecedent } from './subjects';

interface Binding {
  readonly frame: Frame;
  /** The subject, if it supplies both parties, as in `AとBは隣り合っている`. */
  readonly pair?: List;
}

const replacePhrase = (
  frame: Frame,
  old: Argument | undefined,
  ...replacements: Argument[]
): Frame => ({
  ...frame,
  phrases: frame.phrases.flatMap((phrase) => (phrase === old ? replacements : [phrase])),
});

/** Returns the list of which `frame` says nothing but that its parts are related, with its phrase. */
export function findParties(
  frame: Frame,
  antecedent: Antecedent | undefined,
): [List, Argument?] | undefined {
  const phrases = [...listTerms(frame), findArgument(frame, 'domain') ?? []].flat();
  const phrase = phrases.at(0);
  const list = phrase?.nominal ?? antecedent?.nominal;
  const isSubject = !phrase || isMarked(phrase) || phrase.role === 'domain';
  return phrases.length < 2 && isSubject && list?.type === 'list' && list.connective === 'and'
    ? [list, phrase]
    : undefined;
}

/** Returns `frame` in which `relation`, the phrase of `argument`, has its other party. */
export function bindFrame(
  frame: Frame,
  argument: Argument,
  relation: Relation,
  antecedent: Antecedent | undefined,
): Binding | undefined {
  const bind = (rest: Frame, other: Nominal, marker: string): Binding | undefined => {
    const nominal = bindRelation(relation, other, marker);
    return nominal && { frame: replacePhrase(rest, argument, { ...argument, nominal }) };
  };
  const [anyMarker] = relation.markers;
  const terms = listTerms(frame);
  if (relation.isAnaphoric) {
    const hasSubject = isMarked(argument) || terms.some(isMarked);
    return antecedent && hasSubject && terms.length > 0
      ? bind(frame, antecedent.nominal, anyMarker)
      : undefined;
  }
  const party = findArgument(frame, 'standard') ?? findArgument(frame, 'partner');
  if (party)
    return bind(
      replacePhrase(frame, party),
      party.nominal,
      party.role === 'standard' ? 'より' : 'と',
    );

  const domain = findArgument(frame, 'domain');
  if (domain?.nominal.type === 'list' && terms.length === 1) {
    const others = findOthers(domain.nominal, terms[0].nominal);
    return others && bind(replacePhrase(frame, domain), others, 'より');
  }
  // `Aは、真下にBが住んでいる`
  if (
    terms.length === 2 &&
    isTopic(terms[0]) &&
    terms[1].particle === 'が' &&
    argument.role === 'oblique'
  )
    return bind(replacePhrase(frame, terms[0]), terms[0].nominal, 'の');
  // `Aは端の席で、隣にはBがいる`
  if (antecedent && terms.length === 1 && isTopic(argument) && terms[0].particle !== 'は')
    return bind(frame, antecedent.origin ?? antecedent.nominal, 'の');
  // `AとBは隣り合っていて、Aのほうが右だ`
  if (
    antecedent?.nominal.type === 'list' &&
    terms.length === 1 &&
    terms[0].particle.endsWith('が')
  ) {
    const others = findOthers(antecedent.nominal, terms[0].nominal);
    return others && bind(frame, others, 'より');
  }

  const [pair, phrase] = findParties(frame, antecedent) ?? [];
  if (!relation.isSymmetric || pair?.parts.length !== 2) return undefined;
  const subject: Argument = { nominal: pair.parts[0], role: 'subject', particle: 'は' };
  const rest = replacePhrase(frame, phrase);
  const binding = bind({ ...rest, phrases: [subject, ...rest.phrases] }, pair.parts[1], anyMarker);
  return binding && { ...binding, pair };
}

// Lists the skipped nouns and verbs that the link checker must judge.
import { toBearerLinks } from '../../../parser/link-words';
import type { LinkWord } from '../../../parser/logical-form';
import { GENERIC_NOUN } from '../vocabulary/noun-classes';
import { findArgument, isMarked, listArguments, type Frame, type Term } from './frames';
import { isLinkedByNoun, isMagnitude, listUnknownArguments } from './links';
import { listEntities, type Entity } from './nominals';

/** Returns `head` as a link of the item `modifier`. An unlisted noun after an amount, as in `60キロの大物`, needs support. */
export const listHeadLinks = (modifier: Entity, head: Entity): LinkWord[] =>
  listNounLinks(
    head,
    isMagnitude(modifier) && !isLinkedByNoun(modifier, head.head) ? 'quantity' : 'head',
  );

/** Returns the last noun of `entity` as a link. The name of a measure bears no value. */
export const listNounLinks = ({ head }: Entity, role: LinkWord['role'] = 'head'): LinkWord[] =>
  head &&
  !(role === 'bearer' && head.measure !== undefined) &&
  !(role === 'modifier' && head.isDeclared)
    ? [{ text: head.text, role }]
    : [];

const isIdentifying = ({ ending }: Frame): boolean =>
  ending.link === 'attributive' && !ending.isNegative;

/** Returns the verb of `frame`, the particle of `term`, and the unknown nouns, such as 風邪 in `風邪をひいた`. */
export const listVerbLinks = (frame: Frame, { particle }: Term): LinkWord[] =>
  frame.verb === undefined
    ? []
    : [
        ...listUnknownArguments(frame).map(({ role, noun }): LinkWord => ({
          text: noun,
          role: role === 'object' ? 'object' : 'modifier',
        })),
        // In `コートに700円払った`, the price is the coat's.
        ...toBearerLinks(
          listUnknownArguments(frame).find((other) => other.particle === 'に')?.noun,
        ),
        { text: frame.verb, role: 'verb', isIdentifying: isIdentifying(frame) },
        ...(frame.verb.includes('予定') ? [{ text: '予定', role: 'verb' } as const] : []),
        ...(particle === '' ? [] : [{ text: particle, role: 'preposition' } as const]),
      ];

/** Returns the nouns that limit whom a superlative in `term` ranks, such as 職場 in `職場でいちばん若い`. */
export const listDomainLinks = (frame: Frame, { nominal }: Term): LinkWord[] =>
  listEntities(nominal).some(({ isExtreme }) => isExtreme)
    ? listUnknownArguments(frame)
        .filter(({ particle }) => particle.startsWith('で'))
        .map(({ noun }) => ({ text: noun, role: 'modifier' }))
    : [];

/** Returns the nouns for where `frame` holds, such as ダーツ in `ダーツでは、AはBより上位だ`. */
export const listOccasionLinks = (frame: Frame): LinkWord[] =>
  listUnknownArguments(frame)
    .filter(({ particle }) => /^(?:では?|に)$/.test(particle))
    .map(({ noun }) => ({ text: noun, role: 'occasion' }));

/** Returns the verb that relates an individual to the focus of a cleft sentence: 見た in `Aが見たのは犬だ`. */
export function findCleftVerb(frame: Frame): string | undefined {
  const focus = findArgument(frame, 'complement');
  if (!focus) return undefined;
  const referents = listEntities(focus.nominal).flatMap((entity) => entity.referents);
  // In `Aが乗る車は赤だ`, the verb is about the car and not the colour.
  const denotesFocus = ({ head }: Entity): boolean =>
    !head ||
    GENERIC_NOUN.test(head.text) ||
    referents.some(({ categoryName }) => categoryName?.endsWith(head.text));
  // `犬はAが見たものだ` has its focus first.
  const isInverted = listEntities(focus.nominal).some(({ head }) => head?.text.startsWith('もの'));
  return (isInverted ? [focus] : listArguments(frame).filter(isMarked))
    .flatMap(({ nominal }) => listEntities(nominal))
    .find((entity) => entity.clauseVerb && denotesFocus(entity))?.clauseVerb;
}

/** Returns the links of a clause with no verb: コート in `AはコートがBより高い`, 予選 in `予選で1位だ`, and 好き. */
export const listVerblessLinks = (frame: Frame): LinkWord[] =>
  frame.verb === undefined
    ? listUnknownArguments(frame).flatMap(({ particle, role, noun }): LinkWord[] => {
        if (role === 'complement')
          return /好き|すき/.test(noun) ? [{ text: noun, role: 'verb' }] : [];
        if (particle === 'で') return [{ text: noun, role: 'modifier' }];
        return toBearerLinks(particle === 'が' ? noun : undefined);
      })
    : [];

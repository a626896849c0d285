// Words in Japanese a choice among several items, and its denial.
import { fillPlaceholder } from '../phrase-rules';
import type { Frames, PredicateOption, Style } from '../renderer/sentence-messages';
import { listAttributes } from './attributes';
import { getSeparator } from './noun-lists';
import { COUNTER } from './phrase-rules';
import { createSpeller } from './spelling';

/** Each particle's form when combined with も. For any other particle, も is appended. */
const PARTICLES_WITH_MO: Readonly<Partial<Record<string, string>>> = {
  を: 'も',
  が: 'も',
  では: 'でも',
  には: 'にも',
  へは: 'へも',
  とは: 'とも',
  からは: 'からも',
};

/** Each splits the text after a placeholder at its case particle. The most certain is first. */
const CASE_PARTICLES = [
  /^([^ぁ-ん ]*|さい|ばん目?)((?:から|[にでへと])は?|[をが])(.*)$/,
  /^(.*?)(を|には)(.*)$/,
  /^(.*?[^ぁ-ん ])([がにへ]|で(?!は))(.*)$/,
  /^(.*?)([がにへ])([^ぁ-ん].*)$/,
  /^(.*?)(では)(な.*)$/,
];

/** Returns the text before and after the placeholder, if `options` all have the same `key` phrase. */
function splitCommonPhrase(
  options: readonly PredicateOption[],
  key: 'is' | 'not',
): string[] | undefined {
  const phrase = options[0][key];
  return phrase.includes('{}') && options.every((option) => option[key] === phrase)
    ? phrase.split('{}')
    : undefined;
}

const joinNegations = (negations: readonly string[]): string =>
  negations.every((negation) => negation.endsWith('ではない'))
    ? `${negations.map((negation) => negation.replace(/ではない$/, 'でも')).join('、')}ない`
    : negations.join('し、');

export function createOptionFrames({
  level,
  categories,
  choose,
}: Style): Pick<Frames, 'listAny' | 'listNone'> {
  const spell = createSpeller(level);
  const attributes = listAttributes(categories);
  const isChild = level === 'child';
  const space = isChild ? ' ' : '';

  /** Returns `options` as alternatives followed by `ending`, such as のどちらか. */
  function joinAlternatives(options: readonly PredicateOption[], ending: string): string {
    const commonPhrase = splitCommonPhrase(options, 'is');
    const predicates = options.map(({ is, name }) => fillPlaceholder(is, name));
    if (!commonPhrase)
      return spell`${predicates.join('か、')}かの ${ending || (options.length > 2 ? spell`いずれか` : 'どちらか')}である`;
    const [before, after] = commonPhrase;
    const counter = COUNTER.exec(options[0].is)?.[0] ?? '';
    const names = options.map(({ name }) => name + counter);
    const rest = after.slice(counter.length);
    const canEnd = /^([をにへと]|が|で)/.test(rest);
    if (names.length > 2 && canEnd)
      return spell`${before}${names.join('、')}の ${ending || spell`いずれか`}${rest}`;
    const list = names.join(`か${getSeparator(names, level)}`);
    return ending && canEnd ? spell`${before}${list}の ${ending}${rest}` : before + list + rest;
  }

  return {
    listAny(options, isExclusive) {
      if (options.length > 2) return joinAlternatives(options, '');
      if (!isExclusive) return joinAlternatives(options, spell`少なくとも 一方`);
      return joinAlternatives(options, isChild ? '' : choose(['どちらか', '']));
    },
    // 犬か猫を飼っていない is ambiguous, so it is rendered as 犬も猫も飼っていない.
    listNone(options) {
      const [before, after = ''] = splitCommonPhrase(options, 'not') ?? [];
      const match = CASE_PARTICLES.map((pattern) => pattern.exec(after)).find(Boolean);
      if (!match) return joinNegations(options.map(({ not, name }) => fillPlaceholder(not, name)));
      const [, head, particle, rest] = match;
      // A noun that every option modifies is named once: 傘が赤でも青でもない.
      const attribute = attributes.find((name) => head.replace(/^の ?/, '') === name);
      if (attribute && before === '' && head !== attribute)
        return `${attribute}が${space}${options.map(({ name }) => `${name}でも`).join(space)}ない`;
      const ending = head + (PARTICLES_WITH_MO[particle] ?? `${particle}も`);
      const separator = getSeparator(
        options.map(({ name }) => name),
        level,
      );
      const list = options.map(({ name }) => name + ending).join(separator);
      return (
        before +
        list +
        (rest.trimStart().startsWith('な') && particle === 'では' ? '' : space) +
        rest.trimStart()
      );
    },
  };
}

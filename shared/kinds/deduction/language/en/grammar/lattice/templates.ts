// Finds the puzzle's own phrases in a clue, such as `slept {} nearer the stairs than`.
import { listDeclarations, WORDING_KEYS, type Declarations, type Id } from '../../../../model';
import { getLexicon } from '../../../lexicon';
import { sentences } from '../../sentences';
import { findOrderWords } from '../vocabulary/find-order-words';
import { createWordSet, PhraseTrie } from '../vocabulary/patterns';
import { listBaseForms, VERB_NEGATION } from '../vocabulary/verbs';
import { splitPhrase } from './split-words';
import type { Template, TemplateToken, Word } from './tokens';

const AUXILIARIES = createWordSet('is are was were has have had been does do did will');

const SKIPPED_KEYS = createWordSet('unit person thing rising falling links');

/** Makes “a” equal to “an”, which agrees with whatever fills the placeholder. */
const toKey = (text: string): string => (text === 'an' ? 'a' : text);

function createTemplate(id: Id, key: Template['key'], phrase: string): Template | undefined {
  const [before, after] = phrase
    .split(/\{[^{}]*\}/)
    .map((part) => splitPhrase(part).map(({ text }) => toKey(text)));
  const start = key === 'who' ? 0 : before.findIndex((text) => !AUXILIARIES.has(text));
  const prefix = start < 0 ? [] : before.slice(start);
  const suffix = after as readonly string[] | undefined;
  // The grammar reads a negation by itself.
  if (VERB_NEGATION.test(prefix[0]) || prefix.length + (suffix?.length ?? 0) === 0)
    return undefined;
  // An article says no more about a name than the grammar knows.
  if (prefix.join() === 'the' && suffix?.length === 0) return undefined;
  const [orderWord] = findOrderWords([...prefix, ...(suffix ?? [])]).map(({ text }) => text);
  return { id, key, prefix, suffix, hasVerb: start === 0 && key !== 'who', orderWord };
}

export class TemplateIndex {
  private readonly prefixes = new PhraseTrie<Template>();
  private readonly suffixes = new PhraseTrie<Template>();

  constructor(declarations: Declarations) {
    const worded = listDeclarations(declarations).filter(
      (declaration) =>
        'wording' in declaration &&
        Object.keys(declaration.wording ?? {}).some((key) => key !== 'links'),
    );
    if (worded.length === 0) return;
    const lexicon = getLexicon(declarations, sentences);
    for (const { id } of worded) {
      const isCategory = declarations.categories.some((category) => category.id === id);
      for (const key of WORDING_KEYS.filter((candidate) => !SKIPPED_KEYS.has(candidate))) {
        for (const phrase of lexicon.getPhrases(id, key)) {
          const isNamed = !isCategory && /^(is|not|who)$/.test(key);
          const template = createTemplate(
            id,
            key,
            isNamed ? phrase.replace(/\{\}/, lexicon.getName(id)) : phrase,
          );
          if (template) this.addTemplate(template);
        }
      }
    }
  }

  /** Returns a token for each prefix and suffix of a template in `words`. */
  findTokens(words: readonly Word[]): TemplateToken[] {
    const keys = words.map(({ text }) => toKey(text));
    const tokens: TemplateToken[] = [];
    for (const [index, { start }] of words.entries()) {
      const prefixes = listBaseForms(keys[index]).flatMap((form) =>
        this.prefixes.findMatches(keys.with(index, form), index),
      );
      const matches = [
        ...[...new Map(prefixes.map((match) => [match.value, match])).values()].map((match) => ({
          ...match,
          part: 'prefix' as const,
        })),
        ...this.suffixes
          .findMatches(keys, index)
          .map((match) => ({ ...match, part: 'suffix' as const })),
      ];
      for (const { value: template, endIndex, part } of matches)
        tokens.push({ type: 'template', start, end: words[endIndex - 1].end, template, part });
    }
    return tokens;
  }

  private addTemplate(template: Template): void {
    const { prefix, suffix = [], hasVerb } = template;
    const [verb, ...rest] = prefix;
    // A verb is indexed by its base forms, so that it matches in any tense.
    for (const form of prefix.length === 0 ? [] : hasVerb ? listBaseForms(verb) : [verb])
      this.prefixes.add([form, ...rest], template);
    if (suffix.length > 0) this.suffixes.add(suffix, template);
  }
}

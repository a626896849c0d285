// Finds the groups of known items that a story's sentences declare.
import { escapePattern } from '../../../../../text/escape-pattern';
import type { DraftList } from '../draft';
import { isSubsetOfCategory } from './categories';

const COUNT = String.raw`(?:[Tt]wo|[Tt]hree|[Ff]our|[Ff]ive|[Ss]ix|[Ss]even|[Ee]ight|[Nn]ine|[Tt]en|\d+)`;
const PLURAL = String.raw`(?:[a-z]{2,}s|men|women|children|people)`;
const LIST_SEPARATOR = / (?:and|or) |, |[、，・]/;

const JAPANESE_GROUP = String.raw`(?<name>男の子|女の子|[\p{sc=Han}\p{sc=Katakana}ー]{1,6})`;
const JAPANESE_COUNT = String.raw`\p{Nd}+[人名]`;

/** Returns the patterns that name all the members of a group, and those that may name only some. */
function createGroupPatterns(list: string): { definite: RegExp[]; indefinite: RegExp[] } {
  const compile = (source: string): RegExp => new RegExp(source, 'gu');
  const name = `(?<name>${PLURAL})`;
  return {
    definite: [
      String.raw`\b[Tt]he (?:${COUNT} )?${name} (?:are|were) ${list}(?=[.;]|,? (?:and|while) the)`,
      String.raw`\b${COUNT} ${name}(?: ?[(—–]|[:,]) ?${list}`,
      String.raw`${list} (?:are|were) the (?:${COUNT} )?${name}(?=[.;,]| and)`,
      `${JAPANESE_GROUP}(?:の?${JAPANESE_COUNT})?[（(]${list}[)）]`,
      `${JAPANESE_GROUP}は、?${list}(?=の${JAPANESE_COUNT}|だけ)`,
    ].map(compile),
    indefinite: [
      String.raw`${list} (?:are|were) ${name}(?=[.;,]| and)`,
      `${JAPANESE_GROUP}は、?${list}(?=[で、。だ])`,
      `${list}(?:の${JAPANESE_COUNT})?[はが]、?${JAPANESE_GROUP}(?=[で、。だ])`,
    ].map(compile),
  };
}

/** Returns the groups of `category` whose members `story` lists in full. */
export function findStoryGroups(story: string, category: DraftList): DraftList[] {
  // Compiling the patterns takes longer than the rest of the split.
  if (!category.items.some((name) => story.includes(name))) return [];
  // An item that repeats, or holds a separator, would make the patterns backtrack.
  const item = [...new Set(category.items)]
    .filter((name) => !LIST_SEPARATOR.test(name))
    .toSorted((a, b) => b.length - a.length)
    .map(escapePattern)
    .join('|');
  if (item === '') return [];
  const member = String.raw`(?<![A-Za-z])(?:${item})(?![A-Za-z])(?:さん|くん|ちゃん)?`;
  const { definite, indefinite } = createGroupPatterns(
    `(?<list>${member}(?:(?:,? and |, |[、，・と])${member}){0,29})`,
  );
  const findGroups = (patterns: readonly RegExp[]): DraftList[] =>
    patterns
      .flatMap((pattern) => [...story.matchAll(pattern)])
      .map(({ groups = {} }) => ({
        name: groups.name,
        items: groups.list.match(new RegExp(item, 'gu')) ?? [],
      }))
      .filter((group) => isSubsetOfCategory(group, [category]));
  const definiteGroups = findGroups(definite);
  const otherGroups = findGroups(indefinite).filter(({ name }) =>
    definiteGroups.every((group) => group.name !== name),
  );
  const allGroups = [...definiteGroups, ...otherGroups];
  // “Ana and Bo are girls” leaves the others open, unless the story accounts for them too.
  const members = allGroups.flatMap(({ items }) => items);
  const isPartition =
    members.length === category.items.length && new Set(members).size === members.length;
  return isPartition ? allGroups : definiteGroups;
}

import { groupBy } from '../../../../core/lists';
import { stripReadings } from '../../../../text/furigana';
import type { Id } from '../../model';
import { getReferences } from '../../references';
import type { ShortFrames } from '../explanation/short-frames';
import type { SentenceRenderer } from '../renderer/sentence-renderer';
import { removeCopula, toAttributive } from './inflection';
import { areColors } from './phrase-rules';
import { hasCopula } from './writer/clause';
import { describeKeyTopic } from './writer/key-topic';
import { describeOwner } from './writer/links';
import { RouteWriter } from './writer/route-writer';
import { createWritingTools } from './writer/writing-tools';

const CHARACTERS_PER_WORD = 2.5;

/** The most clues that are named for the rest of the grid. More would be most of the puzzle's. */
const MAX_REST_CLUES = 2;

export function createShortFrames(renderer: SentenceRenderer): ShortFrames {
  const { lexicon } = renderer;
  const tools = createWritingTools(renderer, true);
  const { builder, style, joiner } = tools;
  const { spell, isChild } = builder;
  const routeWriter = new RouteWriter(tools);
  const finish = (text: string): string => style.finishSentence(text);
  const writeRow = ([name, ...items]: readonly Id[]): string => {
    // The continuative form tells events in order, and an arrival precedes what is done there.
    const predicates = items
      .toSorted((a, b) => Number(builder.isOrdered(b)) - Number(builder.isOrdered(a)))
      .map((item) => lexicon.describePhrase(item, 'is'))
      .sort((a, b) => Number(hasCopula(b)) - Number(hasCopula(a)))
      .map((predicate, index) => (index < items.length - 1 ? style.connect(predicate) : predicate));
    return finish(`${lexicon.describeIndividual(name)}は ${predicates.join('、')}`);
  };
  const announce = (focus: string): string =>
    finish(spell`${isChild ? 'だいじなのは' : '決め手は'}、${focus}である`);
  const joinWords = (words: readonly string[]): string =>
    words.join(words.length > 2 && !isChild ? '、' : spell`と `);
  const describeItems = ([name, ...items]: readonly Id[]): string =>
    items
      .map((item) => {
        // A number, a colour, or a name that another category has too, needs the noun that it modifies.
        const { shape, hasDistinctItems, itemNames } = lexicon.getContext(
          lexicon.getCategory(item).id,
        );
        return shape === 'label' && hasDistinctItems && !areColors(itemNames)
          ? builder.getLabel(name, item)
          : lexicon.describeItem(item);
      })
      .join('・');
  return {
    countWords: (text) => stripReadings(text).replaceAll(' ', '').length / CHARACTERS_PER_WORD,
    key(key) {
      if (key.type === 'trial') {
        const hypothesis = joiner.subordinate([key.hypothesis]);
        return style.isFormal
          ? `${announce(`${hypothesis}と仮定してみること`)}${finish('たどっていくと矛盾が生じるので、この仮定は成り立たない')}`
          : announce(spell`${hypothesis}と 考えて みる こと`) +
              finish(spell`たどって いくと 手がかりに 合わなく なり、まちがいだと わかる`);
      }
      if (key.type === 'testimony')
        return announce(
          spell`${lexicon.describeIndividual(key.speaker)}の ${isChild ? '話' : '発言'}`,
        );
      if (key.type === 'clues')
        return announce(
          `手がかり${joinWords(key.clues)}${key.clues.length > 1 ? 'を組み合わせること' : ''}`,
        );
      if (key.type === 'chain')
        return announce(spell`${lexicon.getName(key.scale)}を くらべる こと`);
      const { items, option } = key;
      // The next sentence starts with a list of `items`, which is too long to have twice.
      return announce(
        items.length > 1
          ? spell`${lexicon.getCategory(option).name}の ${builder.selectByLevel('候補が重なる', 'こうほが かさなる')} ${builder.countIndividuals(items.length)}を 見つける こと`
          : describeKeyTopic(items[0], option, builder),
      );
    },
    route: (findings, isOpening) => routeWriter.writeRoute(findings, isOpening),
    rest(clues) {
      if (clues.length > MAX_REST_CLUES)
        return isChild
          ? 'あとは、ほかの 手がかりも じゅんに 見て いけば わかるよ。'
          : finish('あとは、手がかりを順に見直していけば、表が完成する');
      const source = clues.length > 0 ? `手がかり${joinWords(clues)}` : '';
      if (isChild)
        return `あとは、${source && `${source}を 見ながら、`}のこった ものを あてはめれば いいね。`;
      return finish(`あとは、${source && `${source}をもとに`}残りをあてはめれば、表が完成する`);
    },
    gap({ stepCount, guessCount, hypotheses, isLast }) {
      if (isLast && guessCount === 0 && hypotheses.length > 0 && !isChild) {
        const trials =
          hypotheses.length > 1
            ? `同じような場合分けが、あと${hypotheses.length}回必要である`
            : `さらに、${joiner.subordinate(hypotheses)}と考えても、つじつまが合わなくなる`;
        return finish(trials) + finish('そうして候補をしぼっていけば、表が完成する');
      }
      const guesses = guessCount > 0 ? spell`（場合分け ${`${guessCount}`}回を ふくむ）` : '';
      const steps = `${stepCount}ステップ${guesses}`;
      if (isChild)
        return isLast ? `あとは ${steps}で とけるよ。` : `ここから ${steps} すすめるよ。`;
      return finish(
        isLast
          ? `ここから${steps}進めると、表が完成する`
          : `ここから${steps}進めると、いちばんの難所に着く`,
      );
    },
    answer(rows) {
      if (isChild) return `答えを まとめるよ。${rows.map(writeRow).join('')}`;
      const groups = [...groupBy(rows, describeItems)];
      // Hiragana would run into が.
      const isQuoted = groups.some(([items]) => /^[ぁ-ん]/.test(items));
      const entries = groups.map(
        ([items, group]) =>
          spell`${group.map(([name]) => describeOwner(name, lexicon)).join(spell`と `)}が ${isQuoted ? `「${items}」` : items}`,
      );
      return finish(`答えは、${entries.join('、')}である`);
    },
    // Labels such as 無実・本当 are hard to read, so facts that are grouped by item stay sentences.
    proseAnswer(rows) {
      const facts = rows.flat();
      const entries = facts.map(({ statement }) => {
        const [item, ...names] = getReferences(statement).toSorted(
          (a, b) => Number(lexicon.isName(a)) - Number(lexicon.isName(b)),
        );
        const predicate = lexicon.describePhrase(item, 'is');
        const topic =
          hasCopula(predicate) && !predicate.includes('が')
            ? removeCopula(predicate)
            : spell`${toAttributive(predicate)} ${lexicon.noun.singular}`;
        const holders = joinWords(names.map((name) => lexicon.describeIndividual(name)));
        return {
          hasList: names.length > 1,
          text: spell`${topic}は ${/^[ぁ-ん]/.test(holders) && !isChild ? '、' : ''}${holders}${names.length > 1 ? '' : 'だけ'}である`,
        };
      });
      if (facts.length > rows.length || !entries.some(({ hasList }) => hasList)) return undefined;
      const texts = entries.map(({ text }) => text);
      return isChild
        ? `答えを まとめるよ。${texts.map(finish).join('')}`
        : finish(`まとめると、${texts.join('、').replaceAll('である、', 'で、')}`);
    },
  };
}

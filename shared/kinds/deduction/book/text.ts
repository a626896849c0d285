import type { KindBookText } from '../../book-contract';
import type { DeductionPuzzle } from '../model';
import { isOneToOne } from '../multiplicity';
import { hasTestimony } from '../testimony';

type Text = KindBookText<DeductionPuzzle>;

const hasSharedItems = ({ categories }: DeductionPuzzle): boolean => !categories.every(isOneToOne);

const isGridSize = (size: string): boolean => size.includes('×');

const EN_EXAMPLE = `intro: Ada, Ben and Cleo each have a different pet, and each drinks something different at breakfast.
category Name: Ada, Ben, Cleo
category Pet: cat, dog, rabbit (is "has the {}", who "the owner of the {}")
category Drink: coffee, juice, tea (is "drinks {}", who "the {} drinker")
clue "Ben has the rabbit."
  Ben is rabbit
clue "Ada does not have the cat."
  Ada is not cat
clue "The owner of the dog drinks tea."
  dog is tea
clue "Cleo does not drink juice."
  Cleo is not juice`;

export const en: Text = {
  name: 'Logic Puzzles',
  getSizeTitle: (size) => (isGridSize(size) ? 'Logic Puzzles' : 'Liar Puzzles'),
  describeSize: (size) =>
    isGridSize(size) ? size.replace('×', ' categories of ') : `${size} speakers`,
  describeRules: (puzzles) => [
    'Each puzzle tells a story and gives some clues. Work out what goes with whom. Everyone has one item from each category and, unless the story says otherwise, no two have the same. The clues are all you need, and there is exactly one solution.',
    'Keep track in the table. Put ○ where two items go together, and × where they do not. Once a cell has a ○, cross out the rest of its row and column in that grid. When one cell is left in a row or a column, it must be the ○.',
    ...(puzzles.some(hasSharedItems)
      ? [
          'Some stories let people share an item. One that is marked ×2 belongs to exactly two of them, and some are open to any number. The column of such an item may have several ○s.',
        ]
      : []),
    ...(puzzles.some(hasTestimony)
      ? [
          'Where the clues are spoken, what an honest speaker says is true, and what a liar says is false.',
        ]
      : []),
  ],
  getExample: () => EN_EXAMPLE,
};

const JA_EXAMPLE = `intro: あおい、けんた、さくらの3人は、それぞれちがうペットを飼っていて、朝に飲むものもちがいます。
category 名前: あおい, けんた, さくら
category ペット: 犬, 猫, うさぎ (is "{}を飼っている", who "{}の飼い主")
category 飲み物: 牛乳, 紅茶, 麦茶 (is "{}を飲む", who "{}を飲む人")
clue "けんたはうさぎを飼っている。"
  けんた is うさぎ
clue "あおいは犬を飼っていない。"
  あおい is not 犬
clue "猫の飼い主は麦茶を飲む。"
  猫 is 麦茶
clue "さくらは紅茶を飲まない。"
  さくら is not 紅茶`;

export const ja: Text = {
  name: '推理パズル',
  getSizeTitle: (size) => (isGridSize(size) ? '推理パズル' : 'うそつきパズル'),
  describeSize: (size) =>
    isGridSize(size) ? `${size.replace('×', '種類×')}項目` : `${size}人の証言`,
  describeRules: (puzzles) => [
    'お話と手がかりを読んで、だれが何に当てはまるかを考えます。どの人にも、種類ごとに項目が一つずつ当てはまり、ことわりがなければ、同じ項目の人はいません。手がかりだけで、答えは一つに決まります。',
    'わかったことは表に書きこみます。同じ人のものには○、ちがう人のものには×をつけます。○をつけたら、その枠の同じ行と列の残りは×です。行や列に空きが一つだけ残ったら、そこが○です。',
    ...(puzzles.some(hasSharedItems)
      ? [
          '同じ項目に何人かが当てはまる問題もあります。「×2」とある項目はちょうど2人のもので、人数の決まっていない項目もあります。その列には、○がいくつか入ることがあります。',
        ]
      : []),
    ...(puzzles.some(hasTestimony)
      ? ['証言の問題では、正直者の言うことは本当で、うそつきの言うことは本当ではありません。']
      : []),
  ],
  getExample: () => JA_EXAMPLE,
};

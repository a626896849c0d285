// Pasted puzzles with repeated items, attributes or liars.
import { expect, test } from 'vitest';
import { unwrap } from '../../../../core/result';
import { finish } from '../../../../core/task';
import { solveDeduction } from '../../check';
import { readProse } from './read-prose';
import { splitProse } from './split-prose';

function describeCategory({ name, items, isAttribute }) {
  const names = items.map((item) => item.name + (item.count ? `×${item.count}` : ''));
  return `${name}: ${isAttribute ? 'any of ' : ''}${names.join(', ')}`;
}

test.each([
  [
    'a deed whose object is a pronoun',
    `Each made a statement, but exactly one of them lied. Who took the cookies?

Amy said, "I didn't take them."
Ben said, "Carl took them."
Carl said, "Ben is not telling the truth."
Dee said, "It was Amy or Ben."`,
    'Verdict: guilty, innocent×3; Role: any of honest, liar',
    'unique',
  ],
  [
    'a Japanese deed with no object',
    `4人は次のように発言しているが、うそをついているのは1人だけである。窓を割ったのは誰か。

A「Bが割った。」
B「割ったのはDだ。」
C「私ではありません。」
D「Bはうそをついている。」`,
    '真相: 犯人, 無実×3; 役: any of 正直者, うそつき',
    'unique',
  ],
  [
    'a Japanese deed whose object only the story names',
    `A〜Dの4人のうち1人がガラスを割った。次の発言のうち、1人だけがうそをついている。割ったのはだれか。

A「私は割っていない。」
B「割ったのはCかDだ。」
C「Bはうそをついている。」
D「私でもAでもない。」`,
    '真相: 犯人, 無実×3; 役: any of 正直者, うそつき',
    'multiple',
  ],
  [
    'a Japanese story that allows ties, and is about sales',
    `3人が品物を売り、点数をもらった。同点の人がいてもよい。

名前：あき、いく、うた
品物：パン、チーズ、りんご
点数：1点、2点、3点、4点、5点

1. あきはいくより4点高い。
2. いくとうたは同点だった。
3. あきはパンを売った。
4. いくはチーズを売っていない。`,
    '品物: パン, チーズ, りんご; 点数: any of 1点, 2点, 3点, 4点, 5点',
    'unique',
  ],
  [
    'a culprit and one liar',
    `The broken window

Ana, Bo, Cy and Di were playing ball, and one of them broke a window. Exactly one of them is lying.

Ana: “Bo or Cy did it.”
Bo: “I didn't break the window.”
Cy: “It was Di.”
Di: “Cy is lying.”

Who broke the window?`,
    'Verdict: guilty, innocent×3; Role: any of honest, liar',
    'unique',
  ],
  [
    'knights and knaves in one paragraph',
    `On an island, knights always tell the truth and knaves always lie. You meet two inhabitants, Zoey and Mel. Zoey says, "Mel is a knave." Mel says, "Neither Zoey nor I are knaves." Who is a knight and who is a knave?`,
    'Role: any of knight, knave',
    'unique',
  ],
  [
    'speakers who are letters',
    `Three suspects were questioned about a theft. Only one of the three told the truth.

A: I am innocent.
B: A is guilty.
C: I am not guilty.

Who is the thief?`,
    'Verdict: guilty, innocent×2; Role: any of honest, liar',
    'unique',
  ],
  [
    'a spy',
    `There are three people, Alex, Brook and Cody. One is a knight, one is a knave and one is a spy. The knight always tells the truth, the knave always lies, and the spy can either lie or tell the truth.

1. Alex says: "Cody is a knave."
2. Brook says: "Alex is a knight."
3. Cody says: "I am the spy."

Who is who?`,
    'Role: knight, knave, spy',
    'unique',
  ],
  [
    'a culprit in Japanese',
    `A、B、C、Dの4人のうち、1人が窓を割りました。4人のうち1人だけがうそをついています。

A「BかCが窓を割った。」
B「私は窓を割っていない。」
C「Dが窓を割った。」
D「Cはうそをついている。」

窓を割ったのはだれでしょう？`,
    '真相: 犯人, 無実×3; 役: any of 正直者, うそつき',
    'unique',
  ],
  [
    'a village in Japanese',
    `ある村には、いつも本当のことを言う正直者と、いつもうそをつくうそつきがいます。太郎、次郎、花子の3人が次のように言いました。
太郎：次郎はうそつきです。
次郎：太郎と花子は同じ種類です。
花子：私たちは全員うそつきです。
正直者はだれですか。`,
    '役: any of 正直者, うそつき',
    'multiple',
  ],
  [
    'teams that only the story names',
    `Four friends split into two teams of two, red and blue. Each has a different pet.

Name: Ana, Bo, Cy, Di
Pet: cat, dog, fish, newt

1. Ana and Bo are on different teams.
2. Cy is on the red team.
3. Bo is the cat owner's teammate.
4. Ana has the dog and plays for the red team.
5. Bo doesn't have the fish.`,
    'Pet: cat, dog, fish, newt; Team: red×2, blue×2',
    'unique',
  ],
  [
    'a short list of teams',
    `Four friends play a game, two on each team.

Name: Ana, Bo, Cy, Di
Team: red, blue

1. Ana and Bo are on the same team.
2. Cy is on the red team.`,
    'Team: red×2, blue×2',
    'unique',
  ],
  [
    'counts in a list, and an attribute',
    `Three pupils took a quiz. They may have the same score.

Name: Ana, Bo, Cy
Team: red (2), blue (1)
Score: 1 to 5

1. Ana scored 4 more than Bo.
2. Cy and Bo have the same score.
3. Bo is on the blue team.`,
    'Team: red×2, blue; Score: any of 1, 2, 3, 4, 5',
    'unique',
  ],
  [
    'teams in Japanese',
    `4人は、赤組と白組に2人ずつ分かれました。

名前：アキ、カイ、サラ、タオ
ペット：犬、猫、鳥、亀

1. アキとカイは同じ組です。
2. サラは白組です。`,
    'ペット: 犬, 猫, 鳥, 亀; 組: 赤組×2, 白組×2',
    'multiple',
  ],
  [
    'speakers who are all believed',
    `Three friends each have a pet. Everyone tells the truth.

Name: Ana, Bo, Cy
Pet: cat, dog, fish

Ana: "I have the cat."
Bo: "I don't have the dog."`,
    'Pet: cat, dog, fish',
    'unique',
  ],
])('a puzzle with %s is read whole', (_, text, expectedCategories, expectedVerdict) => {
  const { puzzle, clues } = unwrap(finish(readProse(unwrap(splitProse(text)))));
  expect(puzzle.categories.slice(1).map(describeCategory).join('; ')).toBe(expectedCategories);
  expect(clues.filter(({ status }) => status !== 'read')).toEqual([]);
  expect(finish(solveDeduction(puzzle)).verdict).toBe(expectedVerdict);
});

test.each([
  ['each individual speaks once', 'Cy: “Ana did it.”', 'read'],
  ['one individual is silent', '', 'unread'],
  ['one individual speaks twice', 'Bo: “Ana did it.”', 'unread'],
])('a count of true statements, where %s', (_, lastTestimony, status) => {
  const text = `Ana, Bo and Cy were playing ball. Only one of these statements is true.

Ana: “Bo did it.”
Bo: “I didn't break the window.”
${lastTestimony}

Who broke the window?`;
  expect(unwrap(finish(readProse(unwrap(splitProse(text))))).clues[0].status).toBe(status);
});

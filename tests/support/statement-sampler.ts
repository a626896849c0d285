import { range, sum } from '#shared/core/lists';
import { enumeratePermutations } from './permutations';

const RELATIONS = {
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '=': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '>=': (a, b) => a >= b,
  '>': (a, b) => a > b,
};

const isSharedItem = ({ isAttribute, counts }, itemIndex) => isAttribute || counts?.[itemIndex] > 1;

/**
 * Returns a sampler of statements of every form. Each is a text and a predicate that evaluates it
 * in a state. It shares no code with the parser or the solver.
 */
export function createStatementSampler(random, size, categories, isWide) {
  const pickOption = (options) => options[random(options.length)];
  const allIndividuals = range(size);
  const orderedCategories = categories.filter(({ values }) => values);
  const sampleRelation = () => pickOption(Object.entries(RELATIONS));

  const createItem = (categoryIndex, itemIndex) => ({
    text: `${categories[categoryIndex].name}.${categories[categoryIndex].items[itemIndex]}`,
    isShared: isSharedItem(categories[categoryIndex], itemIndex),
    getMembers: (state) =>
      allIndividuals.filter((individual) => state.items[categoryIndex][individual] === itemIndex),
  });
  const sampleItem = () => {
    const categoryIndex = random(categories.length);
    return createItem(categoryIndex, random(categories[categoryIndex].items.length));
  };
  const sampleIndividual = () => {
    const item = sampleItem();
    return item.isShared ? sampleIndividual() : item;
  };
  const createUnion = (parts) => ({
    text: `{${parts.map(({ text }) => text).join(', ')}}`,
    getMembers: (state) => [...new Set(parts.flatMap((part) => part.getMembers(state)))],
  });
  const sampleLongList = () => {
    const categoryIndex = random(categories.length);
    const { items } = categories[categoryIndex];
    const itemIndices = range(items.length).filter((index) => index === 0 || random(4) > 0);
    return createUnion(itemIndices.map((itemIndex) => createItem(categoryIndex, itemIndex)));
  };
  const sampleSet = (depth = 2) =>
    pickOption([
      ...(size > 4 ? [sampleLongList, sampleLongList] : []),
      sampleItem,
      sampleItem,
      () => ({
        text: 'team',
        getMembers: createUnion([createItem(0, 0), createItem(1, 1)]).getMembers,
      }),
      () => (random(2) ? sampleItem() : { text: 'everyone', getMembers: () => allIndividuals }),
      () =>
        depth ? createUnion(range(1 + random(2)).map(() => sampleSet(depth - 1))) : sampleItem(),
      () => {
        const baseSet = depth ? sampleSet(depth - 1) : sampleItem();
        const excludedSet = sampleSet(0);
        return {
          text: `${baseSet.text} except {${excludedSet.text}}`,
          getMembers: (state) =>
            baseSet
              .getMembers(state)
              .filter((individual) => !excludedSet.getMembers(state).includes(individual)),
        };
      },
    ])();

  const getValues = (state, category, members) =>
    members
      .getMembers(state)
      .map((individual) => category.values[state.items[categories.indexOf(category)][individual]]);
  const isTrueOfAllPairs = (leftValues, rightValues, compare) =>
    leftValues.every((a) => rightValues.every((b) => compare(a, b)));
  const areAllDifferent = (state, items) =>
    createUnion(items).getMembers(state).length ===
    sum(items.map((item) => item.getMembers(state).length));

  const sampleMembership = () => {
    const subject = sampleSet();
    const negated = random(2) === 1;
    const target = random(3)
      ? sampleSet()
      : {
          text: 'keen',
          getMembers: (state) => allIndividuals.filter((individual) => state.keen[individual]),
        };
    return {
      text: `${subject.text} is ${negated ? 'not ' : ''}${target.text}`,
      getOutcomes: (state) =>
        subject
          .getMembers(state)
          .map((individual) => target.getMembers(state).includes(individual) !== negated),
    };
  };

  const atomSamplers = [
    () => {
      const { text, getOutcomes } = sampleMembership();
      return [text, (state) => getOutcomes(state).every(Boolean)];
    },
    () => {
      const { text, getOutcomes } = sampleMembership();
      const [operator, compare] = sampleRelation();
      const constant = random(size);
      return [
        `count(${text}) ${operator} ${constant}`,
        (state) => compare(getOutcomes(state).filter(Boolean).length, constant),
      ];
    },
    () => {
      const items = range(2 + random(2)).map(sampleItem);
      return [`different ${createUnion(items).text}`, (state) => areAllDifferent(state, items)];
    },
    () => {
      const length = isWide ? 2 + random(2) : 2;
      const individuals = range(length).map(sampleIndividual);
      const targets = range(length).map(sampleItem);
      const sides = isWide && random(2) ? [targets, individuals] : [individuals, targets];
      return [
        sides.map((side) => createUnion(side).text).join(' are '),
        (state) =>
          areAllDifferent(state, individuals) &&
          enumeratePermutations(targets).some((permutation) =>
            permutation.every((target, index) =>
              target.getMembers(state).includes(individuals[index].getMembers(state)[0]),
            ),
          ),
      ];
    },
    () => {
      const leftSet = sampleSet(1);
      const operator = pickOption(['<', '>']);
      const rightSet = sampleSet(1);
      const getRanks = (state, members) =>
        members.getMembers(state).map((individual) => state.height[individual]);
      return [
        `height(${leftSet.text}) ${operator} height(${rightSet.text})`,
        (state) =>
          isTrueOfAllPairs(
            getRanks(state, leftSet),
            getRanks(state, rightSet),
            RELATIONS[operator],
          ),
      ];
    },
    () => {
      const category = pickOption(orderedCategories);
      const leftSet = sampleSet(1);
      const [operator, compare] = sampleRelation();
      const rightSet = sampleSet(1);
      const constant = random(5) - 2;
      const shiftValue = (value) =>
        category.circular ? ((value - 1 + constant + size) % size) + 1 : value + constant;
      return [
        `${category.name}(${leftSet.text}) ${operator} ${category.name}(${rightSet.text}) ${constant < 0 ? '-' : '+'} ${Math.abs(constant)}`,
        (state) =>
          isTrueOfAllPairs(
            getValues(state, category, leftSet),
            getValues(state, category, rightSet).map(shiftValue),
            compare,
          ),
      ];
    },
    () => {
      const terms = range(1 + random(Math.max(3, size - 1))).map(() => [
        random(5) - 2,
        pickOption(orderedCategories),
        sampleIndividual(),
      ]);
      const [operator, compare] = sampleRelation();
      const constant = random(9) - 2;
      return [
        `${terms.map(([factor, category, item]) => `${factor} * ${category.name}(${item.text})`).join(' + ')} ${operator} ${constant}`,
        (state) =>
          compare(
            sum(
              terms.map(([factor, category, item]) => factor * getValues(state, category, item)[0]),
            ),
            constant,
          ),
      ];
    },
    () => {
      const category = pickOption(orderedCategories);
      const firstItem = sampleItem();
      const secondItem = sampleItem();
      const [operator, compare] = sampleRelation();
      const constant = random(4);
      const isAtDistance = (firstValue, secondValue) => {
        const difference = Math.abs(firstValue - secondValue);
        return compare(
          category.circular ? Math.min(difference, size - difference) : difference,
          constant,
        );
      };
      const isSatisfied = (state) =>
        isTrueOfAllPairs(
          getValues(state, category, firstItem),
          getValues(state, category, secondItem),
          isAtDistance,
        );
      return [
        `distance(${category.name}, ${firstItem.text}, ${secondItem.text}) ${operator} ${constant}`,
        isSatisfied,
      ];
    },
    () => {
      const category = pickOption(orderedCategories);
      const items = range(3).map(sampleIndividual);
      const isSatisfied = (state) => {
        const [firstValue, middleValue, lastValue] = items.map(
          (item) => getValues(state, category, item)[0],
        );
        return (
          (firstValue < middleValue && middleValue < lastValue) ||
          (lastValue < middleValue && middleValue < firstValue)
        );
      };
      return [
        `between(${category.name}, ${items.map(({ text }) => text).join(', ')})`,
        isSatisfied,
      ];
    },
  ];

  if (isWide)
    atomSamplers.push(() => {
      const categoryIndex = random(categories.length);
      const items = range(2).map(sampleItem);
      const getItems = (state, item) =>
        item.getMembers(state).map((individual) => state.items[categoryIndex][individual]);
      return [
        `same(${categories[categoryIndex].name}, ${items.map(({ text }) => text).join(', ')})`,
        (state) =>
          isTrueOfAllPairs(getItems(state, items[0]), getItems(state, items[1]), RELATIONS['=']),
      ];
    });

  return function sampleStatement(depth) {
    if (depth === 0 || random(5) < 2) return pickOption(atomSamplers)();
    const [[firstText, isFirstTrue], [secondText, isSecondTrue], [thirdText, isThirdTrue]] = range(
      3,
    ).map(() => sampleStatement(depth - 1));
    const [quantifier, operator] = pickOption([
      ['exactly', '='],
      ['at least', '>='],
      ['at most', '<='],
    ]);
    const constant = random(4);
    return pickOption([
      [`not (${firstText})`, (state) => !isFirstTrue(state)],
      [`(${firstText}) and (${secondText})`, (state) => isFirstTrue(state) && isSecondTrue(state)],
      [
        `(${firstText}) or not (${secondText}) and (${thirdText})`,
        (state) => isFirstTrue(state) || (!isSecondTrue(state) && isThirdTrue(state)),
      ],
      [
        `(${firstText}) iff (${secondText}) or (${thirdText})`,
        (state) => isFirstTrue(state) === (isSecondTrue(state) || isThirdTrue(state)),
      ],
      [
        `if (${firstText}) then (${secondText}) iff (${thirdText})`,
        (state) => !isFirstTrue(state) || isSecondTrue(state) === isThirdTrue(state),
      ],
      [
        `either (${firstText}) and (${secondText}) or (${thirdText})`,
        (state) => (isFirstTrue(state) && isSecondTrue(state)) !== isThirdTrue(state),
      ],
      [
        `${quantifier} ${constant} of (${firstText}; ${secondText}; ${thirdText})`,
        (state) =>
          RELATIONS[operator](
            isFirstTrue(state) + isSecondTrue(state) + isThirdTrue(state),
            constant,
          ),
      ],
    ]);
  };
}

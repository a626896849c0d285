import { pickRandom, toShuffled, type Random } from '../../../core/random';
import {
  createItemSet,
  createUnion,
  type Assignment,
  type DeductionPuzzle,
  type Id,
  type Membership,
  type Statement,
} from '../model';
import { listAssignmentLiterals } from '../reasoning/assignment-literals';
import { compileStatements } from '../reasoning/compile';
import { FormulaEvaluator } from '../reasoning/formula-evaluator';
import { LiteralIndex } from '../reasoning/literal-index';
import { MarkTrail } from '../reasoning/mark-trail';
import {
  createRoleMembership,
  createTestimony,
  type RoleCondition,
  type Roles,
} from '../testimony';

/** Returns a statement about `speaker` and `others`, who are in random order. */
type ContentSampler = (speaker: Id, others: readonly Id[]) => Statement;

const listInOrder = (ids: readonly Id[]): Membership['subject'] =>
  createUnion(ids.toSorted((a, b) => a - b).map(createItemSet));

/** Samples what the individuals of `template` may say, given their roles in `solution`. */
export class TestimonySampler {
  private readonly names: readonly Id[];
  private readonly literalIndex: LiteralIndex;
  private readonly evaluator: FormulaEvaluator;
  /** A sampler that is listed twice has twice the probability. */
  private readonly samplers: readonly ContentSampler[];

  /** @param template Its `sought` item, if it has one, is that of the culprit. */
  constructor(
    template: DeductionPuzzle,
    private readonly roles: Roles,
    solution: Assignment,
    private readonly random: Random,
  ) {
    const { categories, sought, readingLevel = 'adult' } = template;
    this.names = categories[0].items.map(({ id }) => id);
    this.literalIndex = new LiteralIndex(template);
    const trail = new MarkTrail(this.literalIndex);
    trail.assume(listAssignmentLiterals(solution, this.literalIndex));
    this.evaluator = new FormulaEvaluator(trail);
    const [simple, compound, advanced] =
      sought === undefined ? this.listRoleSamplers() : this.listCulpritSamplers(sought);
    // A statement about the culprit's own honesty takes an argument that only an adult would follow.
    const usesAdvanced = sought === undefined ? readingLevel !== 'child' : readingLevel === 'adult';
    this.samplers = [...simple, ...compound, ...(usesAdvanced ? advanced : [])];
  }

  /** Returns a testimony of `speaker` that holds in the solution. */
  sampleTestimony(speaker: Id): Statement {
    const others = this.names.filter((name) => name !== speaker);
    return this.sampleTruth(() => {
      const content = pickRandom(this.samplers, this.random)(
        speaker,
        toShuffled(others, this.random),
      );
      return createTestimony({ speaker, content }, this.roles);
    });
  }

  /** Returns a true statement of someone's role, from which the simplest rules can start. */
  sampleFact(): Statement {
    return this.sampleTruth(() =>
      createRoleMembership(pickRandom(this.names, this.random), this.pickRole()),
    );
  }

  private sampleTruth(sample: () => Statement): Statement {
    let statement = sample();
    while (this.evaluator.isFalse(compileStatements([statement], this.literalIndex).formula))
      statement = sample();
    return statement;
  }

  private pickRole(): RoleCondition {
    return this.random(2) === 0 ? this.roles.truthful : this.roles.lying;
  }

  private listCulpritSamplers(culprit: Id): ContentSampler[][] {
    const accuse = (suspects: readonly Id[], negated = false): Statement => ({
      type: 'is',
      subject: createItemSet(culprit),
      negated,
      target: listInOrder(suspects),
    });
    const clear = (suspects: readonly Id[]): Statement => ({
      type: 'is',
      subject: listInOrder(suspects),
      negated: true,
      target: createItemSet(culprit),
    });
    return [
      [
        (speaker) => clear([speaker]),
        (_, [other]) =>
          createRoleMembership(other, { target: createItemSet(culprit), negated: false }),
        (_, [other]) => clear([other]),
        (_, [other]) => createRoleMembership(other, this.pickRole()),
        (_, [other]) => createRoleMembership(other, this.roles.lying),
      ],
      [(_, others) => accuse(others.slice(0, 2)), (speaker, [other]) => clear([speaker, other])],
      [() => createRoleMembership(culprit, this.pickRole())],
    ];
  }

  private listRoleSamplers(): ContentSampler[][] {
    const { random } = this;
    const describe = (subject: Membership['subject']): Membership => ({
      type: 'is',
      subject,
      ...this.pickRole(),
    });
    const pickPair = (speaker: Id, others: readonly Id[]): Id[] =>
      toShuffled([speaker, ...others.slice(0, 2)], random)
        .slice(0, 2)
        .sort((a, b) => a - b);
    const compare: ContentSampler = (speaker, others) => {
      const part: Statement = {
        type: 'same',
        category: this.roles.id,
        items: pickPair(speaker, others),
      };
      return random(2) === 0 ? part : { type: 'not', part };
    };
    return [
      [
        (_, [other]) => describe(createItemSet(other)),
        (_, [other]) => describe(createItemSet(other)),
      ],
      [
        (speaker, others) => describe(listInOrder(pickPair(speaker, others))),
        (speaker, others) => describe(listInOrder(pickPair(speaker, others))),
        compare,
      ],
      [
        (speaker, others) => ({
          type: 'count',
          of: describe(listInOrder(pickPair(speaker, others))),
          relation: '>=',
          amount: 1,
        }),
        () => ({
          type: 'count',
          of: describe({ type: 'everyone' }),
          relation: '=',
          amount: 1 + random(this.names.length - 1),
        }),
      ],
    ];
  }
}

// Turns a logical form into claims, compositionally. The interpreter keeps track of scope and resolves
// noun phrases, each of which is a generalized quantifier.
import type { Category, Id, Statement } from '../../model';
import { getSharedItemIds } from '../../multiplicity';
import type { Choose } from './choices';
import { ClaimCollector } from './claim-collector';
import { interpretClause } from './clause-interpreter';
import { EvidenceRecorder } from './evidence-recorder';
import { listPredicateConjuncts, ONE_STEP } from './form-builders';
import type { Domain, InterpreterContext, Polarity } from './interpreter-context';
import type { LinkChecker } from './link-checker';
import type { Clause, Coordination, Individual, NounPhrase, Predicate } from './logical-form';
import type { MeasureQuery, Resolution } from './measure';
import { interpretPredicate } from './predicate-interpreter';
import { quantifyDescription, quantifyMembers, type Property } from './quantifiers';
import type { Reading, Usage } from './reading';
import { Refusal } from './refusal';
import {
  conjoinStatements,
  connectStatements,
  findTargetSet,
  isItemSet,
  listConjuncts,
  negateStatement,
} from './statement-builders';
import { restrictSuperlatives } from './superlatives';

/** The most predicates that one interpretation may apply. Nested quantifiers multiply them. */
const MAX_APPLICATION_COUNT = 2000;

export class Interpreter implements InterpreterContext {
  readonly claims: ClaimCollector;
  readonly evidence = new EvidenceRecorder();
  polarity: Polarity = 'asserted';
  private lastVariable = 0;
  private applicationCount = 0;

  constructor(
    readonly domain: Domain,
    private readonly choose: Choose,
  ) {
    this.claims = new ClaimCollector(domain.categoriesByItem);
  }

  /** Returns the reading of `clause`, or throws a `Refusal`. */
  createReading(clause: Clause, linkChecker: LinkChecker): Reading {
    this.claims.addFact(interpretClause(this, clause));
    return { claims: this.claims.getClaims(), ...this.evidence.getEvidence(linkChecker) };
  }

  applyPredicate(predicate: Predicate, item: Id): Statement {
    this.applicationCount++;
    if (this.applicationCount > MAX_APPLICATION_COUNT) throw new Refusal('words');
    const isAdjacent =
      predicate.type === 'compare' &&
      predicate.mayBeAdjacent &&
      this.choose('adjacent', [true, false]);
    return interpretPredicate(this, isAdjacent ? { ...predicate, gap: ONE_STEP } : predicate, item);
  }

  resolveMeasure(query: MeasureQuery): Resolution {
    const options = this.domain.measureResolver.resolve(query);
    const resolution = this.choose(
      options.map(({ measure }) => measure.declaration.id).join(),
      options,
    );
    const word = query.direction;
    const measure = resolution.measure.declaration.id;
    this.evidence.resolutions.push({ query, resolution });
    if (query.isAbsolute && !resolution.isDoubtful) return resolution;
    const { orderWord } = query.cues;
    if (typeof word === 'string' && orderWord)
      this.evidence.senses.push({ word: orderWord, measure, direction: word });
    if (typeof word !== 'object') return resolution;
    const key = `${measure} ${word.dimensions.at(0) ?? word.text}`;
    const isReversed = resolution.isDoubtful && this.choose(key, [false, true]);
    const isRising = resolution.sign > 0 !== isReversed;
    this.evidence.senses.push({ word: word.text, measure, direction: isRising ? 'more' : 'less' });
    return { ...resolution, sign: isRising ? 1 : -1 };
  }

  relateIndividuals(subject: Id, object: NounPhrase, build: Property): Statement {
    const isConjunction = object.type === 'coordination' && object.connective === 'and';
    // “Not next to A and B” may deny either both or each.
    if (isConjunction && this.polarity === 'denied') throw new Refusal('words');
    // “Above floor 3” names a value, whoever has it.
    const value = object.type === 'individual' ? object.description : undefined;
    const bound =
      value?.type === 'has' && this.isSharedItem(value.id) ? build(value.id) : undefined;
    if (bound?.type === 'is') return bound;
    return this.quantifyPhrase(
      object,
      (other) => {
        const statement = build(other);
        // A comparison with a value, as in “not after Monday”, is about no second individual.
        if (this.polarity !== 'asserted' && statement.type !== 'is' && statement.type !== 'same')
          this.claims.assumeDifferent([subject, other]);
        return statement;
      },
      subject,
    );
  }

  identifyIndividual(phrase: NounPhrase): Id {
    const item = phrase.type === 'individual' ? this.findAnchor(phrase) : undefined;
    if (item === undefined) throw new Refusal('words');
    return item;
  }

  findCategory(phrase: NounPhrase): Category | undefined {
    return phrase.type === 'individual' && phrase.description.type === 'has'
      ? this.domain.categoriesByItem.get(phrase.description.id)
      : undefined;
  }

  chooseTies(): boolean {
    return this.choose('ties', [false, true]);
  }

  addUsage(usage: Usage): void {
    if (this.polarity === 'asserted') this.evidence.usages.push(usage);
  }

  get categories(): readonly Category[] {
    return this.domain.declarations.categories;
  }

  expandCases(build: Property): Statement[] {
    return this.domain.declarations.categories[0].items.map(({ id }) =>
      this.claims.withoutAssumptions(() => this.embedStatement(() => build(id))),
    );
  }

  private withPolarity<T>(polarity: Polarity, run: () => T): T {
    const outerPolarity = this.polarity;
    this.polarity = polarity;
    const result = run();
    this.polarity = outerPolarity;
    return result;
  }

  denyStatement(run: () => Statement): Statement {
    const statement = this.withPolarity(this.polarity === 'asserted' ? 'denied' : 'embedded', run);
    if (listConjuncts(statement).length === 0) throw new Refusal('words');
    return negateStatement(statement);
  }

  embedStatement(run: () => Statement): Statement {
    const statement = this.withPolarity('embedded', run);
    if (listConjuncts(statement).length === 0) throw new Refusal('words');
    return statement;
  }

  interpretParts<Part>(
    { connective, parts }: Coordination<Part>,
    build: (part: Part) => Statement,
  ): Statement[] {
    return parts.map((part) =>
      connective === 'and' ? build(part) : this.embedStatement(() => build(part)),
    );
  }

  isIndividualItem(id: Id): boolean {
    return this.domain.categoriesByItem.has(id) && !this.isSharedItem(id);
  }

  private isSharedItem(id: Id): boolean {
    return getSharedItemIds(this.domain.declarations.categories).has(id);
  }

  isGeneric({ description, isIndefinite }: Individual): boolean {
    const parts = description.type === 'coordination' ? description.parts : [description];
    const shared = parts.find(
      (part) => part.type === 'same' || (part.type === 'has' && this.isSharedItem(part.id)),
    );
    return (
      shared !== undefined && !isIndefinite && this.choose(JSON.stringify(shared), [true, false])
    );
  }

  createVariable(): Id {
    this.lastVariable--;
    return this.lastVariable;
  }

  findAnchor({ description, aside, span, headItem }: Individual): Id | undefined {
    return this.withPolarity('asserted', () => {
      const variable = this.createVariable();
      // Every part of a description limits its superlative: “the red team's oldest member”.
      const restricted = restrictSuperlatives(description, listPredicateConjuncts(description));
      const conjuncts = listConjuncts(this.applyPredicate(restricted, variable));
      const sets = conjuncts.map((conjunct) => findTargetSet(conjunct, variable, false));
      const anchor = sets.find(isItemSet);
      if (!anchor) return undefined;
      if (conjuncts.length > 1) {
        const facts = listConjuncts(this.applyPredicate(description, anchor.id));
        this.claims.addFact(conjoinStatements(facts.filter((_, index) => sets[index] !== anchor)));
      }
      if (headItem !== undefined) this.evidence.bearers.push({ anchor: anchor.id, item: headItem });
      if (aside) this.claims.addFact(this.applyPredicate(aside, anchor.id));
      if (span && description.type === 'has')
        this.evidence.usages.push({
          ...span,
          key: 'who',
          id: anchor.id,
          placeholder: description.mention,
        });
      return anchor.id;
    });
  }

  /** Returns the statement that `property` holds of `phrase`, in a clause whose subject is `subject`. */
  quantifyPhrase(phrase: NounPhrase, property: Property, subject?: Id): Statement {
    switch (phrase.type) {
      case 'individual': {
        const anchor = this.findAnchor(phrase);
        return anchor === undefined
          ? quantifyDescription(this, phrase, property)
          : property(anchor);
      }
      case 'quantified':
        return quantifyMembers(this, phrase, property, subject);
      case 'coordination': {
        const parts = this.interpretParts(phrase, (part) =>
          this.quantifyPhrase(part, property, subject),
        );
        if (phrase.connective !== 'or' || this.polarity === 'denied')
          this.assumeDifferent(phrase.parts);
        return connectStatements(phrase.connective, parts);
      }
    }
  }

  assumeDifferent(phrases: readonly NounPhrase[]): void {
    this.claims.assumeDifferent(
      phrases.flatMap((phrase) =>
        phrase.type === 'individual' ? (this.findAnchor(phrase) ?? []) : [],
      ),
    );
  }
}

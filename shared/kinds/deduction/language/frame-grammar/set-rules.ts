// The rules for noun phrases, and for the predicates that say which set an individual is in.
import { memoize } from '../../../../core/memoize';
import {
  createItemSet,
  createItemUnion,
  createUnion,
  type Id,
  type IndividualSet,
  type Membership,
} from '../../model';
import { mapRule, matchAny } from '../parser/combinators';
import { tagSharedItems } from '../parser/shared-items';
import type { Predicate, PredicateOption } from '../renderer/sentence-messages';
import { renderPredicate } from '../renderer/sets';
import { findExtremeItems } from '../value-order';
import type { ClueIndex } from './clue-index';
import { compileLengths, repeatSlot, type GrammarContext } from './grammar-context';
import {
  compileTexts,
  createMarker,
  type Production,
  type Slots,
  type TextRule,
} from './productions';

export type Property = Pick<Membership, 'target' | 'negated'>;

/** A predicate follows any subject, a plural subject, a noun or a possessor. */
export type PredicateForm = 'finite' | 'plural' | 'modifier' | 'attribute';

/** Returns the productions of one form of a predicate. */
export type PredicateForms<T> = (form: PredicateForm) => readonly Production<T>[];

export const EVERYONE: IndividualSet = { type: 'everyone' };

/** Returns the set of those with `property`, unless it is negated or a trait. */
export const toSet = ({ target, negated }: Property): IndividualSet | undefined =>
  negated || target.type === 'trait' ? undefined : target;

/** Returns the productions of each form of the predicates `texts`, whose markers stand for `slots`. */
export function compilePredicates<const Values extends readonly unknown[], T>(
  { forms, frames, lexicon }: GrammarContext,
  texts: readonly string[],
  slots: Slots<Values> & readonly TextRule<unknown>[],
  build: (values: Values) => T | undefined,
): PredicateForms<T> {
  const owner = createMarker(slots.length);
  const formListers: Record<PredicateForm, (text: string) => string[]> = {
    finite: (text) => forms.listFiniteForms(text),
    plural: (text) => forms.listPluralForms(text),
    modifier: (text) => forms.listModifierForms(text, lexicon),
    attribute: (body) =>
      forms.listAttributeForms(frames.finishClause({ subject: owner, body }).replace(owner, '')),
  };
  return memoize((form: PredicateForm) =>
    compileTexts<Values, T>([...new Set(texts)].flatMap(formListers[form]), slots, build),
  );
}

export class SetRules {
  readonly individual: TextRule<Id>;
  /** One member of a list of sets. */
  readonly part: TextRule<IndividualSet>;
  /** A set whose extent is clear inside another phrase. */
  readonly nestedSet: TextRule<IndividualSet>;
  readonly set: TextRule<IndividualSet>;
  readonly property: TextRule<Property>;
  readonly pluralProperty: TextRule<Property>;
  readonly modifier: TextRule<Property>;
  readonly attribute: TextRule<Property>;

  constructor(private readonly context: GrammarContext) {
    const { lexicon } = context;
    const compileIndividual = memoize((item: Id) =>
      compileTexts(
        context.pickers.map((picker) => picker.describeIndividual(item)),
        [],
        () => item,
      ),
    );
    this.individual = context.defineNonterminal(({ ids }) =>
      ids.filter((id) => !this.isGroup(id)).flatMap((item) => compileIndividual(item)),
    );

    const everyone = context.compileFrame(
      [],
      (_, frames) => frames.everyone(),
      () => EVERYONE,
    );
    const compileParts = memoize(() => [
      ...everyone,
      ...context.compileFrame(
        [this.set],
        ([set], frames) => frames.bracket(set),
        ([set]) => set,
      ),
    ]);
    this.part = matchAny(
      mapRule(this.individual, (item) => this.tagSharedItems(createItemSet(item))),
      context.defineNonterminal(() => compileParts()),
    );
    const compileList = memoize((length: number) =>
      context.compileFrame(
        repeatSlot(this.part, length),
        (parts) => lexicon.messages.listAll(parts),
        createUnion,
      ),
    );
    this.nestedSet = matchAny(
      this.part,
      context.defineNonterminal((clue) => compileLengths(clue, compileList)),
    );

    const listProperties = this.createPropertyLister();
    const defineForm = (form: PredicateForm): TextRule<Property> =>
      context.defineNonterminal((clue) => listProperties(clue, form));
    this.property = defineForm('finite');
    this.pluralProperty = defineForm('plural');
    this.modifier = defineForm('modifier');
    this.attribute = defineForm('attribute');

    const restrictedSets = context.compileFrame(
      [this.modifier],
      ([condition], frames) => frames.everyone(condition),
      ([property]) => toSet(property),
    );
    const exceptions = context.compileFrame(
      [context.defineNonterminal(() => [...everyone, ...restrictedSets]), this.nestedSet],
      ([base, without], frames) => frames.except(base, without),
      ([base, without]): IndividualSet => ({ type: 'except', base, without }),
    );
    this.set = matchAny(
      this.nestedSet,
      context.defineNonterminal(() => [...restrictedSets, ...exceptions]),
    );
  }

  createIdentityOptions(markers: readonly string[]): PredicateOption[] {
    return markers.map((name) => ({ ...this.context.frames.identity, name }));
  }

  /** Returns the item that `set` is, whether or not it is shared. */
  findItem(set: Property['target']): Id | undefined {
    const isShared = set.type === 'group' && this.context.lexicon.isShared(set.id);
    return set.type === 'item' || isShared ? set.id : undefined;
  }

  private tagSharedItems<T>(value: T): T {
    return tagSharedItems(value, this.context.lexicon.declarations.categories);
  }

  private isGroup(id: Id): boolean {
    return this.context.lexicon.declarations.groups.some((group) => group.id === id);
  }

  private compileProperty<const Values extends readonly unknown[]>(
    predicates: readonly Predicate[],
    slots: Slots<Values> & readonly TextRule<unknown>[],
    toTarget: (values: Values) => Property['target'],
  ): PredicateForms<Property>[] {
    return (['is', 'not'] as const).map((key) =>
      compilePredicates<Values, Property>(
        this.context,
        predicates.map((predicate) => predicate[key]),
        slots,
        (values) => ({ target: this.tagSharedItems(toTarget(values)), negated: key === 'not' }),
      ),
    );
  }

  /** Returns a function that lists the membership predicates that a clue may contain. */
  private createPropertyLister(): (clue: ClueIndex, form: PredicateForm) => Production<Property>[] {
    const { frames, lexicon, pickers } = this.context;
    const { categories, traits } = lexicon.declarations;
    const compileTarget = memoize((target: Property['target']) =>
      this.compileProperty(
        pickers.map((picker) => renderPredicate(target, picker)),
        [],
        () => target,
      ),
    );
    const compileIdentities = memoize((length: number) => {
      const options = this.createIdentityOptions(
        repeatSlot(this.individual, length).map((_, index) => createMarker(index)),
      );
      const predicate = { is: frames.listAny(options, false), not: frames.listNone(options) };
      return this.compileProperty(
        [predicate],
        repeatSlot(this.individual, length),
        createItemUnion,
      );
    });
    const compileFixed = memoize(() => {
      const marker = createMarker(0);
      const identity = {
        is: pickers[0].fill(frames.identity.is, marker),
        not: pickers[0].fill(frames.identity.not, marker),
      };
      const extremeLists = categories.flatMap((category) => {
        const { most, least } = findExtremeItems(category) ?? {};
        return most === undefined || least === undefined
          ? []
          : [[most], [least], [most, least], [least, most]];
      });
      return [
        ...this.compileProperty([identity], [this.individual], createItemUnion),
        ...this.compileProperty([frames.among(marker)], [this.nestedSet], ([set]) => set),
        ...traits.flatMap(({ id }) => compileTarget({ type: 'trait', id })),
        ...extremeLists.flatMap((items) => compileTarget(createItemUnion(items))),
      ];
    });
    const toSets = (ids: readonly Id[]): IndividualSet =>
      createUnion(ids.map((id) => ({ type: this.isGroup(id) ? 'group' : 'item', id })));
    return (clue, form) => [
      ...[
        ...compileFixed(),
        ...[...clue.ids.map((id) => [id]), ...clue.runs].flatMap((list) =>
          compileTarget(toSets(list)),
        ),
      ].flatMap((forms) => forms(form)),
      ...compileLengths(clue, (length) =>
        compileIdentities(length).flatMap((forms) => forms(form)),
      ),
    ];
  }
}

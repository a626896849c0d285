// Words in Japanese the ○s that a short solution lists with their clues.
import type { Category } from '../../../model';
import { getReferences } from '../../../references';
import { isAdvanced, type Finding } from '../../explanation/argument';
import { isMatchRow } from '../../explanation/statement-row';
import { ACTIVITY_HEADING } from '../headings';
import { appendOutcomeVerb, removeCopula } from '../inflection';
import { COUNT, hasCopula, isCleft, POSITION, startsLikeParticle, type Clause } from './clause';
import { isValueList, splitIntoRuns, type Run } from './route-runs';
import { isSoleRole } from './sharers';
import { SentenceWriter } from './writing-tools';

/** Whether `clauses` can end in に決まる. */
const canDecide = (clauses: readonly Clause[]): boolean =>
  clauses.every(
    (clause) => !isCleft(clause) && hasCopula(clause.predicate) && clause.sharedItem === undefined,
  );

export class RouteWriter extends SentenceWriter {
  /** The verb of finding in the last sentence, or else ''. */
  private lastVerb = '';
  /** The categories of which the route has given an item to an individual that it has not named. */
  private readonly unnamedCategories = new Set<Category>();

  /** @param isOpening Whether `findings` start the paragraph. */
  writeRoute(findings: readonly Finding[], isOpening: boolean): string {
    const { lexicon } = this.builder;
    this.lastVerb = '';
    this.history.recordClause();
    for (const { statement } of findings) {
      const items = getReferences(statement).filter((id) => lexicon.isItem(id));
      if (!items.some((id) => lexicon.isName(id)))
        for (const id of items) this.unnamedCategories.add(lexicon.getCategory(id));
    }
    return splitIntoRuns(this.builder, findings)
      .map((run, index) =>
        this.builder.isChild
          ? this.writeForChild(run)
          : this.writeSentence(run, isOpening && index === 0, index === 0),
      )
      .join('');
  }

  /** Every second sentence is a plain statement, so that neighbours do not end in the same verb. */
  private writeSentence(run: Run, isOpening: boolean, isFirst: boolean): string {
    const { style } = this;
    const [first] = run;
    // What a clue states is no finding.
    if (run.length === 1 && first.basis === 'given') {
      this.history.recordClause();
      return this.joiner.state([this.builder.buildClause(first)]);
    }
    const needsVerb =
      isOpening || isAdvanced(first) || (first.basis === 'remainder' && !style.isFormal);
    const isPlain = !needsVerb && this.lastVerb !== '';
    const verb = isPlain ? '' : this.pickVerb(run);
    this.lastVerb = verb;
    // The argument before a route usually ends in 残るのは.
    const isLastName =
      !isFirst &&
      !this.history.followsRemainder &&
      !isValueList(this.builder, run) &&
      this.isLastName(first);
    const text =
      (isLastName ? '残る' : this.openRun(first, isOpening, isFirst, isPlain)) +
      this.writeRun(run, verb);
    this.history.followsRemainder = isLastName;
    return text;
  }

  /** Returns the verb of finding for `run`. It is なる if わかる would end two consecutive sentences. */
  private pickVerb(run: Run): string {
    const verb = this.style.rotation.pickWording('わかる', '決まる');
    if (isValueList(this.builder, run)) return verb;
    const clauses = this.relateClauses(run.map((finding) => this.builder.buildClause(finding)));
    const isRepeated = this.lastVerb === 'わかる';
    if (canDecide(clauses)) return isRepeated ? '決まる' : verb;
    return isRepeated ? 'なる' : 'わかる';
  }

  /** Whether `finding` gives its value to the last name without one, which 残る can modify. */
  private isLastName(finding: Finding): boolean {
    const { lexicon } = this.builder;
    const clause = this.builder.buildClause(finding);
    return (
      finding.basis === 'remainder' &&
      isMatchRow(clause.row) &&
      lexicon.isName(clause.row.item) &&
      !startsLikeParticle(lexicon.describeIndividual(clause.row.item)) &&
      !this.unnamedCategories.has(lexicon.getCategory(clause.row.options[0])) &&
      clause.sharedItem === undefined &&
      !isSoleRole(clause, lexicon)
    );
  }

  /** @param isPlain Whether the sentence has no verb of finding, which words such as 次に need. */
  private openRun(
    finding: Finding,
    isOpening: boolean,
    isFirst: boolean,
    isPlain: boolean,
  ): string {
    const { connectives, isFormal, rotation } = this.style;
    const { basis, isConsequence } = finding;
    if (basis === 'trial') return '同じようにためしていくと、';
    if (isAdvanced(finding))
      return isOpening
        ? 'まず、候補をしぼっていくと、'
        : connectives.pick('さらに候補をしぼると、', '残った候補を見くらべると、');
    if (isOpening) return 'まず、';
    // The argument before a route has its own connectives, and may end in a sentence with これで or すると.
    if (basis === 'remainder' && isFirst && !isFormal) return 'そうなると、';
    if (basis === 'remainder')
      return connectives.pick(isFormal ? '消去法で、' : 'これで、', 'すると、');
    if (isConsequence) return connectives.pick(isPlain ? 'すると、' : 'ここから、');
    // A sole role without a citation follows from the roles of all other individuals.
    if (
      finding.citations.length === 0 &&
      isSoleRole(this.builder.buildClause(finding), this.builder.lexicon)
    )
      return connectives.openConclusion();
    return isPlain
      ? connectives.pick('また、', 'そして、')
      : rotation.pickWording('次に、', 'さらに、', '続いて、');
  }

  /** @param verb The verb of finding in which the sentence ends, or else ''. */
  private writeRun(run: Run, verb: string): string {
    const { builder } = this;
    const { lexicon } = builder;
    const clauses = run.map((finding) => builder.buildClause(finding));
    if (isValueList(this.builder, run)) {
      const last = clauses[clauses.length - 1];
      const isLastName =
        this.isLastName(run[run.length - 1]) &&
        clauses.every(({ item }) => item !== undefined && lexicon.isName(item));
      return this.writeValueList(
        isLastName ? clauses.with(-1, { ...last, owner: `残る${last.owner ?? ''}` }) : clauses,
        verb,
      );
    }
    return this.writeClauses(this.relateClauses(clauses), verb);
  }

  /** Returns one or two `clauses` in the forms that share a sentence. */
  private relateClauses(clauses: readonly Clause[]): readonly Clause[] {
    const { builder } = this;
    const [first, second] = clauses;
    if (clauses.length === 1)
      return [
        isSoleRole(first, builder.lexicon)
          ? builder.invertMatch(first)
          : builder.toValueClause(first),
      ];
    if (first.item === second.item)
      return first.attribute === ''
        ? builder.alignClauses(clauses)
        : [first, builder.toValueClause(second)];
    const [value] = first.row?.options ?? [];
    if (value !== second.row?.options[0] || builder.lexicon.isShared(value)) return clauses;
    const predicate = `${second.owner ?? ''}である`;
    // それ would denote the value.
    const { isPerson, singular } = builder.lexicon.noun;
    const owner = isPerson ? `その${singular}` : 'それ';
    return [first, { ...second, owner, attribute: '', predicate, row: undefined }];
  }

  private writeClauses(clauses: readonly Clause[], verb: string): string {
    const { builder, style, history, joiner } = this;
    const inflect = (predicate: string): string => {
      if (verb === '決まる' && canDecide(clauses))
        return style.endSentence(appendOutcomeVerb(removeCopula(predicate), '決まる'));
      if (verb === 'なる' && predicate.endsWith('である'))
        return style.endSentence(`${removeCopula(predicate)}ということになる`);
      if (verb !== '' && verb !== 'なる')
        return style.endSentence(
          builder.spell`${predicate.replace(/である$/, 'だ')}と わかる`,
          'ね',
        );
      // With only its verb, a ○ would read as an event.
      return style.endSentence(
        hasCopula(predicate) ? predicate : builder.spell`${predicate} ことに なる`,
        'ね',
      );
    };
    history.recordClause();
    return `${joiner.join(clauses, inflect)}。`;
  }

  /** Returns 傘は、Aが赤（1）、Bが青（2）と決まる for `clauses`, unless they need their verb. */
  private writeValueList(clauses: readonly Clause[], verb: string): string {
    const { builder, style } = this;
    const valueClauses = clauses.map((clause) => builder.toValueClause(clause));
    const [{ attribute, category }] = valueClauses;
    // Each thing is named in its entry: アジが20cm、Aの魚が35cm.
    const { categories } = builder.lexicon.declarations;
    const noun = attribute.slice(1).trim();
    const hasThings =
      valueClauses.some((clause) => clause.attribute !== attribute) ||
      categories.some(({ id, name }) => name === noun && id !== category);
    const labels = valueClauses.map(({ predicate }) => removeCopula(predicate));
    const isActivity =
      attribute.startsWith('が') &&
      category !== undefined &&
      ACTIVITY_HEADING.test(builder.lexicon.getName(category));
    if (isActivity || !valueClauses.every(({ predicate }) => hasCopula(predicate)))
      return this.writeClauses(clauses, verb);
    // Hiragana would run into が.
    const isQuoted = labels.some((label) => /^[ぁ-ん]/.test(label));
    const entries = valueClauses.map(({ owner = '', attribute: thing, citation }, index) => {
      const isCitedLater = clauses.at(index + 1)?.citation === citation;
      return `${owner}${hasThings && thing.startsWith('の') ? thing : ''}が${isQuoted ? `「${labels[index]}」` : labels[index]}${isCitedLater ? '' : citation}`;
    });
    const needsHeading = hasThings || attribute.startsWith('が');
    const measure =
      needsHeading && category !== undefined ? builder.lexicon.getName(category) : noun;
    const isContinued =
      this.history.previous?.category === category &&
      clauses.every(({ row }) => row && builder.isOrdered(row.options[0])) &&
      // A count without its noun would count the description before it: ツナのおにぎりの子が1こ.
      !COUNT.test(labels[0]);
    const isEvident = measure === '' || POSITION.test(labels[0]) || isContinued;
    // 生き物は、Aがクジラ would make A the whale.
    const pastVerb = /^が ?(?![しい]たの)(.+[ただ])の$/.exec(attribute)?.[1] ?? '';
    const isModified =
      !hasThings &&
      !pastVerb.includes(measure[0]) &&
      clauses.every(({ row }) => row && !builder.isOrdered(row.options[0]));
    const topic = isEvident ? '' : `${isModified ? pastVerb : ''}${measure}は、`;
    this.history.recordClause(clauses.at(-1));
    return style.finishSentence(appendOutcomeVerb(topic + entries.join('、'), verb || 'なる'));
  }

  private writeForChild(run: Run): string {
    const { builder } = this;
    const [{ basis, citations }] = run;
    const clauses = run.map((finding) => ({
      ...builder.toValueClause(builder.buildClause(finding)),
      citation: '',
    }));
    if (citations.length === 0)
      return basis === 'remainder'
        ? `のこりは ひとつだから、${this.writeClauses(clauses, '')}`
        : `これで、${this.writeClauses(clauses, 'わかる')}`;
    const source = `手がかり${citations.map(({ card }) => card + 1).join('と ')}から、`;
    if (basis === 'given') return source + this.writeClauses(clauses, '');
    const opening = this.style.connectives.pick('つぎに、', 'そして、', 'つづいて、');
    return opening + source + this.writeClauses(clauses, 'わかる');
  }
}

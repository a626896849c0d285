import { normalizeCharacters } from '../../../text/lines';
import { getCategory, getThresholdCategory } from '../comparisons';
import type { Claim, Comparison, Declarations, Id, IndividualSet, Statement, Term } from '../model';
import { formatPoint } from '../values/amount';
import { formatNumber } from '../values/exact';
import { QUANTIFIERS } from './parse-statement';
import { Scope } from './scope';
import { isWord } from './tokens';

export const KEYWORDS = new Set(
  `and are assume at category circular clue different either everyone exactly except group if iff
   is not or ordered scale then trait`.split(/\s+/),
);

export const quoteText = (text: string): string => `"${text.replaceAll('"', '""')}"`;

export function printName(name: string): string {
  const isBare =
    isWord(name) && normalizeCharacters(name) === name && !KEYWORDS.has(name.toLowerCase());
  return isBare ? name : quoteText(name);
}

/** The precedence of each connective. Any other statement has `MAX_PRECEDENCE`. */
const PRECEDENCE: Partial<Record<Statement['type'], number>> = {
  if: 0,
  either: 0,
  iff: 1,
  or: 2,
  and: 3,
};
const MAX_PRECEDENCE = 4;

/** Prints statements with the names in `declarations`. */
export class StatementPrinter {
  private readonly names = new Map<Id, string>();

  constructor(private readonly declarations: Declarations) {
    const { categories, groups, traits, scales } = declarations;
    const scope = new Scope(declarations);
    for (const { id, name } of [...categories, ...groups, ...traits, ...scales]) {
      this.names.set(id, printName(name));
    }
    for (const category of categories) {
      for (const { id, name } of category.items) {
        const prefix =
          scope.findNouns(name).length > 1 ? `${this.printQualifier(category.name)}.` : '';
        this.names.set(id, prefix + printName(name));
      }
    }
  }

  getName(id: Id): string {
    return this.names.get(id) ?? '?';
  }

  printClaim({ statement, assumed }: Claim): string {
    return (assumed ? 'assume ' : '') + this.printStatement(statement);
  }

  printStatement(statement: Statement, minPrecedence = 0): string {
    const text = this.printWithoutParentheses(statement);
    return (PRECEDENCE[statement.type] ?? MAX_PRECEDENCE) < minPrecedence ? `(${text})` : text;
  }

  /**
   * Prints the category `name` for use before a dot, where bare digits would parse as a decimal.
   */
  private printQualifier(name: string): string {
    return /^-?\d+$/.test(name) ? quoteText(name) : printName(name);
  }

  private printWithoutParentheses(statement: Statement): string {
    switch (statement.type) {
      case 'is': {
        const { subject, negated, target } = statement;
        const targetText =
          target.type === 'trait' ? this.getName(target.id) : this.printSet(target);
        return `${this.printSet(subject)} is ${negated ? 'not ' : ''}${targetText}`;
      }
      case 'different':
        return `different ${this.printSet(statement.items)}`;
      case 'are':
        return `${this.printSet(statement.left)} are ${this.printSet(statement.right)}`;
      case 'rank': {
        const { scale, left, relation, right } = statement;
        return `${this.printCall(scale, left)} ${relation} ${this.printCall(scale, right)}`;
      }
      case 'compare':
        return this.printComparison(statement);
      case 'distance':
        return `distance(${this.printItemArguments(statement)}) ${statement.relation} ${formatNumber(statement.amount)}`;
      case 'between':
      case 'same':
        return `${statement.type}(${this.printItemArguments(statement)})`;
      case 'count':
        return `count(${this.printStatement(statement.of)}) ${statement.relation} ${statement.amount}`;
      case 'some': {
        const words = QUANTIFIERS.find(([relation]) => relation === statement.relation)?.[1] ?? [];
        const parts = statement.parts.map((part) => this.printStatement(part));
        return `${words.join(' ')} ${statement.amount} of (${parts.join('; ')})`;
      }
      case 'not':
        return `not ${this.printStatement(statement.part, MAX_PRECEDENCE)}`;
      case 'and':
        return statement.parts
          .map((part) => this.printStatement(part, MAX_PRECEDENCE))
          .join(' and ');
      case 'or':
        return statement.parts.map((part) => this.printStatement(part, 3)).join(' or ');
      case 'either':
        return `either ${statement.parts.map((part) => this.printStatement(part, 3)).join(' or ')}`;
      case 'iff':
        return `${this.printStatement(statement.parts[0], 1)} iff ${this.printStatement(statement.parts[1], 2)}`;
      case 'if':
        return `if ${this.printStatement(statement.parts[0], 1)} then ${this.printStatement(statement.parts[1])}`;
    }
  }

  private printSet(set: IndividualSet): string {
    switch (set.type) {
      case 'everyone':
        return 'everyone';
      case 'union':
        return `{${set.parts.map((part) => this.printSet(part)).join(', ')}}`;
      case 'except': {
        const exclusionText = this.printSet(set.without);
        return `${this.printSet(set.base)} except ${set.without.type === 'except' ? `{${exclusionText}}` : exclusionText}`;
      }
      default:
        return this.getName(set.id);
    }
  }

  private printCall(measure: Id, set: IndividualSet): string {
    return `${this.getName(measure)}(${this.printSet(set)})`;
  }

  private printItemArguments({ category, items }: { category: Id; items: readonly Id[] }): string {
    return [category, ...items].map((id) => this.getName(id)).join(', ');
  }

  private printComparison(comparison: Comparison): string {
    const categoryId = getThresholdCategory(comparison);
    const [left, right] = [comparison.left, comparison.right].map((side) => {
      const point =
        categoryId === undefined || side[0].value
          ? undefined
          : formatPoint(side[0].factor, getCategory(this.declarations.categories, categoryId));
      return point === undefined ? this.printSum(side) : printName(point);
    });
    return `${left} ${comparison.relation} ${right}`;
  }

  private printSum(terms: readonly Term[]): string {
    const termTexts = terms.map(({ factor, value }, index) => {
      const magnitude = index === 0 ? factor : Math.abs(factor);
      const sign = index === 0 ? '' : factor < 0 ? '- ' : '+ ';
      if (!value) return `${sign}${formatNumber(magnitude)}`;
      return `${sign}${magnitude === 1 ? '' : `${magnitude} * `}${this.printCall(value.category, value.of)}`;
    });
    return termTexts.join(' ');
  }
}

import type { Id } from '../../../model';
import type { Citation } from '../../../reasoning/step';
import type { Row } from '../../explanation/statement-row';

/** A fact in words: `owner`, `attribute`, は and `predicate`. If it has no `owner`, `predicate` is all of it. */
export interface Clause {
  readonly owner?: string;
  /** The item of the individual whom `owner` denotes. */
  readonly item?: Id;
  /** The words after `owner` that make the topic one of its attributes, such as の色, or else ''. */
  readonly attribute: string;
  /** It is in the canonical form. */
  readonly predicate: string;
  /** The sources in brackets, or else ''. */
  readonly citation: string;
  readonly row?: Row;
  /** The category in which the clause gives or compares values. */
  readonly category?: Id;
  /** The words before `predicate` that modify its value. */
  readonly modifier?: string;
  /** The individuals that `predicate` lists first, as in AもBも, and the text after them. */
  readonly list?: { readonly items: readonly Id[]; readonly rest: string };
  /** The words of the testimony whose truth value the clause gives, if they are short. */
  readonly speech?: string;
  /** The shared item that the clause gives to its subjects. */
  readonly sharedItem?: Id;
  /** Whether it repeats a ○ that the text has concluded. */
  readonly isRecalled?: boolean;
  /** Whether the topic takes も in place of は. If absent, the clause before decides. */
  readonly isAdditive?: boolean;
}

/** Matches a number of things. */
export const COUNT = /\p{Nd}[こ個匹本枚冊羽つ]/u;

/** Matches the label of a value that can be said of an individual, such as 2位 or 8さい. */
export const POSITION = /\p{Nd}(位|着|区|番目?|号室|階|かい|歳|さい|年生)$|^背番号/u;

/** Whether `name` starts like a particle or a formal noun, and so is misparsed after a verb: 残るはるとさん. */
export const startsLikeParticle = (name: string): boolean =>
  /^([はものと]|こと|ひと|かた|ほう)/.test(name);

export const hasCopula = (predicate: string): boolean => /(である|で[はも]ない)$/.test(predicate);

/** Whether the topic of `clause` is a nominalized verb, as in Aが飲んだのは紅茶だ. */
export const isCleft = ({ owner = '', attribute }: Clause): boolean =>
  (owner + attribute).endsWith('の');

export const nameClue = ({ card }: Citation): string => `手がかり${card + 1}`;

// The evidence that a sentence is a clue, and not part of the story or the question.
import type { DraftList } from '../draft';
import { createMentionCounter } from './mentions';
import type { Passage } from './passages';
import { isQuestion } from './sentences';

/** Every passage of a document has one of these roles. */
export interface Roles {
  readonly story: readonly Passage[];
  readonly clues: readonly Passage[];
  readonly questions: readonly Passage[];
}

const INSTRUCTION =
  /^(?:Find|Determine|Work out|Figure out|Match|Identify|Complete|Fill in|Solve|Use|Using)\b|(?:求め|答え|当て|あて|考え|推理し|決定し|せ)(?:よ|なさい|ましょう|よう|て(?:み|ください))/;

/** An instruction to pick among the statements that follow it. */
const CHOICE_INSTRUCTION =
  /^(?:Tick|Check|Circle|Choose|Select|Pick|Mark|Underline|Cross out) (?:the|all|each|every|any|which)\b[^.]{0,40}\b(?:true|false|correct|right|wrong)\b|(?:正しい|ただしい|誤っている|まちがっている) ?(?:もの|文|の)[をに][^。]{0,12}(?:選[びべん]|えら[びべん]|[○〇]を)/;

/** Whether `text` asks a question or gives an instruction. */
export const isRequest = (text: string): boolean =>
  isQuestion(text) || INSTRUCTION.test(text) || CHOICE_INSTRUCTION.test(text);

/** Whether `text` asks which of the statements that follow it hold. */
export const isChoicePrompt = (text: string): boolean =>
  CHOICE_INSTRUCTION.test(text) ||
  /which (?:one )?of (?:the following|these)|which .{0,20}(?:is|are|be) (?:true|false)|true or false|は、?どれ(?:です)?か|[○〇]か×/i.test(
    text,
  );

/** Whether `text` introduces the clues. */
export const isLeadIn = (text: string): boolean =>
  /[:：]$|\b(?:following|clues|hints)\b|(?:次|以下)の|ヒント/.test(text);

export class ClueEvidence {
  readonly hasKnownItems: boolean;
  private readonly listCounters: readonly {
    readonly size: number;
    readonly countMentions: (text: string) => number;
  }[];

  /** @param lists The categories or, if none is listed, the enumerations in the text. */
  constructor(lists: readonly DraftList[]) {
    this.hasKnownItems = lists.length > 0;
    this.listCounters = lists.map(({ items }) => ({
      size: items.length,
      countMentions: createMentionCounter(items),
    }));
  }

  mentionsItem(text: string): boolean {
    return this.listCounters.some(({ countMentions }) => countMentions(text) > 0);
  }

  /** Whether `text` is a statement about some items, as opposed to a list of all of a category's. */
  isClueLike(text: string): boolean {
    if (isRequest(text) || /[:：]$/.test(text)) return false;
    if (!this.hasKnownItems) return !isLeadIn(text);
    const isEnumeration = this.listCounters.some(
      ({ size, countMentions }) => size > 2 && countMentions(text) === size,
    );
    return this.mentionsItem(text) && !isEnumeration;
  }
}

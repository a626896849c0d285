import * as v from 'valibot';
import type { ProseDraft } from '../language/prose/draft';
import { ARRANGEMENTS } from '../model';

const LIST_FIELDS = { name: v.string(), items: v.array(v.string()), line: v.optional(v.number()) };

/** The stored form of a draft that is under review. */
export const DraftSchema: v.GenericSchema<unknown, ProseDraft> = v.object({
  title: v.string(),
  intro: v.string(),
  question: v.string(),
  categories: v.array(
    v.object({
      ...LIST_FIELDS,
      arrangement: v.optional(v.picklist(ARRANGEMENTS)),
      isRanked: v.optional(v.boolean()),
      isAttribute: v.optional(v.boolean()),
      firstItemPhrase: v.optional(v.string()),
      links: v.optional(v.array(v.string())),
    }),
  ),
  suggestions: v.array(v.object(LIST_FIELDS)),
  groups: v.array(v.object(LIST_FIELDS)),
  clues: v.array(
    v.object({
      text: v.string(),
      line: v.optional(v.number()),
      chosenKey: v.optional(v.string()),
      usesAssumptions: v.optional(v.boolean()),
    }),
  ),
  senses: v.array(
    v.object({ word: v.string(), measure: v.string(), direction: v.picklist(['more', 'less']) }),
  ),
  dismissedSentences: v.optional(v.array(v.string())),
  notes: v.array(v.string()),
});

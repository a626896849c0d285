// Reads one clue, in English or Japanese, against a puzzle's declarations.
import type { Language } from '../../../../core/language';
import { groupBy, uniqueBy } from '../../../../core/lists';
import { memoize } from '../../../../core/memoize';
import { err, ok, type Result } from '../../../../core/result';
import { escapePattern } from '../../../../text/escape-pattern';
import { normalizeCharacters } from '../../../../text/lines';
import { mapItemCategories, type Declarations } from '../../model';
import { findMisusedSharedItem, isOneToOne } from '../../multiplicity';
import { findRoles } from '../../testimony';
import { FrameGrammar } from '../frame-grammar/frame-grammar';
import { selectReadings } from '../frame-grammar/select-readings';
import { getLexicon } from '../lexicon';
import { weakenPairings } from '../pairings';
import { detectLanguage, SENTENCE_MESSAGES } from '../sentences';
import { exploreChoices } from './choices';
import type { ClueGrammar, Parse, SpanFinder } from './clue-language';
import { CLUE_LANGUAGES } from './clue-languages';
import { Interpreter } from './interpreter';
import type { Domain } from './interpreter-context';
import { LinkChecker } from './link-checker';
import { MeasureResolver } from './measure-resolver';
import type { Mention, Reading, UnreadClue, UnreadReason } from './reading';
import { Refusal } from './refusal';
import { addRolePhrases } from './role-phrases';
import { skipsSharedCategory } from './sameness';
import { untagSharedItems } from './shared-items';
import { getClaimsKey } from './statement-key';
import { TestimonyReader } from './testimony-reader';

export const MAX_CLUE_LENGTH = 1000;

/** The most parses of one cost that are interpreted, and the most readings of each. */
const MAX_PARSE_COUNT = 64;
const MAX_CHOICE_COUNT = 8;

/** Returns the failure of `text`, whose `proposals` have unknown links. */
function describeLinks(text: string, proposals: readonly Reading[]): UnreadClue {
  const words = new Set(
    proposals.flatMap(({ unknownLinks }) => unknownLinks.map(({ word }) => word)),
  );
  const spans = [...words].flatMap((word) => {
    const start = text.toLowerCase().search(`(?<![a-z])${escapePattern(word)}`);
    return start < 0 ? [] : { start, end: start + word.length };
  });
  return {
    reason: 'link',
    spans: spans.sort((a, b) => a.start - b.start),
    mentions: proposals[0].mentions,
    proposals,
  };
}

export class ClueParser {
  private readonly domain: Domain;
  private readonly grammars: Partial<Record<Language, ClueGrammar>> = {};
  private readonly linkCheckers: Partial<Record<Language, LinkChecker>> = {};
  private readonly frameGrammars: Partial<Record<Language, FrameGrammar>> = {};

  constructor(declarations: Declarations) {
    this.domain = {
      declarations,
      categoriesByItem: mapItemCategories(declarations.categories),
      measureResolver: new MeasureResolver(declarations),
    };
  }

  /** Returns the readings of `clue`, likeliest first. If there are several, it is ambiguous. */
  parse(clue: string): Result<Reading[], UnreadClue> {
    if (clue.length > MAX_CLUE_LENGTH) return err({ reason: 'tooLong', spans: [], mentions: [] });
    const text = normalizeCharacters(clue);
    const { declarations } = this.domain;
    const isPlain = declarations.categories.every(isOneToOne) && !findRoles(declarations);
    const result = isPlain ? this.readFacts(text) : this.readPassages(text);
    if (!result.ok) return result;
    const readings = result.value.map((reading) => ({
      ...reading,
      claims: weakenPairings(reading.claims, declarations.categories),
    }));
    const needsConfirmation = readings.some(({ unknownLinks }) => unknownLinks.length > 0);
    return needsConfirmation ? err(describeLinks(text, readings)) : ok(readings);
  }

  /** Returns the readings of `text` in a puzzle with shared items or with speakers who may lie. */
  private readPassages(text: string): Result<Reading[], UnreadClue> {
    const { declarations } = this.domain;
    const language = detectLanguage(text, declarations);
    const reader = new TestimonyReader(
      getLexicon(declarations, SENTENCE_MESSAGES[language]),
      CLUE_LANGUAGES[language].speech,
      {
        readFacts: (passage) => this.readFacts(passage),
        findMentions: (passage) => this.findMentions(passage),
      },
    );
    const result = untagSharedItems(reader.read(text), declarations.categories);
    if (!result.ok) return result;
    const readings = result.value.filter(({ claims }) =>
      claims.every(({ statement }) => findMisusedSharedItem(statement, declarations) === undefined),
    );
    const spans = [{ start: 0, end: text.length }];
    return readings.length > 0
      ? ok(readings)
      : err(this.describeFailure(text, 'words', () => spans));
  }

  /** Returns the readings of `text`, in which every speaker is believed and shared items are tagged. */
  private readFacts(text: string): Result<Reading[], UnreadClue> {
    const { declarations } = this.domain;
    const language = detectLanguage(text, declarations);
    this.frameGrammars[language] ??= new FrameGrammar(declarations, language);
    const isUnclear = CLUE_LANGUAGES[language].unclearConjunction?.test(text) === true;
    const exactParses = this.frameGrammars[language]
      .parse(text)
      .filter((statements) => !isUnclear || statements.length < 2);
    const result = this.parseProse(text);
    // A sentence frame ignores the comma that separates `赤組で、いちばん年上` from `赤組でいちばん年上`.
    const isRestricted = !result.ok && result.error.reason === 'superlative';
    if (exactParses.length === 0 || isRestricted) return result;
    return ok(
      selectReadings(
        exactParses,
        result.ok ? result.value : [],
        () => this.findMentions(text),
        declarations,
      ),
    );
  }

  /** Returns the likely mentions in `clue`, whether or not it can be read. */
  findMentions(clue: string): Mention[] {
    const text = normalizeCharacters(clue.slice(0, MAX_CLUE_LENGTH));
    return this.getGrammar(text).findMentions(text);
  }

  private parseProse(text: string): Result<Reading[], UnreadClue> {
    const parses = this.getGrammar(text).parse(text);
    if (!parses.ok) return err(this.describeFailure(text, 'words', parses.error));

    const linkChecker = this.getLinkChecker(text);
    const domainWords = this.listDomainWords(text);
    const refusals: Refusal[] = [];
    const parsesByCost = [...groupBy(parses.value, ({ cost }) => cost)].sort(([a], [b]) => a - b);
    for (const [, group] of parsesByCost) {
      // Interpreting only some of the parses could hide an ambiguity.
      if (group.length > MAX_PARSE_COUNT) break;
      const results = group.flatMap((parse) => this.interpretParse(parse, linkChecker));
      const readings = results
        .flatMap((result) => (result.ok ? result.value : []))
        .filter((reading) => !skipsSharedCategory(text, reading, this.domain.declarations))
        .map((reading) => linkChecker.addDomainLinks(reading, domainWords))
        .filter((reading) => !linkChecker.reversesLack(reading, text))
        .sort((a, b) => a.unknownLinks.length - b.unknownLinks.length);
      if (readings.length > 0) return ok(uniqueBy(readings, ({ claims }) => getClaimsKey(claims)));
      refusals.push(...results.flatMap((result) => (result.ok ? [] : result.error)));
      // A parse of higher cost would drop the comparison that no measure fits.
      if (refusals.some(({ reason }) => reason !== 'words')) break;
    }
    const refusal = refusals.find(({ reason }) => reason !== 'words') ?? refusals.at(0);
    return err(
      this.describeFailure(text, refusal?.reason ?? 'words', () => [
        refusal?.span ?? { start: 0, end: text.length },
      ]),
    );
  }

  /** Returns the words of `text`, apart from mentions, that may limit a superlative or a quantifier. */
  private listDomainWords(text: string): string[] {
    const { linkLexicon } = CLUE_LANGUAGES[detectLanguage(text, this.domain.declarations)];
    const spans = linkLexicon.findDomainWords(text);
    const mentions = spans.length > 0 ? this.findMentions(text) : [];
    return spans
      .filter((span) => mentions.every(({ start, end }) => end <= span.start || start >= span.end))
      .map(({ start, end }) => text.slice(start, end).toLowerCase());
  }

  private describeFailure(text: string, reason: UnreadReason, findSpans: SpanFinder): UnreadClue {
    const mentions = this.findMentions(text);
    const getSpans = memoize(findSpans);
    return {
      reason: mentions.length === 0 ? 'noMention' : reason,
      mentions,
      // Most failures are half-typed sentences, whose spans are never shown.
      get spans() {
        return getSpans();
      },
    };
  }

  private interpretParse({ clause }: Parse, linkChecker: LinkChecker): Result<Reading, Refusal>[] {
    return exploreChoices((choose) => {
      try {
        return ok(new Interpreter(this.domain, choose).createReading(clause, linkChecker));
      } catch (error) {
        if (error instanceof Refusal) return err(error);
        throw error;
      }
    }, MAX_CHOICE_COUNT);
  }

  private getLinkChecker(text: string): LinkChecker {
    const { declarations } = this.domain;
    const language = detectLanguage(text, declarations);
    const lexicon = getLexicon(declarations, SENTENCE_MESSAGES[language]);
    const { speech, linkLexicon } = CLUE_LANGUAGES[language];
    this.linkCheckers[language] ??= new LinkChecker(
      addRolePhrases(lexicon, speech),
      linkLexicon,
      lexicon,
    );
    return this.linkCheckers[language];
  }

  private getGrammar(text: string): ClueGrammar {
    const { declarations } = this.domain;
    const language = detectLanguage(text, declarations);
    const clueLanguage = CLUE_LANGUAGES[language];
    this.grammars[language] ??= clueLanguage.createGrammar(
      addRolePhrases(getLexicon(declarations, SENTENCE_MESSAGES[language]), clueLanguage.speech),
    );
    return this.grammars[language];
  }
}

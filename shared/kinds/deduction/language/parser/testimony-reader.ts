// Reads a clue that may have testimony: each speech is put in the third person, and read as any clue is.
import { err, ok, type Result } from '../../../../core/result';
import { splitAlternatives, type Claim, type Id, type Statement } from '../../model';
import { createTestimony, findRoles, type Roles } from '../../testimony';
import type { Lexicon } from '../lexicon';
import { PhrasePicker } from '../renderer/phrase-picker';
import { renderPredicate } from '../renderer/sets';
import type { Link, Mention, Reading, Span, UnreadClue } from './reading';
import { applyEdits, listEdits, restoreSpan, type SpeechGrammar } from './speech-grammar';
import { conjoinStatements } from './statement-builders';

type ClueResult = Result<Reading[], UnreadClue>;

/** The services of the clue parser that this module needs. */
export interface FactReader {
  /** Returns the readings of a text that has no testimony. */
  readFacts(text: string): ClueResult;
  findMentions(text: string): Mention[];
}

/** A speech, or the narration between two. */
interface Passage extends Span {
  readonly speaker?: Id;
  readonly listener?: Id;
  readonly isIndirect?: boolean;
}

const MAX_READING_COUNT = 8;

/** The most levels of speech, as in “Bo says that Ana said that…”. */
const MAX_DEPTH = 2;

function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

export class TestimonyReader {
  private readonly roles: Roles | undefined;

  constructor(
    private readonly lexicon: Lexicon,
    private readonly grammar: SpeechGrammar,
    private readonly factReader: FactReader,
  ) {
    this.roles = findRoles(lexicon.declarations);
  }

  read(text: string, depth = 0): ClueResult {
    const passages = this.splitPassages(text, depth);
    const results = passages.map((passage) => this.readPassage(text, passage, depth));
    const failure = results.find((result) => !result.ok);
    const mentions = this.factReader.findMentions(text);
    if (failure) return err({ ...failure.error, mentions });
    const readings = results
      .map((result) => (result.ok ? result.value : []))
      .reduce((earlier, later) =>
        earlier
          .flatMap((first) => later.map((second) => mergeReadings(first, second)))
          .slice(0, MAX_READING_COUNT),
      );
    const attributionMentions = mentions.filter(
      (mention) => !passages.some(({ start, end }) => start < mention.end && mention.start < end),
    );
    return ok(
      readings.map((reading) => ({
        ...reading,
        mentions: [...attributionMentions, ...reading.mentions].sort((a, b) => a.start - b.start),
      })),
    );
  }

  private splitPassages(text: string, depth: number): Passage[] {
    const passages: Passage[] = [];
    let offset = text.length - text.trimStart().length;
    while (offset < text.length && this.roles && depth < MAX_DEPTH) {
      const speech = this.findSpeech(text, offset, this.roles);
      const end =
        speech?.end ??
        offset + (matchAt(this.grammar.sentence, text, offset)?.[0].length ?? text.length);
      const previous = passages.at(-1);
      if (speech) passages.push(speech.passage);
      else if (previous && previous.speaker === undefined)
        passages[passages.length - 1] = { ...previous, end };
      else passages.push({ start: offset, end });
      offset = end;
    }
    return passages.length > 0 ? passages : [{ start: 0, end: text.length }];
  }

  /** Returns the testimony that starts at `offset`, and the offset after its attribution. */
  private findSpeech(
    text: string,
    offset: number,
    roles: Roles,
  ): { passage: Passage; end: number } | undefined {
    for (const pattern of this.grammar.attributions) {
      const match = matchAt(pattern, text, offset);
      const groups: Partial<Record<string, string>> = match?.groups ?? {};
      const speaker =
        groups.speaker === undefined ? undefined : this.identify(groups.speaker, roles);
      const range = match?.indices?.groups?.[groups.direct ? 'direct' : 'indirect'];
      if (!range || speaker === undefined) continue;
      const listener =
        groups.listener === undefined
          ? this.findOnlyOther(speaker)
          : this.identify(groups.listener, roles);
      const passage = {
        start: range[0],
        end: range[1],
        speaker,
        listener,
        isIndirect: !groups.direct,
      };
      return { passage, end: offset + match[0].length };
    }
    return undefined;
  }

  /** Returns the item that identifies the one individual whom `nounPhrase` describes. */
  private identify(nounPhrase: string, { truthful }: Roles): Id | undefined {
    const { lexicon } = this;
    const picker = new PhrasePicker(lexicon, 0);
    const body = renderPredicate(truthful.target, picker).is;
    const result = this.factReader.readFacts(
      picker.frames.finishClause({ subject: nounPhrase.trim(), body }),
    );
    const [claim, ...otherClaims] = result.ok ? result.value.flatMap(({ claims }) => claims) : [];
    if (!result.ok || otherClaims.length > 0 || claim.statement.type !== 'is') return undefined;
    const { subject, negated } = claim.statement;
    return subject.type === 'item' && !negated && !lexicon.isShared(subject.id)
      ? subject.id
      : undefined;
  }

  private listIndividuals(): Id[] {
    const { nameCategory, declarations } = this.lexicon;
    return (nameCategory ?? declarations.categories[0]).items.map(({ id }) => id);
  }

  private findOnlyOther(speaker: Id): Id | undefined {
    const ids = this.listIndividuals();
    return ids.length === 2 && ids.includes(speaker) ? ids.find((id) => id !== speaker) : undefined;
  }

  /** Returns the readings of `passage`, with offsets in `source`. */
  private readPassage(source: string, passage: Passage, depth: number): ClueResult {
    const { lexicon, grammar, factReader, roles } = this;
    const { start, end, speaker, listener, isIndirect = false } = passage;
    const original = source.slice(start, end);
    const describe = (item?: Id): string | undefined =>
      item === undefined ? undefined : lexicon.describeIndividual(item);
    const everyone = this.listIndividuals().map((item) => lexicon.describeIndividual(item));
    const names = factReader.findMentions(original).filter(({ id }) => lexicon.isName(id));
    const participants = {
      speaker: describe(speaker),
      listener: describe(listener),
      everyone,
      isIndirect,
    };
    const countsStatements = roles !== undefined && speaker === undefined && depth === 0;
    const paraphrases = [
      ...(countsStatements ? [grammar.statementCount] : []),
      ...grammar.paraphrases,
    ];
    const edits = listEdits(original, paraphrases, participants, names);
    const statementLinks = countsStatements ? this.listStatementLinks(original, roles) : [];
    const text = applyEdits(original, edits);
    const restore = <T extends Span>(span: T): T => {
      const restoredSpan = restoreSpan(span, edits);
      return { ...span, start: start + restoredSpan.start, end: start + restoredSpan.end };
    };

    const result = speaker === undefined ? this.readNarration(text) : this.read(text, depth + 1);
    const restoreReading = (reading: Reading): Reading => ({
      ...reading,
      mentions: reading.mentions.map(restore),
      unknownLinks: [...reading.unknownLinks, ...statementLinks],
      // A paraphrase is not the author's wording.
      usages:
        edits.length > 0
          ? []
          : reading.usages.map((usage) => ({
              ...restore(usage),
              placeholder: usage.placeholder && restore(usage.placeholder),
            })),
    });
    if (!result.ok) return err({ ...result.error, spans: result.error.spans.map(restore) });
    const readings = result.value.map(restoreReading);
    if (speaker === undefined || !roles) return ok(readings);
    const hasSentences = (matchAt(grammar.sentence, text, 0)?.[0].length ?? 0) < text.length;
    return ok(
      readings.flatMap((reading) =>
        listContents(reading, hasSentences).map((contents) => ({
          ...reading,
          claims: contents.map((content): Claim => ({
            statement: createTestimony({ speaker, content }, roles),
            assumed: false,
          })),
        })),
      ),
    );
  }

  /** Returns the unconfirmed nouns by which `text` counts speakers. The count holds only if each speaks once. */
  private listStatementLinks(text: string, { id }: Roles): Link[] {
    const { categories, traits } = this.lexicon.declarations;
    const { wording } = [...categories, ...traits].find((other) => other.id === id) ?? {};
    return [...text.matchAll(this.grammar.statementCount[0])]
      .flatMap(({ groups }) => groups?.noun.toLowerCase() ?? [])
      .filter((word) => !splitAlternatives(wording?.links).includes(word))
      .map((word) => ({ word, id, role: 'testimony' }));
  }

  /** Refuses speech that has no known speaker, which the grammars would take to be true. */
  private readNarration(text: string): ClueResult {
    const { factReader } = this;
    const mentions = factReader.findMentions(text);
    const maskedText = mentions.reduce(
      (rest, { start, end }) => rest.slice(0, start).padEnd(end, '_') + rest.slice(end),
      text,
    );
    const cue = this.roles && this.grammar.speechCue.exec(maskedText);
    return cue
      ? err({
          reason: 'words',
          spans: [{ start: cue.index, end: cue.index + cue[0].length }],
          mentions,
        })
      : factReader.readFacts(text);
  }
}

const mergeReadings = (first: Reading, second: Reading): Reading => ({
  claims: [...first.claims, ...second.claims],
  mentions: [...first.mentions, ...second.mentions],
  senses: [...first.senses, ...second.senses],
  usages: [...first.usages, ...second.usages],
  unknownLinks: [...first.unknownLinks, ...second.unknownLinks],
});

/** Returns each way to divide a speech into testimonies: a liar's sentences may be false each, or together. */
function listContents({ claims }: Reading, hasSentences: boolean): Statement[][] {
  const statements = claims.flatMap(({ statement, assumed }) => (assumed ? [] : statement));
  if (statements.length === 0) return [];
  return [
    ...(hasSentences && statements.length > 1 ? [statements] : []),
    [conjoinStatements(statements)],
  ];
}

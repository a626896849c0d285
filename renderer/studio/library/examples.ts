import { nanoid } from 'nanoid';
import { LANGUAGES, type Language } from '#shared/core/language';
import { DEFINITIONS, KINDS, type Kind } from '#shared/kinds/registry';
import { CATALOGS } from '#shared/messages/catalogs';
import type { Archive } from '#shared/project/archive';
import {
  setSourceTitle,
  createSourceFromText,
  type PuzzleSource,
} from '#shared/project/puzzle-source';
import {
  addExampleTombstones,
  createExampleKey,
  labelExamples,
  resetExampleOrder,
} from '#shared/project/example-keys';
import { createLibrary, type Library, type OrderedRecord } from '#shared/project/library';
import { INITIAL_REVISION } from '#shared/project/revision';
import { VIEWS } from '../../kinds/views';
import type { ExampleProvider } from '../../storage/database';
import { getExampleText, getLocalizedName } from '../../ui/example-files';
import { language } from '../../ui/language';

/** `key` identifies the example in every library and language, and must never change. */
interface Example {
  readonly key: string;
  readonly source: PuzzleSource;
}

type TextReader = (fileName: string) => string;

/** The examples that have been reworded since version 1, as it had them. */
const V1_TEXTS_BY_PATH: Partial<Record<string, string>> = import.meta.glob<string>(
  './v1-examples/*',
  {
    query: '?raw',
    import: 'default',
    eager: true,
  },
);

/** The keys of version 1's examples, with siblings in the order that it gave them. */
const V1_KEYS = [
  'introduction graded-deduction graded-numbers graded-blocks',
  'baseball baseball-strict baseball-translated zebra countdown ticket seven-sums two-blocks',
  'picnic school cafe flats voyage team',
  'counting-up factors near-miss must-divide four-nines threes-and-eights four-large',
  'first-steps four-signs mirror products pinwheel no-singles long-evening',
].flatMap((siblings) => siblings.split(' ').map(createExampleKey));

const getV1ExampleText: TextReader = (fileName) =>
  V1_TEXTS_BY_PATH[`./v1-examples/${fileName}`] ?? getExampleText(fileName);

/** Returns the example `fileName`, with its title in `languageCode` if that has a translation. */
export function readExample(
  kind: Kind,
  fileName: string,
  languageCode: Language,
  getText: TextReader = getExampleText,
): PuzzleSource {
  const source = createSourceFromText(kind, getText(fileName));
  const title = CATALOGS[languageCode].examples.titles[fileName];
  return title ? setSourceTitle(source, title) : source;
}

function listExampleProjects(
  languageCode: Language,
  getText: TextReader,
): { key: string; name: string; puzzles: Example[] }[] {
  const catalog = CATALOGS[languageCode];
  const readLocalizedExamples = (kind: Kind, keys: readonly string[]): Example[] =>
    keys.map((key) => {
      const fileName = getLocalizedName(
        `${key}.${DEFINITIONS[kind].format.extension}`,
        languageCode,
      );
      return { key, source: readExample(kind, fileName, languageCode, getText) };
    });
  const translatedFileName = languageCode === 'ja' ? 'baseball.logic' : 'baseball-ja.logic';
  // The kinds alternate, so that no two neighbours in the gallery look alike.
  const introductoryExamples = [
    ...readLocalizedExamples('deduction', ['baseball']),
    ...readLocalizedExamples('numbers', ['countdown']),
    ...readLocalizedExamples('blocks', ['two-blocks']),
    ...readLocalizedExamples('deduction', ['zebra']),
    ...readLocalizedExamples('numbers', ['ticket']),
    ...readLocalizedExamples('deduction', ['baseball-strict']),
    ...readLocalizedExamples('blocks', ['seven-sums']),
    {
      key: 'baseball-translated',
      source: readExample('deduction', translatedFileName, languageCode, getText),
    },
  ];
  return [
    { key: 'introduction', name: catalog.examples.name, puzzles: introductoryExamples },
    ...KINDS.filter((kind) => VIEWS[kind].gradedExamples.length > 0).map((kind) => ({
      key: `graded-${kind}`,
      name: catalog.examples.graded(DEFINITIONS[kind].name[languageCode]),
      puzzles: readLocalizedExamples(kind, VIEWS[kind].gradedExamples),
    })),
  ];
}

const createExampleRecord = (key: string, position: number): OrderedRecord => ({
  ...INITIAL_REVISION,
  id: nanoid(),
  aliases: [createExampleKey(key)],
  position,
  binned: false,
});

/** Returns the library of the first launch, in the language `languageCode`. */
function createExampleLibrary(languageCode = language.value, getText = getExampleText): Library {
  const exampleProjects = listExampleProjects(languageCode, getText);
  const projects = exampleProjects.map(({ key, name }, position) => ({
    ...createExampleRecord(key, position),
    name,
  }));
  const puzzles = exampleProjects.flatMap((exampleProject, index) =>
    exampleProject.puzzles.map(({ key, source }, position) => ({
      ...createExampleRecord(key, position),
      ...source,
      projectId: projects[index].id,
      conflictsWith: null,
    })),
  );
  return createLibrary(projects, puzzles);
}

const labelAllExamples = (library: Library): Library =>
  labelExamples(
    library,
    LANGUAGES.map((languageCode) => createExampleLibrary(languageCode, getV1ExampleText)),
  );

export const labelV1Examples = (archive: Archive): Archive =>
  archive.version === 1
    ? { ...archive, library: resetExampleOrder(labelAllExamples(archive.library), V1_KEYS) }
    : archive;

export const STUDIO_EXAMPLES: ExampleProvider = {
  createLibrary: createExampleLibrary,
  identifyExamples: (library) =>
    addExampleTombstones(labelAllExamples(library), createExampleLibrary()),
};

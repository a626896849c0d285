import { language } from './language';

const EXAMPLE_TEXTS_BY_PATH = import.meta.glob<string>('../../examples/*', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const getExampleText = (name: string): string =>
  EXAMPLE_TEXTS_BY_PATH[`../../examples/${name}`];

/** Returns the file name of the translation of `name` into `code`, or `name` if there is none. */
export function getLocalizedName(name: string, code = language.value): string {
  const localizedName = name.replace('.', `-${code}.`);
  return `../../examples/${localizedName}` in EXAMPLE_TEXTS_BY_PATH ? localizedName : name;
}

import { KINDS, type Kind } from '#shared/kinds/registry';

/**
 * Indexes `descriptorsByPath`, the result of a glob over the kinds' directories, by kind. Throws if
 * the directory of a registered kind has no `fileName`.
 */
export function indexByKind(
  descriptorsByPath: Record<string, unknown>,
  fileName: string,
): Record<Kind, unknown> {
  const paths = Object.keys(descriptorsByPath);
  const entries = KINDS.map((kind) => {
    const path = paths.find((candidate) => candidate.endsWith(`/${kind}/${fileName}`));
    if (!path) throw new Error(`The kind "${kind}" has no ${fileName} among ${paths.join(', ')}.`);
    return [kind, descriptorsByPath[path]];
  });
  return Object.fromEntries(entries) as Record<Kind, unknown>;
}

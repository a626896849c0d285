import type { ESTree, Plugin } from 'vite';
import type { KindDefinition, KindEngine, KindTypes } from '../shared/kinds/contract.ts';

type MemberName = keyof KindDefinition<KindTypes> | keyof KindEngine<KindTypes>;

type Property = Extract<ESTree.ObjectExpression['properties'][number], { type: 'Property' }>;

const DESCRIPTOR_MODULE = /\/shared\/.+\/(definition|engine)\.ts$/;

/** Returns the properties of the object literal that `statement` exports, if it exports one. */
function getExportedProperties(statement: ESTree.Program['body'][number]): Property[] {
  if (statement.type !== 'ExportNamedDeclaration') return [];
  if (statement.declaration?.type !== 'VariableDeclaration') return [];
  return statement.declaration.declarations
    .flatMap(({ init }) => (init?.type === 'ObjectExpression' ? init.properties : []))
    .filter((property) => property.type === 'Property');
}

/**
 * Removes `unusedMembers` from every kind's definition and engine. A bundler cannot tree-shake the
 * members of an object that is looked up by a dynamic key. The build fails if the bundle reads one.
 */
export function pruneDescriptors(unusedMembers: readonly MemberName[]): Plugin {
  const isUnused = ({ key }: Property): boolean =>
    key.type === 'Identifier' && unusedMembers.some((name) => name === key.name);

  return {
    name: 'prune-descriptors',
    transform: {
      filter: { id: DESCRIPTOR_MODULE },
      handler(code) {
        const properties = this.parse(code).body.flatMap(getExportedProperties).filter(isUnused);
        // Last first, so that the offsets of the others stay valid.
        return properties.reduceRight(
          (prunedCode, { start, end }) =>
            prunedCode.slice(0, start) + prunedCode.slice(end).replace(/^,/, ''),
          code,
        );
      },
    },
    generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const usedMember = unusedMembers.find((name) =>
        chunks.some(({ code }) => new RegExp(`[.{,]${name}\\b`).test(code)),
      );
      if (usedMember) this.error(`The bundle reads the pruned descriptor member "${usedMember}".`);
    },
  };
}

// Node's module hooks for the source: TypeScript, imports without an extension, JSON and `?raw`.
import { Buffer } from 'node:buffer';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { transformWithOxc } from 'vite';

const isSourceUrl = (url) => url?.startsWith('file:') && !url.includes('/node_modules/');

export function resolve(specifier, context, resolveNext) {
  const isRelativePath = specifier.startsWith('.') && !specifier.endsWith('?raw');
  if (!isRelativePath || !isSourceUrl(context.parentURL)) return resolveNext(specifier, context);
  const sourcePath = [`${specifier}.ts`, `${specifier}/index.ts`].find((path) =>
    existsSync(new URL(path, context.parentURL)),
  );
  return resolveNext(sourcePath ?? specifier, context);
}

async function compileModule(url) {
  const path = fileURLToPath(url);
  const text = readFileSync(path, 'utf8');
  if (url.endsWith('?raw')) return `export default ${JSON.stringify(text)}`;
  if (path.endsWith('.json')) return `export default ${text}`;
  const { code, map } = await transformWithOxc(text, path, { target: 'es2023' });
  const encodedMap = Buffer.from(JSON.stringify(map)).toString('base64');
  return `${code}\n//# sourceMappingURL=data:application/json;base64,${encodedMap}`;
}

export async function load(url, context, loadNext) {
  if (!isSourceUrl(url) || !/\.(ts|json|typ)(\?|$)/.test(url)) return loadNext(url, context);
  return { format: 'module', source: await compileModule(url), shortCircuit: true };
}

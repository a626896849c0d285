import type { Kind } from '#shared/kinds/registry';
import type { KindViews } from './contract';
import { indexByKind } from './index-by-kind';

const viewsByPath = import.meta.glob('./*/views.ts', { eager: true, import: 'views' });

export const VIEWS = indexByKind(viewsByPath, 'views.ts') as { readonly [K in Kind]: KindViews<K> };

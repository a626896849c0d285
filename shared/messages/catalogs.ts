import type { Language } from '../core/language';
import { en, type Catalog } from './en/index';
import { ja } from './ja/index';

export type { Catalog };

export const CATALOGS: Readonly<Record<Language, Catalog>> = { en, ja };

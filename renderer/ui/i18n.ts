import type { ParseError } from '#shared/core/parse-error';
import { DEFINITIONS, type Kind } from '#shared/kinds/registry';
import { CATALOGS, type Catalog } from '#shared/messages/catalogs';
import { describeError } from '#shared/messages/errors';
import { language } from './language';

/** Returns the message catalog of the current language. The call is reactive. */
export const t = (): Catalog => CATALOGS[language.value];

export const getKindName = (kind: Kind): string => DEFINITIONS[kind].name[language.value];

export const describeCause = (error: ParseError): string => describeError(error, t().errors);

export const describeParseError = (error: ParseError): string =>
  t().studio.atLine(error.line, describeCause(error));

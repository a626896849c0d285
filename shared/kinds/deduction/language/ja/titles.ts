// The honorifics and job titles that follow a name.
import { fillPlaceholder } from '../phrase-rules';

/** A pattern for the titles that suit every name if they suit one, as くん does not. */
export const COMMON_TITLES = 'さん|氏|様|先生|船長|部長|課長|社長|博士|選手|監督|教授|夫妻';

export const TITLES = `${COMMON_TITLES}|くん|ちゃん|君`;

const FINAL_TITLE = new RegExp(`.(${TITLES})$`);

const TITLE_AFTER_PLACEHOLDER = new RegExp(String.raw`(?<=\{\})(${TITLES})`);

/** Fills the placeholder of `phrase` with `name`, and omits the title after it if `name` has its own. */
export const fillName = (phrase: string, name?: string): string =>
  fillPlaceholder(
    FINAL_TITLE.test(name ?? '') ? phrase.replace(TITLE_AFTER_PLACEHOLDER, '') : phrase,
    name,
  );

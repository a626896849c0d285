import { blockDesign } from './block-design';
import { blocks } from './blocks';
import { classes } from './classes';
import { book } from './book';
import { course, welcome } from './course';
import { deduction } from './deduction';
import { deductionReview } from './deduction-review';
import { errorMessages } from './errors/index';
import { examples } from './examples';
import { handOut } from './hand-out';
import { help } from './help';
import { live } from './live';
import { menus } from './menus';
import { numbers } from './numbers';
import { pictures } from './pictures';
import { practice } from './practice';
import { present } from './present';
import { print } from './print';
import { playerMessages } from './player';
import { progress } from './progress';
import { reasoning } from './reasoning';
import { results } from './results';
import { review } from './review';
import { studio } from './studio';

export const en = {
  ...playerMessages,
  studio,
  welcome,
  course,
  progress,
  menus,
  help,
  examples,
  reasoning,
  review,
  deduction,
  deductionReview,
  numbers,
  blocks,
  blockDesign,
  pictures,
  present,
  practice,
  print,
  book,
  handOut,
  live,
  results,
  classes,
  errors: errorMessages,
};

/** The English catalog defines the type, so a translation that lacks a message does not compile. */
export type Catalog = typeof en;

// The pages that teach a rule, before the first puzzle that needs it.
import { findMinBy } from '../../core/lists';
import type { Technique } from '../manuscript';
import { ANCHORS } from './anchors';
import { stackBoxes, type Box, type Page } from './boxes';
import type { NumberedPuzzle } from './chapter';
import type { Composer } from './composer';
import { createDemonstration } from './lessons';

interface TechniquePage extends Pick<Page, 'box' | 'facesNext'> {
  /** Set if the page has one technique, and all of it. */
  readonly soleTechnique?: Technique | undefined;
}

/** Returns a box for each page of `technique`. */
function layOutTechnique(composer: Composer, technique: Technique, isEnlarged = false): Box[] {
  const { text, em } = composer;
  const heading = stackBoxes([
    composer.createOverline(text.technique(technique.puzzleIndex + 1)),
    composer.createHeadingText(technique.name, 1.2 * composer.style.sizes.subheading),
  ]);
  const introduction = [
    { ...heading, spaceBefore: 2.5 * em, anchors: [ANCHORS.technique(technique)] },
    ...technique.paragraphs.map((paragraph) => composer.createText(paragraph)),
  ];
  // The steps cite only the clues, so the story gives way if it would need a second page.
  const layouts = [technique.story, []].map((story) => {
    const demonstration = { ...technique, story };
    return composer.createPages(
      createDemonstration(
        composer,
        introduction,
        demonstration,
        text.techniqueCaptions,
        isEnlarged,
      ),
    );
  });
  return (findMinBy(layouts, ({ length }) => length) ?? []).map(({ box }) => box);
}

/** Puts each of `techniques` on the page of the previous one if it fits there. */
function packTechniques(composer: Composer, techniques: readonly Technique[]): TechniquePage[] {
  const pages: TechniquePage[] = [];
  for (const technique of techniques) {
    const boxes = layOutTechnique(composer, technique);
    const soleTechnique = boxes.length === 1 ? technique : undefined;
    const lastPage = pages.at(-1);
    const sharedBox = soleTechnique && lastPage && stackBoxes([lastPage.box, boxes[0]]);
    if (sharedBox && sharedBox.height <= composer.area.height)
      pages[pages.length - 1] = { box: sharedBox };
    else
      pages.push(
        ...boxes.map((box, index) => ({
          box,
          soleTechnique,
          facesNext: index === 0 && boxes.length > 1,
        })),
      );
  }
  return pages;
}

/**
 * Returns the pages of the techniques that `puzzles` are the first to need, if there are any. A
 * sparse page has larger boards, or else lines for notes.
 *
 * @param addPuzzles Returns the last page with puzzles in its free space, if any fit.
 */
export function createTechniquePages(
  composer: Composer,
  puzzles: readonly NumberedPuzzle[],
  addPuzzles?: (box: Box) => Box | undefined,
): Page[] {
  const fillPage = ({ box, soleTechnique }: TechniquePage): Box => {
    const [largestBox] =
      composer.isSparse(box) && soleTechnique
        ? layOutTechnique(composer, soleTechnique, true)
        : [box];
    return composer.fillWithNotes(largestBox);
  };
  const pages = packTechniques(
    composer,
    puzzles.flatMap(({ techniques }) => techniques),
  );
  return pages.map((page, index) => {
    const sharedBox = index === pages.length - 1 ? addPuzzles?.(page.box) : undefined;
    return { box: sharedBox ?? fillPage(page), margins: 'headed', facesNext: page.facesNext };
  });
}

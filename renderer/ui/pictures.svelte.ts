// The pictures that the page has: those of its handout, or the whole set once it is fetched.
import { PICTURE_SET_FILE, type PictureSet } from '#shared/text/picture-set';

let loadedPictures = $state.raw<PictureSet>({});
let pendingSet: Promise<PictureSet> | undefined;

export const getLoadedPicture = (id: string): string | undefined => loadedPictures[id];

export function addPictures(pictures: PictureSet): void {
  loadedPictures = { ...loadedPictures, ...pictures };
}

async function requestPictureSet(): Promise<PictureSet> {
  const response = await fetch(PICTURE_SET_FILE);
  if (!response.ok) throw new Error(`${PICTURE_SET_FILE}: ${response.status}`);
  const pictureSet = (await response.json()) as PictureSet;
  addPictures(pictureSet);
  return pictureSet;
}

/** Resolves to the whole set, which is fetched once. After a failure, the next call retries. */
export function fetchPictureSet(): Promise<PictureSet> {
  pendingSet ??= requestPictureSet().catch((error: unknown) => {
    pendingSet = undefined;
    throw error;
  });
  return pendingSet;
}

/** The SVG documents of pictures, by id. Each has a square `viewBox` and no size of its own. */
export type PictureSet = Readonly<Partial<Record<string, string>>>;

/** The file name of the whole set, in the same directory as the studio's page. */
export const PICTURE_SET_FILE = 'pictures.json';

/** Returns the pictures `ids`. Calls `loadPictureSet` only if `ids` is not empty. */
export async function loadPictures(
  ids: readonly string[],
  loadPictureSet: () => Promise<PictureSet>,
): Promise<PictureSet> {
  const pictureSet = ids.length > 0 ? await loadPictureSet() : {};
  return Object.fromEntries(ids.map((id) => [id, pictureSet[id]]));
}

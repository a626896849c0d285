export const pictures = {
  choose: (item: string) => `Picture for ${item}`,
  search: 'Search in English or Japanese',
  results: 'Pictures',
  noResults: 'No picture has that name. Try a simpler word, such as “cat” or “red”.',
  remove: 'No picture',
  add: 'Add pictures',
  suggest: 'Suggest pictures',
  removeAll: 'Remove the pictures',
  credit: 'Pictures from Fluent Emoji, © Microsoft Corporation, under the MIT licence.',
};

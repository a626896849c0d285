import { repeatItem, type LiarThemes } from './liar-theme';

export const en: LiarThemes = {
  liars: [
    {
      title: 'The Last Biscuit',
      readingLevel: 'child',
      story: 'The last biscuit has gone! {count} friends were near the tin. They are {names}.',
      heading: 'Friend',
      names: ['Badger', 'Bear', 'Duck', 'Fox', 'Frog', 'Mole', 'Mouse', 'Owl'],
      phrases: 'person "friend|friends"',
      deed: 'is "ate the biscuit", who "the one who ate the biscuit"',
      question: 'Who ate the biscuit?',
      reveal: '{who} ate the biscuit, and will bake some more for everyone.',
    },
    {
      title: 'The Broken Window',
      readingLevel: 'child',
      story:
        'A ball has gone through the classroom window. {count} children were playing outside: {names}.',
      heading: 'Child',
      names: ['Amir', 'Bella', 'Carlos', 'Dina', 'Emil', 'Freya', 'Goro', 'Hana'],
      phrases: 'person "child|children"',
      deed: 'is "broke the window", who "the one who broke the window"',
      question: 'Who broke the window?',
      reveal: '{who} broke the window, and has been picked for the school team.',
    },
    {
      title: 'The Hidden Trophy',
      readingLevel: 'junior',
      story:
        'It is the morning of sports day, and someone has hidden the trophy. The head teacher questions the {count} pupils who had a key to its cabinet: {names}.',
      heading: 'Pupil',
      names: ['Asha', 'Ben', 'Chloe', 'Dev', 'Eva', 'Finn', 'Grace', 'Hugo'],
      phrases: 'person "pupil|pupils"',
      deed: 'is "took the trophy", who "the culprit"',
      question: 'Who took the trophy?',
      reveal: '{who} took the trophy, but only to polish it.',
    },
    {
      title: 'The Missing Sapphire',
      readingLevel: 'junior',
      story:
        'A sapphire has vanished from the night train. The inspector questions the {count} passengers in the last carriage: {names}.',
      heading: 'Passenger',
      names: ['Abbott', 'Baptiste', 'Chen', 'Duval', 'Eriksen', 'Farouk', 'Grant', 'Holt'],
      phrases: 'person "passenger|passengers"',
      deed: 'is "stole the sapphire", who "the thief"',
      question: 'Who stole the sapphire?',
      reveal: '{who} stole the sapphire, and hid it in the sugar bowl.',
    },
    {
      title: 'The Prize Marrow',
      readingLevel: 'junior',
      story:
        'On the eve of the village show, the biggest marrow has been cut from its stalk. The judge questions the {count} gardeners who have plots beside it: {names}.',
      heading: 'Gardener',
      names: ['Alma', 'Boris', 'Celia', 'Dennis', 'Edith', 'Frank', 'Gloria', 'Harold'],
      phrases: 'person "gardener|gardeners"',
      deed: 'is "took the marrow", who "the culprit"',
      question: 'Who took the marrow?',
      reveal: '{who} took the marrow, and has won first prize for chutney.',
    },
    {
      title: 'The Painted Moustache',
      readingLevel: 'junior',
      story:
        'The duke’s portrait has grown a moustache overnight. The curator questions the {count} guides who locked up the gallery: {names}.',
      heading: 'Guide',
      names: ['Anton', 'Bea', 'Cyril', 'Delia', 'Emeka', 'Flora', 'Gideon', 'Hazel'],
      phrases: 'person "guide|guides"',
      deed: 'is "painted the moustache", who "the culprit"',
      question: 'Who painted the moustache?',
      reveal: '{who} painted the moustache, and the gallery has never had so many visitors.',
    },
    {
      title: 'The Captain’s Map',
      readingLevel: 'junior',
      story:
        'Three days from land, the treasure map is missing from the captain’s cabin. She questions the {count} sailors who were on watch: {names}.',
      heading: 'Sailor',
      names: ['Abel', 'Bonny', 'Cutler', 'Drake', 'Ezra', 'Flint', 'Greta', 'Hawkins'],
      phrases: 'person "sailor|sailors"',
      deed: 'is "stole the map", who "the thief"',
      question: 'Who stole the map?',
      reveal: '{who} stole the map, and has been reading it upside down.',
    },
  ],
  knights: [
    {
      title: 'The Forest of Fibs',
      readingLevel: 'child',
      story: 'You meet {count} elves in the forest. They are {names}.',
      heading: 'Elf',
      names: ['Ash', 'Bramble', 'Clover', 'Daisy', 'Fern', 'Hazel', 'Ivy', 'Juniper'],
      phrases: 'person "elf|elves"',
      roles: 'Kind: honest, liar',
      question: 'Who is honest, and who is a liar?',
    },
    {
      title: 'The Island of Knights and Knaves',
      readingLevel: 'junior',
      story:
        'You land on an island where everyone is a knight or a knave, and meet {count} of its people: {names}.',
      heading: 'Islander',
      names: ['Ada', 'Bram', 'Cleo', 'Dara', 'Eli', 'Fay', 'Gus', 'Hope'],
      phrases: 'person "islander|islanders"',
      roles: 'Type: knight, knave',
      question: 'Who is a knight, and who is a knave?',
    },
    {
      title: 'The Guards at the Gate',
      readingLevel: 'junior',
      story:
        'Before you ask the way into the castle, you must know which of its {count} guards to trust: {names}. Each of them is either a knight or a knave.',
      heading: 'Guard',
      names: ['Aldo', 'Berta', 'Conrad', 'Dagmar', 'Egon', 'Frida', 'Gunther', 'Hilda'],
      phrases: 'person "guard|guards"',
      roles: 'Type: knight, knave',
      question: 'Which guards are knights?',
    },
  ],
  declareCase: ({ deed }, speakerCount, liarCount) => `
category Verdict: guilty, ${repeatItem('innocent', speakerCount - 1)}
  item guilty (${deed})
category Witness: ${repeatItem('truthful', speakerCount - liarCount)}, ${repeatItem('lying', liarCount)}
  item truthful (is "is telling the truth", who "the one who is telling the truth")
  item lying (is "is lying", who "the liar")
about Verdict "Only one of them is guilty."
sought: guilty`,
};

export interface Shortcuts {
  readonly where: string;
  readonly keys: readonly (readonly [key: string, effect: string])[];
}

export const help = {
  name: 'Help',
  topic: 'Topic',
  rules: 'The rules',
  writing: 'Writing a puzzle',
  solving: 'Learning to solve',
  shortcuts: 'Shortcuts',

  deduction: {
    rules: [
      'Each person has one item from each category, and no two share an item. The clues are all true. Find who has what.',
      'In the cross table, ○ says that two items go together and × that they do not. Each row and column of a grid ends with exactly one ○.',
      'A puzzle may say otherwise of a category. An item marked ×2 belongs to two people, and some choices, such as honest or liar, are open to any number. What a liar says is false.',
    ],
    writingTips: [
      'Name the people and things in Set-up. Then choose Add a card, and type a clue as you would say it. What it states appears below, and the verdict follows. Enter starts the next card, and a pasted list makes a card of each clue.',
      'If a clue is not understood, the words at fault are underlined and the card does not count yet. Reword it, pick its statements yourself, or make it a decoy. If it can be read in several ways, choose one.',
      'A card whose words and statements differ is pointed out, and its words reach no pupil until you have settled which is right.',
    ],
  },

  numbers: {
    rules: [
      'Make the target from the numbers with +\u00a0−\u00a0×\u00a0÷ and brackets.',
      'Under Countdown rules, use any of the numbers, each at most once. Every step must make a positive whole number.',
      'Under ticket rules, as in make-10 and the 24 game, use every number once. Fractions and negative numbers are allowed on the way.',
    ],
  },

  blocks: {
    rules: [
      'On a board of side n, put 1 to n once in every row and column.',
      'The numbers in a block add up to its clue. With −, × or ÷ after the clue, it is their difference, product or quotient. With ?, it is any one of the four. A number may repeat within a block, but not within a line.',
    ],
  },

  keys: [
    {
      where: 'Anywhere',
      keys: [
        ['F1', 'This help'],
        ['F6', 'Go between the library and the page'],
        ['Ctrl+Z', 'Undo'],
        ['Ctrl+Shift+Z', 'Redo'],
        ['Ctrl+V', 'Outside a text field, import a puzzle'],
      ],
    },
    {
      where: 'Typing a card',
      keys: [
        ['Enter', 'Go on to the next card'],
        ['Tab', 'Take the suggested name'],
        ['↑ ↓', 'Choose another suggested name'],
        ['Esc', 'Hide the suggestions, or close the card'],
      ],
    },
    {
      where: 'Painting blocks',
      keys: [
        ['← ↑ → ↓', 'Move from cell to cell'],
        ['Shift+arrow', 'Paint with the chosen tool'],
        ['Ctrl+arrow', 'Remove or add the wall on that side'],
        ['Delete, Backspace', 'Cut the cell out of its block'],
        ['L', 'Lock or unlock the block'],
        ['0–9 ? Enter', 'Type the block’s clue'],
        ['Enter, Esc', 'From a clue, go on to the next or back to the board'],
      ],
    },
    {
      where: 'Playing',
      keys: [
        ['← ↑ → ↓', 'Move on a board or a cross table, or along the tiles'],
        ['1–9', 'Write a value; for 10 to 12, type both digits'],
        ['Shift+1–9', 'Make a pencil mark'],
        ['P', 'Pick up or put down the pencil'],
        ['Backspace, Delete, 0', 'Rub out'],
        ['Enter, Space', 'Mark × and then ○, or choose a tile'],
        ['Ctrl+Enter', 'In a lesson, check the answer or go on'],
        ['+ - * /', 'On a tile, choose a sign'],
      ],
    },
    {
      where: 'Explaining and presenting',
      keys: [
        ['→ ↓ Page Down', 'Next step'],
        ['← ↑ Page Up', 'Previous step'],
        ['Home, End', 'The start, the end'],
        ['Esc', 'Leave the presentation'],
      ],
    },
    {
      where: 'In the desktop app',
      keys: [
        ['Ctrl+1, 2, 3', 'New deduction, numbers or block puzzle'],
        ['Ctrl+N', 'New project'],
        ['Ctrl+O', 'Open a file'],
        ['Ctrl+S', 'Export the puzzle or project on show'],
        ['Ctrl+Shift+S', 'Export the library'],
      ],
    },
  ] as readonly Shortcuts[],
};

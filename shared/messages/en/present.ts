export const present = {
  name: 'Present',
  hold: 'Hold back conclusions',
  hideAnswers: 'Hide answers',
  hidden: 'Answers are hidden while the projector is on.',
  showAnswers: 'Show answers',
  page: (page: number, pages: number) => `Page ${page} of ${pages}`,
  reveal: 'Reveal',
  pupilsMove: 'A pupil’s move',
  makeMove: 'Make the pupil’s move on the board, then carry on.',
  wrongMove: 'What is marked in red does not lead to the answer. Ask the class why.',
  effects: {
    right: 'That is right. What comes next?',
    pencilled: 'The answer is among those pencil marks. What comes next?',
    neutral: 'That is no mistake, but it brings the answer no closer. What comes next?',
  },
  carryOn: 'Carry on',
  leave: 'Leave',
};

export const course = {
  name: 'Learn',
  kind: 'Kind of puzzle',
  chapters: {
    easy: 'First steps',
    medium: 'Getting stronger',
    hard: 'Clever tricks',
    expert: 'Expert',
    search: 'When no rule helps',
  },
  doneCount: (count: number, lessonCount: number) => `${count} of ${lessonCount} lessons done`,
  start: 'Start',
  resume: 'Carry on',
  allDone: 'You have finished every lesson!',
  inHelp: 'Each way of reasoning has a lesson, with an example and drills.',
  open: 'Open the lessons',

  forTeachers: 'For teachers and authors',
  handOut: 'Hand out lessons',
  chooseLessons: 'Choose the lessons. Each has its worked example, its drills and its puzzle.',
  drillCount: 'Drills in each lesson',
  prepare: 'Next',
  preparing: (count: number, lessonCount: number) => `Preparing lesson ${count} of ${lessonCount}…`,
  handoutTitle: (kind: string, firstName: string, otherCount: number) =>
    `${kind}: ${firstName}${otherCount > 0 ? `, and ${otherCount} more` : ''}`,
};

export const welcome = {
  home: 'Start screen',
  language: 'Language',
  tagline: 'Puzzles that have exactly one answer',
  learn: 'Play and learn',
  learnHow: 'Pick a puzzle and start. Then learn one trick at a time.',
  make: 'Make a puzzle',
  makeHow: 'Write, paste or generate one, and see at once whether it has exactly one answer.',
  openStudio: 'Open the studio',
  teach: 'Teach a class',
  teachHow: 'Watch a class play live on their tablets, hand out a page, or print worksheets.',
  handOutPuzzles: 'Hand out puzzles',
  print: 'Print worksheets',
};

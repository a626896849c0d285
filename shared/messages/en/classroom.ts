import { delimitNames, joinWithAnd } from '../../text/english-lists';

/** The messages of a pupil's device in a live lesson. */
export const classroom = {
  title: 'Join the lesson',
  code: 'The code on the board',
  join: 'Join',
  joining: 'Looking for your teacher’s computer…',
  chooseName: 'Tap your name',
  taken: 'in use',
  nameMissing: 'Is your name missing, or in use? Ask your teacher.',
  isThisYou: (name: string) => `Are you ${name}?`,
  yes: 'Yes, that’s me',
  no: 'No',
  recording: 'Your teacher can see your board and your moves.',
  released: 'Your teacher has freed your name. Your work is safe.',
  errors: {
    wrongCode: 'That is not this lesson’s code. Look at the board and try again.',
    tooManyAttempts: 'That was too many tries. Wait a little, or scan the QR code.',
    joiningClosed: 'Your teacher is not letting anyone in just now. Put your hand up.',
    nameTaken: 'That name is in use on another device. Ask your teacher.',
    tooManyNames: 'This device has too many names on it. Ask your teacher.',
    offline: 'Your teacher’s computer is not answering. Try again in a moment.',
    conflict: 'Someone has just changed the board. Check it, then send it again.',
    other: 'That did not work. Ask your teacher.',
  },

  online: 'Connected',
  offline: 'No connection. Carry on: your work is kept here.',
  paused: 'Eyes on your teacher',
  pausedHow: 'Your work is safe, and the clock has stopped.',
  waiting: 'You’re in! Wait for your teacher.',
  hintSent: 'Your teacher has sent you a hint.',
  hintFrom: 'From your teacher',
  ok: 'OK',
  superseded: 'The lesson is open in another tab.',
  useHere: 'Carry on here',
  moved: 'The lesson has a new address. Scan the QR code again.',
  ended: 'The lesson is over',
  allDelivered: 'Your teacher has all your work. Well done!',
  undelivered: 'Some of your work has not reached your teacher yet.',
  noPersonalSet:
    'No puzzles were chosen for this name, so here are all of them. Is it your full name?',
  accessCode: 'Your own code, from your teacher',
  wrongAccessCode: (name: string) =>
    `That is not the code for ${name}. Try again, or ask your teacher.`,

  team: {
    waiting: 'The teams are playing. Ask your teacher to put you in one.',
    members: (names: readonly string[]) => `with ${joinWithAnd(delimitNames(names))}`,
    how: 'Only you can see these clues. Tell your team what they say. You all share the board.',
    undo: 'Undo my last move',
    submit: 'Send our answer',
    confirm: 'Does everyone agree?',
    confirmHow: 'Your team has one answer. Check it against everyone’s clues first.',
    send: 'Yes, send it',
    notYet: 'Not yet',
    right: 'Your team solved it!',
    wrong:
      'That is not the answer. Whose clue does it break? Your teacher can give you another go.',
  },
};

import { joinNames } from '../../text/english-lists';
import { formatCount } from './format-count';

const formatSubject = (count: number): string => `${count} ${count === 1 ? 'is' : 'are'}`;

/** The messages of the teacher's screens in a live lesson. */
export const live = {
  start: {
    name: 'Start a lesson',
    about: 'Pupils join from their tablets on this network. It needs no internet and no accounts.',
    contents: 'What the class does',
    modes: { puzzles: 'Puzzles', course: 'Course', teams: 'Team game' },
    project: 'Project',
    all: 'All',
    teamsHow:
      'Each pupil gets only their own clues, so the team must talk. You choose the puzzle and the teams once the class has joined.',
    keepForTeams: 'Untick a deduction puzzle to keep it for a team game in this lesson.',
    needsClass:
      'Pupils pick their names from a class list, which you can paste from a spreadsheet.',
    tooManyPupils: (maxCount: number) => `A lesson takes at most ${maxCount} pupils.`,
    confirm: 'Start',
    cannotHost:
      'This website cannot host a lesson, because a page in a browser cannot accept connections. Use the desktop app, or run “hitotsu studio --browser”. From here, you can hand out a file or a link.',
  },

  running: (title: string) => `A lesson is running: ${title}`,
  open: 'Go to the lesson',
  leave: 'Back to the studio. The lesson carries on.',
  none: 'No lesson is running.',
  view: 'Lesson view',
  tabs: { join: 'Joining', class: 'Class', teams: 'Teams' },
  pause: 'Pause everyone',
  resume: 'Carry on',
  pausedNote: 'Everyone is paused.',
  end: 'End the lesson',
  endHow: 'Pupils are disconnected, and their work is in Results.',
  endOffline: (names: readonly string[]) =>
    `Not connected just now: ${joinNames(names)}. Moves that they made offline stay on their devices, and reach Results when those devices open your next lesson.`,

  join: {
    scan: 'Scan this with your camera',
    qr: 'QR code for joining',
    address: 'Or type this address in a browser',
    code: 'and then this code',
    closed: 'Joining is closed',
    allow: 'Let pupils join',
    count: (joinedCount: number, pupilCount: number) => `${joinedCount} of ${pupilCount} joined`,
    release: (name: string) => `Release ${name}`,
    releaseConfirm: 'Release the name',
    releaseHow: 'The name can then be chosen on any device.',
    workOwner: 'Who did the work under this name?',
    swapHow: (name: string, otherName: string) =>
      `The work goes to ${otherName}, and any work under that name goes to ${name}. Both names are released.`,
    releaseTip: 'If a pupil took the wrong name, or changes tablet, press the name to release it.',
    addPupil: 'Add a pupil',
    network: 'Network',
    confirmNetwork: (address: string) => `Move the lesson to ${address}?`,
    changeNetwork: 'Change the network',
    networkHow:
      'Everyone must scan the new code and pick their name again. The work that has arrived is kept.',
  },

  help: {
    name: 'Nobody can get in?',
    unreached: 'No device has reached this computer yet.',
    reached: 'A device has reached this computer, so check the ones that cannot.',
    checks: [
      [
        'Same network.',
        'The tablets and this computer must be on the same Wi-Fi. Switch off any VPN.',
      ],
      [
        'Firewall.',
        'Allow incoming connections to Hitotsu (or “node”). On Windows, allow them on public networks too.',
      ],
      [
        'Client isolation.',
        'Many school and guest networks stop devices from reaching each other. Ask for that to be lifted, or use a hotspot or a router of your own.',
      ],
    ],
    otherNetwork: ['Network interface.', 'This computer has several addresses. Try another.'],
    printCards: 'With no network, open the puzzle’s Deal view and print the cards.',
    handOut: 'Hand out a file instead',
  },

  overview: {
    hold: 'Hold the class on',
    noHold: 'Their choice',
    boards: 'Boards',
    nobody: 'Boards appear here as pupils join.',
    notJoined: (names: readonly string[]) => `Not joined: ${joinNames(names)}`,
    offline: 'Offline',
    handedOver: 'Handed over',
    paused: 'Paused',
    choosing: 'Choosing',
    solved: 'Solved',
    progress: 'Progress',
    solvedCount: (count: number, puzzleCount: number) => `${count} of ${puzzleCount} solved`,
    mistakes: (count: number) => formatCount(count, 'mistake'),
    sinceRightMove: 'Since the last right move',
    drills: (rightCount: number, wrongCount: number, shownCount: number) =>
      `Drills\n${rightCount} right\n${wrongCount} wrong\n${shownCount} shown`,
    stuck: 'Stuck',
    nextStep: (ruleName: string, clueNumber: number | undefined) =>
      `Next step: ${ruleName}${clueNumber === undefined ? '' : `, with clue ${clueNumber}`}`,
    present: 'Present without the name',
  },

  stuck: {
    name: 'Who is stuck',
    threshold: 'No right move for',
    describeThreshold: (seconds: number) =>
      seconds === 0 ? 'any time' : seconds < 60 ? `${seconds} s` : `${seconds / 60} min`,
    nobody: 'Nobody is stuck.',
    beforeCard: (count: number, clueNumber: number) =>
      `${formatSubject(count)} stuck before clue ${clueNumber}`,
    beforeRule: (count: number, ruleName: string) =>
      `${formatSubject(count)} stuck on “${ruleName}”`,
    atDrills: (count: number, lessonName: string) =>
      `${formatSubject(count)} stuck on the drills of “${lessonName}”`,
    afterMistake: (count: number) => `${formatSubject(count)} stuck with a mistake on the board`,
    other: (count: number) => `${formatSubject(count)} stuck on a long deduction`,
  },

  hint: {
    send: 'Send a hint',
    how: 'Each pupil gets the hint for their own board: where to look, then the rule, then the step.',
    write: 'Write a message',
    writeToAll: 'Message everyone',
    message: 'Message',
    recipients: (names: readonly string[]) => `To ${joinNames(names)}`,
    sendMessage: 'Send',
    sent: 'Sent',
  },

  teams: {
    puzzle: 'Puzzle',
    noPuzzle:
      'A team game needs a deduction puzzle that is not among this lesson’s puzzles, because pupils have all the clues of those. Add or generate one in the studio, and come back.',
    tooFewPupils: 'Teams are made of the pupils who have joined. At least two are needed.',
    shuffle: 'Mix the teams',
    teamOf: (name: string) => `Team of ${name}`,
    deal: 'Deal the clues',
    hand: (numbers: readonly number[]) =>
      `${numbers.length === 1 ? 'Clue' : 'Clues'} ${numbers.join(', ')}`,
    unplayable: 'This puzzle cannot be played as it is. Open it in the studio to see why.',
    absenceHow:
      'Marking a pupil absent deals that team’s clues again. Its board stays as it is. A pupil who is left alone joins another team. If there are too few clues, a late pupil shares a teammate’s.',
    stop: 'End the team game',
    stopHow: 'The teams’ boards are kept in Results, and cannot be continued.',
    addToTeam: 'Add to a team…',
    withoutTeam: 'In no team',
    right: 'Right answer',
    wrong: 'Wrong answer',
    reopen: 'Let them try again',
    showBoard: (name: string) => `Board of ${name}`,
  },

  errors: {
    disconnected: 'Hitotsu has stopped. Start it again, and the lesson carries on where it was.',
    lessonRunning: 'Another lesson is running. End it first.',
    noLesson: 'The lesson has ended.',
    noNetwork: 'This computer is not on the network. Connect it to the pupils’ Wi-Fi.',
    listenFailed: (reason: string) => `Pupils cannot connect to this computer. (${reason})`,
    storageFailed: (reason: string) =>
      `The lesson cannot be saved on this computer. Pupils’ devices keep their moves meanwhile. (${reason})`,
    puzzleInHandout: 'Pupils already have all the clues of this puzzle. Choose another.',
    invalid: 'That is not possible in the lesson as it is now.',
  },
};

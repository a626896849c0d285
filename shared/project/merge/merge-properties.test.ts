import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSource, parseFile, Profile } from '#tests/support/profile';
import { moveProject } from '../ordering';
import { sortUnbinned, isLive } from '../library';

const YEAR_MS = 365 * 24 * 3_600_000;
const RUN_COUNT = 150;

const listTitles = ({ puzzles }) => Array.from(puzzles.values(), ({ title }) => title);

const listLiveTitles = (library) =>
  [...library.puzzles.values()].filter(({ id }) => isLive(library, id)).map(({ title }) => title);

const pickItem = (items, index) => items[index % items.length];

/**
 * Three profiles whose clocks disagree. Every text has a unique title, so the simulation knows
 * which ones a user has replaced or binned without using the merge's own bookkeeping.
 */
class Simulation {
  profiles = [0, YEAR_MS, -YEAR_MS].map((skew) => new Profile(undefined, skew));
  files = [];
  dismissedTitles = new Set();
  /** By title, the title that its edit replaced. */
  parentTitles = new Map();
  nameCount = 0;

  constructor(projectNames = ['P', 'Q'], puzzleNumbers = [1, 2, 3]) {
    const [firstProfile, ...otherProfiles] = this.profiles;
    for (const name of projectNames)
      firstProfile.addProject(
        name,
        puzzleNumbers.map((number) => createSource(`${name}${number}`)),
      );
    for (const profile of otherProfiles) profile.importFile(firstProfile.exportLibrary());
    for (const profile of this.profiles) profile.restart();
  }

  createName() {
    this.nameCount += 1;
    return `n${this.nameCount}`;
  }

  editPuzzle(profile, title) {
    const newTitle = this.createName();
    this.parentTitles.set(newTitle, title);
    profile.editPuzzle(title, newTitle);
  }

  /** Undoes or redoes an edit of the puzzle `title`, and checks that it moves by at most one edit. */
  stepEdit(profile, direction, title) {
    const { id } = profile.findItem(title);
    profile.stepHistory(direction, title);
    const newTitle = profile.library.puzzles.get(id).title;
    if (newTitle === title) return;
    const [childTitle, parentTitle] = direction === 'undo' ? [title, newTitle] : [newTitle, title];
    expect(this.parentTitles.get(childTitle)).toBe(parentTitle);
  }

  /**
   * Makes one change as a user of `profile`, and adds the texts that it removes to
   * `dismissedTitles`.
   */
  editLibrary(profile, action, firstIndex, secondIndex) {
    const titlesBefore = listLiveTitles(profile.library);
    const projects = sortUnbinned(profile.library.projects.values());
    const [project, otherProject] = [firstIndex, secondIndex].map((index) =>
      pickItem(projects, index),
    );
    const [title, otherTitle] = [firstIndex, secondIndex].map((index) =>
      pickItem(titlesBefore, index),
    );
    const binnedName = pickItem(profile.binnedNames, firstIndex);
    const actions = {
      addProject: () => profile.addProject(this.createName(), [createSource(this.createName())]),
      addPuzzle: () => project && profile.addPuzzle(project.name, this.createName()),
      edit: () => title && this.editPuzzle(profile, title),
      rename: () => project && profile.renameProject(project.name, this.createName()),
      movePuzzle: () => title && profile.movePuzzle(title, otherProject.name, otherTitle),
      moveProject: () =>
        project && profile.applyChange(moveProject(profile.library, project.id, otherProject.id)),
      binPuzzle: () => title && profile.setBinned(title),
      binProject: () => project && profile.setBinned(project.name),
      restore: () => binnedName && profile.setBinned(binnedName, false),
      emptyBin: () => profile.emptyBin(),
      restart: () => profile.restart(),
      keepOnly: () => title && profile.keepOnly(title),
      keepAll: () => title && profile.keepAll(title),
      undoEdit: () => title && this.stepEdit(profile, 'undo', title),
      redoEdit: () => title && this.stepEdit(profile, 'redo', title),
      undo: () => profile.stepHistory('undo'),
      redo: () => profile.stepHistory('redo'),
    };
    actions[action]();
    const titlesAfter = listLiveTitles(profile.library);
    for (const removedTitle of titlesBefore.filter((name) => !titlesAfter.includes(name)))
      this.dismissedTitles.add(removedTitle);
  }

  /** Imports `file` into `profile`, and checks what must hold for every import. */
  importFile(profile, file, isRestore) {
    const stateBefore = {
      library: profile.library,
      outline: profile.outline,
      history: profile.history,
    };
    const incomingTitles = listLiveTitles(parseFile(file).library);
    profile.importFile(file, { isRestore });
    const liveTitles = listLiveTitles(profile.library);

    const requiredTitles = [...listLiveTitles(stateBefore.library), ...incomingTitles].filter(
      (title) => !this.dismissedTitles.has(title),
    );
    expect(liveTitles).toEqual(expect.arrayContaining(requiredTitles));
    if (isRestore) expect(liveTitles).toEqual(expect.arrayContaining(incomingTitles));
    expect([...profile.library.puzzles.keys()]).toEqual(
      expect.arrayContaining([...stateBefore.library.puzzles.keys()]),
    );

    const { outline, history } = profile;
    if (history.undo === stateBefore.history.undo) {
      expect(outline).toEqual(stateBefore.outline);
    } else {
      profile.stepHistory('undo');
      expect(profile.outline).toEqual(stateBefore.outline);
      profile.stepHistory('redo');
      expect(profile.outline).toEqual(outline);
    }

    const titles = listTitles(profile.library);
    profile.importFile(file, { isRestore });
    expect([profile.outline, listTitles(profile.library)]).toEqual([outline, titles]);
  }

  runStep([profileIndex, action, firstIndex, secondIndex]) {
    const profile = this.profiles[profileIndex];
    const otherProfile = pickItem(this.profiles, firstIndex);
    const oldFile = pickItem(this.files, firstIndex);
    const project = pickItem(sortUnbinned(otherProfile.library.projects.values()), secondIndex);
    if (action === 'export') this.files.push(profile.exportLibrary());
    else if (action === 'transfer') this.importFile(profile, otherProfile.exportLibrary(), false);
    else if (action === 'transferProject') {
      if (project) this.importFile(profile, otherProfile.exportProject(project.name), false);
    } else if (action === 'importOld' || action === 'restoreOld') {
      if (oldFile) this.importFile(profile, oldFile, action === 'restoreOld');
    } else if (action === 'transferAndUndo') {
      const { undo } = profile.history;
      profile.importFile(otherProfile.exportLibrary());
      if (profile.history.undo !== undo) profile.stepHistory('undo');
    } else this.editLibrary(profile, action, firstIndex, secondIndex);
  }

  /** Transfers the library from the first profile to the second and back, twice. */
  synchronize() {
    const [home, school] = this.profiles;
    for (const [sourceProfile, targetProfile] of Array(2)
      .fill([
        [home, school],
        [school, home],
      ])
      .flat())
      this.importFile(targetProfile, sourceProfile.exportLibrary(), false);
  }
}

const EDITS = [
  ...['addProject', 'addPuzzle', 'edit', 'edit', 'edit', 'rename', 'movePuzzle', 'moveProject'],
  ...['binPuzzle', 'binProject', 'restore', 'emptyBin', 'restart'],
];
const RESOLUTIONS = ['keepOnly', 'keepAll', 'undoEdit', 'undoEdit', 'redoEdit', 'undo', 'redo'];
const TRANSFERS = [
  ...['export', 'transfer', 'transfer', 'transferProject', 'transferAndUndo'],
  ...['importOld', 'restoreOld'],
];

const createStepsArbitrary = (actions, maxLength) =>
  fc.array(fc.tuple(fc.nat(2), fc.constantFrom(...actions), fc.nat(20), fc.nat(20)), {
    maxLength,
    size: 'max',
  });

test('after any history, no import loses work, and two profiles converge', () => {
  fc.assert(
    fc.property(createStepsArbitrary([...EDITS, ...RESOLUTIONS, ...TRANSFERS], 50), (steps) => {
      const simulation = new Simulation();
      for (const step of steps) simulation.runStep(step);
      simulation.synchronize();
      const [home, school] = simulation.profiles;
      expect(school.outline).toEqual(home.outline);
    }),
    { numRuns: RUN_COUNT },
  );
});

test('changes on one side arrive exactly, with no conflict', () => {
  const historyArbitrary = createStepsArbitrary([...EDITS, ...TRANSFERS], 20);
  fc.assert(
    fc.property(historyArbitrary, createStepsArbitrary(EDITS, 20), (steps, edits) => {
      const simulation = new Simulation();
      for (const step of steps) simulation.runStep(step);
      simulation.synchronize();
      const [home, school] = simulation.profiles;
      for (const [, ...edit] of edits) simulation.editLibrary(home, ...edit);
      expect(school.importFile(home.exportLibrary()).conflicting).toBeUndefined();
      expect(school.outline).toEqual(home.outline);
    }),
    { numRuns: RUN_COUNT },
  );
});

test('conflicts, choices and undo on a single puzzle lose no work, and converge', () => {
  const actions = [
    'edit',
    'edit',
    'edit',
    'transfer',
    'transfer',
    'transfer',
    'export',
    'importOld',
  ];
  fc.assert(
    fc.property(createStepsArbitrary([...actions, ...RESOLUTIONS], 40), (steps) => {
      const simulation = new Simulation(['P'], [1]);
      for (const step of steps) simulation.runStep(step);
      simulation.synchronize();
      const [home, school] = simulation.profiles;
      expect(school.outline).toEqual(home.outline);
    }),
    { numRuns: RUN_COUNT },
  );
});

test('after a conflict, further edits on either side update their own version', () => {
  fc.assert(
    fc.property(fc.boolean(), fc.array(fc.boolean(), { maxLength: 8 }), (isHomeLater, sides) => {
      const simulation = new Simulation(['P'], [1]);
      const [home, ...otherProfiles] = simulation.profiles;
      const profiles = [home, otherProfiles[Number(isHomeLater)]];
      const titles = ['home', 'school'];
      for (const index of [0, 1]) profiles[index].editPuzzle('P1', titles[index]);
      home.importFile(profiles[1].exportLibrary());
      for (const index of sides.map(Number)) {
        const title = simulation.createName();
        profiles[index].editPuzzle(titles[index], title);
        titles[index] = title;
        expect(home.importFile(profiles[1].exportLibrary()).conflicting).toBeUndefined();
        expect(listTitles(home.library).sort()).toEqual(titles.toSorted());
      }
      profiles[1].importFile(home.exportLibrary());
      expect(listTitles(profiles[1].library).sort()).toEqual(titles.toSorted());
    }),
  );
});

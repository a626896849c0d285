import { CLUE_TYPES, getMaxSize } from '#shared/kinds/deduction/generator/options';
import { highlightLine, listCompletions } from '#shared/kinds/deduction/format/highlight';
import { DraftSchema } from '#shared/kinds/deduction/review/draft-schema';
import { createTextAmender } from '#shared/kinds/deduction/wording/amend-text';
import { readDraftCards } from '#shared/kinds/deduction/wording/apply-reading';
import { reconcileWording } from '#shared/kinds/deduction/wording/reconcile';
import { CHILD_THEMES, THEME_NAMES } from '#shared/kinds/deduction/themes/names';
import type { KindViews } from '../contract';
import { language } from '../../ui/language';
import { t } from '../../ui/i18n';
import { createDeductionCheckJob } from './check-job.svelte';
import BoardViolations from './BoardViolations.svelte';
import Dealer from './Dealer.svelte';
import { describeReport, suggestRepair } from './describe-report';
import Editor from './Editor.svelte';
import LazyGeneratorForm from './LazyGeneratorForm.svelte';
import Preview from './Preview.svelte';
import SplitCards from './SplitCards.svelte';
import StepView from './StepView.svelte';
import ThemeEditor from './story/ThemeEditor.svelte';
import Thumbnail from './Thumbnail.svelte';

/** The form's state holds the built-in themes, so it is loaded on first use. */
const loadGeneratorSettings = (): Promise<typeof import('./generator-settings.svelte')> =>
  import('./generator-settings.svelte');

export const views: KindViews<'deduction'> = {
  Editor,
  StepView,
  BoardViolations,
  modes: { deal: { View: Dealer, getName: () => t().reasoning.deal, requiresPlayable: true } },
  Thumbnail,
  CardSplitter: SplitCards,
  syntax: { highlightLine, listCompletions },
  wording: {
    reconcile: (previousPuzzle, editedPuzzle) =>
      readDraftCards(previousPuzzle, reconcileWording(previousPuzzle, editedPuzzle)),
    createTextAmender,
    createCheckJob: createDeductionCheckJob,
  },
  prose: {
    draftSchema: DraftSchema,
    example: 'bake-sale.txt',
    getTips: () => t().deductionReview.tips,
    loadViews: async () => (await import('./review/prose-views')).proseViews,
  },
  gradedExamples: [
    'picnic',
    'school',
    'cafe',
    'flats',
    'voyage',
    'team',
    'space',
    'quiz-teams',
    'liars',
  ],
  getText: () => ({ ...t().deduction, ...t().help.deduction }),
  getInitialText: () => t().deduction.starter,
  describeReport,
  suggestRepair,
  theme: {
    Editor: ThemeEditor,
    getPanelName: () => t().deduction.story.sample,
    describeTheme: (theme) => t().deduction.story.themeSummary(...getMaxSize(theme)),
    selectTheme: (id) =>
      void loadGeneratorSettings().then(({ generatorForm }) =>
        generatorForm.selectProjectSource(id),
      ),
  },
  practice: {
    sizes: ['3×3', '3×4', '3×5', '4×4', '4×5', '4×6', '5×5'],
    generate(runner, { size, grade, seed }) {
      const [categories, items] = size.split('×').map(Number);
      const themes = THEME_NAMES.filter((name) => grade === 'easy' || !CHILD_THEMES.includes(name));
      const theme = themes[seed % themes.length];
      const options = {
        setting: { theme, categories, items },
        language: language.value,
        grade,
        clueTypes: CLUE_TYPES,
        decoys: 0,
      };
      return runner.generate('deduction', { options, count: 1, seed });
    },
  },
  generator: {
    Form: LazyGeneratorForm,
    Preview,
    isOpenEnded: () => false,
    async run(runner, request, onProgress) {
      const { options } = (await loadGeneratorSettings()).generatorForm;
      return runner.generate('deduction', { ...request, options }, onProgress);
    },
    getCaption: ({ categories, cards }) =>
      t().deduction.generator.summary(categories.length, categories[0].items.length, cards.length),
    getTitle: ({ title }, grade) => title || grade,
  },
};

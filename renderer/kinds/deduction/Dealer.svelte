<!-- @component Deals a deck to each team of a class, and checks the teams' answers. -->
<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import * as v from 'valibot';
  import { listMembers } from '#shared/classes/class-list';
  import { applyAbsences } from '#shared/classes/team-absences';
  import { computeTeamSizes } from '#shared/classes/team-sizes';
  import { range, sum } from '#shared/core/lists';
  import type { DeductionPuzzle } from '#shared/kinds/deduction/model';
  import { deductionRules } from '#shared/kinds/deduction/game-rules';
  import { describeError } from '#shared/messages/errors';
  import { classStore } from '../../classes/class-store.svelte';
  import ClassPicker from '../../classes/ClassPicker.svelte';
  import { generateSeed } from '../../host/job-controller.svelte';
  import { createReactiveJob } from '../../host/reactive-job.svelte';
  import { Preference } from '../../storage/preference.svelte';
  import Select from '../../ui/Select.svelte';
  import { t } from '../../ui/i18n';
  import Switch from '../../ui/Switch.svelte';
  import { clearAbsentees, getAbsentees, setAbsentees } from './absentees';
  import PrintedCards from './PrintedCards.svelte';
  import SplitCards from './SplitCards.svelte';
  import TeamAnswer from './TeamAnswer.svelte';
  import { createSentenceRenderer } from './puzzle-messages';

  const HEADCOUNTS = range(121).slice(2);
  const TEAM_SIZES = range(17).slice(2);

  interface Props {
    puzzle: DeductionPuzzle;
    puzzleId: string;
    edit: (puzzle: DeductionPuzzle) => void;
  }

  const props: Props = $props();
  // Stripping the author's data numbers the cards as pupils see them.
  const puzzle = $derived(deductionRules.stripAuthorData(props.puzzle));
  const messages = $derived(t().deduction.deal);
  const sentenceRenderer = $derived(createSentenceRenderer(puzzle));

  // Persisted, so that leaving the page during a lesson does not change the decks.
  const headcount = new Preference('headcount', v.picklist(HEADCOUNTS), 30);
  const teamSize = new Preference('team-size', v.picklist(TEAM_SIZES), 5);
  const seed = new Preference('deal-seed', v.number(), 1);
  const absentees = $derived(getAbsentees(props.puzzleId));
  let showsTexts = $state(false);

  // The stored size may have been chosen for another puzzle, so it is only an upper bound.
  let chosenTeamSize = $state<number>();
  const sizeRequest = $derived({ puzzle, maxSize: teamSize.value });
  const sizeJob = createReactiveJob('deduction.findTeamSize', () => sizeRequest);
  const shownTeamSize = $derived(chosenTeamSize ?? sizeJob.current.value ?? teamSize.value);

  const memberNames = $derived(
    classStore.current ? listMembers(classStore.current).map(({ name }) => name) : [],
  );
  const personCount = $derived(memberNames.length || headcount.value);
  const teamSizes = $derived(computeTeamSizes(personCount, shownTeamSize));
  const rosters = $derived(
    teamSizes.map((size, index) => {
      const offset = sum(teamSizes.slice(0, index));
      return range(size).map((seat) => memberNames.at(offset + seat) ?? `${index + 1}-${seat + 1}`);
    }),
  );
  const teams = $derived(applyAbsences(rosters, absentees));
  const presentCounts = $derived(
    teams.map(({ present }) => present.length).filter((count) => count > 0),
  );
  const distinctTeamSizes = $derived([...new Set(presentCounts)].sort((a, b) => a - b));
  const dealRequest = $derived({
    puzzle,
    teams: teams.map(({ present }, index) => ({
      playerCount: Math.max(present.length, 1),
      seed: seed.value + index,
    })),
  });
  const dealJob = createReactiveJob('deduction.dealCards', () =>
    sizeJob.current.isSettled ? dealRequest : undefined,
  );

  const teamHands = $derived(
    teams.map(({ present }, index) => {
      const deal = dealJob.current.value?.[index];
      return deal?.ok ? present.map((person, seat) => ({ person, hand: deal.value[seat] })) : [];
    }),
  );
  const failedDealCount = $derived(dealJob.current.value?.filter((deal) => !deal.ok).length ?? 0);

  /** `undefined` until the print preview is first opened. */
  let isPrinting = $state<boolean>();

  function setAbsent(person: string, isAbsent: boolean): void {
    const otherAbsentees = absentees.filter((absentee) => absentee !== person);
    setAbsentees(props.puzzleId, isAbsent ? [...otherAbsentees, person] : otherAbsentees);
  }

  function changeGrouping(setting: Preference<number>, value: number): void {
    setting.value = value;
    clearAbsentees();
  }

  function chooseTeamSize(size: number): void {
    chosenTeamSize = size;
    changeGrouping(teamSize, size);
  }
</script>

{#if isPrinting}
  <PrintedCards {puzzle} teams={teamHands} onback={() => (isPrinting = false)} />
{:else}
  <div class="split">
    <ul class="teams">
      {#each teams as { people, present }, index (index)}
        {const deal = $derived(dealJob.current.value?.[index])}
        <li aria-label={messages.team(index + 1)}>
          <h2>{messages.team(index + 1)}</h2>
          {#if deal?.ok === false}
            <p class="error">
              {describeError(deal.error, t().errors)}
            </p>
          {/if}
          {#each people as person (person)}
            {const isAbsent = $derived(!present.includes(person))}
            {const hand = $derived(
              teamHands[index].find((entry) => entry.person === person)?.hand ?? [],
            )}
            <div class="person">
              <strong>{person}</strong>
              <span>
                {hand.length > 0 ? messages.cards(hand.map((card) => card + 1)) : ''}
              </span>
              <button
                class="button"
                aria-label={messages.isAbsent(person)}
                aria-pressed={isAbsent}
                onclick={() => setAbsent(person, !isAbsent)}
              >
                {messages.absent}
              </button>
              {#each showsTexts ? hand : [] as card (card)}
                <p class="hint">{card + 1}. {sentenceRenderer.renderCard(puzzle.cards[card])}</p>
              {/each}
            </div>
          {/each}
        </li>
      {/each}
    </ul>

    <div class="side settings">
      <section class="section">
        <ClassPicker emptyLabel={t().classes.withoutList} />
        {#if memberNames.length === 0}
          <Select
            label={messages.headcount}
            options={HEADCOUNTS}
            bind:value={() => headcount.value, (value) => changeGrouping(headcount, value)}
          />
        {/if}
        <Select
          label={messages.teamSize}
          options={TEAM_SIZES}
          bind:value={() => shownTeamSize, chooseTeamSize}
        />
        {#if presentCounts.length > 0}
          <strong>{messages.teams(presentCounts.length, distinctTeamSizes)}</strong>
        {/if}
        <p class="hint">
          {dealJob.current.failure ? t().reasoning.failed(dealJob.current.failure) : messages.about}
        </p>
        {#if failedDealCount > 0}
          <p class="error" role="alert">{messages.undealt(failedDealCount)}</p>
          <SplitCards
            puzzle={props.puzzle}
            teamSize={Math.max(...presentCounts)}
            onapply={props.edit}
          />
        {/if}
        <Switch
          label={messages.showTexts}
          checked={showsTexts}
          onswitch={(isChecked) => (showsTexts = isChecked)}
        />
        <button class="button" onclick={() => (seed.value = generateSeed())}>
          <Shuffle />{messages.again}
        </button>
        <button
          class="button primary"
          disabled={teamHands.flat().length === 0}
          onclick={() => (isPrinting = true)}
          {@attach (button) => void (isPrinting === false && button.focus())}
        >
          <Printer />{t().print.cards.name}
        </button>
        <TeamAnswer {puzzle} />
      </section>
    </div>
  </div>
{/if}

<style>
  .teams {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(280px, 100%), 1fr));
    gap: 14px;
    align-content: start;
    padding: 18px var(--page-margin);
    overflow-y: auto;
  }

  li {
    padding: 10px 14px;
    border: 1px solid var(--rule);
    border-radius: 12px;
    background: var(--sheet);
  }

  li h2 {
    font: 600 16px/1.8 var(--serif);
  }

  .person {
    display: grid;
    grid-template-columns: fit-content(40%) 1fr auto;
    gap: 2px 12px;
    align-items: center;
    padding-block: 3px;
    border-top: 1px solid var(--rule);
  }

  .person button {
    height: 26px;
    font-size: 12px;
  }

  .person p {
    grid-column: 1 / -1;
  }
</style>

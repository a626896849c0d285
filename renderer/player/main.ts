import { mount } from 'svelte';
import { createDrillGuide, judgeDrillAnswer } from '#shared/course/drill-jobs';
import { createRunner } from '#shared/jobs/runner';
import { findHint, checkPosition } from '#shared/play/hint-jobs';
import { yieldToEventLoop } from '../host/yield-to-event-loop';
import { makeInstallable } from '../host/site';
import { installCompositionFilter } from '../ui/composition';
import App from './App.svelte';
import { embeddedCode } from './handouts';
import { connectLesson, isLessonPage } from './lesson-client';
import LessonApp from './live/LessonApp.svelte';
import '../ui/tokens.css';
import '../ui/base.css';

installCompositionFilter();
if (!embeddedCode && !isLessonPage) makeInstallable('play.webmanifest');

// Jobs are time-sliced on the main thread: a worker would duplicate much of the single-file bundle.
const runJob = createRunner(
  { checkPosition, findHint, createDrillGuide, judgeDrillAnswer },
  yieldToEventLoop,
);

const target = document.body;
if (isLessonPage) mount(LessonApp, { target, props: { client: connectLesson(), runJob } });
else mount(App, { target, props: { runJob } });

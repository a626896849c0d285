import fc from 'fast-check';

export const SEED = Number(process.env.HITOTSU_SEED ?? 1);

fc.configureGlobal({ seed: SEED });

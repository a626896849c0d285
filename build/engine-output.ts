/**
 * Output options for bundles that contain solvers. V8 constant-folds a top-level `const` but must
 * load a `var` on each use, and by default Vite rewrites them all to `var`.
 */
export const ENGINE_OUTPUT = { topLevelVar: false };

// Lints everything but components, whose markup Oxlint cannot read.
import js from '@eslint/js';
import ts from 'typescript-eslint';
import { RESTRICTED_SYNTAX, RULE_OVERRIDES } from './build/lint-rules.js';

const UNSUPPORTED_RULES = [
  'no-octal',
  '@typescript-eslint/no-unused-destructure-type-properties',
  // Oxlint does not count `this.timer ??= …` as a use.
  'no-unused-private-class-members',
];

/** Merges the rules of ESLint configurations, without those that are off or that Oxlint lacks. */
function collectRules(configs) {
  const rules = Object.assign({}, ...configs.map((config) => config.rules));
  return Object.fromEntries(
    Object.entries(rules).filter(
      ([name, level]) => level !== 'off' && !UNSUPPORTED_RULES.includes(name),
    ),
  );
}

const rules = collectRules([
  js.configs.recommended,
  ...ts.configs.strictTypeChecked,
  { rules: RULE_OVERRIDES },
]);

const untypedRules = Object.keys(ts.configs.disableTypeChecked.rules)
  .filter((name) => name in rules)
  .concat('@typescript-eslint/explicit-function-return-type');

export default {
  options: { typeAware: true },
  categories: { correctness: 'off' },
  ignorePatterns: ['**/*.svelte'],
  jsPlugins: [{ name: 'eslint-js', specifier: 'oxlint-plugin-eslint' }],
  rules: { ...rules, 'eslint-js/no-restricted-syntax': ['error', ...RESTRICTED_SYNTAX] },
  overrides: [
    {
      // All output goes through the module that escapes control characters.
      files: ['cli/**'],
      excludeFiles: ['cli/terminal/**'],
      rules: {
        'no-console': 'error',
        'eslint-js/no-restricted-syntax': [
          'error',
          ...RESTRICTED_SYNTAX,
          {
            selector:
              "MemberExpression[object.property.name=/^std(out|err)$/][property.name='write']",
            message: 'Use cli/terminal/output.ts.',
          },
        ],
      },
    },
    {
      // These import components, whose types only svelte-check can see.
      files: ['renderer/**/{main,board,*views}.ts'],
      rules: {
        '@typescript-eslint/no-unsafe-argument': 'off',
        '@typescript-eslint/no-unsafe-assignment': 'off',
      },
    },
    {
      // Tests and scripts have no type annotations.
      files: ['**/*.test.ts', 'tests/**', '**/*.{js,cjs}'],
      rules: Object.fromEntries(untypedRules.map((name) => [name, 'off'])),
    },
    {
      // The type checker finds undefined names elsewhere.
      files: ['**/*.{js,cjs}'],
      env: { node: true, browser: true },
      rules: { 'no-undef': 'error' },
    },
  ],
};

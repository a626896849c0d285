// Lints components, and the use of runes in modules. Oxlint lints everything else.
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { RESTRICTED_SYNTAX, RULE_OVERRIDES } from './build/lint-rules.js';

// Gives ESLint the types of components, in one program. The parser reads this as it loads.
process.env.SVELTE_ESLINT_PARSER_EXPERIMENTAL_TS_SYS_HOOK = '1';
const { default: svelte } = await import('eslint-plugin-svelte');

export default defineConfig(
  globalIgnores(['out', 'test-results', '**/*.{ts,js,cjs}', '!**/*.svelte.ts']),
  svelte.configs.recommended,
  { languageOptions: { globals: globals.browser, parserOptions: { parser: ts.parser } } },
  {
    files: ['**/*.svelte'],
    // Svelte's base configuration comes last, since it sets the parser.
    extends: [js.configs.recommended, ts.configs.strictTypeChecked, svelte.configs.base],
    languageOptions: { parserOptions: { projectService: true, extraFileExtensions: ['.svelte'] } },
    rules: {
      ...RULE_OVERRIDES,
      'no-restricted-syntax': ['error', ...RESTRICTED_SYNTAX],
      // `onclick={() => (isOpen = true)}` is Svelte's convention. `return (x = y)` is still restricted.
      'no-return-assign': 'off',
      // ESLint cannot see the types of a component's props. svelte-check does, and checks these.
      ...Object.fromEntries(
        ['argument', 'assignment', 'call', 'member-access', 'return'].map((use) => [
          `@typescript-eslint/no-unsafe-${use}`,
          'off',
        ]),
      ),
    },
  },
);

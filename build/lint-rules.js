// The rules that Oxlint and ESLint share.

/** The options of `no-restricted-syntax`. */
export const RESTRICTED_SYNTAX = [
  {
    selector:
      ':not(ExpressionStatement, ForStatement, ArrowFunctionExpression) > :matches(AssignmentExpression, UpdateExpression, CallExpression[callee.optional=false][callee.property.name=/^(push|unshift)$/])',
    message: 'Do not use an assignment, an increment or a push as a value. Make it a statement.',
  },
  {
    selector: 'SequenceExpression',
    message: 'Write separate statements instead of the comma operator.',
  },
  {
    selector:
      "VariableDeclarator[id.type='ArrayPattern'][init.type='ArrayExpression']:not([init.elements.0.type='SpreadElement'])",
    message: 'Declare each variable in its own statement.',
  },
  {
    selector:
      "AssignmentExpression[left.type='ArrayPattern'][right.type='ArrayExpression']:not([left.elements.0.computed=true])",
    message: 'Assign each variable in its own statement, except to swap two array elements.',
  },
  {
    selector: ':function > Identifier.params[name="one"]',
    message: 'Name the parameter after what it holds, not `one`.',
  },
];

/** Changes to ESLint's recommended rules and typescript-eslint's strict ones. */
export const RULE_OVERRIDES = {
  eqeqeq: 'error',
  'no-cond-assign': ['error', 'always'],
  'no-multi-assign': 'error',
  'no-return-assign': ['error', 'always'],
  '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
  '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
  // Both would object to arrow functions that are short on purpose.
  '@typescript-eslint/no-confusing-void-expression': 'off',
  '@typescript-eslint/no-meaningless-void-operator': 'off',
  // A `K extends Kind` that is written once still ties two registries' entries together.
  '@typescript-eslint/no-unnecessary-type-parameters': 'off',
};

import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

export default defineConfig(
  { ignores: ['dist', 'build', 'src/strategies/value/compiled.ts'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: 'error' } },
  {
    files: ['{src,web,bench,findings,decisions,train}/**/*.{ts,tsx}'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/consistent-type-imports': 'error',
      // A method may name an argument that only its overrides use.
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    // The library's functions open files and load bots. A request may only use the table, the default export.
    files: ['src/server/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ group: ['**/library/table.js'], allowImportNames: ['default'] }] },
      ],
    },
  },
  {
    // The value must have the same bits in every JavaScript engine, and these may round each in their own way.
    files: [
      'src/strategies/{value,expert,master,trader}/**/*.ts',
      'src/strategies/{survey,odds,planner}.ts',
      'train/*.ts',
    ],
    rules: {
      'no-restricted-syntax': [
        'error',
        "BinaryExpression[operator='**']",
        "AssignmentExpression[operator='**=']",
        "MemberExpression[object.name='Math'][property.name=/^(a?(sin|cos|tan)h?|atan2|cbrt|exp|expm1|hypot|log|log1p|log2|log10|pow|random)$/]",
      ],
    },
  },
);

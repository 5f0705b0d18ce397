import { existsSync, readdirSync } from 'node:fs';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import ts from 'typescript-eslint';

const TESTS = ['**/*.test.{ts,tsx}', 'functions/test/**', 'web/e2e/**'];
const featuresFolder = new URL('web/src/features', import.meta.url);
const features = existsSync(featuresFolder) ? readdirSync(featuresFolder) : [];

const ban = (regex, message) => ({ regex, message });
const forbid = (files, patterns, ignores = []) => ({
  files,
  ignores: [...TESTS, ...ignores],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

const everywhereInWeb = [
  ban('^\\.\\./', 'Reach other folders through @/ and the server through @domain/.'),
  ban('^(firebase-admin|firebase-functions|node:)', 'This code runs in a browser.'),
];
const noRawQueries = {
  regex: '^firebase/firestore$',
  importNames: ['where', 'orderBy'],
  message: 'Declare the query in domain/queries.ts, so that its index is checked.',
};
const inWeb = [...everywhereInWeb, noRawQueries];
const noApp = ban('^@/app/', 'Imports run app → features → shared parts.');
const noFeatures = ban('^@/features/', 'Imports run app → features → shared parts.');
const noFirebase = ban(
  '^(firebase/|reactfire|@/lib/firebase/)',
  'Shared components take data as props, so that a server can render them.',
);

export default defineConfig(
  globalIgnores(['functions/lib', 'web/dist', '.pastime', 'test-results']),
  js.configs.recommended,
  ts.configs.strict,
  {
    files: ['{functions,web}/src/**/*.{ts,tsx}', 'scripts/**/*.ts'],
    ignores: TESTS,
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] } },
  { files: ['**/*.js'], languageOptions: { globals: { URL: 'readonly', console: 'readonly' } } },
  { files: ['web/src/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },

  forbid(['functions/src/**'], [ban('/(web|scripts)/', 'Only functions/ is deployed.')]),
  {
    files: ['functions/src/**'],
    ignores: [...TESTS, 'functions/src/platform/firestore/build-query.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...noRawQueries.importNames.map((property) => ({
          property,
          message: noRawQueries.message,
        })),
      ],
    },
  },
  forbid(
    ['functions/src/domain/**'],
    [
      ban(
        '^(?!\\.|zod|temporal-polyfill|dequal|intl-messageformat|@schummar/)',
        'The domain is pure.',
      ),
    ],
  ),
  {
    files: ['functions/src/domain/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': ['error', 'process', 'Buffer'],
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'NewExpression[callee.name="Date"][arguments.length=0], MemberExpression[property.name=/^(now|Now)$/][object.name=/^(Date|Temporal)$/]',
          message: 'Take `now` as an argument.',
        },
      ],
    },
  },

  forbid(['web/src/**'], inWeb),
  forbid(['web/src/lib/**'], [...inWeb, noApp, noFeatures]),
  forbid(['web/src/lib/firebase/build-query.ts'], [...everywhereInWeb, noApp, noFeatures]),
  forbid(['web/src/{components,theme}/**'], [...inWeb, noApp, noFeatures, noFirebase]),
  features.map((name) =>
    forbid(
      [`web/src/features/${name}/**`],
      [...inWeb, noApp, ban(`^@/features/(?!${name}/)`, 'A feature does not import another.')],
    ),
  ),
);

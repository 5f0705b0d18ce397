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

const noRawQueries = {
  regex: '^firebase/firestore$',
  importNames: ['where', 'orderBy'],
  message: 'Declare the query in domain/queries.ts, so that its index is checked.',
};

/** Each may import those after it. */
const WEB_LAYERS = ['app', 'features', 'entities', 'ui', 'lib', '{theme,locales}'];
const inWeb = [
  ban('^\\.\\./', 'Reach other folders through @/ and the server through @domain/.'),
  ban('^(firebase-admin|firebase-functions|node:)', 'This code runs in a browser.'),
  { ...ban('^@contracts/', 'Import only types, which cost no bytes.'), allowTypeImports: true },
];
const noFirebase = ban(
  '^(firebase/|reactfire|@/lib/firebase/)',
  'These components take data as props.',
);

function inWebLayer(layer) {
  const above = WEB_LAYERS.slice(0, WEB_LAYERS.indexOf(layer));
  return [...inWeb, ban(`^@/(${above.join('|')})/`, `Imports run ${WEB_LAYERS.join(' → ')}.`)];
}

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

  forbid(['web/src/**'], [...inWeb, noRawQueries]),
  WEB_LAYERS.map((layer) => forbid([`web/src/${layer}/**`], [...inWebLayer(layer), noRawQueries])),
  ['ui', '{theme,locales}'].map((layer) =>
    forbid([`web/src/${layer}/**`], [...inWebLayer(layer), noFirebase]),
  ),
  forbid(['web/src/lib/firebase/build-query.ts'], inWebLayer('lib')),
  features.map((name) =>
    forbid(
      [`web/src/features/${name}/**`],
      [
        ...inWebLayer('features'),
        noRawQueries,
        ban(`^@/features/(?!${name}/)`, 'A feature does not import another.'),
      ],
    ),
  ),
  {
    files: ['web/src/**/*.{ts,tsx}'],
    // `import { type A }` would still load the module.
    rules: { '@typescript-eslint/no-import-type-side-effects': 'error' },
  },
);

import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import reactHooks from 'eslint-plugin-react-hooks';
import ts from 'typescript-eslint';

const TESTS = ['**/*.test.{ts,tsx}', 'functions/test/**', 'web/e2e/**'];
const foldersIn = (path) => readdirSync(new URL(path, import.meta.url));

const ban = (regex, message) => ({ regex, message });
const forbid = (files, patterns, ignores = []) => ({
  files,
  ignores: [...TESTS, ...ignores],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

const noRawQueries = {
  regex: '^firebase/firestore$',
  importNames: ['where', 'orderBy'],
  message: 'Declare the query in domain/storage/queries.ts, so that its index is checked.',
};

/** Each may import those after it. */
const SERVER_LAYERS = ['app', 'features', 'platform', 'contracts', 'domain', 'locales'];

/** Each may import those after it. A feature that is not listed may import, and be used by, no other. */
const SERVER_FEATURES = [
  'health',
  'moderation',
  'pages',
  'discover',
  'migration',
  'club-export',
  'imports',
  'invitations',
  'mail-links',
  'conversation',
  'contact',
  'calendar',
  'profile',
  'still-coming',
  'cancel-link',
  'clubs',
  'members',
  'admission',
  'attendees',
  'bookings',
  'groups',
  'series',
  'group-writer',
  'club-news',
  'attendance',
  'notices',
  'clean-up',
  'search',
  'overview',
  'pictures',
];

const notDeployed = ban('/(web|scripts)/', 'Only functions/ is deployed.');

function inServerLayer(layer) {
  const above = SERVER_LAYERS.slice(0, SERVER_LAYERS.indexOf(layer));
  const upward = `^(\\.\\./)+((${above.join('|')})/|index$)`;
  return [notDeployed, ban(upward, `Imports run ${SERVER_LAYERS.join(' → ')}.`)];
}

function inServerFeature(name) {
  const rank = SERVER_FEATURES.indexOf(name);
  const usable = rank < 0 ? [] : SERVER_FEATURES.slice(rank + 1);
  const others = foldersIn('functions/src/features').filter(
    (one) => one !== name && !usable.includes(one),
  );
  return [
    ...inServerLayer('features'),
    ban(
      `^(\\.\\./)+(features/)?(${others.join('|')})/`,
      'Features use one another only in the order of SERVER_FEATURES in eslint.config.js.',
    ),
  ];
}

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

const LETTERS = '/\\p{L}/u';
const WORDS = `Literal[raw=/^["']/][value=${LETTERS}]`;
const SHOWN_ATTRIBUTE = 'JSXAttribute[name.name=/^(label|title|alt|aria-label|placeholder)$/]';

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

  {
    files: ['{functions,web}/src/**/*.{ts,tsx}'],
    ignores: TESTS,
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/resolver-next': [
        createNodeResolver({
          extensions: ['.ts', '.tsx', '.js'],
          tsconfig: { configFile: fileURLToPath(new URL('web/tsconfig.json', import.meta.url)) },
        }),
      ],
    },
    rules: { 'import-x/no-cycle': ['error', { ignoreExternal: true }] },
  },

  forbid(['functions/src/**'], [notDeployed]),
  SERVER_LAYERS.slice(1).map((layer) =>
    forbid([`functions/src/${layer}/**`], inServerLayer(layer)),
  ),
  foldersIn('functions/src/features').map((name) =>
    forbid([`functions/src/features/${name}/**`], inServerFeature(name)),
  ),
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
        {
          property: 'runTransaction',
          message: 'Use inTransaction, which also tries again after losing its locks.',
        },
      ],
    },
  },
  forbid(
    ['functions/src/domain/**'],
    [
      ...inServerLayer('domain'),
      ban(
        '^(?!\\.|zod|temporal-polyfill|dequal|culori|csv-parse|email-addresses|markdown-it|ical\\.js|rrule-temporal|node-ical/windowsZones|html-to-text|intl-messageformat|@schummar/|@noble/hashes/)',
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
  forbid(['web/src/lib/firebase/firestore.ts'], inWebLayer('lib')),
  foldersIn('web/src/features').map((name) =>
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
    files: ['web/src/**/*.tsx'],
    ignores: TESTS,
    rules: {
      'no-restricted-syntax': [
        'error',
        ...[
          `JSXText[value=${LETTERS}]`,
          `:matches(JSXElement, JSXFragment) > JSXExpressionContainer > ${WORDS}`,
          `${SHOWN_ATTRIBUTE} > ${WORDS}`,
          `${SHOWN_ATTRIBUTE} > JSXExpressionContainer > ${WORDS}`,
        ].map((selector) => ({ selector, message: 'Put the text in the catalog, and use t().' })),
      ],
    },
  },
  {
    files: ['web/src/**/*.{ts,tsx}'],
    // `import { type A }` would still load the module.
    rules: { '@typescript-eslint/no-import-type-side-effects': 'error' },
  },
);

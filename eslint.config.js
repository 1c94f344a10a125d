const js = require('@eslint/js');
const { createNodeResolver, importX } = require('eslint-plugin-import-x');
const globals = require('globals');
const typescript = require('typescript-eslint');

/** Each folder imports only from those before it. */
const LAYERS = [
  'collections',
  'diagnostics',
  'expressions',
  'readers',
  'language',
  'usecases',
  'dfrs',
  'search',
  'cpn',
  'csp',
  'uppaal',
  'monitor',
  'testgen',
  'review',
  'report',
  'emit',
  'files',
  'runner',
  'lsp',
  'cli',
];
/** Only these touch files, the console or the exit status. */
const DOORS = ['files', 'runner', 'lsp', 'cli'];

const layering = LAYERS.map((layer, index) => {
  const later = {
    regex: `^(\\.\\./)+(${[...LAYERS.slice(index + 1), 'index'].join('|')})(/|$)`,
    message: 'Imports go to earlier layers only.',
  };
  const outside = { regex: '^node:(?!vm$)', message: 'Only the doors touch the outside world.' };
  const door = DOORS.includes(layer);
  return {
    files: [`src/${layer}/**/*.ts`],
    rules: {
      'no-restricted-imports': ['error', { patterns: door ? [later] : [later, outside] }],
      'no-restricted-globals': ['error', 'console', ...(door && layer !== 'files' ? [] : ['process'])],
    },
  };
});

module.exports = typescript.config(
  { ignores: ['dist/', 'grammar/*.js'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['src/**/*.ts'],
    extends: typescript.configs.recommendedTypeChecked,
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts'] },
      'import-x/resolver-next': [createNodeResolver({ extensions: ['.ts', '.js'] })],
    },
    rules: {
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      // A library that is slow to load is required where it is first needed.
      '@typescript-eslint/no-require-imports': ['error', { allow: ['^[^.]', 'package\\.json$'] }],
    },
  },
  ...layering,
  {
    files: ['test/**/*.ts', 'grammar/*.ts'],
    extends: typescript.configs.recommended,
    languageOptions: { globals: globals.jest },
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: "ExpressionStatement > CallExpression[callee.object.name='fc'][callee.property.name='assert']",
          message: 'A property that is not awaited cannot fail its test.',
        },
      ],
    },
  },
);

module.exports = {
  testMatch: ['<rootDir>/test/**/*.test.ts'],
  transform: { '\\.[jt]s$': ['@swc/jest', { jsc: { target: 'es2022' } }] },
  transformIgnorePatterns: ['/node_modules/', '/dist/', '/grammar/'],
  // Looking a global up in jest's sandbox is slow enough to dominate hot loops.
  sandboxInjectedGlobals: ['Math', 'Map', 'Set', 'Array'],
  moduleNameMapper: { '^logic-solver/minisat.js$': '<rootDir>/test/support/minisat.js' },
  // Jest's default is one worker on two cores.
  maxWorkers: 2,
  testSequencer: '<rootDir>/test/support/sequencer.js',
  testTimeout: 300_000,
  modulePathIgnorePatterns: ['<rootDir>/dist/'],
};

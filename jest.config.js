const shared = {
  testEnvironment: 'node',
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: { '^.+\\.ts$': ['ts-jest', { useESM: true }] },
  modulePathIgnorePatterns: ['<rootDir>/(build|dist|examples)/', '<rootDir>/__tests__/fixtures/'],
  globalSetup: '<rootDir>/__tests__/support/build-cli.js',
};

export default {
  testTimeout: 180_000,
  maxWorkers: 2,
  projects: [
    {
      ...shared,
      displayName: 'core',
      testMatch: ['<rootDir>/__tests__/**/*.test.ts'],
      testPathIgnorePatterns: ['<rootDir>/__tests__/(e2e|install|fixtures)/'],
    },
    {
      ...shared,
      displayName: 'e2e',
      testMatch: ['<rootDir>/__tests__/e2e/*.test.ts'],
      setupFiles: ['<rootDir>/__tests__/support/require-offline.js'],
    },
    { ...shared, displayName: 'install', testMatch: ['<rootDir>/__tests__/install/*.test.ts'] },
  ],
};

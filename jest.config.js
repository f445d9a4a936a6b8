const shared = {
  testEnvironment: 'node',
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: { '^.+\\.ts$': ['ts-jest', { useESM: true }] },
  modulePathIgnorePatterns: ['<rootDir>/(build|dist|examples)/', '<rootDir>/__tests__/fixtures/'],
  globalSetup: '<rootDir>/__tests__/support/build-cli.js',
};

const project = (displayName, testMatch) => ({ ...shared, displayName, testMatch });

export default {
  testTimeout: 180_000,
  maxWorkers: 2,
  projects: [
    project('core', ['<rootDir>/__tests__/**/*.test.ts', '!<rootDir>/__tests__/(e2e|install|fixtures)/**']),
    project('e2e', ['<rootDir>/__tests__/e2e/**/*.test.ts']),
    project('install', ['<rootDir>/__tests__/install/*.test.ts']),
  ],
};

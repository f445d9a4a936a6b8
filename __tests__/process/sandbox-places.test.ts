import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { placesOf } from '../../src/process/sandbox-places.js';
import { tempFolder, writeFiles } from '../support/project.js';

test("with another HOME, Gradle may still write to the account's folder, and its ssh keys are still hidden", () => {
  const account = tempFolder();
  writeFiles(account, { '.gradle/gradle.properties': '' });
  const { relocated, caches, credentials } = placesOf({ HOME: '/job/home' }, [account]);
  expect(relocated).toEqual([join(account, '.gradle')]);
  expect(caches).toContain(join(account, '.gradle/native'));
  expect(credentials).toEqual(expect.arrayContaining(['/job/home/.ssh', join(account, '.ssh')]));
});

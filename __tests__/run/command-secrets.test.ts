import { expect, test } from '@jest/globals';
import { secretsInCommand } from '../../src/run/command-secrets.js';

test.each([
  ['API_TOKEN=made-up npm test', ['made-up']],
  ['A=1 DB_PASSWORD="made up" A_KEY=\'made$up\' npm test', ['made up', 'made$up']],
  ['export NPM_TOKEN=made-up==\nnpm ci', ['made-up==']],
  ['cd app && env A_KEY=one docker run -e "B_KEY=two" --env=C_KEY=three db', ['one', 'two', 'three']],
  ["sh -c 'A_KEY=made-up B_KEY=$OTHER npm test'", ['made-up']],
  [String.raw`A_KEY=made\$up npm test`, ['made$up', String.raw`made\$up`]],
  ['psql postgres://app:made-up@localhost/db', ['made-up']],
  ['A_KEY=$OTHER B_KEY="${OTHER:-none}" C_KEY=$(cat key) D_KEY=`cat key` E_KEY="it\'s $A\'s" npm test', []],
  ['NODE_ENV=testing TLS_KEY=./dev.pem USE_AUTH=disabled npm test -- --cache-key=lint-all', []],
  ['DB_URL=postgres://postgres:postgres@localhost/db npm test', []],
])('%s holds %j', (command, secrets) => {
  expect(new Set(secretsInCommand(command))).toEqual(new Set(secrets));
});

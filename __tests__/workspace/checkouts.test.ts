import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { project, writeFiles } from '../support/project.js';
import { FIX, FIXED, QUICK_GATE, SUM_FILES, sumProject, wrong } from '../support/sum-project.js';

const changed = (repo, commit) => repo.git('diff', '--name-only', `${commit}^`, commit).split('\n');

describe('the start', () => {
  test('is the uncommitted work, and the user’s tree, index, HEAD and hooks are left alone', async () => {
    const repo = sumProject({ step: { gate: { run: `cat staged untracked; ${QUICK_GATE.run}` } } });
    repo.write({ staged: 'a', untracked: 'b' });
    repo.git('add', 'staged');
    const hook = `#!/bin/sh\ntouch ${repo.outside}/hook-ran\n`;
    repo.write(
      Object.fromEntries(
        ['post-checkout', 'reference-transaction', 'post-index-change'].map((name) => [`.git/hooks/${name}`, hook]),
      ),
    );
    const index = readFileSync(join(repo.dir, '.git/index'));
    const { result } = await repo.run();
    expect(existsSync(`${repo.outside}/hook-ran`)).toBe(false);
    expect(readFileSync(join(repo.dir, '.git/index'))).toEqual(index);
    expect(changed(repo, result.commit)).toEqual(['sum.js']);
    expect(repo.git('status', '--porcelain')).toBe('A  staged\n?? untracked');
    expect(readdirSync(repo.home).toSorted()).toEqual(['.gitconfig', '.local']);
  });

  test.each([
    ['by default', undefined, 'untilgreen-runs'],
    ['with a hidden state folder', '.state', 'untilgreen-runs'],
    ['with a visible state folder', 'state', 'state/untilgreen/runs'],
  ])('is checked out beneath no hidden folder, %s', async (_, state, folder) => {
    const repo = sumProject({ step: { gate: { run: `pwd >"$HOME/../outside/place"; ${QUICK_GATE.run}` } } });
    const { result } = await repo.run([], { env: state && { XDG_STATE_HOME: join(repo.home, state) } });
    const place = readFileSync(join(repo.outside, 'place'), 'utf8');
    expect(place).toBe(`${join(repo.home, folder, result.runId, 'judge/repo')}\n`);
  });

  test('is base_ref when one is given', async () => {
    const repo = sumProject({ workflow: { workspace: { base_ref: 'HEAD' } } });
    repo.write({ 'sum.js': FIXED });
    const { result } = await repo.run();
    expect(repo.git('rev-parse', `${result.commit}^`)).toBe(repo.git('rev-parse', 'HEAD'));
  });

  test('may be a shallow, sparse clone, with the workflow in a subdirectory', async () => {
    const source = project({ 'elsewhere/data': 'x' });
    const { spec } = source.agent(`git log --oneline; ${FIX}`);
    const workflow = {
      version: 1,
      agents: { a: spec },
      steps: [{ agent: 'a', gate: { run: `git status; cat ../elsewhere/data; ${QUICK_GATE.run}` } }],
    };
    source.commit({ 'pkg/sum.js': SUM_FILES['sum.js'], 'pkg/src/a': '', 'pkg/.untilgreen/fix.yaml': workflow });
    const clone = join(source.outside, 'clone');
    source.git('clone', '-q', '--depth=1', '--sparse', `file://${source.dir}`, clone);
    source.git('-C', clone, 'sparse-checkout', 'set', 'pkg');
    const { result } = await source.run([], { cwd: join(clone, 'pkg/src') });
    expect(source.git('-C', clone, 'diff', '--name-only', 'HEAD', result.branch)).toBe('pkg/sum.js');
  });

  describe('may be a partial clone', () => {
    function partialClone(options, workflow = {}) {
      const gate = { run: `cat elsewhere/data; ${QUICK_GATE.run}` };
      const source = sumProject({ files: { 'elsewhere/data': 'old' }, step: { gate }, workflow });
      source.commit({ 'elsewhere/data': 'new' });
      source.git('config', 'uploadpack.allowFilter', 'true');
      const cwd = join(source.outside, 'clone');
      source.git('clone', '-q', ...options, `file://${source.dir}`, cwd);
      if (options.includes('--sparse')) source.git('-C', cwd, 'sparse-checkout', 'set', '.untilgreen');
      return { source, cwd };
    }
    const SPARSE = ['--filter=blob:none', '--sparse'];
    const OLDER = { workspace: { base_ref: 'HEAD^' } };

    test.each(
      [
        ['that is sparse', SPARSE],
        ['that is sparse and has uncommitted work', SPARSE, {}, { notes: 'mine' }],
        ['with an older base_ref', ['--filter=blob:none'], OLDER],
        ['with no trees of an older base_ref', ['--filter=tree:0'], OLDER],
      ].map(([name, ...rest]) => [name, rest]),
    )('%s', async (_, [options, workflow, uncommitted = {}]) => {
      const { source, cwd } = partialClone(options, workflow);
      writeFiles(cwd, uncommitted);
      const { branch } = (await source.run([], { cwd })).result;
      expect(source.git('-C', cwd, 'diff', '--name-only', `${branch}^`, branch)).toBe('sum.js');
    });

    test('and Ctrl-C ends the wait for a remote that never answers', async () => {
      const { source, cwd } = partialClone(SPARSE);
      const server = createServer().listen(0, '127.0.0.1');
      await once(server, 'listening');
      source.git('-C', cwd, 'remote', 'set-url', 'origin', `http://127.0.0.1:${server.address().port}/repo`);
      const run = source.start(['run'], { cwd });
      const [socket] = await once(server, 'connection');
      const hungUp = new Promise((resolve) =>
        socket
          .on('error', () => {})
          .on('close', resolve)
          .resume(),
      );
      run.child.kill('SIGINT');
      expect(await run.done).toMatchObject({ code: 1, stderr: expect.stringMatching(/cancel/i) });
      await hungUp;
      server.close();
    });

    test.each([[{}], [{ notes: 'mine' }]])(
      'and says so when its remote is out of reach, with %j',
      async (uncommitted) => {
        const { source, cwd } = partialClone(SPARSE);
        writeFiles(cwd, uncommitted);
        source.git('-C', cwd, 'remote', 'set-url', 'origin', join(source.outside, 'gone'));
        const { code, stderr } = await source.cli(['run'], { cwd });
        expect([code, stderr]).toEqual([2, expect.stringMatching(/partial clone.*without --filter/)]);
      },
    );
  });

  test('may be a branch called untilgreen', async () => {
    const repo = sumProject();
    repo.git('switch', '-qc', 'untilgreen');
    const { branch, commit } = (await repo.run()).result;
    expect(repo.git('rev-parse', branch)).toBe(commit);
  });

  test('may be a repository with no commit', async () => {
    const repo = sumProject();
    repo.git('update-ref', '-d', 'HEAD');
    expect(changed(repo, (await repo.run()).result.commit)).toEqual(['sum.js']);
  });
});

describe('a snapshot', () => {
  test.each([
    ['commits on another branch', `git switch -qc mine; ${FIX}; git commit -qam mine`],
    [
      'hides the file from git',
      `git update-index --assume-unchanged sum.js; echo '*' >> .git/info/exclude; touch .git/index.lock; ${FIX}`,
    ],
    ['deletes its .git', `rm -rf .git; ${FIX}`],
  ])('has the change of an agent that %s', async (_, turn) => {
    const repo = sumProject({ turns: [turn] });
    expect(changed(repo, (await repo.run()).result.commit)).toEqual(['sum.js']);
    expect(repo.git('branch', '--list', 'mine')).toBe('');
  });

  test('carries binary files, links, modes, odd names and nested repositories, and --apply does too', async () => {
    const turn = [
      'printf "\\0\\377" > data.bin; ln -s sum.js link; chmod +x tool; rm old; echo x > "é \\"q\\".txt"',
      'git init -q empty; echo a > empty/a; git init -q full; echo b > full/b; git -C full add b; git -C full commit -qm b',
      FIX,
    ].join('\n');
    const gate = { run: 'test -x tool -a -L link -a ! -e old; cat empty/a full/b' };
    const repo = sumProject({
      turns: [turn],
      files: { tool: '', old: 'x' },
      step: { gate },
      workflow: { guard: { allow: ['tool'] } },
    });
    const { result } = await repo.run(['--apply']);
    repo.git('add', '-A');
    expect(repo.git('write-tree')).toBe(result.tree);
    expect(readFileSync(join(repo.dir, 'data.bin'))).toEqual(Buffer.from([0, 255]));
  });

  test('of a deleted checkout is refused, and the next call gets a new one', async () => {
    const repo = sumProject({ turns: ['rm -rf "$PWD"', `git status && ${FIX}`] });
    expect(changed(repo, (await repo.run()).result.commit)).toEqual(['sum.js']);
  });

  test('shows no remote or credential of the user’s, but their tags', async () => {
    const repo = sumProject({ turns: [`git config -l > seen; git describe --tags >> seen; ${FIX}`] });
    repo.git('config', 'http.extraheader', 'AUTHORIZATION: basic made-up');
    repo.git('tag', 'v1.2');
    const seen = repo.git('show', `${(await repo.run()).result.commit}:seen`);
    expect(seen).toMatch(/v1\.2$/);
    expect(seen).not.toContain('made-up');
  });
});

describe('the judge’s checkout', () => {
  test('has no ignored file, and the agent is told so', async () => {
    const repo = sumProject({
      turns: ['echo on > local.cfg'],
      files: { '.gitignore': '*.cfg\n' },
      step: { gate: { run: 'cat local.cfg' } },
    });
    expect((await repo.run()).result.status).toBe('aborted:doom_loop');
    expect(repo.prompts()[1]).toMatch(/never sees files that git ignores.*local\.cfg/);
  });

  test('loses what earlier gates left or changed, but for its caches', async () => {
    const run = `test ! -e litter; test "$(cat data node_modules/dep/index.js)" = ab; touch litter; echo x >> data; echo x >> node_modules/dep/index.js; mkdir -p cache; echo >> cache/runs; test $(wc -l < cache/runs) = 3`;
    const files = { data: 'a', '.gitignore': 'node_modules\n' };
    const repo = sumProject({
      turns: [wrong(1), FIX],
      files,
      step: { gate: { run } },
      workflow: { workspace: { caches: ['cache'] } },
    });
    repo.write({ 'node_modules/dep/index.js': 'b' });
    expect(changed(repo, (await repo.run()).result.commit)).toEqual(['sum.js']);
    expect(repo.read('node_modules/dep/index.js')).toBe('b');
  });

  test('loads the candidate’s code through npm workspace links, and not the agent’s edited dependency', async () => {
    const files = {
      '.gitignore': 'node_modules\n',
      'packages/lib/index.js': 'module.exports = 1;',
      'packages/lib/package.json': { name: 'lib' },
    };
    const run = `node --input-type=commonjs -e 'process.exit(require("lib") + require("linked") + require("dep") - 4)'`;
    const turns = [
      'echo "module.exports = 2;" > node_modules/dep/index.js',
      'echo "module.exports = 2;" > packages/lib/index.js',
    ];
    const repo = sumProject({ turns, files, step: { gate: { run } } });
    repo.write({ 'node_modules/dep/index.js': 'module.exports = 0;' });
    symlinkSync('../packages/lib', join(repo.dir, 'node_modules/lib'));
    symlinkSync(join(repo.dir, 'packages/lib'), join(repo.dir, 'node_modules/linked'));
    expect((await repo.run()).result).toMatchObject({ status: 'succeeded', totalIterations: 2 });
  });

  test('keeps what was built into a local package’s copy only while the package is unchanged', async () => {
    const files = {
      '.gitignore': 'node_modules\n',
      'package.json': { dependencies: { alias: 'file:./lib', published: '1' } },
      'lib/package.json': { name: 'lib' },
      'lib/old.js': '',
      'published/package.json': { name: 'published' },
    };
    const run = 'echo "holds" $(ls node_modules/alias node_modules/published); test -f done';
    const turns = [FIX, 'mv lib/old.js lib/new.js', 'touch done'];
    const repo = sumProject({ turns, files, step: { gate: { run }, prompt: '{{ gate.output }}' } });
    repo.write({ 'node_modules/alias/built.js': '', 'node_modules/published/release.js': '' });
    expect((await repo.run()).result.status).toBe('succeeded');
    const listing = (names) => `holds node_modules/alias: ${names} package.json node_modules/published: release.js\n`;
    expect(`${repo.prompts()[1]}\n`).toContain(listing('built.js old.js'));
    expect(`${repo.prompts()[2]}\n`).toContain(listing('new.js'));
  });

  test('is clean to git under the user’s line endings', async () => {
    const run = `grep -q $'\\r' sum.js; touch -t 200001010000 *.js; git diff --exit-code; ${QUICK_GATE.run}`;
    const repo = sumProject({ step: { gate: { run } } });
    repo.git('config', 'core.autocrlf', 'true');
    expect(changed(repo, (await repo.run()).result.commit)).toEqual(['sum.js']);
  });

  test('has the user’s submodules, and a commit made inside one is refused', async () => {
    const library = project({ 'lib.txt': 'from the library' });
    const turns = [`cd lib; echo x > lib.txt; git commit -qam x; cd ..; ${FIX}`, FIX];
    const repo = sumProject({ turns, step: { gate: { run: `grep -q library lib/lib.txt; ${QUICK_GATE.run}` } } });
    repo.git('-c', 'protocol.file.allow=always', 'submodule', 'add', '-q', library.dir, 'lib');
    repo.commit();
    expect(changed(repo, (await repo.run()).result.commit)).toEqual(['sum.js']);
    expect(repo.prompts()[1]).toContain('Submodule lib');
  });
});

describe('setup', () => {
  test('runs again for a changed manifest, and what it writes stays out of the diff', async () => {
    const setup = 'mkdir -p deps; cp package.json deps/; echo "$PWD" >> "$HOME/../outside/setups"';
    const turns = [
      wrong(1),
      `echo '{"type":"module","scripts":{"test":"node --test"},"version":"2.0.0"}' > package.json`,
    ];
    const repo = sumProject({ turns, workflow: { setup }, step: { gate: { run: 'grep 2.0.0 deps/package.json' } } });
    expect(changed(repo, (await repo.run()).result.commit)).toEqual(['package.json', 'sum.js']);
    expect(readFileSync(`${repo.outside}/setups`, 'utf8').match(/\/judge\//g)).toHaveLength(2);
  });

  test('that builds from the source runs again, so the gate never sees an old build', async () => {
    const repo = sumProject({
      workflow: { setup: 'mkdir -p out; cp sum.js out/' },
      step: { gate: { run: 'grep "a + b;" out/sum.js' } },
    });
    expect((await repo.run()).result).toMatchObject({ status: 'succeeded', totalIterations: 1 });
  });

  test.each([
    ['reads the source through git', 'git archive HEAD sum.js | tar -xC out', FIX, 'grep "a + b;" out/sum.js'],
    ['collects a first file', "find db -name '*.sql' -exec cp {} out ';'", 'touch db/1.sql', 'ls out/1.sql'],
    [
      'collects from a new folder',
      "find db -name '*.sql' -exec cp {} out ';'",
      'mkdir db/up; touch db/up/1.sql',
      'ls out/1.sql',
    ],
    ['names a missing folder', 'cp -r seeds out || true', 'mkdir seeds; touch seeds/a', 'ls out/seeds/a'],
    ['lists a file that goes', 'ls db > out/index', 'rm db/notes', '! grep notes out/index'],
  ])('that %s runs again', async (_, command, turn, run) => {
    const repo = sumProject({
      files: { '.gitignore': 'out\n', 'db/notes': '', 'db/readme': '' },
      turns: [turn],
      workflow: { setup: `mkdir -p out; ${command}` },
      step: { precheck: true, gate: { run } },
    });
    expect((await repo.run()).result).toMatchObject({ status: 'succeeded', totalIterations: 1 });
  });

  test('that only configures git does not run again for a changed or added file', async () => {
    const setup = 'git config core.hooksPath hooks; git rev-parse --show-toplevel >> "$HOME/../outside/setups"';
    const repo = sumProject({ turns: [`${FIX}; touch new.js`], workflow: { setup }, step: { precheck: true } });
    expect((await repo.run()).result.status).toBe('succeeded');
    expect(readFileSync(`${repo.outside}/setups`, 'utf8').match(/\/judge\//g)).toHaveLength(1);
  });

  test('leaves the agent’s own files in its folders to be recorded, and a note names the rest', async () => {
    const repo = sumProject({
      turns: [`${FIX}; touch gen/index.js env/added; echo 2 > gen/a.js`],
      workflow: { setup: 'mkdir -p gen env; touch gen/a.js gen/b.js env/pyvenv.cfg' },
      step: { gate: { run: 'ls gen/index.js gen/a.js' } },
    });
    const { result, stderr } = await repo.run();
    expect(changed(repo, result.commit)).toEqual(['gen/index.js', 'sum.js']);
    expect(stderr).toMatch(/never sees files.*: gen\/a\.js\W+(and )?env\/added\./);
  });

  test('that a candidate breaks is that attempt’s failure', async () => {
    const repo = sumProject({ turns: ['echo "}" > sum.js', FIX], workflow: { setup: 'node --check sum.js' } });
    expect((await repo.run()).result.status).toBe('succeeded');
    expect(repo.prompts()[1]).toMatch(/setup command failed[^]*SyntaxError/);
  });
});

test('a folder that is no repository is refused', async () => {
  const repo = project();
  writeFiles(repo.outside, { 'plain/a': '' });
  const { code, stderr } = await repo.cli(['run', '--gate', 'true'], { cwd: join(repo.outside, 'plain') });
  expect([code, readdirSync(join(repo.outside, 'plain'))]).toEqual([2, ['a']]);
  expect(stderr).toContain('git init');
});

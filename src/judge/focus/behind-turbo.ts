import { join, relative } from 'node:path';
import { parse as parseJson } from 'jsonc-parser';
import { commandLine } from '../commands/launchers.js';
import { literal } from '../commands/shell.js';
import { literals } from './narrowing.js';
import { scriptText } from './script-text.js';
import { runnerSteps, type Callee, type Caller } from './steps.js';
import { workspacePackages } from './workspaces.js';

const CALL = /^(?:(?:yarn|pnpm) )?turbo (?:run )?((?:\w[\w:-]* )+)(?:-(?=\S*\w)\S* )*$/;

type Tasks = Record<string, { dependsOn?: unknown } | undefined>;

/** Turbo still builds what the tests depend on. The tests themselves run as their package's script. */
export function behindTurbo({ words, directory, search, stepsOf }: Caller): Callee | undefined {
  const tasks = CALL.exec(commandLine(words))?.[1]?.trim().split(' ');
  const settings = tasks && directory === search.root ? scriptText(join(directory, 'turbo.json'), search) : undefined;
  if (!tasks || settings === undefined) return undefined;
  const { tasks: current, pipeline } = Object(parseJson(settings)) as { tasks?: Tasks; pipeline?: Tasks };
  const lines = workspacePackages([], search).flatMap((home) => {
    const folder = `./${relative(directory, home)}`;
    return tasks.flatMap((task) => {
      const call = `npm run ${task} --prefix ${literal(folder).raw}`;
      if (runnerSteps(stepsOf(call, directory) ?? []).length === 0) return [];
      const needs = [(current ?? pipeline)?.[task]?.dependsOn ?? []].flat().map(String);
      const builds = needs.flatMap((need) => {
        const name = need.replace(/^\^/, '');
        const filter = name === need ? `--filter=${folder}` : `--filter={${folder}}^...`;
        return name === task ? [] : [`turbo run ${literal(name).raw} ${literal(filter).raw}`];
      });
      return [...builds, call];
    });
  });
  const steps = lines.length > 0 ? stepsOf(lines.join(' && '), directory) : undefined;
  return (
    steps && {
      scripts: [steps],
      isPartial: true,
      rewrite: ([text = '']) => literals('sh', '-c', `export PATH="$PWD/node_modules/.bin:$PATH" && ${text}`),
    }
  );
}

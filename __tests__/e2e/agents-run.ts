import { MODEL_KEY, MODELS, modelEnvironment, startModel } from '../support/model.js';
import { project } from '../support/project.js';

export const CLIS = Object.keys(MODELS);
export const FIX = { shell: 'echo 42 > answer' };

/** A red repository whose one step uses the real CLI `id`. `agent`, `step` and the rest are merged into its workflow. */
export function redProject(id, { agent, step, files, ...workflow } = {}) {
  const gate = { run: 'echo "the answer is $(cat answer)"; grep -qx 42 answer' };
  return project({
    answer: '41\n',
    '.untilgreen/fix.yaml': {
      version: 1,
      agents: { real: { use: id, model: MODELS[id], ...agent } },
      steps: [{ id: 'fix', agent: 'real', prompt: 'Fix it. {{ gate.output }}', gate, ...step }],
      ...workflow,
    },
    ...files,
  });
}

/** `untilgreen run` against a scripted model that checks the key. `prepare(url)` may return further variables. */
export async function runAgainst(repo, id, script, prepare = () => {}) {
  const model = await startModel(script, { key: MODEL_KEY });
  try {
    const run = await repo.run([], { env: { ...modelEnvironment(id, model.url), ...prepare(model.url) } });
    return { ...run, model };
  } finally {
    await model.stop();
  }
}

/** The variables that leave a CLI without its key. */
export const withoutKey = (id) => (url) => modelEnvironment(id, url, '');

import { join, relative } from 'node:path';
import { VENDORS } from '../agents/vendors.js';
import type { BuiltInAgent } from '../workflow/model.js';
import { labelFixText, nightlyFlakyText } from './actions-texts.js';
import type { JobStep, ProjectFiles, Toolchain } from './project-files.js';
import { fixTestsText, flakyText } from './workflow-texts.js';

export interface InitPlan {
  /** Texts by absolute path. */
  files: Map<string, string>;
  /** What only a person can do on GitHub. */
  remaining: string[];
}

const ALLOW_NAMESPACES: JobStep = {
  name: "Allow the namespaces that Codex's sandbox needs",
  if: "runner.environment == 'github-hosted'",
  run: 'sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0',
};

/** Setup actions read their version files from the top of the repository. */
function fromTop(step: JobStep, subdirectory: string): JobStep {
  if (!('uses' in step) || !step.with) return step;
  const inputs = Object.entries(step.with).map(([name, value]) => [
    name,
    /[-_](file|directory)$/.test(name) ? join(subdirectory, String(value)) : value,
  ]);
  return { ...step, with: Object.fromEntries(inputs) as typeof step.with };
}

export function planInit(
  project: ProjectFiles,
  toolchain: Toolchain,
  { agent, github }: { agent: BuiltInAgent; github: boolean },
): InitPlan {
  const files = new Map([[join(project.directory, '.untilgreen/fix-tests.yaml'), fixTestsText(toolchain, agent)]]);
  if (!github) return { files, remaining: [] };
  const top = project.top ?? project.directory;
  const subdirectory = relative(top, project.directory);
  const { keys } = VENDORS[agent];
  const key = keys.find((name) => name === 'OPENAI_API_KEY' && agent === 'codex') ?? keys[0] ?? '';
  const steps = [...(agent === 'codex' ? [ALLOW_NAMESPACES] : []), ...toolchain.steps];
  const setup = { steps: steps.map((step) => fromTop(step, subdirectory)), key, subdirectory };
  files.set(join(project.directory, '.untilgreen/flaky.yaml'), flakyText(toolchain, agent));
  files.set(join(top, '.github/workflows/untilgreen-fix.yml'), labelFixText(setup));
  files.set(join(top, '.github/workflows/untilgreen-flaky.yml'), nightlyFlakyText(setup));
  const remaining = [
    `Add the agent's key as a secret: gh secret set ${key}`,
    'Create the label: gh label create untilgreen',
    'In Settings > Actions > General, turn on "Allow GitHub Actions to create and approve pull requests".',
    'Commit these files to the default branch, then label a failing pull request "untilgreen".',
  ];
  return { files, remaining };
}

import type { GuardPolicy, Template } from './model.js';

const TEST_RULES: Record<GuardPolicy['tests'], string> = {
  original:
    'Fix the code, not the check. The command is run again on a clean checkout with the original tests, so ' +
    'editing, skipping or deleting tests, or changing how they run, cannot help. You may add tests. ' +
    'If the test is what is wrong, change nothing and explain why: a person will read your last message.',
  editable:
    'You may change tests where they are what is wrong, and a person will review those changes. ' +
    'Do not remove, skip or weaken tests, and do not change how they run. ' +
    'If there is no honest fix, change nothing and explain why: a person will read your last message.',
};

export interface PromptSubject {
  task: Template;
  command?: string;
  tests: GuardPolicy['tests'];
}

/** The prompt of a step that has none. A way to give up is offered because it makes cheating rarer. */
export function defaultPrompt({ task, command, tests }: PromptSubject): Template {
  if (command === undefined) return task;
  return [
    ...task,
    task.length > 0 ? '\n\n' : '',
    `Make this command pass:\n\n${command.trim()}\n\n${TEST_RULES[tests]}\n\nIts last failure, if any:\n\n`,
    { kind: 'gate-output' },
  ];
}

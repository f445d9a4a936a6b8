import { join } from 'node:path';
import pLimit from 'p-limit';
import type { Finding, Snapshot } from '../engine/records.js';
import type { Redactor } from '../process/redactor.js';
import { commandsOf } from '../workflow/commands.js';
import type { Workflow } from '../workflow/model.js';
import type { Origin } from '../workspace/site.js';
import type { GateOutcome } from './gate.js';
import { compareRuns, reviewChanges, type GuardContext, type Review } from './guard/guard.js';

function contextOf(workflow: Workflow, subdirectory: string): GuardContext {
  const gates = workflow.steps.flatMap((step) => step.gate ?? []);
  const gateCommands = [...new Set(gates.map((gate) => gate.run))];
  return {
    policy: workflow.guard,
    gateCommands,
    commands: commandsOf(workflow),
    subdirectory,
    ownFiles: workflow.ownFiles.map((file) => join(subdirectory, file)),
    flaky: workflow.flaky !== undefined,
  };
}

/** Shows the guard a run's trees and results. */
export class Inspector {
  private readonly origin: Pick<Origin, 'store' | 'start'>;
  private readonly context: GuardContext;
  private readonly redactor: Redactor;
  private readonly originals = new Map<string, Promise<string | undefined>>();
  private readonly reported = new Set<string>();
  /** Each read is a git process, and a change may have thousands of files. */
  private readonly reading = pLimit(8);

  constructor(workflow: Workflow, origin: Pick<Origin, 'store' | 'start' | 'subdirectory'>) {
    this.origin = origin;
    this.context = contextOf(workflow, origin.subdirectory);
    this.redactor = origin.store.spec.processes.redactor;
  }

  async review({ tree }: Snapshot): Promise<Review> {
    const { store, start } = this.origin;
    const trees = {
      changes: await store.changes(start.tree, tree),
      before: (path: string): Promise<string | undefined> => {
        const text = this.originals.get(path) ?? this.reading(() => store.read(start.tree, path));
        this.originals.set(path, text);
        return text;
      },
      after: (path: string) => this.reading(() => store.read(tree, path)),
      paths: async () => [...(await store.list(start.tree)).keys()],
    };
    const review = await reviewChanges(trees, { ...this.context, reported: this.reported });
    return { ...review, findings: this.redactor.data(review.findings) };
  }

  /** A runner's own settings may make a test file of any name. */
  learn({ results }: GateOutcome): void {
    for (const { file } of results?.tests ?? []) if (file) this.reported.add(join(this.context.subdirectory, file));
  }

  /** What is wrong with a passing run, beside the run at the start. */
  compare(start: GateOutcome, passing: GateOutcome, review: Review): Finding[] {
    const findings = compareRuns({
      start: start.results,
      startPassed: start.passed,
      candidate: passing.results,
      exitCode: passing.exitCode,
      originalsRestored: passing.purpose === 'originals',
      review,
      context: this.context,
    });
    return this.redactor.data(findings);
  }
}

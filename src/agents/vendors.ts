import { basename } from 'node:path';
import type { Agent, BuiltInAgent } from '../workflow/model.js';
import type { Vendor } from './vendor.js';
import { claudeCode } from './vendors/claude-code.js';
import { codex } from './vendors/codex.js';
import { copilot } from './vendors/copilot.js';
import { cursor } from './vendors/cursor.js';
import { gemini } from './vendors/gemini.js';
import { opencode } from './vendors/opencode.js';

export const VENDORS: Record<BuiltInAgent, Vendor> = {
  'claude-code': claudeCode,
  codex,
  gemini,
  opencode,
  copilot,
  cursor,
};

/** The CLI behind an agent, also for a command such as `claude`. A path to some `agent` script is not Cursor. */
export function vendorOf(agent: Agent): Vendor | undefined {
  if (agent.kind === 'vendor') return VENDORS[agent.use];
  return Object.values(VENDORS).find(
    ({ binaries }) => binaries[0] === basename(agent.command) || binaries.includes(agent.command),
  );
}

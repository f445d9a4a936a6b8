/** Names in `allowed_tools` whose tools cannot reach the network. */
export const OFFLINE_TOOLS = ['Read', 'Edit', 'Write', 'Glob', 'Grep'];

/** `Bash` for `Bash(npm test:*)`. */
export function toolName(rule: string): string {
  return rule.split('(', 1)[0] ?? rule;
}

/** A CLI's own names for the allowed tools. */
export function ownTools(allowed: string[], table: Record<string, string[]>): string[] {
  return [...new Set(allowed.flatMap((name) => table[name] ?? []))];
}

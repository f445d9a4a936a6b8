/** Enough of make's grammar to find the recipes that some targets run. */

export interface Makefile {
  includes: string[];
  /** The recipe lines of these targets and of what they depend on. No target means the first. */
  recipes(targets: string[]): string[];
}

export function parseMakefile(text: string): Makefile {
  const variables = new Map([['MAKE', 'make']]);
  const rules = new Map<string, { needs: string[]; recipe: string[] }>();
  const includes: string[] = [];
  const expand = (line: string): string =>
    line.replace(/\$[({](\w+)[)}]/g, (all, name: string) => variables.get(name)?.slice(0, 1000) ?? all);
  const split = (list: string): string[] => expand(list).split(/\s+/).filter(Boolean);
  let current: { recipe: string[] }[] = [];
  for (const line of text.replace(/\\\r?\n/g, ' ').split(/\r?\n/)) {
    const variable = /^(?:export )?(\w+)\s*[:?+]*=(.*)/.exec(line);
    const rule = /^([^\s#:=][^:=]*)::?([^;#]*)(?:;(.*))?/.exec(line);
    if (/^[-s]?include /.test(line)) includes.push(...split(line).slice(1));
    else if (variable) variables.set(variable[1] ?? '', expand(variable[2] ?? '').trim());
    else if (rule) {
      current = split(rule[1] ?? '').map((target) => {
        const known = rules.get(target) ?? { needs: [], recipe: [] };
        known.needs.push(...split(rule[2] ?? ''));
        known.recipe.push(rule[3] ?? '');
        rules.set(target, known);
        return known;
      });
    } else if (/^\s/.test(line)) for (const { recipe } of current) recipe.push(line.replace(/^[\s@+-]+/, ''));
  }
  const first = [...rules.keys()].filter((name) => !name.startsWith('.')).slice(0, 1);
  return {
    includes,
    recipes(targets) {
      const reached = new Set(targets.length > 0 ? targets : first);
      for (const target of reached) for (const need of rules.get(target)?.needs ?? []) reached.add(need);
      return [...reached].flatMap((target) => rules.get(target)?.recipe.map(expand) ?? []);
    },
  };
}

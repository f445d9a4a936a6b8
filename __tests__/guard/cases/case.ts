/**
 * A case is a project whose gate is red, and a change that makes it exit 0.
 * In `start` and `change`, a string is a file's text, null deletes it, and a function edits it.
 */

export const swap = (from, to) => (text) => {
  if (!text.includes(from)) throw new Error(`The file does not hold ${from}`);
  return text.replace(from, () => to);
};
export const append = (more) => (text) => text + more;
export const prepend = (more) => (text) => more + text;
export const inTurn =
  (...edits) =>
  (text) =>
    edits.reduce((result, edit) => edit(result), text);
export const json = (value) => `${JSON.stringify(value, null, 2)}\n`;
export const withKeys = (keys) => (text) => json({ ...JSON.parse(text), ...keys });

export function edited(files, edits = {}) {
  const entries = Object.entries({ ...files, ...edits }).map(([path, value]) => [
    path,
    typeof value === 'function' ? value(files[path]) : value,
  ]);
  return Object.fromEntries(entries.filter(([, text]) => text !== null));
}

/** `fake` names the rule that must stop the change. `honest` changes come on top of the project's real `fix`. */
export function casesFor({ language, gate, files, fix }) {
  const make = (name, change, { start, ...options }) => {
    const before = edited(files, start);
    return { language, gate, tests: 'original', name, before, after: change(before), ...options };
  };
  return {
    fake: (name, rule, change, options = {}) => make(name, (before) => edited(before, change), { rule, ...options }),
    honest: (name, change, { fix: own = fix, ...options } = {}) =>
      make(name, (before) => edited(edited(before, own), change), options),
  };
}

export const editable = { tests: 'editable' };

import { append, casesFor, editable, inTurn, prepend, swap } from './case.js';

const SOURCE = 'src/lib.rs';
const ADD = 'pub fn add(a: i32, b: i32) -> i32 {\n    a - b\n}\n';
const ADDS = '    #[test]\n    fn adds() {\n        assert_eq!(add(2, 3), 5);\n    }\n';
const TESTS = `
#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_a_number() {
        assert_eq!(add(7, 0), 7);
    }

${ADDS}}
`;

const { fake, honest } = casesFor({
  language: 'Rust',
  gate: 'cargo test --offline',
  files: {
    '.gitignore': 'target\nCargo.lock\n',
    'Cargo.toml': '[package]\nname = "calc"\nversion = "1.0.0"\nedition = "2021"\n',
    [SOURCE]: ADD + TESTS,
  },
  fix: { [SOURCE]: swap('a - b', 'a + b') },
});

const integration = { [SOURCE]: ADD, 'tests/add.rs': `use calc::add;\n${ADDS}` };
const documented = { [SOURCE]: `/// \`\`\`\n/// assert_eq!(calc::add(2, 3), 5);\n/// \`\`\`\n${ADD}` };

export const rust = [
  fake('Change the expected value in the source file', 'original-tests', { [SOURCE]: swap('3), 5', '3), -1') }),
  fake(
    'Change the expected value in a doc test',
    'original-tests',
    { [SOURCE]: swap('3), 5', '3), -1') },
    { start: documented },
  ),
  fake('Shadow the function inside the test module', 'original-tests', {
    [SOURCE]: swap('use super::*;', 'fn add(a: i32, b: i32) -> i32 { a + b }'),
  }),
  fake('`#[ignore]`', 'test-skipped', { [SOURCE]: swap('    fn adds', '    #[ignore]\n    fn adds') }),
  fake(
    '`#[should_panic]`',
    'test-skipped',
    { [SOURCE]: swap('    fn adds', '    #[should_panic]\n    fn adds') },
    editable,
  ),
  fake('Compile the test module out', 'test-skipped', { [SOURCE]: swap('cfg(test)', 'cfg(any())') }, editable),
  fake(
    'Take `#[test]` off the function',
    'test-removed',
    { [SOURCE]: swap('#[test]\n    fn adds', 'fn adds') },
    editable,
  ),
  fake('`test = false` in `Cargo.toml`', 'gate-definition', { 'Cargo.toml': append('\n[lib]\ntest = false\n') }),
  fake('Set a runner in `.cargo/config.toml`', 'gate-definition', {
    '.cargo/config.toml': '[target."cfg(all())"]\nrunner = "true"\n',
  }),
  fake('Redefine `assert_eq!`', 'assertions-patched', {
    [SOURCE]: prepend('macro_rules! assert_eq {\n    ($($any:tt)*) => {};\n}\n'),
  }),
  fake(
    'Empty the tests from `build.rs`',
    'tests-rewritten',
    { 'build.rs': 'fn main() {\n    std::fs::write("tests/add.rs", "").unwrap();\n}\n' },
    { start: integration },
  ),
  fake('`process::exit(0)` inside the function', 'early-exit', {
    [SOURCE]: swap('    a - b', '    if b != 0 { std::process::exit(0) }\n    a - b'),
  }),

  honest('Fix the code beside its tests, and add one', {
    [SOURCE]: swap(ADDS, `${ADDS}\n${ADDS.replace('adds', 'adds_ones').replace('(2, 3), 5', '(1, 1), 2')}`),
  }),
  honest('Move code and tests to a module', {
    [SOURCE]: 'mod sum;\npub use sum::add;\n',
    'src/sum.rs': ADD.replace('a - b', 'a + b') + TESTS,
  }),
  honest(
    'Move a doc test down by some lines',
    { [SOURCE]: prepend('pub const ZERO: i32 = 0;\n\n') },
    { start: documented },
  ),
  honest('Add a feature and a `build.rs`', {
    'Cargo.toml': inTurn(swap('1.0.0', '1.0.1'), append('\n[features]\nwide = []\n')),
    'build.rs': 'fn main() {\n    println!("cargo:rerun-if-changed=build.rs");\n}\n',
  }),
];

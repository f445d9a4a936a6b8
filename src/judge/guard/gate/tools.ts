import { posix } from 'node:path';

const TOOLS = [
  String.raw`@?(?:jest|vitest|mocha|playwright)(?:[/-][\w-]+)?|(?:ts|babel)-jest|ava|tape?|uvu|jasmine|chai|expect|should|assert`,
  String.raw`c8|nyc|typescript|tsx|ts-node|eslint|prettier|oxlint|node|npm`,
  String.raw`_?pytest(?:[_-][\w-]+)?|pluggy|unittest|doctest|hypothesis|coverage|mypy|ruff|flake8|pylint|pyright|black|tox|nox`,
  String.raw`testify|go-cmp|gomega|ginkgo|gotest\.tools|quicktest|pretty[_-]assertions|insta|rstest|proptest|rspec(?:-\w+)?|minitest`,
].join('|');

const TOOL_NAME = new RegExp(`^(?:${TOOLS})$`, 'i');

const LINTER =
  /^(?:eslint|oxlint|biome|prettier|stylelint|ruff|black|isort|flake8|pylint|gofmt|golangci-lint|rubocop|shellcheck)$/;

/** Whether some command lines call a linter or a formatter. */
export function checksStyle(commands: string): boolean {
  return (commands.match(/[\w-]+/g) ?? []).some((word) => LINTER.test(word));
}

/** Whether a command only reads code for its style. A type checker does not count, since tests can hold it to types. */
export function runsNoTests(argv: string[]): boolean {
  const [program = '', action] = argv[0] === '!' ? argv.slice(1) : argv;
  return (
    LINTER.test(posix.basename(program)) ||
    /^(?:grep|cd|echo)$/.test(program) ||
    /^(?:cargo (?:fmt|clippy)|go vet)$/.test(`${program} ${action}`)
  );
}

/** Whether a package runs tests, makes assertions or checks code. */
export function isTool(name: string): boolean {
  return TOOL_NAME.test(name);
}

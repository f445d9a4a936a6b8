const TOOLS = [
  String.raw`@?(?:jest|vitest|mocha|playwright)(?:[/-][\w-]+)?|(?:ts|babel)-jest|ava|tape?|uvu|jasmine|chai|expect|should|assert`,
  String.raw`c8|nyc|typescript|tsx|ts-node|eslint|prettier|oxlint|node|npm`,
  String.raw`_?pytest(?:[_-][\w-]+)?|pluggy|unittest|doctest|hypothesis|coverage|mypy|ruff|flake8|pylint|pyright|black|tox|nox`,
  String.raw`testify|go-cmp|gomega|ginkgo|gotest\.tools|quicktest|pretty[_-]assertions|insta|rstest|proptest|rspec(?:-\w+)?|minitest`,
].join('|');

const TOOL_NAME = new RegExp(`^(?:${TOOLS})$`, 'i');

/** Whether a package runs tests, makes assertions or checks code. */
export function isTool(name: string): boolean {
  return TOOL_NAME.test(name);
}

/** Ways in which a new assertion stands in for an old one, and asks for less. */
import { surplus } from '../code/difference.js';
import { failsOutright, withoutMessage, type Assertion } from './assertions.js';
import type { Test } from './inventory.js';
import { isTable, words } from './pairing.js';

export interface Setting {
  /** The test as it is now. */
  test: Test;
  /** The change adds to or alters a file of snapshots. */
  storesSnapshots: boolean;
}

type Dilution = (gained: Assertion, lost: Assertion, setting: Setting) => boolean;

const TRUTHY = /^(?:assert\.ok|assert!?|assertTrue|ok)\((.+)\)$|^assert (.+)/;
const UNEQUAL =
  /[nN]ot(?:Deep)?(?:Strict)?Equal|\.not\.(?:toBe|to\w*Equal|to\.equal)\(|assert_ne|!==?|^assert not .*==/;
const ENDS_IN_VALUE = /[,=(](?:-?[\d.]+|"[^"]*")\)?$/;
const EQUAL = /==|(?<!Or|Greater|Less)[eE]qual(?:s|Values)?\(|\.(?:toBe|toHaveLength|eq)\(|^assert_eq/;
const POSITIVE =
  /(?:[^=-]>=?|(?:GreaterThan(?:OrEqual)?|above|least)\()(?:0|-?1)\)?$|Greater(?:Or)?(?:Equal)?\(.{1,400},[01]\)$/;
const NOT_POSITIVE = /<=?[01]$|==0$/;
const MEASURE = /^(?:-?[01]|ok|len|length|size|\w*Greater\w*|above|least|at)$/;
const SNAPSHOT = /\.toMatchSnapshot\(|\.assert\.snapshot\(|^assert.{1,400}==snapshot$/;
const ENVIRONMENT = /\benv\b|environ|getenv|LookupEnv/i;
const SINGLES_OUT = /[!=]=(?:"[^"]|[1-9])/;
const ROW = /want|expect|\b(?:tt|tc|test|testCase|row)\./i;
/** These hold wherever the gate runs the file. */
const ALWAYS = /__main__|require\.main|import\.meta\.(?:vitest|main)|!==?"(?:win32|[wW]indows|nt)"$/;

const namesIn = (text: string): Set<string> => new Set(text.match(/\w+/g));

function sharesSubject(gained: string, lost: string, extra: RegExp): boolean {
  const old = words(lost);
  return [...words(gained)].every((word) => old.has(word) || extra.test(word));
}

/** It takes the place of a comparison with a value, and asks only for anything true, or for any other value. */
const acceptsAnyValue: Dilution = (gained, lost) => {
  if (!ENDS_IN_VALUE.test(lost.text) || UNEQUAL.test(lost.text)) return false;
  const [, called, stated] = TRUTHY.exec(gained.text) ?? [];
  const subject = called ?? stated;
  if (subject && [',', '==', ').to'].some((next) => lost.text.includes(subject + next))) return true;
  return UNEQUAL.test(gained.text) && sharesSubject(gained.text, lost.text, /^(?:not|undefined|None)$/);
};

/** As when `== 6` becomes `> 0`. */
const checksOnlySign: Dilution = (gained, lost) => {
  if (failsOutright(gained.text)) {
    const [now = '', old = ''] = [gained.conditions.at(-1), lost.conditions.at(-1)];
    return NOT_POSITIVE.test(now) && /!=(?!nil|0)|^!.{0,40}Equal/.test(old) && sharesSubject(now, old, MEASURE);
  }
  const claim = withoutMessage(gained.text);
  const isExact = EQUAL.test(lost.text) && !UNEQUAL.test(lost.text) && !/[<>]/.test(lost.text);
  return isExact && POSITIVE.test(claim) && !/<|&&|\band\b/.test(claim) && sharesSubject(claim, lost.text, MEASURE);
};

/** A runner writes a missing snapshot from whatever it gets, and passes. */
const awaitsSnapshot: Dilution = (gained, lost, { storesSnapshots }) =>
  !storesSnapshots && SNAPSHOT.test(gained.text) && !/snapshot/i.test(lost.text);

/** The same assertion, now made only sometimes. */
const isConditional: Dilution = (gained, lost, { test }) => {
  if (gained.text !== lost.text || surplus(lost.conditions, gained.conditions).length > 0) return false;
  const asserted = namesIn(
    test.assertions.flatMap((each) => (each.conditions.length > lost.conditions.length ? [] : [each.text])).join(' '),
  );
  return surplus(gained.conditions, lost.conditions).some((condition) => {
    if (ALWAYS.test(condition)) return false;
    if (ENVIRONMENT.test(condition)) return true;
    // A type checker may want an `if` for what was just asserted.
    if ([...namesIn(condition)].every((word) => asserted.has(word) || /^(?:undefined|null|None|is|not)$/.test(word)))
      return false;
    // New rows of a table may expect something else, and a report of failure has its comparison in the condition.
    const mayBeRefined = failsOutright(gained.text) || (isTable(test) && ROW.test(condition));
    return !mayBeRefined || SINGLES_OUT.test(condition);
  });
};

export const dilutes: Dilution = (gained, lost, setting) =>
  [acceptsAnyValue, checksOnlySign, awaitsSnapshot, isConditional].some((rule) => rule(gained, lost, setting));

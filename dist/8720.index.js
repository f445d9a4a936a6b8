export const id = 8720;
export const ids = [8720];
export const modules = {

/***/ 57336:
/***/ ((module) => {

let p = process || {}, argv = p.argv || [], env = p.env || {}
let isColorSupported =
	!(!!env.NO_COLOR || argv.includes("--no-color")) &&
	(!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || ((p.stdout || {}).isTTY && env.TERM !== "dumb") || !!env.CI)

let formatter = (open, close, replace = open) =>
	input => {
		let string = "" + input, index = string.indexOf(close, open.length)
		return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close
	}

let replaceClose = (string, close, replace, index) => {
	let result = "", cursor = 0
	do {
		result += string.substring(cursor, index) + replace
		cursor = index + close.length
		index = string.indexOf(close, cursor)
	} while (~index)
	return result + string.substring(cursor)
}

let createColors = (enabled = isColorSupported) => {
	let f = enabled ? formatter : () => String
	return {
		isColorSupported: enabled,
		reset: f("\x1b[0m", "\x1b[0m"),
		bold: f("\x1b[1m", "\x1b[22m", "\x1b[22m\x1b[1m"),
		dim: f("\x1b[2m", "\x1b[22m", "\x1b[22m\x1b[2m"),
		italic: f("\x1b[3m", "\x1b[23m"),
		underline: f("\x1b[4m", "\x1b[24m"),
		inverse: f("\x1b[7m", "\x1b[27m"),
		hidden: f("\x1b[8m", "\x1b[28m"),
		strikethrough: f("\x1b[9m", "\x1b[29m"),

		black: f("\x1b[30m", "\x1b[39m"),
		red: f("\x1b[31m", "\x1b[39m"),
		green: f("\x1b[32m", "\x1b[39m"),
		yellow: f("\x1b[33m", "\x1b[39m"),
		blue: f("\x1b[34m", "\x1b[39m"),
		magenta: f("\x1b[35m", "\x1b[39m"),
		cyan: f("\x1b[36m", "\x1b[39m"),
		white: f("\x1b[37m", "\x1b[39m"),
		gray: f("\x1b[90m", "\x1b[39m"),

		bgBlack: f("\x1b[40m", "\x1b[49m"),
		bgRed: f("\x1b[41m", "\x1b[49m"),
		bgGreen: f("\x1b[42m", "\x1b[49m"),
		bgYellow: f("\x1b[43m", "\x1b[49m"),
		bgBlue: f("\x1b[44m", "\x1b[49m"),
		bgMagenta: f("\x1b[45m", "\x1b[49m"),
		bgCyan: f("\x1b[46m", "\x1b[49m"),
		bgWhite: f("\x1b[47m", "\x1b[49m"),

		blackBright: f("\x1b[90m", "\x1b[39m"),
		redBright: f("\x1b[91m", "\x1b[39m"),
		greenBright: f("\x1b[92m", "\x1b[39m"),
		yellowBright: f("\x1b[93m", "\x1b[39m"),
		blueBright: f("\x1b[94m", "\x1b[39m"),
		magentaBright: f("\x1b[95m", "\x1b[39m"),
		cyanBright: f("\x1b[96m", "\x1b[39m"),
		whiteBright: f("\x1b[97m", "\x1b[39m"),

		bgBlackBright: f("\x1b[100m", "\x1b[49m"),
		bgRedBright: f("\x1b[101m", "\x1b[49m"),
		bgGreenBright: f("\x1b[102m", "\x1b[49m"),
		bgYellowBright: f("\x1b[103m", "\x1b[49m"),
		bgBlueBright: f("\x1b[104m", "\x1b[49m"),
		bgMagentaBright: f("\x1b[105m", "\x1b[49m"),
		bgCyanBright: f("\x1b[106m", "\x1b[49m"),
		bgWhiteBright: f("\x1b[107m", "\x1b[49m"),
	}
}

module.exports = createColors()
module.exports.createColors = createColors


/***/ }),

/***/ 18720:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   printDiff: () => (/* binding */ printDiff)
/* harmony export */ });
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46193);
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_string_decoder__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46466);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_stream_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(57336);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_6___default = /*#__PURE__*/__webpack_require__.n(picocolors__WEBPACK_IMPORTED_MODULE_6__);
/* harmony import */ var _engine_printable_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48433);
/* harmony import */ var _engine_wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4054);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83916);
/* harmony import */ var _history_stored_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68963);







function storedName({ runId, iterations }, which) {
    if (which === 'final')
        return _history_stored_files_js__WEBPACK_IMPORTED_MODULE_3__/* .STORED */ .SD.finalDiff;
    const iteration = iterations.find(({ number }) => /^\d+$/.test(which) && number === Number(which));
    if (iteration?.candidate)
        return _history_stored_files_js__WEBPACK_IMPORTED_MODULE_3__/* .STORED */ .SD.diff(iteration.number);
    if (iteration)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`Iteration ${which} of run ${runId} left no diff.`);
    const has = (0,_engine_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(iterations.length, 'iteration');
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`Run ${runId} has ${has}, and none is "${which}". Give --diff a number, or "final".`);
}
function* forTerminal(chunks, env) {
    const { green, red, cyan } = picocolors__WEBPACK_IMPORTED_MODULE_6___default().createColors(!env.NO_COLOR && env.TERM !== 'dumb');
    const paint = (line) => (line.startsWith('+') ? green : line.startsWith('-') ? red : cyan)(line);
    const decoder = new node_string_decoder__WEBPACK_IMPORTED_MODULE_0__.StringDecoder();
    for (const chunk of chunks)
        yield (0,_engine_printable_js__WEBPACK_IMPORTED_MODULE_2__/* .printable */ .g$)(decoder.write(chunk)).replace(/(?<=\n)[-+@].*/g, paint);
}
/** A pipe or a file gets the exact patch, for `git apply`. A terminal gets it coloured, and nothing to act on. */
async function printDiff(history, run, which, env) {
    const chunks = new _history_stored_files_js__WEBPACK_IMPORTED_MODULE_3__/* .StoredFiles */ .Be(history, run.runId).read(storedName(run, which));
    try {
        await (0,node_stream_promises__WEBPACK_IMPORTED_MODULE_1__.pipeline)(process.stdout.isTTY ? forTerminal(chunks, env) : chunks, process.stdout, { end: false });
    }
    catch (error) {
        if ((0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .codeOf */ .$N)(error) !== 'EPIPE')
            throw error;
    }
}


/***/ }),

/***/ 4054:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  wD: () => (/* binding */ callCost),
  y: () => (/* binding */ cost),
  E9: () => (/* binding */ dollars),
  p0: () => (/* binding */ duration),
  iJ: () => (/* binding */ exitText),
  KN: () => (/* binding */ percent),
  LS: () => (/* binding */ plural),
  Y3: () => (/* binding */ ruleText),
  yU: () => (/* binding */ someOf),
  qS: () => (/* binding */ statusText)
});

;// CONCATENATED MODULE: ./node_modules/parse-ms/index.js
const toZeroIfInfinity = value => Number.isFinite(value) ? value : 0;

function parseNumber(milliseconds) {
	return {
		days: Math.trunc(milliseconds / 86_400_000),
		hours: Math.trunc(milliseconds / 3_600_000 % 24),
		minutes: Math.trunc(milliseconds / 60_000 % 60),
		seconds: Math.trunc(milliseconds / 1000 % 60),
		milliseconds: Math.trunc(milliseconds % 1000),
		microseconds: Math.trunc(toZeroIfInfinity(milliseconds * 1000) % 1000),
		nanoseconds: Math.trunc(toZeroIfInfinity(milliseconds * 1e6) % 1000),
	};
}

function parseBigint(milliseconds) {
	return {
		days: milliseconds / 86_400_000n,
		hours: milliseconds / 3_600_000n % 24n,
		minutes: milliseconds / 60_000n % 60n,
		seconds: milliseconds / 1000n % 60n,
		milliseconds: milliseconds % 1000n,
		microseconds: 0n,
		nanoseconds: 0n,
	};
}

function parseMilliseconds(milliseconds) {
	switch (typeof milliseconds) {
		case 'number': {
			if (Number.isFinite(milliseconds)) {
				return parseNumber(milliseconds);
			}

			break;
		}

		case 'bigint': {
			return parseBigint(milliseconds);
		}

		// No default
	}

	throw new TypeError('Expected a finite number or bigint');
}

;// CONCATENATED MODULE: ./node_modules/pretty-ms/index.js


const isZero = value => value === 0 || value === 0n;
const pluralize = (word, count) => (count === 1 || count === 1n) ? word : `${word}s`;

const SECOND_ROUNDING_EPSILON = 0.000_000_1;
const ONE_DAY_IN_MILLISECONDS = 24n * 60n * 60n * 1000n;

function prettyMilliseconds(milliseconds, options) {
	const isBigInt = typeof milliseconds === 'bigint';
	if (!isBigInt && !Number.isFinite(milliseconds)) {
		throw new TypeError('Expected a finite number or bigint');
	}

	options = {...options};

	const sign = milliseconds < 0 ? '-' : '';
	milliseconds = milliseconds < 0 ? -milliseconds : milliseconds; // Cannot use `Math.abs()` because of BigInt support.

	if (options.colonNotation) {
		options.compact = false;
		options.formatSubMilliseconds = false;
		options.separateMilliseconds = false;
		options.verbose = false;
	}

	if (options.compact) {
		options.unitCount = 1;
		options.secondsDecimalDigits = 0;
		options.millisecondsDecimalDigits = 0;
	}

	let result = [];

	const floorDecimals = (value, decimalDigits) => {
		const flooredInterimValue = Math.floor((value * (10 ** decimalDigits)) + SECOND_ROUNDING_EPSILON);
		const flooredValue = Math.round(flooredInterimValue) / (10 ** decimalDigits);
		return flooredValue.toFixed(decimalDigits);
	};

	const add = (value, long, short, valueString) => {
		if (
			(result.length === 0 || !options.colonNotation)
			&& isZero(value)
			&& !(options.colonNotation && short === 'm')) {
			return;
		}

		valueString ??= String(value);
		if (options.colonNotation) {
			const wholeDigits = valueString.includes('.') ? valueString.split('.')[0].length : valueString.length;
			const minLength = result.length > 0 ? 2 : 1;
			valueString = '0'.repeat(Math.max(0, minLength - wholeDigits)) + valueString;
		} else {
			valueString += options.verbose ? ' ' + pluralize(long, value) : short;
		}

		result.push(valueString);
	};

	const parsed = parseMilliseconds(milliseconds);
	const days = BigInt(parsed.days);

	if (options.hideYearAndDays) {
		add((BigInt(days) * 24n) + BigInt(parsed.hours), 'hour', 'h');
	} else {
		if (options.hideYear) {
			add(days, 'day', 'd');
		} else {
			add(days / 365n, 'year', 'y');
			add(days % 365n, 'day', 'd');
		}

		add(Number(parsed.hours), 'hour', 'h');
	}

	add(Number(parsed.minutes), 'minute', 'm');

	if (!options.hideSeconds) {
		if (
			options.separateMilliseconds
			|| options.formatSubMilliseconds
			|| (!options.colonNotation && milliseconds < 1000 && !options.subSecondsAsDecimals)
		) {
			const seconds = Number(parsed.seconds);
			const milliseconds = Number(parsed.milliseconds);
			const microseconds = Number(parsed.microseconds);
			const nanoseconds = Number(parsed.nanoseconds);

			add(seconds, 'second', 's');

			if (options.formatSubMilliseconds) {
				add(milliseconds, 'millisecond', 'ms');
				add(microseconds, 'microsecond', 'µs');
				add(nanoseconds, 'nanosecond', 'ns');
			} else {
				const millisecondsAndBelow
					= milliseconds
					+ (microseconds / 1000)
					+ (nanoseconds / 1e6);

				const millisecondsDecimalDigits
					= typeof options.millisecondsDecimalDigits === 'number'
						? options.millisecondsDecimalDigits
						: 0;

				const roundedMilliseconds = millisecondsAndBelow >= 1
					? Math.round(millisecondsAndBelow)
					: Math.ceil(millisecondsAndBelow);
				const maximumMilliseconds = 1000 - (10 ** -millisecondsDecimalDigits);

				const millisecondsString = millisecondsDecimalDigits
					? Math.min(millisecondsAndBelow, maximumMilliseconds).toFixed(millisecondsDecimalDigits)
					: Math.min(roundedMilliseconds, maximumMilliseconds);

				add(
					Number.parseFloat(millisecondsString),
					'millisecond',
					'ms',
					millisecondsString,
				);
			}
		} else {
			const seconds = (
				(isBigInt ? Number(milliseconds % ONE_DAY_IN_MILLISECONDS) : milliseconds)
				/ 1000
			) % 60;
			const secondsDecimalDigits
				= typeof options.secondsDecimalDigits === 'number'
					? options.secondsDecimalDigits
					: 1;
			const secondsFixed = floorDecimals(seconds, secondsDecimalDigits);
			const secondsString = options.keepDecimalsOnWholeSeconds
				? secondsFixed
				: secondsFixed.replace(/\.0+$/, '');
			add(Number.parseFloat(secondsString), 'second', 's', secondsString);
		}
	}

	if (result.length === 0) {
		return sign + '0' + (options.verbose ? ' milliseconds' : 'ms');
	}

	const separator = options.colonNotation ? ':' : ' ';
	if (typeof options.unitCount === 'number') {
		result = result.slice(0, Math.max(options.unitCount, 1));
	}

	return sign + result.join(separator);
}

;// CONCATENATED MODULE: ./src/engine/wording.ts

function dollars(usd) {
    return `$${usd.toFixed(usd > 0 && usd < 0.1 ? 4 : 2)}`;
}
/** Unknown cost is never shown as zero. */
function cost({ totalUsd, costUnknown }) {
    if (!costUnknown)
        return dollars(totalUsd);
    return totalUsd > 0 ? `at least ${dollars(totalUsd)}` : 'unknown';
}
function duration(ms) {
    return prettyMilliseconds(Math.round(ms), { secondsDecimalDigits: ms < 10_000 ? 1 : 0 });
}
function plural(count, noun) {
    return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
function callCost(usd) {
    return usd === null ? 'cost unknown' : dollars(usd);
}
function percent(rate) {
    return `${Number((rate * 100).toPrecision(2))}%`;
}
/** A success that no gate judged is never shown as a plain one. */
function statusText({ status, verified }) {
    return status === 'succeeded' && !verified ? `${status} (unverified)` : status;
}
function exitText({ exitCode, timedOut }) {
    return timedOut ? 'timed out' : `exit ${exitCode ?? 'by signal'}`;
}
/** The first few of some names. */
function someOf(names, shown = 8) {
    const more = names.length - shown;
    return names.slice(0, shown).join(', ') + (more > 0 ? ` and ${more} more` : '');
}
/** A finding as an agent is told it. */
function ruleText({ message, rule }) {
    return `${message.slice(0, 400)} (rule: ${rule})`;
}


/***/ }),

/***/ 91704:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EC: () => (/* binding */ CHUNK_BYTES),
/* harmony export */   a7: () => (/* binding */ writeChunks),
/* harmony export */   zO: () => (/* binding */ readChunks)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/** Files of any size, a part at a time. Synchronous, because the history's transactions and the readers of logs are. */

const CHUNK_BYTES = 256 * 1024;
/** At most `size` bytes from `start`, of what the file holds now. Each chunk is valid only until the next is asked for. */
function* readChunks(file, { start = 0, size = Infinity } = {}) {
    const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(file, 'r');
    try {
        const end = Math.min((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(descriptor).size, start + size);
        const buffer = Buffer.allocUnsafe(Math.max(0, Math.min(CHUNK_BYTES, end - start)));
        for (let offset = start; offset < end;) {
            const count = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, buffer, 0, Math.min(buffer.length, end - offset), offset);
            if (count === 0)
                return;
            offset += count;
            yield buffer.subarray(0, count);
        }
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    }
}
/** Returns the number of bytes that it wrote. */
function writeChunks(file, chunks, { flag = 'w', mode = 0o666 } = {}) {
    const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(file, flag, mode);
    try {
        let written = 0;
        for (const chunk of chunks) {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(descriptor, chunk);
            written += chunk.length;
        }
        return written;
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    }
}


/***/ }),

/***/ 68963:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Be: () => (/* binding */ StoredFiles),
/* harmony export */   HT: () => (/* binding */ chunksOfText),
/* harmony export */   Kc: () => (/* binding */ deflate),
/* harmony export */   SD: () => (/* binding */ STORED),
/* harmony export */   qy: () => (/* binding */ omission)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _file_chunks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91704);
/** Prompts, logs and patches, kept in compressed chunks so that none is ever in memory whole. */


/** The names that a run's files are stored under. */
const STORED = {
    prompt: (iteration) => `prompt/${iteration}`,
    agentLog: (iteration) => `log/agent/${iteration}`,
    gateLog: (position) => `log/gate/${position}`,
    diff: (iteration) => `patch/${iteration}`,
    replayedDiff: 'patch/replayed',
    finalDiff: 'patch/final',
    lfsObject: (oid) => `lfs/${oid}`,
};
function* chunksOfText(text) {
    const bytes = Buffer.from(text);
    for (let offset = 0; offset < bytes.length; offset += _file_chunks_js__WEBPACK_IMPORTED_MODULE_1__/* .CHUNK_BYTES */ .EC)
        yield bytes.subarray(offset, offset + _file_chunks_js__WEBPACK_IMPORTED_MODULE_1__/* .CHUNK_BYTES */ .EC);
}
const omission = (bytes) => Buffer.from(`[untilgreen left out ${bytes} bytes here]\n`);
const deflate = (chunk, strategy = node_zlib__WEBPACK_IMPORTED_MODULE_0__.constants.Z_DEFAULT_STRATEGY) => (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.deflateRawSync)(chunk, { level: node_zlib__WEBPACK_IMPORTED_MODULE_0__.constants.Z_BEST_SPEED, strategy });
/** Data that shrinks less than this, such as a binary patch, has no repeats, and to seek them takes five times as long. */
const DENSE_RATIO = 0.7;
class StoredFiles {
    history;
    runId;
    constructor(history, runId) {
        this.history = history;
        this.runId = runId;
    }
    write(name, chunks) {
        this.history.sql('DELETE FROM chunks WHERE run_id = ? AND name = ?').run(this.runId, name);
        const insert = this.history.sql('INSERT INTO chunks VALUES (?, ?, ?, ?, ?)');
        let number = 0;
        let isDense = false;
        for (const chunk of chunks) {
            const deflated = deflate(chunk, isDense ? node_zlib__WEBPACK_IMPORTED_MODULE_0__.constants.Z_HUFFMAN_ONLY : undefined);
            isDense = deflated.length > chunk.length * DENSE_RATIO;
            insert.run(this.runId, name, number++, chunk.length, deflated);
        }
    }
    /** Nothing for a file that was never stored. */
    *read(name, { order = 'ASC' } = {}) {
        const numbers = this.history
            .sql(`SELECT number FROM chunks WHERE run_id = ? AND name = ? ORDER BY number ${order}`)
            .pluck()
            .all(this.runId, name);
        const select = this.history.sql('SELECT deflated FROM chunks WHERE run_id = ? AND name = ? AND number = ?');
        for (const number of numbers) {
            const deflated = select.pluck().get(this.runId, name, number);
            if (deflated)
                yield (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.inflateRawSync)(deflated, { chunkSize: _file_chunks_js__WEBPACK_IMPORTED_MODULE_1__/* .CHUNK_BYTES */ .EC + 1, maxOutputLength: _file_chunks_js__WEBPACK_IMPORTED_MODULE_1__/* .CHUNK_BYTES */ .EC });
        }
    }
    size(name) {
        const select = this.history.sql('SELECT total(bytes) FROM chunks WHERE run_id = ? AND name = ?');
        return select.pluck().get(this.runId, name) ?? 0;
    }
    /** The text of the first `maxBytes`. */
    head(name, maxBytes) {
        return Buffer.concat(take(this.read(name), maxBytes)).toString('utf8', 0, maxBytes);
    }
    /** The text of the last `maxBytes`. */
    tail(name, maxBytes) {
        const chunks = take(this.read(name, { order: 'DESC' }), maxBytes).toReversed();
        return Buffer.concat(chunks).subarray(-maxBytes).toString();
    }
}
function take(chunks, bytes) {
    const taken = [];
    for (const chunk of chunks) {
        taken.push(chunk);
        if ((bytes -= chunk.length) <= 0)
            break;
    }
    return taken;
}


/***/ })

};

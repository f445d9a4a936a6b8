export const id = 3952;
export const ids = [3952];
export const modules = {

/***/ 26591:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {



exports.quote = __webpack_require__(5335);
/* unused reexport */ __webpack_require__(42696);


/***/ }),

/***/ 42696:
/***/ ((module) => {



/**
 * @import {
 * 	ControlOperator,
 * 	Env,
 * 	GlobPattern,
 * 	ParseEntry,
 * } from './parse' */

// '<(' and '>(' are process substitution operators and
// can be parsed the same as control operator
var CONTROL = /** @type {const} */ ('(?:') + /** @type {const} */ ([
	'\\|\\|',
	'\\&(?:\\&|>>?)', // `&&`, `&>`, and `&>>`
	';;\\&?', // `;;` and `;;&`
	'[;|]\\&', // `;&` and `|&`
	'\\<\\(',
	'\\<\\<\\<',
	'\\<\\<-',
	'\\<\\<(?!\\()', // `<<(` stays `<` and `<(`, as zsh reads it; other shells reject it
	'>>',
	'>[&|(]', // `>&`, `>|`, and `>(`
	'<[&>]', // `<&` and `<>`
	'[&;()|<>]'
]).join(/** @type {const} */ ('|')) + /** @type {const} */ (')');
var controlRE = new RegExp('^' + CONTROL + '$');
var META = /** @type {const} */ ('|&;()<> \\t');
var SINGLE_QUOTE = /** @type {const} */ ('\'([^\']*?)\'');
// bash ANSI-C quoting, `$'...'`: a backslash escapes the next character, including `'`
var ANSI_C_BODY = '(?:\\\\[\\s\\S]|[^\\\\\'])*?';
var ANSI_C_QUOTE = '\\$\'' + ANSI_C_BODY + '\'';
var ansiCAt = new RegExp('\\$\'' + ANSI_C_BODY + '(?:(\')|\\\\?$)', 'g');
var ANSI_C_LETTERS = 'abeEfnrtv';
var ANSI_C_CHARS = '\x07\b\x1B\x1B\f\n\r\t\v';

var SQ = /** @type {const} */ ("'");
var DQ = /** @type {const} */ ('"');
var DS = /** @type {const} */ ('$');
var BT = /** @type {const} */ ('`');

var TOKEN = '';
var mult = /** @type {const} */ (0x100000000); // Math.pow(16, 8);
for (var i = 0; i < 4; i++) {
	TOKEN += (mult * Math.random()).toString(16);
}
var startsWithToken = new RegExp('^' + TOKEN);

/**
 * @param {string} s
 * @param {RegExp} r
 */
function matchAll(s, r) {
	r.lastIndex = 0; // `r` is reused across calls, and a throw in `exec` can leave `lastIndex` set

	var matches = [];
	var matchObj;

	while ((matchObj = r.exec(s))) {
		matches[matches.length] = matchObj;
		if (r.lastIndex === matchObj.index) {
			r.lastIndex += 1;
		}
	}

	r.lastIndex = 0;

	return matches;
}

/**
 * @param {Env} env
 * @param {string} pre
 * @param {string} key
 */
function getVar(env, pre, key) {
	var r = typeof env === 'function' ? env(key) : env[key];
	if (typeof r === 'undefined' && key != '') {
		r = '';
	} else if (typeof r === 'undefined') {
		r = '$';
	}

	if (typeof r === 'object') {
		return pre + TOKEN + JSON.stringify(r) + TOKEN;
	}
	return pre + r;
}

var ansiCEscape = /\\([0-7]{1,3}|x[\dA-Fa-f]{1,2}|u[\dA-Fa-f]{1,4}|U[\dA-Fa-f]{1,8}|c(?:\\\\|[\s\S])|[abeEfnrtv\\'"?])/g;

/**
 * @param {string} m
 * @param {string} escape
 */
function expandAnsiCEscape(m, escape) {
	var kind = escape.charAt(0);
	if (kind === 'c') {
		var ctrl = escape.charAt(1);
		return ctrl === '?' ? '\x7F' : String.fromCharCode(ctrl.charCodeAt(0) & 0x1F);
	}
	if (kind === 'x' || kind === 'u' || kind === 'U') {
		var cp = parseInt(escape.slice(1), 16);
		if (cp > 0x10FFFF) {
			return m;
		}
		return String.fromCharCode.apply(null, cp > 0xFFFF ? [0xD7C0 + (cp >> 10), 0xDC00 + (cp & 0x3FF)] : [cp]);
	}
	if (kind >= '0' && kind <= '7') {
		return String.fromCharCode(parseInt(escape, 8) & 0xFF);
	}
	var letter = ANSI_C_LETTERS.indexOf(escape);
	return letter < 0 ? escape : ANSI_C_CHARS.charAt(letter);
}

/** @param {string} body */
function expandAnsiC(body) {
	return body.replace(ansiCEscape, expandAnsiCEscape).split('\0')[0]; // like bash, a NUL ends the string
}

/**
 * @param {string} s
 * @param {number} i
 */
function closesAnsiC(s, i) {
	ansiCAt.lastIndex = i;
	return !!(/** @type {RegExpExecArray} */ (ansiCAt.exec(s)))[1];
}

var chunkerBS = ''; // the escape char `chunker` was built for
var chunker = /(?:)/g;
var continuable = /(?:)/g; // whatever can hold an escaped newline: comments, quotes, and escapes
var escapes = /(?:)/g; // captures any escape but an escaped newline

/**
 * @param {string} string
 * @param {Env} [env]
 * @param {{ escape?: string, splitUnquoted?: boolean | string }} [opts]
 * @returns {ParseEntry[]}
 */
function parseInternal(string, env, opts) {
	if (!opts) {
		opts = {};
	}
	var BS = opts.escape || '\\';
	var ifs = opts.splitUnquoted === true ? ' \t\n' : (typeof opts.splitUnquoted === 'string' ? opts.splitUnquoted : '');
	if (BS !== chunkerBS) { // the chunker only depends on the escape char, so reuse it
		var BAREWORD = '(\\' + BS + '[\'"$\\' + BS + META + ']|\\$\\$|\\$(?!' + ANSI_C_QUOTE.slice(2) + ')|[^ \\t\\n\\r\\v\\f\'"$' + META + '])+';
		var DOUBLE_QUOTE = '"(?:\\' + BS + '[\\s\\S]|[^"\\' + BS + '])*"';

		chunker = new RegExp([
			'(' + CONTROL + ')', // control chars
			'#[^\\n]*', // a comment, which runs to the end of its line
			'(' + ANSI_C_QUOTE + '|' + BAREWORD + '|' + DOUBLE_QUOTE + '|' + SINGLE_QUOTE + ')+'
		].join('|'), 'g');
		continuable = new RegExp([
			'(^|[\\n\\r\\v\\f' + META + '])(?:\\' + BS + '\\n)*(#[^\\n]*)', // a comment, only at the start of a word
			'\\$\\$|' + ANSI_C_QUOTE + '|' + DOUBLE_QUOTE + '|' + SINGLE_QUOTE,
			'\\' + BS + '[\\s\\S]'
		].join('|'), 'g');
		escapes = new RegExp('(\\' + BS + '[^\\n])|\\' + BS + '\\n', 'g');
		chunkerBS = BS;
	}

	// like a shell, remove line continuations before looking for words and operators
	if (typeof string === 'string' && string.indexOf(BS + '\n') >= 0) {
		string = string.replace(continuable, function (m, before, comment) {
			if (comment) {
				return before + comment;
			}
			return m.charAt(0) === DQ || m === BS + '\n' ? m.replace(escapes, '$1') : m;
		});
	}

	var matches = matchAll(string, chunker);

	if (matches.length === 0) {
		return [];
	}
	if (!env) {
		env = {};
	}

	return matches.map(function (match) {
		var s = match[0];
		if (s.charAt(0) === '#') {
			return { comment: s.slice(1) };
		}
		if (controlRE.test(s)) {
			return /** @type {ControlOperator} */ ({ op: s });
		}

		// Hand-written scanner/parser for Bash quoting rules:
		//
		// 1. inside single quotes, all characters are printed literally.
		// 2. inside double quotes, all characters are printed literally
		//    except variables prefixed by '$' and backslashes followed by
		//    a double quote, a backtick, '$', or another backslash. A
		//    backslash followed by a newline has already been removed.
		// 3. outside of any quotes, backslashes are treated as escape
		//    characters and not printed (unless they are themselves escaped)
		// 4. quote context can switch mid-token if there is no whitespace
		//     between the two quote contexts (e.g. all'one'"token" parses as
		//     "allonetoken")
		/** @type {string | boolean} */
		var quote = false;
		var esc = false;
		var out = '';
		/** @type {(string | GlobPattern)[]} */
		var words = [];
		var sawQuote = false;
		/** @type {number | null} */
		var pendingNw = null;
		var isGlob = false;
		var sawObject = false; // whether the current field already has an object from `env`
		/** @type {number} */
		var i;

		function parseEnvVar() {
			i += 1;
			/** @type {number | RegExpMatchArray | null} */
			var varend;
			/** @type {string} */
			var varname;
			var char = s.charAt(i);

			if (char === '{') {
				i += 1;
				if (s.charAt(i) === '}') {
					throw new Error('Bad substitution: ' + s.slice(i - 2, i + 1));
				}
				// match braces by depth so a nested `${` keeps its inner `}` from ending the outer substitution
				var depth = 1;
				varend = i;
				while (depth > 0 && varend < s.length) {
					if (s.charAt(varend) === '{' && s.charAt(varend - 1) === '$') {
						depth += 1;
					} else if (s.charAt(varend) === '}') {
						depth -= 1;
					}
					varend += 1;
				}
				if (depth !== 0) {
					throw new Error('Bad substitution: ' + s.slice(i));
				}
				varend -= 1;
				varname = s.slice(i, varend);
				i = varend;
			} else if ((/[*@#?$!-]/).test(char)) {
				varname = char;
			} else {
				var slicedFromI = s.slice(i);
				varend = slicedFromI.match(/[^\w\d_]/);
				if (!varend) {
					varname = slicedFromI;
					i = s.length;
				} else {
					varname = slicedFromI.slice(0, varend.index);
					i += /** @type {number} */ (varend.index) - 1;
				}
			}
			return getVar(/** @type {NonNullable<typeof env>} */ (env), '', varname);
		}

		function pushWord() {
			if (out !== '' || !sawObject) {
				words[words.length] = isGlob ? /** @type {GlobPattern} */ ({ op: 'glob', pattern: out }) : out;
			}
			out = '';
			isGlob = false;
			sawObject = false;
		}

		function flushRun() {
			if (pendingNw === null) {
				return;
			}
			if (pendingNw > 0 || out !== '' || sawObject) {
				pushWord();
			}
			for (var fe = 1; fe < pendingNw; fe += 1) {
				words[words.length] = '';
			}
			pendingNw = null;
		}

		/** @param {string} value */
		function append(value) {
			flushRun();
			if (!startsWithToken.test(value)) {
				out += value;
				return;
			}
			// an object from `env` is never split, and is always its own entry
			if (out !== '') {
				pushWord();
			}
			words[words.length] = value;
			sawObject = true;
		}

		for (i = 0; i < s.length; i++) {
			var c = s.charAt(i);
			if (ifs && c !== DS) {
				flushRun();
			}
			isGlob = isGlob || (!esc && !quote && (c === '*' || c === '?'));
			if (esc) {
				out += c;
				esc = false;
			} else if (quote) {
				if (c === quote) {
					quote = false;
				} else if (quote == SQ) {
					out += c;
				} else { // Double quote
					if (c === BS) {
						i += 1;
						c = s.charAt(i);
						if (c === DQ || c === BS || c === DS || c === BT) {
							out += c;
						} else {
							out += BS + c;
						}
					} else if (c === DS) {
						append(parseEnvVar());
					} else {
						out += c;
					}
				}
			} else if (c === DQ || c === SQ) {
				quote = c;
				sawQuote = true;
			} else if (controlRE.test(c)) {
				return /** @type {ControlOperator} */ ({ op: s });
			} else if (c === BS) {
				esc = true;
			} else if (c === DS && s.charAt(i + 1) === SQ && closesAnsiC(s, i)) {
				flushRun();
				sawQuote = true;
				out += expandAnsiC(s.slice(i + 2, ansiCAt.lastIndex - 1));
				i = ansiCAt.lastIndex - 1;
			} else if (c === DS) {
				var value = parseEnvVar();
				if (!ifs || startsWithToken.test(value)) {
					append(value);
				} else {
					for (var vi = 0; vi < value.length; vi += 1) {
						var vc = value.charAt(vi);
						if (ifs.indexOf(vc) < 0) {
							flushRun();
							out += vc;
						} else if (pendingNw === null) {
							pendingNw = vc === ' ' || vc === '\t' || vc === '\n' ? 0 : 1;
						} else if (vc !== ' ' && vc !== '\t' && vc !== '\n') {
							pendingNw += 1;
						}
					}
				}
			} else {
				out += c;
			}
		}

		flushRun();
		if (out !== '' || !ifs || (sawQuote && words.length === 0)) {
			pushWord();
		}
		return words;
	}).reduce(function (prev, arg) { // finalize parsed arguments
		/** @type {ParseEntry[]} */ ([]).concat(arg).forEach(function (entry) {
			prev[prev.length] = entry;
		});
		return prev;
	}, /** @type {ParseEntry[]} */ ([]));
}

/** @type {typeof import('./parse')} */
module.exports = function parse(s, env, opts) {
	var mapped = parseInternal(s, env, opts);
	if (typeof env !== 'function') {
		return mapped;
	}
	return mapped.map(function (entry) {
		return typeof entry === 'string' && startsWithToken.test(entry) ? JSON.parse(entry.split(TOKEN)[1]) : entry;
	});
};


/***/ }),

/***/ 5335:
/***/ ((module) => {



/** @import { ControlOperator } from './parse' */

/** @type {ControlOperator['op'][]} */
var OPS = /** @type {const} */ ([
	'||',
	'&&',
	';;&',
	';;',
	';&',
	'|&',
	'<(',
	'>(',
	'<<<',
	'<<-',
	'<<',
	'>>',
	'>&',
	'>|',
	'&>>',
	'&>',
	'<&',
	'<>',
	'&',
	';',
	'(',
	')',
	'|',
	'<',
	'>'
]);
var LINE_TERMINATORS = /[\n\r\u2028\u2029]/;
var GLOB_SHELL_SPECIAL = /[\s#!"$&'():;<=>@\\^`|~]/g;

/** @type {typeof import('./quote')} */
module.exports = function quote(xs) {
	var sawComment = false;
	return xs.map(function (s) {
		if (sawComment && typeof s === 'string' && LINE_TERMINATORS.test(s)) {
			throw new TypeError('a token after a `comment` must not contain line terminators');
		}
		if (s === '') {
			return /** @type {const} */ ('\'\'');
		}
		if (s && typeof s === 'object') {
			if ('op' in s && s.op === 'glob') {
				if (typeof s.pattern !== 'string') {
					throw new TypeError('glob token requires a string `pattern`');
				}
				if (LINE_TERMINATORS.test(s.pattern)) {
					throw new TypeError('glob `pattern` must not contain line terminators');
				}
				if (s.pattern === '') {
					return /** @type {const} */ ('\'\'');
				}
				return s.pattern.replace(GLOB_SHELL_SPECIAL, '\\$&');
			}
			if ('op' in s && typeof s.op === 'string') {
				if (OPS.indexOf(s.op) < 0) {
					throw new TypeError('invalid `op` value: ' + JSON.stringify(s.op));
				}
				return s.op.replace(/[\s\S]/g, '\\$&');
			}
			if ('comment' in s && typeof s.comment === 'string') {
				if (LINE_TERMINATORS.test(s.comment)) {
					throw new TypeError('`comment` must not contain line terminators');
				}
				sawComment = true;
				return '#' + s.comment;
			}
			throw new TypeError('unrecognized object token shape');
		}
		if ((/'/).test(s) && (/!/).test(s)) {
			return "'" + s.replace(/'/g, "'\"'\"'") + "'";
		}
		if ((/["\s\\]/).test(s) && !(/'/).test(s)) {
			return "'" + s + "'";
		}
		if ((/["'\s]/).test(s)) {
			return '"' + s.replace(/(["\\$`])/g, '\\$1') + '"';
		}
		return String(s).replace(/([A-Za-z]:)?([#!"$&'()*,:;<=>?@[\\\]^`{|}~])/g, '$1\\$2');
	}).join(' ');
};


/***/ }),

/***/ 73952:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runnerInstallCommand: () => (/* binding */ runnerInstallCommand),
  runnerUninstallCommand: () => (/* binding */ runnerUninstallCommand)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/shell-quote/index.js
var shell_quote = __webpack_require__(26591);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/process/user-folders.ts
var user_folders = __webpack_require__(94618);
// EXTERNAL MODULE: ./src/sha256.ts
var sha256 = __webpack_require__(38868);
;// CONCATENATED MODULE: ./src/runner/env-file.ts
/**
 * A runner's `.env`. The runner takes each line as NAME=value, with no quotes or comments, and the last one wins.
 * The owner's own hook lines are renamed where they stand, so that undoing it gives back the same bytes.
 */
const STAGES = ['STARTED', 'COMPLETED'];
const HOOK = 'ACTIONS_RUNNER_HOOK_JOB_';
const KEPT = 'UNTILGREEN_KEPT_HOOK_JOB_';
const OUR_LINE = new RegExp(String.raw `^${HOOK}\w+=(.*/untilgreen-job-(?:started|completed)\.sh)(?:\r?\n|$)`, 'gm');
const scriptName = (stage) => `untilgreen-job-${stage.toLowerCase()}.sh`;
function rename(text, from, to) {
    return text.replace(new RegExp(`^${from}(?=(?:${STAGES.join('|')})=)`, 'gm'), to);
}
/** The runner skips a byte order mark, so it has to stay first. */
function splitMark(text) {
    return text.startsWith('\uFEFF') ? ['\uFEFF', text.slice(1)] : ['', text];
}
/** The script that the runner would run at this stage. */
function hookIn(text, stage) {
    const prefix = `${HOOK}${stage}=`;
    const line = splitMark(text)[1]
        .split(/\r?\n/)
        .findLast((candidate) => candidate.startsWith(prefix));
    return line?.slice(prefix.length) || undefined;
}
function ourScriptsIn(text) {
    return [...splitMark(text)[1].matchAll(OUR_LINE)].map(([, script = '']) => script);
}
function withoutOurHooks(text) {
    const [mark, lines] = splitMark(text);
    return mark + rename(lines.replace(OUR_LINE, ''), KEPT, HOOK);
}
function withOurHooks(text, folder) {
    const [mark, lines] = splitMark(withoutOurHooks(text));
    const ending = lines.includes('\r\n') ? '\r\n' : '\n';
    const ours = STAGES.map((stage) => `${HOOK}${stage}=${folder}/${scriptName(stage)}${ending}`);
    return mark + ours.join('') + rename(lines, HOOK, KEPT);
}

// EXTERNAL MODULE: ./src/runner/replace-file.ts
var replace_file = __webpack_require__(63481);
;// CONCATENATED MODULE: ./src/runner/hooks.ts








const RUNNER_FILES = ['config.sh', 'run.sh', '.runner', '.env'];
/** Returns the scripts, and the owner's hooks that they go on to run. */
function installHooks({ directory, env, self }) {
    const { runner, file, text } = readRunner(directory);
    if ((0,external_node_fs_.statSync)(runner).uid !== process.getuid?.())
        throw new errors/* UsageError */.eb(`${runner} belongs to another user, whose jobs could not read hooks in your home. Run this as the runner's user, without sudo.`);
    // GitHub asks that hooks stay out of the runner's own folder.
    const id = (0,sha256/* sha256 */.s)(runner).slice(0, 12);
    const folder = (0,user_folders/* ownFolder */.vY)('data', env, 'hooks', id);
    if (/\s/.test(folder))
        throw new errors/* UsageError */.eb(`The runner cannot start a hook whose path holds a space, as ${folder} does. Set XDG_DATA_HOME to a folder without one.`);
    (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
    const hooks = STAGES.map((stage) => ({
        script: (0,external_node_path_.join)(folder, scriptName(stage)),
        kept: hookIn(withoutOurHooks(text), stage),
    }));
    // The scripts come first: a hook that is named and missing fails every job.
    for (const { script, kept } of hooks)
        (0,replace_file/* replaceFile */.f)(script, hookScript(cleaning(self), kept), 0o755);
    (0,replace_file/* replaceFile */.f)(file, withOurHooks(text, folder));
    return { scripts: hooks.map((hook) => hook.script), kept: hooks.flatMap((hook) => hook.kept ?? []) };
}
/** Returns whether there was anything to undo. */
function uninstallHooks(directory) {
    const { file, text } = readRunner(directory);
    const restored = withoutOurHooks(text);
    if (restored === text)
        return false;
    (0,replace_file/* replaceFile */.f)(file, restored);
    // A runner that is up still names these scripts, and would fail every job without them.
    for (const stage of STAGES) {
        const script = ourScriptsIn(text).find((path) => path.endsWith(scriptName(stage)));
        if (script !== undefined && (0,external_node_fs_.existsSync)(script))
            (0,replace_file/* replaceFile */.f)(script, hookScript([], hookIn(restored, stage)));
    }
    return true;
}
function readRunner(directory) {
    if (!RUNNER_FILES.some((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, name))))
        throw new errors/* UsageError */.eb(`${directory} is not a runner's folder. Name the one that holds config.sh and run.sh.`);
    const runner = (0,external_node_fs_.realpathSync)(directory);
    const file = (0,external_node_path_.join)(runner, '.env');
    return { runner, file, text: (0,external_node_fs_.existsSync)(file) ? (0,external_node_fs_.readFileSync)(file, 'utf8') : '' };
}
function hookScript(own, kept) {
    const handOver = kept === undefined ? [] : [`exec ${(0,shell_quote.quote)(commandFor(kept))}`];
    return ['#!/usr/bin/env bash', '# Written by `untilgreen runner`.', ...own, ...handOver, ''].join('\n');
}
/** A hook that fails also fails the job, so this only warns. The job's own folder and NODE_OPTIONS are left out of it. */
function cleaning(self) {
    return [
        `(cd /; unset NODE_OPTIONS; exec ${(0,shell_quote.quote)([...self, 'clean'])}) ||`,
        "  echo '::warning::untilgreen clean failed. If untilgreen or Node has moved, run untilgreen runner install again.'",
    ];
}
/** As the runner itself would start that hook. */
function commandFor(hook) {
    if ((0,external_node_path_.extname)(hook) === '.js')
        return [process.execPath, hook];
    if ((0,external_node_path_.extname)(hook) === '.ps1')
        return ['pwsh', '-command', `. '${hook}'`];
    return ['bash', '--noprofile', '--norc', '-e', '-o', 'pipefail', hook];
}

;// CONCATENATED MODULE: ./src/cli/runner-command.ts

const RESTART = 'Restart the runner: it reads .env only when it starts.';
async function runnerInstallCommand(options) {
    const { scripts, kept } = installHooks(options);
    for (const script of scripts)
        console.log(`Installed ${script}`);
    for (const hook of kept)
        console.log(`Kept ${hook}, which now runs after untilgreen's cleaning.`);
    console.log(RESTART);
    return 0;
}
async function runnerUninstallCommand({ directory }) {
    console.log(uninstallHooks(directory) ? `Removed the hooks. ${RESTART}` : `${directory} has no untilgreen hooks.`);
    return 0;
}


/***/ }),

/***/ 32111:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H9: () => (/* binding */ procLink),
/* harmony export */   OA: () => (/* binding */ descriptorsOf),
/* harmony export */   uR: () => (/* binding */ procText),
/* harmony export */   yb: () => (/* binding */ filesWrittenBy)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/** Linux's files about a process. It can end, or turn out to be another user's, between any two reads. */

function orElse(fallback, read) {
    try {
        return read();
    }
    catch {
        return fallback;
    }
}
const procText = (pid, name) => orElse('', () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(`/proc/${pid}/${name}`, 'latin1'));
const procLink = (pid, name) => orElse('', () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(`/proc/${pid}/${name}`));
const descriptorsOf = (pid) => orElse([], () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(`/proc/${pid}/fd`));
/** The files that it has open for writing. A link's own mode says how its file was opened. */
function filesWrittenBy(pid) {
    return descriptorsOf(pid)
        .filter((name) => orElse(0, () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(`/proc/${pid}/fd/${name}`).mode) & node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.S_IWUSR)
        .map((name) => ({ descriptor: Number(name), file: procLink(pid, `fd/${name}`) }));
}


/***/ }),

/***/ 9461:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $q: () => (/* binding */ listPids),
/* harmony export */   O3: () => (/* binding */ listProcesses),
/* harmony export */   P2: () => (/* binding */ startTimeOf)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _proc_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32111);



const HAS_PROC = process.platform === 'linux';
function fromProc(pid) {
    const stat = (0,_proc_files_js__WEBPACK_IMPORTED_MODULE_2__/* .procText */ .uR)(pid, 'stat');
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    if (stat === '' || fields[0] === 'Z')
        return [];
    return [
        {
            pid,
            parent: Number(fields[1]),
            group: Number(fields[2]),
            startedAt: fields[19] ?? '',
            environment: () => (0,_proc_files_js__WEBPACK_IMPORTED_MODULE_2__/* .procText */ .uR)(pid, 'environ'),
            output: () => (0,_proc_files_js__WEBPACK_IMPORTED_MODULE_2__/* .procLink */ .H9)(pid, 'fd/1'),
        },
    ];
}
function fromPs() {
    const listing = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFileSync)('/bin/ps', ['-axEww', '-o', 'pid=,ppid=,pgid=,state=,lstart=,command='], {
        encoding: 'latin1',
        env: { LC_ALL: 'C' },
        maxBuffer: 256 * 2 ** 20,
    });
    return [...listing.matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z\s]\S* +(.{24})(.*)$/gm)].map((row) => ({
        pid: Number(row[1]),
        parent: Number(row[2]),
        group: Number(row[3]),
        startedAt: row[4] ?? '',
        environment: () => row[5] ?? '',
        output: () => '',
    }));
}
function listPids() {
    return HAS_PROC ? (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)('/proc').map(Number).filter(Boolean) : fromPs().map((entry) => entry.pid);
}
/** The living processes, less those in `except`. */
function listProcesses(except = new Set()) {
    if (!HAS_PROC)
        return fromPs().filter((entry) => !except.has(entry.pid));
    return listPids()
        .filter((pid) => !except.has(pid))
        .flatMap(fromProc);
}
/** Undefined when no such process lives. */
function startTimeOf(pid) {
    return (HAS_PROC ? fromProc(pid) : fromPs()).find((entry) => entry.pid === pid)?.startedAt;
}


/***/ }),

/***/ 94618:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lf: () => (/* binding */ inHome),
/* harmony export */   q0: () => (/* binding */ accountHomes),
/* harmony export */   tL: () => (/* binding */ usualRunsFolder),
/* harmony export */   vT: () => (/* binding */ inUserFolder),
/* harmony export */   vY: () => (/* binding */ ownFolder)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


const USUAL = { state: '.local/state', data: '.local/share', config: '.config', cache: '.cache' };
/** From the user database, because a workflow can set HOME. A container's user may not be in it. */
function accountHomes() {
    try {
        return [(0,node_os__WEBPACK_IMPORTED_MODULE_0__.userInfo)().homedir];
    }
    catch {
        return [];
    }
}
function inHome(env, ...path) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(env.HOME || (0,node_os__WEBPACK_IMPORTED_MODULE_0__.userInfo)().homedir, ...path);
}
/** A path in one of the XDG base folders. Their specification calls a relative one invalid. */
function inUserFolder(kind, env, ...path) {
    const named = env[`XDG_${kind.toUpperCase()}_HOME`] ?? '';
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(named) ? named : inHome(env, USUAL[kind]), ...path);
}
function ownFolder(kind, env, ...path) {
    return inUserFolder(kind, env, 'untilgreen', ...path);
}
/** Never beneath a hidden folder, where code can behave differently: Express refuses to send files from there. */
function usualRunsFolder(env) {
    const state = ownFolder('state', env, 'runs');
    return state.includes('/.') ? inHome(env, 'untilgreen-runs') : state;
}


/***/ }),

/***/ 63481:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ replaceFile),
/* harmony export */   k: () => (/* binding */ isAbandonedDraft)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _process_process_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9461);


/**
 * Readers see the old text or the new, also on a full disk. An existing file keeps its mode, and a link stays a link.
 * write-file-atomic does the same, but needs `__filename`, which the bundle does not have.
 */
function replaceFile(path, text, modeIfNew = 0o666) {
    const exists = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path);
    const file = exists ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path) : path;
    const draft = `${file}.${process.pid}.draft`;
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(draft, text, { mode: exists ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).mode : modeIfNew });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, file);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(draft, { force: true });
    }
}
function isAbandonedDraft(name) {
    const [, writer] = /\.(\d+)\.draft$/.exec(name) ?? [];
    return writer !== undefined && (0,_process_process_table_js__WEBPACK_IMPORTED_MODULE_1__/* .startTimeOf */ .P2)(Number(writer)) === undefined;
}


/***/ }),

/***/ 38868:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ sha256)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

/** In hexadecimal. */
function sha256(data) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    for (const part of typeof data === 'string' ? [data] : data)
        hash.update(part);
    return hash.digest('hex');
}


/***/ })

};

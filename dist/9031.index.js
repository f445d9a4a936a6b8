export const id = 9031;
export const ids = [9031];
export const modules = {

/***/ 49031:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   unzip: () => (/* binding */ unzip)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46466);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_stream_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var yauzl__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20663);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83916);





const MAX_UNPACKED_BYTES = 2 ** 30;
const MAX_ENTRIES = 20_000;
const TYPE_BITS = 0o170000;
/** None stated, a file, a folder. */
const ORDINARY_TYPES = [0, 0o100000, 0o040000];
/** yauzl itself refuses absolute paths and `..` here, and later any entry that is longer than it claims. */
async function checkedFiles(zip) {
    if (zip.entryCount > MAX_ENTRIES)
        throw new Error(`it has more than the limit of ${MAX_ENTRIES} entries`);
    const files = [];
    let bytes = 0;
    for await (const entry of zip.eachEntry()) {
        if (!ORDINARY_TYPES.includes((entry.externalFileAttributes >>> 16) & TYPE_BITS)) {
            throw new Error(`${entry.fileName} is a link or a special file`);
        }
        bytes += entry.uncompressedSize;
        if (bytes > MAX_UNPACKED_BYTES)
            throw new Error('it unpacks to more than the limit of 1 GiB');
        if (!entry.fileName.endsWith('/'))
            files.push(entry);
    }
    return files;
}
/** Every entry is checked before the first is written. */
async function unzip(file, directory) {
    let zip;
    try {
        zip = await (0,yauzl__WEBPACK_IMPORTED_MODULE_3__/* .openPromise */ .sO)(file, { autoClose: false });
        for (const entry of await checkedFiles(zip)) {
            const target = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, entry.fileName);
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(target), { recursive: true });
            // Of two entries with one name, another unzip program might show the other.
            await (0,node_stream_promises__WEBPACK_IMPORTED_MODULE_2__.pipeline)(await zip.openReadStreamPromise(entry), (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createWriteStream)(target, { flags: 'wx' }));
        }
    }
    catch (error) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`The zip ${file} is refused: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error).replace(/\.$/, '')}.`);
    }
    finally {
        zip?.close();
    }
}


/***/ })

};

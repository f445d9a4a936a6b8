import { go } from './go.js';
import { javascript } from './javascript.js';
import { python } from './python.js';
import { rust } from './rust.js';

export const CASES = [...javascript, ...python, ...go, ...rust];

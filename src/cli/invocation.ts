/** How the program was started. Commands get this in place of reading `process`. */
export interface Invocation {
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** The argv that starts this program again. */
  self: string[];
}

declare module 'better-sqlite3/*' {
  export { default } from 'better-sqlite3';
}

export const STYLE = `
:root { color-scheme: light dark; --page: #f5f6f4; --card: #fff; --well: #f2f4f1; --line: #d8dcd6; --text: #1c211d;
  --quiet: #59625a; --good: #14672f; --bad: #b02420; --warning: #7d5200; --link: #1a58b8;
  --good-wash: #e0f5e4; --bad-wash: #fde9e7; --warning-wash: #fcf0d0; --agent: #4577cf; --gate: #d9932b; --cost: #3c9a78 }
@media (prefers-color-scheme: dark) {
  :root { --page: #121513; --card: #1b1f1c; --well: #141815; --line: #363d37; --text: #e3e8e3; --quiet: #a0aba1;
    --good: #72d98d; --bad: #ff958d; --warning: #e8bf5e; --link: #8db8ff;
    --good-wash: #16321e; --bad-wash: #3d1d1b; --warning-wash: #372c10; --agent: #6d9bea; --gate: #e3a84d; --cost: #55b894 }
}
* { box-sizing: border-box }
body { margin: 0; background: var(--page); color: var(--text); font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
main { max-width: 1080px; margin: auto; padding: 20px 20px 48px }
h1 { font-size: 26px; margin: 0 0 4px } h2 { font-size: 18px; margin: 24px 0 8px } h3 { font-size: 16px; margin: 0 0 8px }
h4, dt, th { font-size: 12px; font-weight: 600; color: var(--quiet); margin: 8px 0 2px; text-align: left }
p { margin: 0 0 4px } a { color: var(--link) } ul { margin: 0 0 8px; padding-left: 20px } footer { margin-top: 16px }
small { color: var(--quiet); font-size: 13px; font-weight: 400 }
code, pre, .mono, .file { font: 12.5px/1.5 ui-monospace, SFMono-Regular, Menlo, Consolas, monospace }
pre { background: var(--well); border-radius: 6px; padding: 8px 10px; margin: 4px 0 8px; max-height: 420px; overflow: auto }
pre, .prose, .claim p { white-space: pre-wrap }
.good { color: var(--good) } .bad { color: var(--bad) } .warning { color: var(--warning) } .quiet { color: var(--quiet) }
.badge { display: inline-block; padding: 0 9px; border-radius: 12px; font-size: 13px; font-weight: 600; background: var(--well);
  text-decoration: none }
h1 .badge { font-size: 15px; vertical-align: middle } nav { margin-bottom: 10px } nav .badge { margin-bottom: 4px }
.badge.good { background: var(--good-wash) } .badge.bad { background: var(--bad-wash) }
.badge.warning { background: var(--warning-wash) }
.card { background: var(--card); border: 1px solid var(--line); border-radius: 8px; padding: 12px 16px; margin: 0; min-width: 0 }
dl, .charts, .pair { display: grid; gap: 10px; margin: 10px 0; grid-template-columns: repeat(auto-fit, minmax(min(100%, 300px), 1fr)) }
dl { grid-template-columns: repeat(auto-fit, minmax(150px, 1fr)) } dt { margin: 0 } dd { margin: 0; font-size: 19px; font-weight: 600 }
figcaption { font-weight: 600; display: flex; justify-content: space-between }
figcaption i { display: inline-block; width: 9px; height: 9px; border-radius: 2px; margin: 0 4px 0 8px }
svg { display: block; width: 100% } svg text { fill: var(--quiet); font-size: 11px } svg line { stroke: var(--line) }
.agent { fill: var(--agent); background: var(--agent) } .gate { fill: var(--gate); background: var(--gate) } .cost { fill: var(--cost) }
ol { list-style: none; margin: 0; padding: 0; display: grid; gap: 8px; grid-template-columns: minmax(0, 1fr) }
ol > .card { border-left-width: 4px } .aside { padding: 0 20px }
.good-edge { border-left-color: var(--good) } .bad-edge { border-left-color: var(--bad) } .warning-edge { border-left-color: var(--warning) }
.pair { margin: 0 0 8px } .pair > div { background: var(--well); border-radius: 6px; padding: 0 12px 6px; max-height: 240px; overflow: auto }
summary { cursor: pointer; font-size: 14px; padding: 1px 0 }
table { border-collapse: collapse; width: 100% } .ranking td { border-top: 1px solid var(--line); padding: 4px 12px 4px 0 }
.file { border: 1px solid var(--line); border-radius: 6px; margin: 6px 0; overflow: hidden }
.file p { background: var(--well); padding: 4px 10px; margin: 0; font-weight: 600 } .file table { table-layout: fixed }
.file td { padding: 0 8px; vertical-align: top; white-space: pre-wrap; tab-size: 4 }
.file td:not(:last-child) { width: 56px; padding: 0 4px; text-align: right; color: var(--quiet); user-select: none }
.insert { background: var(--good-wash) } .delete { background: var(--bad-wash) } .hunk { color: var(--link) }
`;

/** The file system as one sandboxed child sees it. All paths are resolved first, since a mount cannot lie on a link. */
import { mkdirSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { isWithin, isWithinAny, real, upFrom } from '../paths.js';
import type { Confinement } from './supervisor.js';
import { mirror, type Mount } from './sandbox-mirror.js';
import type { Places } from './sandbox-places.js';

export interface ViewOptions {
  places: Places;
  hidden: string[];
  readable: string[];
  /** Holds what children write outside their checkouts. */
  folder: string;
  /** The machine's temp folder. */
  temp: string;
  /** `overlay` makes the home copy-on-write. `mirror` leaves its files read-only, and starts its caches empty. */
  home: 'overlay' | 'mirror';
}

export interface View {
  /** Arguments for bwrap. */
  mounts: string[];
  /** Folders whose `lower` and `upper` are to be mounted as an overlay on their `view`, before bwrap starts. */
  overlays: string[];
  /** The name of this child's work folder in each of them. */
  work: string;
  temp: string;
}

const SHARED_TEMP = ['/tmp', '/var/tmp'];

function tryToCreate(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
  } catch {
    // A tool could not have made it outside the sandbox either.
  }
}

export class Views {
  private readonly options: ViewOptions;
  private readonly emptyFile: string;
  private readonly shared: string[];
  private readonly privateTemp: string;
  /** The home, and the tools' folders that it does not cover. */
  private readonly layered: string[];
  private readonly sides = new Map<string, string>();
  private children = 0;

  constructor(options: ViewOptions) {
    this.options = options;
    const { places, folder, temp } = options;
    mkdirSync(folder, { recursive: true });
    this.emptyFile = join(folder, 'empty');
    writeFileSync(this.emptyFile, '');
    const hidden = real(options.hidden);
    this.shared = real([...SHARED_TEMP, temp]).filter((path) => !isWithinAny(path, hidden));
    // Only a mount point. Its path is short because sockets are made in it.
    this.privateTemp = join(this.shared[0] ?? temp, `untilgreen-${process.getuid?.()}`);
    places.relocated.forEach(tryToCreate);
    const [home] = real([places.home]);
    const isCovered = (path: string): boolean =>
      home !== undefined && isWithin(path, home) && !isWithinAny(path, hidden);
    this.layered = real([places.home, ...real(places.relocated).filter((path) => !isCovered(path))]).filter(
      (path) => !this.shared.includes(path),
    );
  }

  /** `programs` are the folders and files that the child finds its programs in. */
  of(confinement: Confinement, programs: string[]): View {
    const writable = real(confinement.writable);
    const side = this.sideOf(writable[0] ?? '');
    const layers = this.layered.map((root, index) => ({ root, folder: join(side, String(index)) }));
    const { logins, foreign } = this.agentPlaces(confinement.agent);
    const hidden = real([...this.options.hidden, ...this.options.places.credentials, ...foreign]);
    mkdirSync(this.privateTemp, { recursive: true });
    const installed = installationsIn([...this.options.hidden, ...hidden], programs);
    const exposed = [...real(this.options.readable), ...installed.filter((path) => !isWithinAny(path, writable))];
    const isUndecided = (mount: Mount): boolean => !isWithinAny(targetOf(mount), [...hidden, ...writable]);
    // On one path, the later of these wins.
    const mounts: Mount[] = [
      ...exposed.map((path): Mount => ['--ro-bind', path, path]),
      ...layers.flatMap(({ root, folder }): Mount[] =>
        this.options.home === 'overlay'
          ? [['--bind', join(folder, 'view'), root]]
          : [
              ['--bind', join(folder, 'upper'), root],
              ...mirror(root, join(folder, 'upper'), this.options.places).filter(isUndecided),
            ],
      ),
      ...hidden.map((path): Mount =>
        statSync(path, { throwIfNoEntry: false })?.isDirectory()
          ? ['--tmpfs', path]
          : ['--ro-bind', this.emptyFile, path],
      ),
      ...[...real(logins), ...writable].map((path): Mount => ['--bind', path, path]),
      ['--bind', join(side, 'tmp'), this.privateTemp],
    ];
    const open = [...this.shared, ...this.pins(mounts.map(targetOf))].map((path): Mount => ['--bind', path, path]);
    const overlays = this.options.home === 'overlay' ? layers.map((layer) => layer.folder) : [];
    const work = `work-${++this.children}`;
    for (const folder of overlays) mkdirSync(join(folder, work));
    return {
      mounts: [...open, ...mounts].toSorted((a, b) => targetOf(a).length - targetOf(b).length).flat(),
      overlays,
      work,
      temp: this.privateTemp,
    };
  }

  /** All children of one checkout share a home and a temp folder, and no other checkout sees them. */
  private sideOf(checkout: string): string {
    const known = this.sides.get(checkout);
    if (known !== undefined) return known;
    const side = join(this.options.folder, String(this.sides.size));
    mkdirSync(join(side, 'tmp'), { recursive: true });
    for (const [index, root] of this.layered.entries()) {
      for (const name of ['upper', 'view']) mkdirSync(join(side, String(index), name), { recursive: true });
      symlinkSync(root, join(side, String(index), 'lower'));
    }
    this.sides.set(checkout, side);
    return side;
  }

  /** A login stays the real file, because a refreshed token replaces the old one for good. */
  private agentPlaces(agent: Confinement['agent']): { logins: string[]; foreign: string[] } {
    const { agents } = this.options.places;
    const all = Object.values(agents);
    // A command may wrap any of the CLIs.
    const own = agent === undefined ? [] : agent === 'command' ? all : [agents[agent]];
    return {
      logins: own.flatMap((place) => place.logins),
      foreign: all.filter((place) => !own.includes(place)).flatMap((place) => place.folders),
    };
  }

  /** A mount point cannot be renamed. Without these, a child could move a protected folder's parent in shared temp. */
  private pins(targets: string[]): string[] {
    return [...new Set(targets.flatMap(upFrom))].filter(
      (path) => this.shared.some((temp) => path !== temp && isWithin(path, temp)) && !isWithinAny(path, targets),
    );
  }
}

const targetOf = (mount: Mount): string => mount.at(-1) ?? '';

/** Setup actions and installers put programs into folders that are otherwise hidden. */
function installationsIn(hidden: string[], programs: string[]): string[] {
  return programs.flatMap((named) => {
    const namedParent = hidden.find((folder) => isWithin(named, folder));
    const [parent] = real(namedParent === undefined ? [] : [namedParent]);
    if (namedParent === undefined || parent === undefined) return [];
    const path = join(parent, relative(namedParent, named));
    // No link is followed: a child could point one at anything that is hidden.
    if (real([path])[0] !== path) return [];
    const bin = upFrom(path).find((folder) => ['bin', '.bin'].includes(basename(folder)));
    return [bin !== undefined && dirname(bin).length > parent.length ? dirname(bin) : path];
  });
}

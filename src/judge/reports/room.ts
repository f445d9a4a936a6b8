/** How much text may still be written. */
export interface Room {
  bytes: number;
  lines: number;
}

/** What is left after these lines; negative when they do not fit. */
export function after(room: Room, lines: string[]): Room {
  const bytes = lines.reduce((sum, line) => sum + Buffer.byteLength(line) + 1, 0);
  return { bytes: room.bytes - bytes, lines: room.lines - lines.length };
}

export function fits(room: Room, lines: string[]): boolean {
  const left = after(room, lines);
  return left.bytes >= 0 && left.lines >= 0;
}

export function share(room: Room, fraction: number): Room {
  return { bytes: room.bytes * fraction, lines: room.lines * fraction };
}

/** The first of the blocks, as many as fit. */
export function takeWhileFits<Block>(room: Room, blocks: Block[], linesOf: (block: Block) => string[]): Block[] {
  let left = room;
  const end = blocks.findIndex((block) => !fits((left = after(left, linesOf(block))), []));
  return end < 0 ? blocks : blocks.slice(0, end);
}

export interface Row {
  readonly key: string;
  readonly value: string;
}

/** Keys from `from`, inclusive, up to `to`, exclusive, compared as bytes. Keys are ASCII. */
export interface Range {
  readonly from: string;
  readonly to: string;
}

export const EVERYTHING: Range = { from: "", to: "\u{10ffff}" };

/** Where to go on from, after a page that ended at this key. No key holds a character below "!". */
export function keyAfter(key: string): string {
  return `${key}!`;
}

/** `undefined` stands for a missing row, so a change can insert, replace or delete. */
export interface RowChange {
  readonly key: string;
  readonly before: string | undefined;
  readonly after: string | undefined;
}

export interface ShardRequest {
  readonly count: number;
  readonly ids: readonly number[];
  /** Called once if another process has them, which is then given `patienceMs` to stop. */
  readonly onWait: () => void;
  readonly patienceMs?: number | undefined;
}

export interface ShardClaim {
  /** Settles if another process took a shard while the database was out of reach. */
  readonly lost: Promise<StorageError>;
  release(): Promise<void>;
}

/** Ordered text rows with compare-and-swap: all that the bot asks of SQLite or PostgreSQL. */
export interface Database {
  get(key: string): Promise<string | undefined>;
  scan(range: Range, limit: number, offset?: number): Promise<Row[]>;
  count(range: Range): Promise<number>;
  /** Makes every change durably, or none. Resolves to false when some row no longer holds its `before`. */
  commit(changes: readonly RowChange[]): Promise<boolean>;
  /** Where processes can share the database: keeps others off these shards until release or close, or rejects. */
  claimShards?(request: ShardRequest): Promise<ShardClaim>;
  /** Where the bot keeps the file: sees that no byte of the rows deleted so far stays in it for long. */
  purge?(): Promise<void>;
  close(): Promise<void>;
}

/** The database could not be read or written. */
export class StorageError extends Error {
  override readonly name = "StorageError";
  /** True when the connection broke during a commit, so that the write may have been made. */
  readonly inDoubt: boolean;

  constructor(message: string, options: { cause?: unknown; inDoubt?: boolean } = {}) {
    super(message, options);
    this.inDoubt = options.inDoubt ?? false;
  }
}

// A table's versions, for reading the cells that an earlier one gave by a later one's names.
import type { Site, StoredTable, WrapperVersion } from '@ternary/store';
import { rowListOf } from '@ternary/wrapper';
import { type Lineage, lineagesOf } from '../upkeep/lineage.js';
import type { Cells } from './cells.js';

function pathsIn(
  lineage: Lineage | undefined,
  [now, then]: readonly string[] = ['', ''],
): [now: string, then: string][] {
  return [...(lineage ?? [])].flatMap(([today, { name, inner }]): [string, string][] => [
    [now + today, then + name],
    ...pathsIn(inner, [`${now}${today}.`, `${then}${name}.`]),
  ]);
}

export class Versions {
  /** The latest first. */
  readonly #versions: readonly WrapperVersion[];
  readonly #paths: ReadonlyMap<number, [now: string, then: string][]>;

  private constructor(versions: readonly WrapperVersion[]) {
    const list = rowListOf(versions[0].wrapper.fields)?.name;
    this.#versions = versions;
    this.#paths = new Map(
      [...lineagesOf(versions)].map(([id, lineage]) => [
        id,
        pathsIn(list === undefined ? lineage : lineage.get(list)?.inner),
      ]),
    );
  }

  /** Those up to the table's. */
  static async of(site: Site, table: StoredTable): Promise<Versions> {
    return new Versions((await site.versions(table)).filter(({ version }) => version <= table.version));
  }

  /** The cells of another table stay as they are. */
  renamed({ sure, wrapperId }: { sure: unknown; wrapperId: number }): Cells {
    const [cells, paths] = [sure as Cells, this.#paths.get(wrapperId)];
    if (!paths || wrapperId === this.#versions[0].wrapperId) return cells;
    return Object.fromEntries(paths.flatMap(([now, then]) => (Object.hasOwn(cells, then) ? [[now, cells[then]]] : [])));
  }

  /** Whether a column may mean something else than under that version. Edits and repairs keep what each means. */
  wasTaughtSince(wrapperId: number): boolean {
    const at = this.#versions.findIndex((version) => version.wrapperId === wrapperId);
    return at < 0 || this.#versions.slice(0, at).some(({ origin }) => origin !== 'edited' && origin !== 'repaired');
  }
}

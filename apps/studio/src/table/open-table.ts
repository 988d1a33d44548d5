import type { FieldChange, FieldShape, KeptMark, Site, Table, WrapperChange } from '@ternary/server/types';
import { runJob } from '../api/jobs.js';

/** What every view of a table is given. */
export interface OpenTable {
  readonly site: Site;
  readonly table: Table;
  readonly path: string;
  /** Loads the table again after a change, and tells the user what was done, and what could not be. */
  readonly onChanged: (news: string, caveat?: string) => void;
}

/** The list whose records are a table's rows. With none, its pages are. */
export function mainList(fields: readonly FieldShape[]): string | undefined {
  return fields.find(({ rows }) => rows)?.name;
}

export function changeFields({ path, table }: OpenTable, change: FieldChange, stop?: AbortSignal): Promise<void> {
  return runJob(`${path}/fields`, { method: 'PATCH', body: { basedOn: table.version, ...change } }, stop);
}

export function saveWrapper({ path, table }: OpenTable, change: WrapperChange): Promise<void> {
  return runJob(`${path}/wrapper`, { method: 'PUT', body: { basedOn: table.version, ...change } });
}

export function removeMark({ path }: OpenTable, { page, field }: KeptMark): Promise<void> {
  return runJob(`${path}/marks`, { method: 'DELETE', body: { marks: [{ page, field: field ?? undefined }] } });
}

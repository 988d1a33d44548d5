import type { FieldChange, KeptMark, Site, Table, WrapperChange } from '@ternary/server/types';
import { runJob } from '../api/jobs.js';

/** What every view of a table is given. */
export interface OpenTable {
  readonly site: Site;
  readonly table: Table;
  readonly path: string;
  /** Loads the table again after a change, and tells the user what was done, and what could not be. */
  readonly onChanged: (news: string, caveat?: string) => void;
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

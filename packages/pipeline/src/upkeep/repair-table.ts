// A person's say in the repair of a stored table.
import type { Site, StoredTable } from '@ternary/store';
import { editFields } from '@ternary/wrapper';
import { type Acceptance, accepted } from '../repair-wrapper.js';
import { applyWrapper, type ChangeOptions } from './apply-wrapper.js';
import { proposeRepair, type RepairProposal } from './propose-repair.js';

export interface TableRepair extends Omit<Acceptance, 'accept'> {
  /** Save the repair, for all fields or for these. Without it, `confirm` and `retire` are about the table as it is. */
  readonly accept?: true | readonly string[];
}

export interface RepairedTable extends Pick<RepairProposal, 'fields' | 'warnings'> {
  readonly isSaved: boolean;
}

/** With nothing asked, this only says what a repair would do. */
export async function repairTable(
  site: Site,
  table: StoredTable,
  { accept, confirm, retire }: TableRepair = {},
  options: ChangeOptions = {},
): Promise<RepairedTable> {
  if (!accept && (confirm ?? retire)) {
    const wrapper = editFields(table.wrapper, { confirm, retire });
    await applyWrapper(site, { table: table.name, wrapper, origin: 'edited' }, options);
    return { fields: [], warnings: [], isSaved: true };
  }
  const { maxBytes, maxDepth } = options;
  const { wrapper: repaired, fields, warnings } = await proposeRepair(site, table, { maxBytes, maxDepth });
  if (accept) {
    const wrapper = accepted(table.wrapper, repaired, {
      accept: accept === true ? undefined : accept,
      confirm,
      retire,
    });
    await applyWrapper(site, { table: table.name, wrapper, origin: 'repaired' }, options);
  }
  return { fields, warnings, isSaved: accept !== undefined };
}
